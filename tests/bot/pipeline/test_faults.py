"""Real faults of the database: each gets a clear private message, and play goes on when it ends."""

import sqlite3
from contextlib import closing

import pytest

from bot.demo.table import open_table
from storage.errors import StorageError
from tests.helpers import query, refused, shows
from tests.process.standin import StandIn


async def carries_on(table):
    shows(await table.mira("/hope gain"), "Hope")
    assert query(table, "SELECT body ->> 'hope' FROM entities WHERE body ->> 'name' = 'Mira'") == [(3,)]


async def test_a_full_disk(table):
    writer = table.env.bot.database.backend.writer
    await writer.tune("max_page_count = 1")  # SQLite raises it to the present size
    label = "a long label " * 5
    for _ in range(200):
        if (await table.mira(f"/dice expression: 50d6 {label}")).private:
            break
    await refused(table, table.mira(f"/dice expression: 50d6 {label}"), "disk is full", "Nothing was changed")
    shows(await table.mira("/character show"), "Mira")
    await writer.close()
    await carries_on(table)


async def test_a_locked_database(table, monkeypatch):
    monkeypatch.setattr("storage.sqlite.BUSY_SECONDS", 0.05)
    backend = table.env.bot.database.backend
    await backend.disconnect()
    with closing(sqlite3.connect(backend.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        await refused(table, table.mira("/hope gain"), "locked", "Nothing was changed")
        shows(await table.mira("/character show"), "Mira")
    await carries_on(table)


async def test_an_unreachable_database(table, tmp_path):
    await table.env.bot.database.backend.disconnect()
    away = tmp_path.rename(f"{tmp_path}-unmounted")
    reply = shows(await table.mira("/hope gain"), "can't be reached", "Nothing was changed")
    assert reply.private and str(tmp_path) not in reply.text
    away.rename(tmp_path)
    await carries_on(table)


def run_sql(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return damage


def overwrite_a_page(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 4096 + data[12288:])


@pytest.fixture
async def path(tmp_path):
    async with open_table(tmp_path) as table:
        await table.gm("/campaign create name: Test Table")
    return tmp_path / "table.db"


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (overwrite_a_page, "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (lambda path: path.write_text("Not a database at all. " * 50), "damaged"),
        (run_sql("UPDATE alembic_version SET version_num = '999'"), "newer"),
        (run_sql("DROP TABLE alembic_version"), "another program"),
    ],
)
async def test_a_bad_database_stops_start_up_untouched(path, damage, words):
    damage(path)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=words):
        async with open_table(path.parent):
            pass
    assert path.read_bytes() == before


async def test_the_process_says_so_in_one_line(path):
    overwrite_a_page(path)
    async with (
        StandIn() as standin,
        standin.bot(path.parent, wait=False, database_url=f"sqlite:///{path}") as bot,
    ):
        assert await bot.wait() == 2
    [line] = [line for line in bot.log.read_text().splitlines() if " INFO " not in line]
    assert "hearthward restore" in line
