"""Moving a whole SQLite database into PostgreSQL."""

from sqlalchemy import func, insert, select, text, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Database
from storage.errors import StorageError
from storage.schema import campaigns, metadata

BATCH = 2000  # rows in memory at a time


async def transfer(source: Database, target: Database) -> dict[str, int]:
    """Copy every row in one transaction, and return how many each table had."""
    async with source.reading() as old, target.writing(None) as new:
        if await new.scalar(select(func.count()).select_from(campaigns)):
            raise StorageError("That PostgreSQL database already holds campaigns; give an empty one.")
        counts = {table.name: await _copy_table(old, new, table.name) for table in metadata.sorted_tables}
        # The last id ever given, not the highest left, or an old button could reach a new campaign.
        if last := await old.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = 'campaigns'")):
            await new.execute(
                text("SELECT setval(pg_get_serial_sequence('campaigns', 'id'), :id)"), {"id": last}
            )
    return counts


async def _copy_table(old: AsyncConnection, new: AsyncConnection, name: str) -> int:
    table, count = metadata.tables[name], 0
    key = list(table.primary_key)
    query = first = select(table).order_by(*key).limit(BATCH)
    while rows := [dict(row) for row in (await old.execute(query)).mappings()]:
        await new.execute(insert(table), rows)
        count += len(rows)
        query = first.where(tuple_(*key) > tuple(rows[-1][column.name] for column in key))
    return count
