"""Set-up that each process does once. Tests of start-up and durability use `open_table` itself."""

import copy
import sqlite3
from contextlib import asynccontextmanager, closing

from sqlalchemy import make_url

from bot.demo.table import open_table
from bot.pipeline import run
from bot.pipeline.tree import register
from tests.helpers import query


class Snapshot:
    """A copy of the database that can be put back under a running bot."""

    def __init__(self, table):
        self._table = table
        self._copy = sqlite3.connect(":memory:")
        with _live(table) as live:
            live.backup(self._copy)

    def restore(self, table=None):
        table = table or self._table
        with _live(table) as live:
            self._copy.backup(live)
        table.dice.__init__()


def _live(table):
    database = sqlite3.connect(make_url(table.config.database_url).database)
    database.execute("PRAGMA synchronous = OFF")
    return closing(database)


_SAVED = {}


async def _register_as_before(tree):
    """Sending the commands is most of a start, so later servers are handed what the first one stored."""
    stored = tree.client.http.backend.commands
    if "commands" not in _SAVED:
        await register(tree)
        _SAVED["commands"] = stored[None], tree.ids
    stored[None], tree.ids = _SAVED["commands"]


@asynccontextmanager
async def quick_table(folder, dice, monkeypatch):
    """An empty server whose database is already migrated, and is never synced to disk."""
    monkeypatch.setattr("bot.client.register", _register_as_before)
    monkeypatch.setattr("storage.sqlite.SYNCHRONOUS", "OFF")
    monkeypatch.setattr("bot.pipeline.shared_cards.PACE_SECONDS", 0)
    if "empty" in _SAVED:
        (folder / "table.db").write_bytes(_SAVED["empty"])
    async with open_table(folder, dice) as table:
        if "empty" not in _SAVED:
            with closing(sqlite3.connect(folder / "table.db")) as database:
                _SAVED["empty"] = database.serialize()
        table.played = ()
        yield table


async def once(table, set_up):
    """Play `set_up` the first time, and afterwards copy the campaign and the dice as it left them."""
    if not hasattr(table, "played"):
        await set_up(table)
        return
    table.played += (set_up,)
    ids = [table.guild.id, table.channel.id, *(person.member.id for person in table.people.values())]
    key = (*table.played, *ids)
    if key not in _SAVED:
        await set_up(table)
        # Another server holds none of these messages, and will use these interactions' ids again.
        query(table, "DELETE FROM cards")
        query(table, "UPDATE journal SET interaction = -step")
        _SAVED[key] = Snapshot(table), copy.deepcopy(table.dice._random.__self__)
    snapshot, chance = _SAVED[key]
    snapshot.restore(table)
    table.dice._random = copy.deepcopy(chance).random


def watch_refusals(table, monkeypatch):
    """Give the table `was_refused()`, which says whether anything was refused since it was last asked."""
    refusals, tell = [], run.tell

    async def noticed(responder, sentence):
        refusals.append(sentence)
        await tell(responder, sentence)

    def was_refused():
        found = bool(refusals)
        refusals.clear()
        return found

    monkeypatch.setattr(run, "tell", noticed)
    table.was_refused = was_refused
