"""Files of several kinds, and files with bad rows, through the bot."""

import pytest

from mechanics.library.adversaries import ADVERSARY_CONTENT
from mechanics.library.writing import Format, write_rows
from tests.books import ods, xlsx, zipped
from tests.helpers import agreed, asked, refused, shows, state

ARMOR = [["Name", "Tier", "Thresholds", "Score", "Shelf"], ["Vest", 1, "5/11", 3, "Top"]]
WEAPONS = [
    ["Name", "Trait", "Range", "Damage", "Feat 1 Name", "Feat 1 Text"],
    ["Oar", "Strength", "Melee", "d8 phy", "Humming", "It hums near water."],
    ["Net", "Finesse", "Close", "d6 phy"],
]
ONE_BAD = [*ARMOR, ["Coat", "high", "5/11", 3], *([f"Cape {n}", 1, "5/11", 3] for n in range(299))]


@pytest.mark.parametrize("book", [xlsx, ods])
async def test_a_workbook_is_one_step_and_says_what_it_left(table, book):
    before = state(table)
    file = ("gear", book({"Arms": WEAPONS, "Armor": ARMOR, "Dues": [["Who", "Owes"]]}))
    reply = await table.gm("/library import", file=file)
    shows(
        reply, "2 weapons and 1 set of armor", "not used for armor: Shelf", "Humming", "sheet Dues: I can't"
    )
    assert reply.private
    await table.gm("/undo")
    assert state(table) == before


async def test_a_kind_picks_its_sheets(table):
    file = ("gear.xlsx", xlsx({"Arms": WEAPONS, "Armor": ARMOR}))
    shows(await table.gm("/library import kind: armor", file=file), "Imported 1 set of armor", "sheet Arms")


async def test_the_rest_are_imported_by_a_button_that_outlasts_a_restart(table):
    before = state(table)
    file = ("ours.zip", zipped({"gear.xlsx": xlsx({"Armor": ONE_BAD})}))
    place = "gear.xlsx, sheet Armor, Row 3, column Tier"
    question = await asked(table, table.gm("/library import", file=file), place, "300 sets of armor")
    await table.restart()
    shows(await table.gm.tap(question, "Import the rest"), "300 new", "Left out", place)
    await agreed(table.gm, await table.gm("/undo"))
    assert state(table) == before


async def test_a_file_that_discord_has_dropped_is_asked_for_again(table, monkeypatch):
    question = await table.gm("/library import", file=("gear.xlsx", xlsx({"Armor": ONE_BAD})))

    async def gone(_):
        raise OSError

    monkeypatch.setattr("discord.Attachment.read", gone)
    await refused(table, table.gm.tap(question, "Import the rest"), "Attach it again")


async def test_a_row_that_only_the_campaign_can_fault_is_left_out_whole(table):
    file = ("f.csv", b"Faction,Relationships\nOwls,Cats: 1\nMice,\n")
    question = await asked(table, table.gm("/library import", file=file), "Row 2", "the rest: 1 faction")
    shows(await table.gm.tap(question, "Import the rest"), "1 new")
    assert "Owls" not in shows(await table.gm("/library list kind: factions"), "Mice").text


async def test_a_kind_that_does_not_fit_takes_the_others_back(table):
    many = [ARMOR[0], *([f"Cape {n}", 1, "5/11", 3] for n in range(501))]
    file = ("gear.xlsx", xlsx({"Arms": WEAPONS, "Armor": many}))
    await refused(table, table.gm("/library import", file=file), "room for 500")


async def test_the_largest_library_comes_back_from_its_export(table):
    block = ADVERSARY_CONTENT.template[0] | {"Description": "Tall, grey, patient. " * 45}
    data = write_rows([block | {"Name": f"Heron {n}"} for n in range(2000)], Format.CSV)
    await table.gm("/library import", file=("a.csv", data))
    [file] = (await table.gm("/library export kind: adversaries format: json")).files.items()
    assert len(file[1]) > 2_800_000
    shows(await table.gm("/library import", file=file), "0 new, 2000 updated")
