"""SQLite's one writer, which commits together whatever has queued."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import insert, select, text, update

from storage import snapshots
from storage.campaigns import Roster, Server
from storage.database import Database
from storage.errors import StorageError
from storage.journal import Entry, Journal
from storage.schema import campaigns
from storage.sqlite import READERS
from tests.storage.helpers import sql

pytestmark = pytest.mark.parametrize("url", ["sqlite"], indirect=True)


@pytest.fixture
def batches(monkeypatch):
    sizes, commit = [], snapshots._commit

    def counted(database, batch):
        sizes.append(len(batch))
        return commit(database, batch)

    monkeypatch.setattr(snapshots, "_commit", counted)
    return sizes


async def together(database, *then):
    """Each server makes a campaign and then does its own thing, and all queue behind one commit."""

    def work(guild, more):
        def both(session):
            Server(session, guild).create(str(guild), Roster(gms=[7]))
            more(session)

        return database.change(guild, both)

    async with database.backend.writer.lock:
        first = asyncio.create_task(database.change(9, lambda s: s.write(update(campaigns), {"roster": ""})))
        while not database.backend.writer.busy:  # noqa: ASYNC110 (it has no event)
            await asyncio.sleep(0.001)
        rest = asyncio.gather(
            *(work(guild, more) for guild, more in enumerate(then, 1)), return_exceptions=True
        )
        while len(database.backend.writer._queue) < len(then):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    await first
    return await rest


def nothing(session):
    pass


async def test_a_failing_command_in_a_shared_commit_harms_no_other(database, url, batches):
    def broken(session):
        session.write(text("INSERT INTO no_such_table VALUES (1)"), {})

    results = await together(database, nothing, broken, nothing)
    assert [type(result) for result in results] == [type(None), sqlite3.OperationalError, type(None)]
    assert batches == [1, 3]
    assert await sql(url, "SELECT guild FROM campaigns ORDER BY guild") == [(1,), (3,)]


async def test_a_command_that_fills_the_disk_harms_no_other(database, url):
    await database.backend.writer.tune("max_page_count = 1")  # SQLite raises it to the present size

    def huge(session):
        session.write(insert(campaigns), {"guild": 2, "name": "x" * 100_000, "roster": ""})

    before, fault, after = await together(database, nothing, huge, nothing)
    assert (before, after) == (None, None) and isinstance(fault, StorageError) and "full" in str(fault)
    assert await sql(url, "SELECT guild FROM campaigns ORDER BY guild") == [(1,), (3,)]


async def test_the_writer_syncs_every_commit(database):
    assert await database.backend.writer.tune("synchronous") == [(2,)]


async def test_two_processes_on_one_file_lose_no_update(database, url):
    await database.change(1, lambda session: Server(session, 1).create("0", Roster(gms=[7])))
    other = Database(url)

    def add_one(session):
        ((count,),) = session.read(select(campaigns.c.name))
        step = int(count) + 1
        session.write(update(campaigns), {"name": str(step)})
        entry = Entry(step, 7, True, 0, "count", "", "", "", "[]")
        Journal(session, 1).append(entry, step, [], None)

    await asyncio.gather(*(through.change(1, add_one) for through in (database, other) * 15))
    await other.close()
    assert await sql(url, "SELECT name FROM campaigns") == [("30",)]


async def test_another_server_is_served_while_one_works(database):
    order = []

    def heavy(session):
        while not order:
            session.pause()
        order.append("heavy")

    working = asyncio.create_task(database.change(1, heavy))
    await database.change(2, lambda session: Server(session, 2).create("Quiet", Roster(gms=[7])))
    order.append("quiet")
    await working
    assert order == ["quiet", "heavy"]


def test_a_command_on_disk_is_told_so_though_the_next_cannot_begin(url):
    class Failing(sqlite3.Connection):
        answers = iter([None, "disk full", None, None, "locked"])

        def execute(self, statement):
            if statement in ("BEGIN IMMEDIATE", "COMMIT") and (fault := next(self.answers)):
                raise sqlite3.OperationalError(fault)
            return super().execute(statement)

        def commit(self):
            self.execute("COMMIT")

    with closing(sqlite3.connect(":memory:", isolation_level=None, factory=Failing)) as database:
        database.execute("CREATE TABLE told (n)")
        faults = snapshots._commit(database, [[("INSERT INTO told VALUES (?)", [(n,)])] for n in (1, 2)])
        assert list(map(str, faults)) == ["None", "locked"]
        assert database.execute("SELECT n FROM told").fetchall() == [(1,)]


async def test_a_large_commit_reaches_the_file_and_leaves_checkpoints_on(database):
    rows = [{"guild": 1, "name": "x" * 1000, "roster": ""}] * 1001
    await database.change(1, lambda session: session.write(insert(campaigns), *rows))
    assert database.backend.path.stat().st_size > 1_000_000
    assert await database.backend.writer.tune("wal_autocheckpoint") == [(1000,)]


async def test_those_who_queued_behind_a_cancelled_command_are_committed(database, url):
    def creating(guild):
        return asyncio.create_task(
            database.change(guild, lambda s: Server(s, guild).create("Ours", Roster(gms=[7])))
        )

    writer = database.backend.writer
    async with writer.lock:
        first = creating(1)
        while not writer.busy:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        second = creating(2)
        while not writer._queue:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        first.cancel()
    await second
    await creating(3)
    assert await sql(url, "SELECT guild FROM campaigns ORDER BY guild") == [(2,), (3,)]


async def test_cancelled_reads_leave_every_reader_free_and_current(database):
    def names(session):
        return session.read(select(campaigns.c.name))

    def for_ever(session):
        reading.append(session)
        while True:
            names(session)

    reading = []
    tasks = [asyncio.create_task(database.view(guild, for_ever)) for guild in range(READERS)]
    while len(reading) < READERS:  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    await database.change(1, lambda session: Server(session, 1).create("Since", Roster(gms=[7])))
    seen = await asyncio.gather(*(database.view(guild, names) for guild in range(2 * READERS)))
    assert seen == [[("Since",)]] * 2 * READERS


async def test_a_command_under_way_outlasts_a_close(database, url):
    def slow(session):
        session.read(select(campaigns.c.name))
        begun.set()
        while not closed:
            session.pause()
        Server(session, 1).create("Late", Roster(gms=[7]))

    begun, closed = asyncio.Event(), False
    working = asyncio.create_task(database.change(1, slow))
    await begun.wait()
    await database.close()
    closed = True
    await working
    assert await sql(url, "SELECT name FROM campaigns") == [("Late",)]
