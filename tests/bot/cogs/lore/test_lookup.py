import pytest

from bot.cogs.lore import index, lore_card
from bot.cogs.lore.cards.entries import entry_card
from bot.demo.table import Reply
from mechanics.core.lore.lore import SHELVES, Lore, Sort
from tests.helpers import refused, shows

LONG = " | ".join(f"Verse {n}: {'The river runs on. ' * 30}" for n in range(1, 6))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("get back up", ["Level 1 Blade ability", "Recall Cost 1", "When you take Severe damage"]),
        ("Get Bak Up", ["Get Back Up"]),
        ("back get", ["Get Back Up"]),
        ("Fireball", ["From Book of Norai", "Spellcast Roll"]),
        ("Guardian", ["Valor", "Frontline Tank (Hope feature)"]),
        ("Minor Stamina Potion", ["Clear 1d4 Stress"]),
        ("Revolver", ["Tier 1", "Tier 4"]),
        ("Dynamite", ["1d20+5"]),
        ("Vulnerable", ["Rolls against them have advantage"]),
        ("On Fire", ["On Fire comes from this", "Cinder Grasp"]),
    ],
)
async def test_lookup_needs_no_campaign(server, name, words):
    assert shows(await server.mira("/lookup", name=name), *words).private


async def test_lookup_works_in_a_dm(server):
    card = Reply(await server.mira.member.user.slash("lookup", name="Fireball"))
    assert shows(card, "Fireball").buttons == ["All of Book of Norai"]
    assert "Fireball" in await server.mira.suggestions("lookup", "name", "fireb")


async def test_several_matches_give_a_menu(table):
    menu = shows(await table.mira("/lookup name: health potion minor"), "Which one?")
    shows(await table.mira.pick(menu, "Minor Health Potion"), "Clear 1d4 HP")
    shows(await table.mira("/lookup name: e"), "These are the first 25")


async def test_nothing_found(table):
    await refused(table, table.mira("/lookup name: qqqqzzzz"), "I know of nothing called")


async def test_a_feature_leads_to_its_whole_entry_which_can_be_shown_to_the_table(table):
    whole = await table.mira.tap(await table.mira("/lookup name: Fireball"), "All of")
    shown = shows(await table.mira.tap(whole, "Show the table"), "Mystic Tether")
    assert not shown.private


@pytest.mark.parametrize(
    ("name", "words"), [("Acid Burrower", "Thresholds 8/15"), ("Raging River", "Impulses")]
)
async def test_only_the_gm_finds_stat_blocks_and_environments(table, name, words):
    card = shows(await table.gm("/lookup", name=name), words)
    assert card.private and "Show the table" not in card.buttons
    assert name in await table.gm.suggestions("lookup", "name", name[:6])
    assert name not in await table.mira.suggestions("lookup", "name", name[:6])
    assert words not in (await table.mira("/lookup", name=name)).text


async def test_the_gm_finds_a_kept_stat_block(table):
    await table.gm("/adversary add name: Xyzzy difficulty: 17")
    await table.gm("/adversary keep adversary: Xyzzy")
    shows(await table.gm("/lookup name: Xyzzy"), "Difficulty 17")
    await refused(table, table.mira("/lookup name: Xyzzy"), "I know of nothing")


async def test_a_tables_own_text_takes_the_place_of_ours(table):
    await table.gm("/card define name: Book of Norai domain: Codex text: Spend a Hope to clear 2 Stress.")
    shows(await table.mira("/lookup name: Book of Norai"), "Spend a Hope to clear 2 Stress.")
    assert "Mystic Tether" not in await table.mira.suggestions("lookup", "name", "Mystic")


async def test_a_long_entry_pages_until_it_is_forgotten(table):
    await table.gm("/card define name: River Song sort: community", text=LONG)
    first = await table.mira("/lookup name: River Song")
    assert "Verse 5" not in first.text
    second = shows(await table.mira.tap(first, "Next"), "Verse 5")
    await table.gm.tap(await table.gm("/card forget name: River Song"), "Forget it")
    await refused(table, table.mira.tap(second, "Previous"), "no longer here")


def test_the_index_has_every_feature(world):
    known = {(entry.shelf, entry.within or entry.name, entry.name) for entry in index.entries(world, False)}
    shared = {condition.name for condition in index.CONDITIONS}
    for sort, shelf in SHELVES.items():
        for lore in shelf.all():
            assert {(sort, lore.name, name) for name in {lore.name, *lore.abilities()} - shared} <= known


def test_every_entry_has_a_card_that_fits(world):
    for entry in index.entries(world, True):
        assert 0 < len(entry_card(world, entry, 1).text) < 2400 and len(entry.id) < 50, entry


def test_text_that_names_no_features_is_shown_whole():
    assert "Note: it hums." in lore_card(None, Sort.ITEM, Lore(name="Bell", text="Note: it hums.")).text
