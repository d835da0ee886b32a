import pytest

from mechanics.core.lore.library import CustomLore
from mechanics.core.lore.lore import SHELVES, Lore, Sort
from mechanics.core.stats import Trait
from tests.bot.cogs.characters.choosing import choose, offered, pick, stored
from tests.helpers import agreed, asked, query, refused, shows, state

WORDS = {"name": "Ida", "first": "Sailor", "second": "Liar"}


@pytest.fixture
def ida(table):
    return table.add_person("Ida's player")


def know(table, sort, lore, number):
    body = CustomLore(name=lore.name, sort=sort, lore=lore).model_dump_json()
    copied = "SELECT campaign, 'custom_lore', ?, revision, format, ? FROM entities LIMIT 1"
    insert = f"INSERT INTO entities (campaign, kind, key, revision, format, body) {copied}"
    query(table, insert, f"custom_lore:0.{number}", body)


async def test_the_longest_way_takes_14_taps_and_one_form(table, ida):
    card = await ida("/character build")
    assert card.private
    card = await choose(ida, card, "Brawler", "Martial Artist")
    card = await ida.pick(card, "Giant", menu=1)
    later = ["Simiah", "Seaborne", "Strength", ("Agility", "Instinct"), "Knowledge"]
    later += ["Cleaver", "Barrel Lid Shield", "Leather Apron", ("Untouchable", "Forceful Push")]
    card = await choose(ida, card, *later)
    card = await ida.pick(card, *offered(card)[:2])
    form = await ida.tap(card, "Name them")
    assert 3 + len(later) + 2 == 14

    made = await ida.fill(form, **WORDS, potion=["Minor Stamina Potion"])
    assert [post.private for post in made.posts] == [True, False]
    shows(made.posts[1], "Level 1 Brawler", "HP 0/7", "Evasion 12", "Thresholds 7/14", "Sailor +2, Liar +2")
    sheet = stored(table, "Ida")
    assert [sheet.traits[trait] for trait in Trait] == [1, 2, 0, 1, 0, -1]
    assert [perk.only for perk in sheet.perks_of(Sort.ANCESTRY)] == [["Endurance"], ["Nimble"]]
    assert len(sheet.perks_of(Sort.STANCE)) == 2 and sheet.coins == 10
    assert list(sheet.kit.items) == ["Minor Stamina Potion", "Torch", "Rope", "Basic supplies"]
    assert not any(key.startswith("build:") for _, key in state(table))


async def test_each_step_has_a_suggestion(table, ida):
    card, taps = await ida("/character build"), 0
    while "Name them" not in card.buttons:
        usual = next(part for part in card.components if part.get("style") == 1 and part["type"] == 2)
        card, taps = await ida.tap(card, usual["label"]), taps + 1
    assert taps <= 11
    shows((await ida.fill(await ida.tap(card, "Name them"), **WORDS)).posts[1], "Wizard", "Knowledge +2")


async def test_every_class_has_a_ready_made_character_in_one_tap(table, ida):
    for lore in SHELVES[Sort.CLASS].heads():
        usual = lore.suggested
        await pick(ida, await ida("/character build"), f"{usual.name}, {lore.name}")
        sheet = stored(table, usual.name)
        wanted = {lore.name, usual.subclass, usual.ancestry, usual.community, *usual.cards}
        assert wanted <= {perk.name for perk in sheet.perks}
        assert [sheet.traits[trait] for trait in Trait] == usual.traits
        assert {item.name for item in sheet.kit.equipped} <= set(usual.gear)
    again = await pick(ida, await ida("/character build"), f"{usual.name}, {lore.name}")
    shows(again, f"{usual.name} 2 is ready")


async def test_a_button_starts_the_builder(table, ida):
    shows(await ida.tap(await ida("/character list"), "Build a character"), "Class")


async def test_it_is_resumed_after_a_restart_and_can_go_back_or_start_over(table, ida):
    await choose(ida, await ida("/character build"), "Bard", "Wordsmith", "Elf")
    await table.restart()
    card = shows(await ida("/character build"), "Subclass: Wordsmith", "Ancestry: Elf")
    card = await ida.tap(card, "Back")
    assert "Ancestry: Elf" not in card.text and "Elf" in offered(card)
    await agreed(ida, await asked(table, ida.tap(card, "Start over"), "Drop your choices"))
    assert "Bard" in offered(await ida("/character build"))


async def test_a_pair_can_be_picked_one_at_a_time(table, ida):
    card = await choose(ida, await ida("/character build"), "Bard", *["Suggested"] * 4, "Agility")
    assert "Agility" not in offered(card)
    shows(await pick(ida, card, "Strength"), "Traits at +1: Agility and Strength")


