"""Either database. PostgreSQL is the server at TEST_POSTGRES_URL, where each test gets a new database."""

import os
import secrets

import pytest
from sqlalchemy import make_url
from sqlalchemy.ext.asyncio import create_async_engine

from bot.config import Config
from bot.demo.table import open_table
from storage.database import Database


@pytest.fixture
async def postgres_url():
    if not (given := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("TEST_POSTGRES_URL is not set")
    server, name = make_url(Config(database_url=given).database_url), f"test_{secrets.token_hex(6)}"

    async def execute(sql):
        engine = create_async_engine(server, isolation_level="AUTOCOMMIT")
        async with engine.connect() as connection:
            await connection.exec_driver_sql(sql)
        await engine.dispose()

    await execute(f"CREATE DATABASE {name}")
    yield server.set(database=name).render_as_string(hide_password=False)
    await execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite+aiosqlite:///{tmp_path / 'new' / 'table.db'}"


@pytest.fixture
async def database(url):
    database = Database(url)
    await database.open()
    yield database
    await database.close()


@pytest.fixture
async def server(url, tmp_path, dice, faults):
    async with open_table(tmp_path, dice, database_url=url) as table:
        yield table
