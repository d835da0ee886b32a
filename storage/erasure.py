"""Removing a person's Discord id, or a whole server, from the tables."""

import re
import secrets

from sqlalchemy import Connection, delete, func, insert, or_, select, union, update

from storage.campaigns import Campaign, Server
from storage.journal import FORGOTTEN
from storage.schema import campaigns, entities, journal, notices, questions

NOBODY = 1  # stands where a person's id must, and is no Discord user's
_TEXTS = (journal.c.public, journal.c.private, journal.c.gm_note)


def campaigns_knowing(connection: Connection, user: int) -> list[tuple[int, int]]:
    """The server and id of each campaign that holds a person's id anywhere."""
    id = str(user)
    texts = (*_TEXTS, journal.c.footprint, journal.c.earlier, journal.c.later)
    holding = union(
        select(campaigns.c.id).where(campaigns.c.roster.contains(id)),
        select(entities.c.campaign).where(entities.c.body.contains(id) | entities.c.key.contains(id)),
        select(questions.c.campaign).where((questions.c.person == user) | questions.c.call.contains(id)),
        select(notices.c.campaign).where((notices.c.person == user) | notices.c.text.contains(id)),
        select(journal.c.campaign).where(
            or_(journal.c.actor == user, *(text.contains(id) for text in texts))
        ),
    )
    query = select(campaigns.c.guild, campaigns.c.id).where(campaigns.c.id.in_(holding))
    return [(row.guild, row.id) for row in connection.execute(query)]


def next_step(connection: Connection, campaign: int) -> int:
    return (
        connection.scalar(select(func.max(journal.c.step)).where(journal.c.campaign == campaign)) or 0
    ) + 1


def erase_user(connection: Connection, server: Server, campaign: Campaign, user: int) -> None:
    id, roster = str(user), campaign.roster
    for people in (roster.gms, roster.invited, roster.barred):
        people[:] = [other for other in people if other != user]
    server.save(campaign)

    ours = entities.c.campaign == campaign.id
    for key, body in connection.execute(
        select(entities.c.key, entities.c.body).where(ours, entities.c.body.contains(id))
    ).all():
        body = re.sub(rf"(?<!\d){id}(?!\d)", str(NOBODY), body)
        connection.execute(update(entities).where(ours, entities.c.key == key), {"body": body})

    steps = update(journal).where(journal.c.campaign == campaign.id)
    connection.execute(steps.where(journal.c.actor == user), {"actor": NOBODY})
    for text in _TEXTS:
        unnamed = func.replace(func.replace(text, f"<@{id}>", "Someone"), id, str(NOBODY))
        connection.execute(steps.where(text.contains(id)).values({text: unnamed}))
    # An undo would bring the id back.
    connection.execute(steps.where(journal.c.earlier.is_not(None)), FORGOTTEN)
    for waiting, text in ((questions, questions.c.call), (notices, notices.c.text)):
        theirs = (waiting.c.person == user) | text.contains(id)
        connection.execute(delete(waiting).where(waiting.c.campaign == campaign.id, theirs))
    # It takes a step, so that a command begun before the erasure is run again after it.
    blank = dict.fromkeys(("public", "private", "gm_note"), "") | {"action": "forget", "dice": "[]", "at": 0}
    step = {"step": next_step(connection, campaign.id), "interaction": -secrets.randbits(62), "actor": NOBODY}
    connection.execute(
        insert(journal), blank | step | {"campaign": campaign.id, "by_gm": True, "undone": False}
    )


def erase_server(connection: Connection, guild: int) -> int:
    """Delete a server's campaigns with all that they hold, and return how many there were."""
    return connection.execute(delete(campaigns).where(campaigns.c.guild == guild)).rowcount
