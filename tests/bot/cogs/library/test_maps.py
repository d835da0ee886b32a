"""Importing and exporting the hex map."""

import io
import zipfile

import pytest

from tests.bot.cogs.travel.test_map_key import hexes, stored
from tests.helpers import asked, refused, seen_by, shows, state

VALLEY = """0101 light-green bushes
0102 green fir-forest thorp "Pinewick"
0103 white mountains cliff1
0201 dark-grey swamp
0202 soil keep "Toll Keep"
0203 light-grey hill
0301 ocean
0302 light-green grass
0303 dust desert
0102-0302 trail
0103-0201-0301 river
include gnomeyland.txt
"""


def upload(table, text, name="map.txt"):
    return table.gm("/map import", file=(name, text.encode() if isinstance(text, str) else text))


async def replace(table, text, *words):
    question = await asked(table, upload(table, text), *words)
    return await table.gm.tap(question, question.buttons[0])


async def test_a_text_mapper_map_comes_in_and_one_undo_takes_it_back(table):
    before = state(table)
    reply = await upload(table, VALLEY)
    shows(reply, "Imported 9 hexes", "2 places", "Wetland: swamp", "Road: trail", "cliff1", "gnomeyland.txt")
    assert shows(reply, "terrain 1").private
    shows(await table.gm("/map hex hex: Toll Keep"), "Hex 0202", "Grassland", "road")
    assert "map.png" in (await table.gm("/map show key: True")).files
    await table.gm("/undo")
    assert state(table) == before
    await refused(table, table.mira("/map import", file=("map.txt", VALLEY.encode())), "Only the GM")


async def test_a_workbook_is_read_from_its_first_sheet_with_a_map(table):
    def sheet(name, *rows):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{body}</table:table>'

    sheets = sheet("Loot", ["Name", "Worth"]) + sheet("Land", ["woods 2", "lake"], ["fen", "hills road"])
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    book = io.BytesIO()
    with zipfile.ZipFile(book, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{sheets}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    shows(await upload(table, book.getvalue(), "world.ods"), "4 hexes", "sheet Land", "Sheets: Loot")
    assert (hexes(table)["0101"]["terrain"], hexes(table)["0202"]["road"]) == (2, True)


async def test_a_bad_line_is_named_and_a_button_imports_the_rest(table):
    question = await asked(table, upload(table, VALLEY + "0401 gloop"), "Line 13", "gloop", "9 hexes")
    shows(await table.gm.tap(question, "Import the rest"), "Imported 9 hexes", "Left out", "Line 13")
    assert len(hexes(table)) == 9


async def test_another_map_ends_the_journey_and_starts_unseen(table):
    await table.gm("/map set hex: 0101-0303 habitat: frozen note: Thin ice")
    await table.gm("/travel start at: 0202")
    before = state(table)
    shows(await replace(table, VALLEY, "replaces your map", "ends the journey at 0202"), "journey has ended")
    assert not any(hex["entered"] or hex["note"] for hex in hexes(table).values())
    assert stored(table, "journey")[0]["trail"] == []
    await table.gm("/undo")
    assert state(table) == before


async def test_an_edited_map_keeps_the_party_its_knowledge_and_what_the_file_cannot_hold(table):
    await table.gm.tap(await upload(table, VALLEY), "Hide the places")
    await table.gm("/map set hex: 0102 note: Smugglers terrain: 3")
    await table.gm("/map region edit hex: 0102 rumor: The pines walk")
    await table.gm("/travel start at: 0101")
    await table.gm("/map reveal hex: 0203")
    edited = VALLEY.replace("0303 dust desert", "0401 jungle")
    await replace(table, edited, "same land", "party stays at 0101", "erases 1 hex")
    shows(await table.gm("/map hex hex: 0102"), "Pinewick (hidden)", "Smugglers", "terrain 3", "pines walk")
    assert hexes(table)["0203"]["revealed"] and "0303" not in hexes(table)
    assert stored(table, "journey")[0]["trail"] == ["0101"]
    assert "Pinewick" not in seen_by(table, table.mira)
    await replace(table, edited.replace("0101 light-green bushes", ""), "ends the journey at 0101")
    assert stored(table, "journey")[0]["trail"] == []


async def test_a_bonfire_outlasts_an_edit_but_is_not_exported_as_a_sanctuary(table):
    await upload(table, VALLEY)
    await table.gm("/travel start at: 0101")
    await table.gm("/bonfire light")
    before = hexes(table)
    assert before["0101"]["firelit"]
    await replace(table, (await table.gm("/map export")).files["map.csv"])
    assert hexes(table) == before


@pytest.mark.parametrize("layout", ["rows", "grid", "text mapper"])
async def test_an_export_is_private_and_changes_nothing_when_imported_again(table, layout):
    await refused(table, table.gm("/map export"), "no hexes")
    await table.gm("/map generate")
    await table.gm("/map set hex: 0203 note: =1+1 sanctuary: True")
    await table.gm("/map place add hex: 0203 name: Crypt secret: True")
    before = hexes(table), sorted(stored(table, "region"), key=str)
    reply = await table.gm("/map export", format=layout)
    assert reply.private
    await refused(table, table.mira("/map export"), "Only the GM")
    await replace(table, *reply.files.values(), "same land")
    assert (hexes(table), sorted(stored(table, "region"), key=str)) == before


async def test_a_far_flung_region_stays_until_its_last_hex_goes(table):
    await upload(table, "Hex,Region,Rumor\n0101,Salt Road,Tolls are up\n4001,Salt Road,", "map.csv")
    shows(await table.gm("/map region show hex: 0101"), "Salt Road", "0101, 4001")
    await table.gm("/map erase hex: 0101")
    shows(await table.gm("/map region show hex: 4001"), "Tolls are up")


async def test_a_key_with_no_land_writes_on_the_map_and_erases_nothing(table):
    await upload(table, VALLEY)
    await table.gm("/map region edit hex: 0303 rumor: Glass dunes")
    await replace(table, "Hex,Name,Notes,Rumor\n102,,Smugglers,The pines walk\n203,Cairn,,", "in 2 hexes")
    shows(await table.gm("/map hex hex: 0102"), "Forest", "road", "Pinewick", "Smugglers", "The pines walk")
    shows(await table.gm("/map hex hex: Cairn"), "Rolling")
    shows(await table.gm("/map hex hex: 0303"), "Glass dunes")


async def test_a_slip_in_an_edited_export_leaves_that_hex_as_it_was(table):
    await table.gm("/map generate width: 4 height: 4")
    before = hexes(table), sorted(stored(table, "region"), key=str)
    data = (await table.gm("/map export")).files["map.csv"]
    await replace(table, data.replace(b"0101,", b"O1O1,"), "Row 2, column Hex")
    assert (hexes(table), sorted(stored(table, "region"), key=str)) == before
