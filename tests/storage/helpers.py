import asyncio
import json

from sqlalchemy import text
from sqlalchemy.ext.asyncio import create_async_engine

from bot.cli import main
from storage.schema import metadata


async def sql(url, statement):
    """Run a statement on a connection that is not the bot's."""
    engine = create_async_engine(url)
    try:
        async with engine.begin() as connection:
            result = await connection.execute(text(statement) if isinstance(statement, str) else statement)
            return [tuple(row) for row in result] if result.returns_rows else None
    finally:
        await engine.dispose()


async def dump(url):
    return {name: sorted(await sql(url, table.select())) for name, table in metadata.tables.items()}


async def bodies(url, kind):
    rows = await sql(url, f"SELECT body FROM entities WHERE kind = '{kind}' ORDER BY campaign, key")
    return [json.loads(body) for (body,) in rows]


async def host(folder, url, *arguments, token="a.secret.token"):
    """Run a `hearthward` command on a database, and return its exit status."""
    config = folder / "host.toml"
    config.write_text(f"database_url = '{url}'\ndiscord_token = '{token}'\n")
    return await asyncio.to_thread(main, [*map(str, arguments), "--config", str(config)])


async def said(standin, command, **options):
    return await (await standin.ask(command, **options)).text()
