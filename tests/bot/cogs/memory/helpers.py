import json

from mechanics.core.state.formats import current_format
from mechanics.core.state.notes import Note
from tests.helpers import query


def store(table, entities):
    """Put entities straight into the campaign. Keys that begin with 0 are older than any step."""
    rows = [(e.kind, e.key or f"{e.kind}:0.{n}", e.model_dump_json()) for n, e in enumerate(entities, 1)]
    query(
        table,
        "INSERT OR REPLACE INTO entities SELECT 1, value ->> 0, value ->> 1, 0, ?, value ->> 2, '' "
        "FROM json_each(?)",
        current_format(),
        json.dumps(rows),
    )


def deeds(table):
    return query(table, "SELECT key, body FROM entities WHERE kind = 'deed' ORDER BY key")


async def fell(table, name):
    await table.gm(f"/adversary add name: {name} hp: 3")
    return await table.gm(f"/adversary hp adversary: {name} amount: 3")


def note(name, text="", sort="quest", **fields):
    return Note(name=name, text=text, sort=sort, **fields)


async def cook(table, name="Marsh pie"):
    """In the sample campaign. Tobin is left to eat it."""
    pot = await table.tobin(f"/feast ingredients: Mushroom caps, Ooze marrow name: {name}")
    await table.tobin.tap(pot, "Cook it all")
    await table.gm("/pot rating rating: 9")
    return pot