async def test_only_legal_gear_is_offered(table, ida):
    card = await choose(ida, await ida("/character build"), "Guardian", *["Suggested"] * 6)
    assert "Cleaver" in offered(card) and "Whisk Wand" not in offered(card)
    assert "No armor" in (await pick(ida, card, "Rifle")).buttons
    card = await choose(ida, await ida("/character build"), "Back", "No weapon")
    assert "No secondary" in card.buttons


async def test_a_tech_campaign_has_no_weapon_steps(table, ida):
    await table.gm("/campaign set setting: tech value: on")
    card = await choose(ida, await ida("/character build"), "Suggest the rest")
    made = await ida.fill(await ida.tap(card, "Name them"), **WORDS)
    assert "Design an Iconic Weapon" in shows(made.posts[1], "Credits 5").buttons


async def test_stale_cards_and_bad_answers_change_nothing(table, ida):
    old, card = await ida("/character build"), await ida("/character build")
    card = await choose(ida, card, "Rogue", "Suggest the rest")
    await refused(table, pick(ida, old, "Bard"), "has changed")
    for slip, words in (({"name": "mira"}, "already a character"), ({"second": "sailor"}, "two different")):
        await refused(table, ida.fill(await ida.tap(card, "Name them"), **WORDS | slip), words)
    late = await ida.tap(card, "Name them")
    await ida.fill(await ida.tap(card, "Name them"), **WORDS)
    await refused(table, ida.fill(late, **WORDS | {"name": "Twin"}), "finished or dropped")
    await agreed(ida, await ida("/undo"))
    assert "Name them" in (await ida("/character build")).buttons


async def test_a_closed_table_refuses_at_the_start_and_at_the_end(table, ida):
    card = await ida("/character build")
    await table.gm("/campaign set setting: invite-only value: on")
    await refused(table, ida("/character build"), "invitation")
    await refused(table, ida.pick(card, card.menus[1]["options"][0]["label"], menu=1), "invitation")


async def test_a_newcomer_joins_at_the_partys_level_and_owes_the_way_there(table, ida):
    await table.mira("/character set level: 3")
    card = await choose(ida, await ida("/character build"), "Suggest the rest")
    sheet = shows((await ida.fill(await ida.tap(card, "Name them"), **WORDS)).posts[1], "Level 3")
    shows(await ida.tap(sheet, "Level up"), "Ida: Level 2")


async def test_a_tables_own_lore_is_offered_and_long_lists_are_paged(table, ida):
    know(table, Sort.CLASS, Lore(name="Tinker", domains=["Codex"], hp=8, evasion=7), 0)
    for number in range(1, 21):
        know(table, Sort.ANCESTRY, Lore(name=f"Folk {number}"), number)
    card = await choose(ida, await ida("/character build"), "Tinker")
    assert all(len(menu["options"]) <= 25 for menu in card.menus)
    card = await choose(ida, card, "Next", "Previous", "Folk 20", "Suggest the rest")
    made = await ida.fill(await ida.tap(card, "Name them"), **WORDS)
    shows(made.posts[1], "Level 1 Tinker", "Folk 20", "HP 0/8")


async def test_create_takes_a_subclass_and_a_heritage(table, ida):
    made = await ida(
        "/character create name: Ida subclass: stalwart ancestry: Giant/Simiah community: Seaborne"
    )
    shows(made, "Level 1 Guardian", "HP 0/8", "Evasion 10", "Thresholds 2/3")
    card = await choose(ida, made, "Take up abilities", "Suggested")
    await ida.tap(card, "Take them up")
    assert len(stored(table, "Ida").loadout) == 2
    await refused(table, ida.tap(made, "Take up abilities"), "already has")
    assert await ida.suggestions("character create", "subclass", **{"class": "Bard"}) == [
        "Troubadour",
        "Wordsmith",
    ]
    assert await ida.suggestions("character create", "ancestry", "gob") == ["Goblin"]


async def test_create_refuses_what_does_not_fit_and_alone_grants_nothing(table, ida):
    create = "/character create name: Ida "
    await refused(table, ida(create + "class: Bard subclass: Stalwart"), "Try Troubadour or Wordsmith")
    await refused(table, ida(create + "ancestry: Goblim"), "Did you mean Goblin")
    await refused(table, ida(create + "ancestry: Orc/Orc"), "two different")
    assert stored(table, "Mira").perks == []


async def test_changing_class_asks_and_drops_the_old_abilities(table, ida):
    await ida("/character create name: Ida subclass: School of War ancestry: Elf")
    await agreed(ida, await asked(table, ida("/character set class: Guardian"), "School of War"))
    sheet = stored(table, "Ida")
    assert [perk.name for perk in sheet.perks] == ["Elf"] and sheet.hp.slots == 7
