import csv
import io

import pytest

from mechanics.library.contents import CONTENTS
from tests.helpers import refused, shows, state


async def file_from(person, line, channel=None):
    return next(iter((await person(line, channel)).files.items()))


@pytest.mark.parametrize("format", ["csv", "json"])
@pytest.mark.parametrize("kind", [content.name for content in CONTENTS])
async def test_a_template_imports_once_and_its_export_gives_another_table_the_same(table, kind, format):
    gm, empty = table.gm, state(table)
    template = await file_from(gm, f"/library template kind: {kind} format: {format}")
    shows(await gm("/library import", file=template), "0 updated")
    exported = await file_from(gm, f"/library export kind: {kind} format: {format}")
    shows(await gm("/library import", file=template), "0 new")
    assert await file_from(gm, f"/library export kind: {kind} format: {format}") == exported

    other = table.guild.create_text_channel("other")
    await gm("/campaign create name: Other", other)
    await gm("/library import", other, file=exported)
    assert await file_from(gm, f"/library export kind: {kind} format: {format}", other) == exported
    await gm("/undo", other)
    assert not any(campaign == 2 for campaign, _ in state(table))

    while names := await gm.suggestions("library remove", "name", kind=kind):
        shows(await gm(f"/library remove kind: {kind}", name=names[-1]), "removed")
    await refused(table, gm(f"/library export kind: {kind}"), "has no")
    assert empty.items() <= state(table).items()


async def test_importing_again_keeps_a_countdowns_progress(table):
    template = await file_from(table.gm, "/library template kind: factions")
    await table.gm("/library import", file=template)
    await table.gm("/faction objective tick faction: Bell Founders goal: Reopen the tin mine amount: 3")
    await table.gm("/library import", file=template)
    assert "spy" not in shows(await table.mira("/faction show"), "Reopen the tin mine 7/10").text


async def test_a_formula_is_exported_as_text_and_comes_back_as_typed(table):
    await table.gm("/map rumor add text: =SUM(A1:A9)")
    name, data = await file_from(table.gm, "/library export kind: rumors")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))[1] == ["'=SUM(A1:A9)"]
    shows(await table.gm("/library import", file=(name, data)), "0 new")


async def test_a_plain_list_imports_and_every_entry_is_reachable(table):
    lines = "\r\n".join(f"Rumor number {n}, they say." for n in range(25)).encode()
    shows(await table.gm("/library import kind: rumors", file=("rumors.txt", lines)), "25 rumors")
    shows(await table.gm("/library list"), "25 rumors", "0 weapons")
    page = shows(await table.gm("/library list kind: rumors"), "number 0, they say")
    shows(await table.gm.tap(page, "Next"), "number 24")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Name,Flavors\nSalt,salty 1\nDust,gritty", "Row 3, column Flavors"),
        ("Faction,Relationships\nOwls,Cats: 9", "Row 2, column Relationships"),
        ("Track,Box,Text,Tier,Under\nT,1,Ash,1,7", "Row 2"),
    ],
)
async def test_a_wrong_row_is_named_and_nothing_is_imported(table, text, words):
    await refused(table, table.gm("/library import", file=("mine.csv", text.encode())), words)
