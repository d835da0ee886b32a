"""Scripted dice, a world with no database, and checks that every test of the bot shares."""

import sqlite3
from contextlib import closing, contextmanager

from sqlalchemy import make_url

from bot.demo.table import as_read, walk
from bot.sampling import SeededDice
from mechanics.core.state.rows import HeldRows
from mechanics.core.state.world import World
from mechanics.kinds import KINDS


class ScriptedDice(SeededDice):
    """Seeded, except inside `rolling`, where a wrong size, a missing roll or a leftover one fails."""

    def __init__(self, seed=1):
        super().__init__(seed)
        self._script = None

    @contextmanager
    def rolling(self, script=""):
        """`script` is like "d12=9 d12=3 d8=4,5,6"."""
        terms = [term.removeprefix("d").split("=") for term in script.split()]
        self._script = [(int(sides), int(face)) for sides, faces in terms for face in faces.split(",")]
        try:
            yield
            assert not self._script, f"dice left over: {self._script}"
        finally:
            self._script = None

    def roll(self, sides):
        if self._script is None:
            return super().roll(sides)
        assert self._script, f"an unscripted d{sides} was rolled"
        expected, face = self._script.pop(0)
        assert sides == expected, f"a d{sides} was rolled where the script has a d{expected}"
        assert 1 <= face <= sides
        return face


class Memory(HeldRows):
    """A campaign's rows in a dict, for testing rules over several actions."""

    def __init__(self, dice):
        super().__init__()
        self.dice, self.step = dice, 0

    def world(self):
        self.step += 1
        return World(KINDS, self, self.dice, self.step)

    @contextmanager
    def action(self):
        """A world that is validated and saved on leaving, as the pipeline does."""
        world = self.world()
        yield world
        for key, _, after in world.edits():
            if after:
                self.rows[key] = after
            else:
                del self.rows[key]


def query(table, sql, *values):
    with closing(sqlite3.connect(make_url(table.config.database_url).database)) as database, database:
        return database.execute(sql, values).fetchall()


def add_history(table, texts):
    """Public entries after the campaign's last, oldest first."""
    ((last,),) = query(table, "SELECT max(step) FROM journal")
    with closing(sqlite3.connect(make_url(table.config.database_url).database)) as database, database:
        database.executemany(
            "INSERT INTO journal (campaign, step, interaction, actor, by_gm, at, action, public, private, "
            "gm_note, dice, undone) VALUES (1, ?1, -?1, 1, 0, 0, 'roll', ?2, '', '', '[]', 0)",
            enumerate(texts, last + 1),
        )


def state(table):
    """Every stored entity, read from the file and not through the bot."""
    rows = query(table, "SELECT campaign, key, body FROM entities")
    return {(campaign, key): body for campaign, key, body in rows}


async def refused(table, pending, *words):
    """Await a command or tap, and check that it is refused: privately, with these words, changing nothing."""
    before = state(table), query(table, "SELECT count(*) FROM journal")
    reply = await pending
    assert [post.private for post in reply.posts] == [True], reply.text
    shows(reply, *words)
    assert (state(table), query(table, "SELECT count(*) FROM journal")) == before, reply.text
    return reply


async def asked(table, pending, *words):
    """Await a command or tap, and check that it only asks, with these words. Its first button says yes."""
    question = await refused(table, pending, *words)
    assert question.buttons[1:] == ["Never mind"], question.text
    return question


async def agreed(person, reply):
    """Say yes for as long as the bot asks, and return the last reply."""
    while reply.posts and reply.buttons[1:] == ["Never mind"]:
        question, words = reply, reply.text
        reply = await person.tap(question, question.buttons[0])
        if question.text == words and len(reply.posts) > 1:  # the first is the question, less its buttons
            del reply.posts[0]
            reply.message = reply.posts[0].message
    return reply


def shows(post, *words):
    for expected in words:
        assert expected in post.text, f"“{expected}” is not in:\n{post.text}"
    return post


def seen_by(table, person):
    """All the text in the table's channel that a person can see."""

    messages = table.channel.history(viewer=person.member)
    parts = [part for message in messages for part in walk([c.to_dict() for c in message.components])]
    return as_read("\n".join(visible_text(part) for part in parts))


def visible_text(component):
    options = [
        f"{option['label']} {option.get('description') or ''}" for option in component.get("options", [])
    ]
    pictures = [item.get("description") or "" for item in component.get("items", [])]
    own = [component.get(field) or "" for field in ("content", "label", "placeholder")]
    return "\n".join(filter(None, own + options + pictures))


def notified(table):
    mentions = [
        (r.json or {}).get("allowed_mentions", {})
        for r in table.env.http_requests
        if isinstance(r.json, dict)
    ]
    return [int(user) for allowed in mentions for user in allowed.get("users", [])]
