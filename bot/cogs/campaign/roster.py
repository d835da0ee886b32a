"""Who runs a campaign and who may play in it, and the GM's inbox."""

from enum import StrEnum
from typing import Annotated

import discord

from bot.cogs.campaign.cards import journal as cards
from bot.cogs.campaign.cards.campaign import gm_line
from bot.cogs.fights.cards.moves import GM_MOVE
from bot.cogs.fights.cards.screen import start_buttons
from bot.pipeline.context import Access, Context, roles_of
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Page
from bot.pipeline.settle import UNREAD
from bot.ui.card import Card, note
from bot.ui.markup import channel_link, lines, mention
from mechanics.core.characters.party import release_player
from mechanics.core.errors import RuleError
from mechanics.core.fights.pending import Offer
from mechanics.core.text import listed, take_out
from mechanics.fairy_tale import villain
from storage.notices import Notices

MOST_GMS = 25
MOST_LISTED = 500

handlers = Handlers("Campaign")
handlers.group("gm", "The GM's own tools")


class Appointment(StrEnum):
    ADD = "add"
    REMOVE = "remove"
    REPLACE = "replace"


def _person(user: discord.User) -> int:
    if user.bot:
        raise RuleError("That is a bot. Pick a person.")
    return user.id


def _move(user: int, out_of: list[int], into: list[int]) -> None:
    take_out(out_of, lambda other: other == user)
    into[:] = [*(other for other in into if other != user), user][-MOST_LISTED:]


@handlers.command("campaign gm", Access.ANYONE, "user: @Player", in_dms=False)
def gm(
    ctx: Context,
    user: Annotated[discord.User | None, "The person"] = None,
    role: Annotated[discord.Role | None, "Or everyone with this role"] = None,
    action: Annotated[Appointment, "Add a co-GM, remove one, or replace all the GMs"] = Appointment.ADD,
) -> Card:
    """Add or remove a co-GM, or hand the campaign over. Needs the GM or Manage Server."""
    roster = ctx.campaign.roster
    if not ctx.is_gm and not ctx.caller.manages_server:
        raise RuleError("Only the GM, or someone with Manage Server, can change who the GM is.")
    if not user and not role:
        raise RuleError("Name a user or a role.")
    if role and role.is_default():
        raise RuleError("That would show every secret to everyone. Pick a narrower role.")
    if action is Appointment.REPLACE:
        roster.gms, roster.gm_roles, roster.gm_channel = [], [], None
    for held, id in ((roster.gms, user and _person(user)), (roster.gm_roles, role and role.id)):
        if id and action is Appointment.REMOVE:
            if id not in held:
                raise RuleError("They are not a GM of this campaign.")
            held.remove(id)
        elif id and id not in held:
            held.append(id)
    if not 1 <= len(roster.gms) + len(roster.gm_roles) <= MOST_GMS:
        raise RuleError(
            f"A campaign needs a GM, and can have up to {MOST_GMS}. Use action: replace to hand it over."
        )
    ctx.save_campaign()
    news = note(lines(f"{mention(ctx.user)} changed who runs this campaign.", gm_line(roster)))
    if roster.home not in (None, ctx.caller.channel):  # so that it can't be done out of the table's sight
        ctx.announce(news, at_home=True)
    return news


@handlers.command("campaign invite", Access.GM, "user: @Player")
def invite(ctx: Context, user: Annotated[discord.User, "Who may join"]) -> Card:
    """Let someone make a character while invite-only is on, or after being kicked."""
    _move(_person(user), ctx.campaign.roster.barred, ctx.campaign.roster.invited)
    ctx.save_campaign()
    return note(f"{mention(user.id)} is invited, and can join with /character create.")


def _depart(ctx: Context, user: int, how: str) -> Card:
    names = [character.name for character in release_player(ctx.world, user)]
    kept = f"The GM keeps {listed(names)}, and can hand them on with /character assign." if names else ""
    if (building := villain.under_way(ctx.world)) and user in building.seats:
        villain.leave(ctx.world, building, user)
    ctx.save_campaign()
    return note(lines(f"{mention(user)} {how} the campaign.", kept))


@handlers.command("campaign kick", Access.GM, "user: @Player")
def kick(ctx: Context, user: Annotated[discord.User, "Who must go"]) -> Card:
    """Remove a player until they are invited back. Their characters stay with the GM."""
    roster = ctx.campaign.roster
    if user.id in roster.gms or not roles_of(user).isdisjoint(roster.gm_roles):
        raise RuleError("They are a GM. Remove them with /campaign gm first.")
    _move(_person(user), roster.invited, roster.barred)
    return _depart(ctx, user.id, "is out of")


@handlers.command("campaign leave", Access.PLAYER)
def leave(ctx: Context) -> Card:
    """Leave the campaign. Your characters stay with the GM."""
    if ctx.is_gm:
        raise RuleError("You are a GM. Hand the campaign over, or step down, with /campaign gm.")
    take_out(ctx.campaign.roster.invited, lambda user: user == ctx.user)
    return _depart(ctx, ctx.user, "has left")


@handlers.command("gm inbox", Access.GM)
@handlers.action("gm.inbox", Access.GM)
def inbox(ctx: Context, page: Page = 1) -> Card:
    """Read what the bot has kept for your eyes only."""
    entries = ctx.journal.inbox((page - 1) * cards.PAGE, cards.PAGE + 1)
    roster, ctx.passing = ctx.campaign.roster, True
    card = cards.inbox(entries, page, roster.inbox_read)
    card.add("", [GM_MOVE] * any(offer.hidden for offer in ctx.world.all(Offer)))
    card.add("", start_buttons(ctx.world))
    if entries and entries[0].step > roster.inbox_read:
        roster.inbox_read = entries[0].step
        Notices(ctx.session, ctx.campaign.id).drop(UNREAD)
        ctx.server.save(ctx.campaign)
    return card.in_place()


@handlers.command("gm channel", Access.GM, "copy: False")
def channel(ctx: Context, copy: Annotated[bool, "False stops the copies"] = True) -> Card:
    """Copy your inbox to this prep channel as notes arrive."""
    if copy and not (ctx.here.prep and ctx.here.place == ctx.caller.channel):
        raise RuleError(
            "Use this in a channel that players can't read, after /campaign bind with prep: True there."
        )
    if copy and (remedy := ctx.caller.out_of_reach):
        raise RuleError(f"I can't post in this channel. {remedy}")
    ctx.campaign.roster.gm_channel = ctx.caller.channel if copy else None
    ctx.save_campaign()
    where = f"to {channel_link(ctx.caller.channel)}, for anyone who can read it" if copy else "nowhere"
    return note(f"Your inbox is now copied {where}.", private=True)
