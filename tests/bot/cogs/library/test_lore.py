"""Cards, classes, loot and environments from files, in play."""

import json

import pytest

from tests.bot.cogs.library.test_kinds import copy_elsewhere, file_of
from tests.helpers import refused, shows, state


def load(table, name, *entries):
    return table.gm("/library import", file=(f"{name}.json", json.dumps(entries).encode()))


async def load_template(table, kind):
    return await table.gm("/library import", file=await file_of(table, f"/library template kind: {kind}"))


def grimoire(damage="d10+2"):
    text = (
        f"**Power Push:** Shove a foe in Melee range with a Spellcast Roll: {damage} magic damage.\n\n"
        "**Tava’s Armor:** For a friend, spend a Hope: +1 to their Armor Score.\n\n"
        "**Ice Spike:** An icicle within Far range takes a Spellcast Roll (12). Hurled, d6 physical damage."
    )
    return {"name": "Book of Ava", "level": "1", "domain": "Codex", "type": "Grimoire", "text": text}


async def test_a_card_is_looked_up_added_used_and_removed(table):
    shows(await load_template(table, "cards"), "1 card", "run by themselves: 1 of 1")
    shows(await table.mira("/lookup name: Second Breath"), "Level 1 Valor ability", "clear 2 Stress")
    await table.mira("/stress mark amount: 3")
    await table.gm("/card add card: Second Breath character: Mira overrule: True")
    shows(await table.mira("/use ability: Second Breath"), "Stress 1/6")
    shows(await table.gm("/library list kind: cards"), "Second Breath")
    await table.gm("/library remove kind: cards name: Second Breath")
    shows(await table.gm("/library list kind: cards"), "None yet")


async def test_a_built_in_card_keeps_its_automation_in_the_files_words(table):
    shows(await load(table, "cards", grimoire()), "keep their automation: 3")
    reply = shows(await table.mira("/lookup name: Power Push"), "Shove a foe")
    assert "**Power" not in reply.text
    assert "Ice Spike (attack)" not in (await copy_elsewhere(table, "cards")).decode()
    reply = await load(table, "cards", grimoire("d10+4"))
    shows(reply, "keep their automation: 2", "differ", "Book of Ava: Power Push")


async def test_a_subclass_finds_the_class_that_names_it(table):
    subclass = {"name": "Wickwarden", "foundation": [{"name": "Trim", "text": "Candles last."}]}
    await refused(table, load(table, "subclasses", subclass), "which class Wickwarden")
    await load_template(table, "classes")
    await load(table, "subclasses", subclass)
    await load_template(table, "ancestries")
    await load_template(table, "communities")
    line = "name: Wick class: Lamplighter subclass: Wickwarden ancestry: Wisp community: Bargeborne"
    shows(await table.gm(f"/character create {line}"), "Wickwarden", "Wisp", "Evasion 11")


async def test_loot_takes_its_number_on_the_table(table, dice):
    tea = {"roll": "07", "name": "Nettle Tea", "description": "<p>Clear <b>1d4</b>&nbsp;Stress.</p>"}
    shows(await load(table, "consumables", tea), "1 consumable")
    with dice.rolling("d12=7"):
        shows(await table.gm("/loot count: 1 table: 1 dice: 1"), "Nettle Tea", "Clear 1d4 Stress.")
    await table.mira("/gear give item: Nettle Tea")
    await table.mira("/stress mark amount: 3")
    with dice.rolling("d4=2"):
        shows(await table.mira("/use ability: Nettle Tea"), "Stress 1/6")


async def test_an_environment_is_started_and_is_the_gms_secret(table):
    before = state(table)
    await load_template(table, "environments")
    shows(await table.gm("/lookup name: Tidal Flats"), "Tier 1 Traversal", "Sinkhole", "Giant Rat")
    await refused(table, table.mira("/lookup name: Tidal Flats"), "I know of nothing")
    shows(await table.gm("/environment start name: tidal flats"), "Difficulty 12", "Mislead", "Sinkhole")
    await table.gm("/library remove kind: environments name: Tidal Flats")
    shows(await table.mira("/fight show"), "Tidal Flats")
    for _ in range(4):
        await table.gm("/undo")
    assert state(table) == before


@pytest.mark.parametrize(
    ("kind", "line"),
    [
        ("cards", "domain: Valor text: {cost: {hope: 1}, do: [clear: stress]}"),
        ("cards", "domain: Codex type: grimoire text: Spark: Spend a Hope to glow. | Dim: It is dark."),
        (
            "ancestries",
            "sort: ancestry text: Faint: +1 bonus to your Evasion | Glow: Mark a Stress to shine.",
        ),
        ("items", "sort: item text: It hums."),
        ("beastforms", "sort: beastform text: Paws: It is quiet."),
    ],
)
async def test_what_was_defined_is_exported(table, kind, line):
    await table.gm(f"/card define name: Mine {line}")
    await copy_elsewhere(table, kind)


