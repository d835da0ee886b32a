import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from storage.database import Database
from storage.errors import StorageError
from storage.schema import metadata


@pytest.fixture
async def database(tmp_path):
    database = Database(f"sqlite+aiosqlite:///{tmp_path / 'new' / 'table.db'}")
    await database.open()
    yield database
    await database.close()


async def test_the_migrations_build_the_schema(database):
    async with database.reading() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    assert differences == []


async def test_commits_are_synced_to_disk(database):
    async with database.writing(1) as connection:
        assert (await connection.exec_driver_sql("PRAGMA synchronous")).scalar() == 2


async def test_a_newer_database_is_refused(database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "new" / "table.db")) as file, file:
        file.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(StorageError, match="newer"):
        await database.open()
