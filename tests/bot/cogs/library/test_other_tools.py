"""Pasted stat blocks and other tools' files, through the bot."""

import json

from tests.helpers import refused, shows
from tests.mechanics.library.other_tools import CRAB, FERRY, document, en, foundry_crab, searched


async def paste(table, text, more=""):
    return await table.gm.fill(await table.gm("/library paste"), text=text, more1=more, more2="")


def upload(table, entry):
    return table.gm("/library import", file=("export.json", json.dumps(entry).encode()))


async def test_pasted_blocks_are_stored_played_and_undone_together(table):
    shows(await paste(table, CRAB, f"{FERRY}Back to top"), "1 adversary", "1 environment", "Back to top")
    shows(await table.gm("/undo"))
    shows(await paste(table, CRAB + FERRY), "1 adversary: 1 new", "1 environment: 1 new")
    shows(await table.gm("/adversary add name: Bell Crab"), "Bell Crab")


async def test_a_bad_block_is_named_and_a_button_imports_the_rest(table):
    asked = await paste(table, CRAB.replace("HP: 6", "HP: six") + FERRY)
    shows(asked, "column HP")
    shows(await table.gm.tap(asked, "Import the rest"), "Imported 1 environment")


async def test_a_full_box_may_have_been_cut(table):
    shows(await paste(table, (CRAB + "\n" * 4000)[:3999] + "."), "may have cut")


async def test_pasting_is_for_the_gm_and_needs_a_stat_block(table):
    await refused(table, table.mira("/library paste"), "GM")
    await refused(table, paste(table, "A nice crab"), "no stat block")


async def test_a_foundry_actor(table):
    shows(await upload(table, foundry_crab(notes="It is the mayor.")), "1 adversary", "GM notes")


async def test_a_foundry_character_is_sent_to_its_own_command(table):
    mira = document("Mira", "character", [document("Toll", "feature")], traits={})
    await refused(table, upload(table, mira), "Import it as a character", "/character import")


async def test_a_daggersearch_file(table):
    tea = {"id": "my_consumable_tea", "name": en("Dock Tea"), "features": [searched("", "Clear a Stress.")]}
    shows(await upload(table, [tea]), "1 consumable")