async def test_the_longest_entries_fit_on_cards(table):
    words = "Mud and more mud. " * 220
    features = [{"name": f"Mire {n}", "text": words[:2990]} for n in range(12)]
    place = {"name": "Fen", "difficulty": 9, "impulses": words[:999], "description": words[:999]}
    await load(table, "environments", place | {"feats": features})
    await load(table, "ancestries", {"name": "Mudling", "description": words, "feats": features})
    for line in ("/lookup name: Fen", "/environment start name: Fen", "/lookup name: Mudling"):
        shows(await table.gm(line), "Mud and more")
    await table.gm("/environment start name: Raging River")
    reply = await table.gm("/environment start name: Fen")
    shows(await table.gm.tap(reply, "Read in full"), "Mire 0")
    shows(await table.gm("/character create name: Mo ancestry: Mudling"), "Mudling")


async def test_a_second_stance_deals_its_own_type(table, dice):
    rod = {"name": "Rod", "trait": "Agility", "range": "Melee", "damage": "d8 phy"}
    await load(table, "weapons", rod | {"feature": "Versatile: Or use it so: Agility, Far, d6+3 mag."})
    await table.mira("/gear give item: Rod")
    with dice.rolling("d6=2"):
        shows(await table.mira("/damage roll weapon: Rod versatile: True"), "5", "magic")
    with dice.rolling("d8=2"):
        shows(await table.mira("/damage roll weapon: Rod"), "physical")


def foe(name, **cells):
    numbers = {"difficulty": 5, "thresholds": "20/30", "hp": 6, "stress": 2, "damage": "1d8+2 phy"}
    return {"name": name} | numbers | cells


async def test_a_horde_at_half_deals_less_until_it_is_healed(table, dice):
    text = "When the Gnats have marked half or more of their HP, "
    text += "their standard attack deals **1d4+1** damage instead."
    feats = [{"name": "Horde (1d4+1) - Passive", "text": text}]
    await load(table, "adversaries", foe("Gnats", type="Horde (/HP)", feats=feats))
    await table.gm("/adversary add name: Gnats")
    for change, die in (("mark", "d4=1"), ("clear", "d8=1")):
        await table.gm(f"/adversary hp adversary: Gnats amount: {3 if change == 'mark' else -3}")
        with dice.rolling(f"d20=19 {die}"):
            await table.gm("/adversary attack adversary: Gnats target: Mira")


async def test_damage_spills_over_imported_minions(table):
    feats = [{"name": "Minion (3) - Passive", "text": ""}]
    await load(table, "adversaries", foe("Mite", type="Minion", thresholds="None", hp=1, feats=feats))
    await table.gm("/adversary add name: Mite count: 4")
    await table.gm("/damage roll dice: 6 target: Mite 1")
    mites = [json.loads(body) for (_, key), body in state(table).items() if key.startswith("adversary:")]
    assert sum(mite["hp"].get("marked", 0) for mite in mites if mite["name"].startswith("Mite")) == 3


async def test_a_forced_armor_slot_does_not_stand_in_for_a_spent_one(table, dice):
    text = "Make an attack against a target. On a success, deal 2d6 physical damage "
    text += "and the target must mark an Armor Slot without receiving its benefits."
    await load(table, "adversaries", foe("Slug", feats=[{"name": "Etch - Action", "text": text}]))
    await load(table, "armor", {"name": "Vest", "base_thresholds": "5/20", "base_score": 3})
    await table.mira("/gear give item: Vest")
    await table.gm("/adversary add name: Slug")
    with dice.rolling("d20=19 d6=4,4"):
        hit = (await table.gm("/adversary use adversary: Slug feature: Etch target: Mira")).posts[1]
    shows(await table.mira.tap(hit, "Mark an Armor Slot (Mira)"), "Armor 2/3", "HP 1/6")


async def test_a_copy_of_the_built_in_stores_only_its_words_and_reaches_its_holders(table):
    text = "A Spellcast Roll in Melee range deals 1d20+3 magic damage. On Fire, they take 2d6 more."
    await table.gm("/card add card: Cinder Grasp character: Mira overrule: True")
    card = {"name": "Cinder Grasp", "level": 2, "domain": "Arcana", "text": text}
    shows(await load(table, "cards", card), "keep their automation: 1")
    [body] = [body for (_, key), body in state(table).items() if key.startswith("custom_lore:")]
    assert "attempt" not in body
    assert any(text in body for (_, key), body in state(table).items() if key.startswith("character:"))
    shows(await table.mira("/lookup name: On Fire"), "Cinder Grasp")
