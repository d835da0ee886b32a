import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import make_url, select, update

from storage import database as module
from storage.campaigns import Roster, Server
from storage.database import Database
from storage.errors import StorageError
from storage.schema import campaigns, metadata
from tests.storage.helpers import sql

sqlite_only = pytest.mark.parametrize("url", ["sqlite"], indirect=True)
postgres_only = pytest.mark.parametrize("url", ["postgres"], indirect=True)
GUILD = 2**62 + 5


async def create(database, name="0", guild=GUILD):
    return await database.change(guild, lambda session: Server(session, guild).create(name, Roster(gms=[7])))


async def start(url):
    database = Database(url)
    await database.open()
    await database.close()


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Call it to give Hearthward one more revision, which runs these statements."""

    def add(*statements):
        folder = shutil.copytree(Path(module.__file__).parent / "migrations", tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'next', {module.revisions()[0]!r}\n"
            f"def upgrade():\n    for statement in {statements!r}:\n        op.execute(statement)\n"
        )
        config = Config()
        config.set_main_option("script_location", str(folder))
        monkeypatch.setattr(module, "_alembic", lambda: config)
        module.revisions.cache_clear()

    yield add
    module.revisions.cache_clear()


async def test_the_migrations_build_the_schema(database):
    async with database.reading() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []


@sqlite_only
async def test_commits_are_synced_to_disk(database):
    async with database.writing(1) as connection:
        assert (await connection.exec_driver_sql("PRAGMA synchronous")).scalar() == 2


async def test_writers_with_no_lock_in_common_but_the_databases_lose_no_update(database, url):
    await create(database)
    other = Database(url)

    async def add_one(through):
        async with through.writing(GUILD) as connection:
            count = int(await connection.scalar(select(campaigns.c.name)))
            await connection.execute(update(campaigns), {"name": str(count + 1)})

    await asyncio.gather(*(add_one(through) for through in (database, other) * 30))
    await other.close()
    assert await sql(url, "SELECT name FROM campaigns") == [("60",)]


async def test_a_failed_transaction_leaves_nothing(database, url):
    await create(database)
    with pytest.raises(ZeroDivisionError):
        async with database.writing(GUILD) as connection:
            await connection.execute(update(campaigns), {"name": "changed"})
            raise ZeroDivisionError
    assert await sql(url, "SELECT name FROM campaigns") == [("0",)]


async def test_a_reader_keeps_one_view(database):
    async with database.reading() as connection:
        assert (await connection.execute(select(campaigns))).all() == []
        await create(database)
        assert (await connection.execute(select(campaigns))).all() == []


async def test_a_newer_database_is_refused(database, url):
    await sql(url, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match="newer"):
        await start(url)
    assert await sql(url, "SELECT * FROM alembic_version") == [("999",)]


@sqlite_only
async def test_a_migration_backs_up_first(database, url, release):
    await create(database, "old")
    old = module.revisions()[0]
    release("UPDATE campaigns SET name = 'new'")
    await start(url)
    assert await sql(url, "SELECT name FROM campaigns") == [("new",)]
    with closing(sqlite3.connect(f"{make_url(url).database}.before-upgrade-{old}")) as backup:
        assert backup.execute("SELECT name, version_num FROM campaigns, alembic_version").fetchall() == [
            ("old", old)
        ]


@sqlite_only
async def test_no_migration_runs_if_its_backup_fails(database, url, release):
    await create(database, "old")
    in_the_way = Path(f"{make_url(url).database}.before-upgrade-{module.revisions()[0]}")
    await asyncio.to_thread(in_the_way.mkdir)
    release("UPDATE campaigns SET name = 'new'")
    with pytest.raises(StorageError, match="Can't write"):
        await start(url)
    assert await sql(url, "SELECT name FROM campaigns") == [("old",)]


async def test_a_failed_migration_is_rolled_back_whole(database, url, release):
    await create(database, "old")
    release("DROP TABLE cards", "UPDATE campaigns SET name = 'new'", "DROP TABLE no_such_table")
    failing = Database(url)
    with pytest.raises(Exception, match="no_such_table"):
        await failing.open()
    await failing.close()
    assert await sql(url, "SELECT name, (SELECT count(*) FROM cards) FROM campaigns") == [("old", 0)]


@postgres_only
async def test_only_one_of_several_starters_migrates(database, url, release):
    await create(database, "old")
    release("SELECT pg_sleep(0.3)", "UPDATE campaigns SET name = name || '+'")
    await asyncio.gather(start(url), start(url), start(url))
    assert await sql(url, "SELECT name FROM campaigns") == [("old+",)]


@postgres_only
async def test_an_outdated_process_refuses_to_write(database, url, release):
    release()
    await start(url)
    with pytest.raises(StorageError, match="upgraded"):
        await create(database)
    assert await sql(url, "SELECT * FROM campaigns") == []


@postgres_only
async def test_a_locked_server_stalls_no_other(database, url, monkeypatch):
    other = Database(url)
    await other.open()
    await create(other, guild=9)
    monkeypatch.setattr("storage.postgres.WAIT_SECONDS", 0.2)
    async with database.writing(GUILD):
        await create(other, guild=10)
        with pytest.raises(StorageError, match="locked"):
            await create(other)
    await create(other)
    await other.close()
    assert await sql(url, "SELECT guild FROM campaigns ORDER BY id") == [(9,), (10,), (GUILD,)]


@postgres_only
@pytest.mark.parametrize(
    ("more_to_do", "words"), [(True, "can't be reached"), (False, "while it was saving")]
)
async def test_a_connection_cut_in_a_transaction_is_explained(database, url, more_to_do, words):
    await create(database)
    with pytest.raises(StorageError, match=words):
        async with database.writing(GUILD) as connection:
            await connection.execute(update(campaigns), {"name": "lost"})
            pid = (await connection.exec_driver_sql("SELECT pg_backend_pid()")).scalar()
            await sql(url, f"SELECT pg_terminate_backend({pid}, 10000)")
            if more_to_do:
                await connection.execute(update(campaigns), {"name": "also lost"})
    await create(database, "1")
    assert await sql(url, "SELECT name FROM campaigns ORDER BY id") == [("0",), ("1",)]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"database": "absent"}, "no database of that name"),
        ({"username": "stranger"}, "refused the user name"),
        ({"query": {"colour": "red"}}, "option colour"),
    ],
)
async def test_a_wrong_postgres_url_is_explained(postgres_url, change, words):
    with pytest.raises(StorageError, match=words):
        await start(make_url(postgres_url).set(**change).render_as_string(hide_password=False))


async def test_a_postgres_url_may_have_sslmode(postgres_url):
    await start(f"{postgres_url}?sslmode=prefer")
    assert await sql(postgres_url, "SELECT * FROM campaigns") == []
