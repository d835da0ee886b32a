"""Mira is level 1, with Agility +2, Finesse +1, Strength 0 and Knowledge −1."""

import json

import pytest

from mechanics.tech.blueprints import BUILT_IN
from tests.helpers import refused, shows, state

DESIGN = "/iconic design name: Stormrod trait: agility range: far damage: d8+1"


def stored(table, kind):
    return [json.loads(body) for (_, key), body in state(table).items() if key.startswith(kind + ":")]


def mira(table):
    return next(character for character in stored(table, "character") if character["name"] == "Mira")


async def grant(table, **pieces):
    for piece, count in pieces.items():
        await table.gm(f"/scrap grant piece: {piece} count: {count} character: Mira")


async def fit(table, *names, features="+1 to damage rolls", install=True):
    for name in names:
        await table.gm(f"/iconic define name: {name} cost: 1 gear features: {features}")
        await grant(table, gear=1)
        await table.mira(f"/iconic craft blueprint: {name}")
        if install:
            shows(await table.mira(f"/iconic install upgrade: {name}"), f"installs {name}")


@pytest.fixture
async def armed(table):
    await table.gm("/campaign set setting: tech value: on")
    await table.gm("/adversary add name: Ogre hp: 12 difficulty: 10 major: 50 severe: 90 count: 2")
    await table.mira(DESIGN)
    return table


async def test_a_design_stows_what_was_held_and_a_redesign_keeps_upgrades(table):
    await refused(table, table.mira("/iconic show"), "/iconic design")
    await table.mira("/gear give item: Cleaver")
    await refused(table, table.mira(DESIGN.replace("Stormrod", "cleaver")), "already has")
    await refused(table, table.mira(DESIGN.replace("d8", "2d8")), "one die")
    shows(await table.mira(DESIGN + " description: Hums"), "Cleaver goes into", "Two-Handed", "Bonded", "0/2")
    await fit(table, "Edge")
    await table.mira("/iconic design name: Maul trait: strength range: melee damage: d12")
    shows(await table.tobin("/iconic show character: Mira"), "Maul", "Hums", "Strength, Melee, d12", "1/2")
    assert [f["name"] for f in mira(table)["kit"]["primary"]["features"]] == ["Bonded", "Edge"]


async def test_tech_refuses_ordinary_weapons_but_not_armor_or_tech_damage(armed):
    for verb in ("give", "equip"):
        await refused(armed, armed.tobin(f"/gear {verb} item: Cleaver"), "/iconic design")
    shows(await armed.tobin("/gear give item: Leather Apron"), "puts on")
    shows(await armed.gm("/gear give item: Cleaver character: Tobin overrule: True"), "in hand")
    shows(await armed.tobin(DESIGN + " mag"), "Tobin's Iconic Weapon")


async def test_a_weapon_handed_on_by_the_gm_leaves_its_upgrades_behind(armed):
    await fit(armed, "Edge")
    handed = await armed.gm("/gear hand item: Stormrod to: Tobin character: Mira overrule: True")
    assert "Edge" not in shows(handed, "Tobin takes Stormrod").text
    shows(await armed.mira(DESIGN), "Edge", "1/2")


async def test_slots_follow_the_tier_and_a_level_drop_takes_nothing_away(armed):
    for level, slots in ((1, 2), (2, 3), (4, 3), (5, 4), (7, 4), (8, 5)):
        await armed.mira(f"/character set level: {level}")
        shows(await armed.mira("/iconic show"), f"slots 0/{slots}")
    await fit(armed, "A", "B", "C")
    await fit(armed, "D", install=False)
    await armed.mira("/character set level: 1")
    shows(await armed.mira("/iconic show"), "3/2", "1 too many")
    await refused(armed, armed.mira("/iconic swap remove: A install: D"), "2 slots")
    shows(await armed.mira("/iconic uninstall upgrade: A"), "2/2")
    await refused(armed, armed.mira("/iconic install upgrade: D"), "/iconic swap")
    await refused(armed, armed.mira("/iconic install upgrade: B"), "already installed")
    await refused(armed, armed.mira("/iconic uninstall upgrade: D"), "not installed")
    await refused(armed, armed.mira("/iconic swap remove: B install: B"), "another Upgrade")
    shows(await armed.mira("/iconic swap remove: B install: D"), "D: +1", "Spare: A, B")


# At level 8 a plain hit is 10 + 6 + Agility 2 = 18, for 4d8+1 and Bonded 8: with every die at 2, that is 17.
ROLLS = "d12=10,6 d8=2,2,2,2"
EFFECTS = {
    "Gyro Grip": ("", ROLLS, ["Total 19", "Damage 17"]),
    "Honed Emitter": ("", ROLLS, ["Total 18", "Damage 19"]),
    "Rangefinder": (" sightline: True", "d12=10,6 d6=3 d8=2,2,2,2", ["Total 21", "Hope 0/6"]),
    "Snare Cable": (" rope: True", "d12=10,6", ["Roped"]),
    "Twin Trigger": (", Ogre 2", ROLLS, ["Stress 1/6", "Ogre 2"]),
    "Overcharger": ("", ROLLS + ",8", ["Damage 23"]),
    "Feedback Loop": ("", "d12=5,5 d8=2,2,2,2", ["Hope 4/6"]),
    "Arc Splitter": (", Ogre 2", ROLLS, ["Damage 15", "Ogre 2"]),
    "Threat Scanner": ("", ROLLS, ["Total 19"]),
    "Storm Core": ("", ROLLS + ",2", ["Damage 19"]),
}
# A Ranger's Evasion is 12, and unarmored thresholds at level 8 are 8/16.
SHEETS = {
    "Guard Plate": ["Armor 0/1"],
    "Folding Bulwark": ["Armor 0/2", "Evasion 11"],
    "Threat Scanner": ["Evasion 13"],
    "Phase Shell": ["Evasion 13", "Thresholds 12/20"],
}


@pytest.mark.parametrize("blueprint", BUILT_IN, ids=lambda blueprint: blueprint.name)
async def test_every_built_in_upgrade_acts(armed, dice, blueprint):
    name = blueprint.name
    await armed.mira("/character set level: 8")
    await grant(armed, **blueprint.cost.pieces)
    for _ in range(blueprint.relics):
        await armed.gm("/scrap relic name: Core character: Mira")
    await armed.gm(f"/iconic craft blueprint: {name} character: Mira overrule: True")
    assert stored(armed, "stash")[0]["parts"] == {"pieces": {}, "relics": {}, "faces": {}}
    shows(await armed.mira(f"/iconic install upgrade: {name}"), "1/5", *SHEETS.get(name, []))
    if name in EFFECTS:
        options, script, words = EFFECTS[name]
        with dice.rolling(script):
            shows(await armed.mira(f"/attack target: Ogre 1{options}"), *words)
    elif name not in SHEETS:
        await fit(armed, "Plate", features="+3 to Armor Score")
        await armed.gm(
            "/damage take amount: 10 type: magic character: Mira"
        )  # 7 is under the Major threshold
        assert mira(armed)["hp"]["marked"] == 1


async def test_crafting_takes_a_move_in_a_rest_and_is_refused_in_danger(armed):
    await fit(armed, "Edge")
    await fit(armed, "Spike", install=False)
    await grant(armed, gear=3)
    await armed.mira("/attack target: Ogre 1")
    for line in ("craft blueprint: Edge", "install upgrade: Spike", "uninstall upgrade: Edge"):
        await refused(armed, armed.mira(f"/iconic {line}"), "in danger")
    for line in ("/iconic swap remove: Edge install: Spike", "/iconic dismantle upgrade: Edge", DESIGN):
        await refused(armed, armed.mira(line), "in danger")
    shows(await armed.mira("/iconic dismantle upgrade: Spike"), "Gear ×1")
    await armed.gm("/rest short")
    for _ in range(2):
        shows(await armed.mira("/iconic craft blueprint: Spike"), "crafts Spike")
    await refused(armed, armed.mira("/iconic craft blueprint: Spike"), "no downtime move")
    shows(await armed.mira("/iconic swap remove: Edge install: Spike"), "swaps Edge")


async def test_prerequisites_and_costs(armed):
    await refused(armed, armed.mira("/iconic craft blueprint: Overcharger"), "tier 2 and Honed Emitter")
    await refused(armed, armed.mira("/iconic craft blueprint: Folding Bulwark"), "Strength +1")
    overruled = "/iconic craft blueprint: Overcharger character: Mira overrule: True"
    await refused(armed, armed.gm(overruled), "lacks Coil ×2")
    await armed.mira("/character set level: 2")
    await fit(armed, "Honed Emitter", install=False)
    await grant(armed, coil=2, copper=2, capacitor=1)
    shows(await armed.mira("/iconic craft blueprint: Overcharger"), "crafts Overcharger")


async def test_a_copy_gives_back_what_it_cost_whatever_became_of_its_blueprint(armed):
    await grant(armed, gear=2, lens=1)
    for name in ("Eye", "Heart", "Key"):
        await armed.gm(f"/scrap relic name: {name} character: Mira")
    before = stored(armed, "stash")
    await armed.gm("/iconic define name: Edge cost: 2 gear, relic: key relics: 1 features: Reliable")
    await refused(armed, armed.mira("/iconic craft blueprint: Edge"), "Choose")
    await refused(armed, armed.mira("/iconic craft blueprint: Edge relics: Key"), "no Relic to spare")
    await refused(armed, armed.mira("/iconic craft blueprint: Edge relics: Eye, Heart"), "takes 1 Relic")
    await armed.mira("/iconic craft blueprint: Edge relics: heart")
    shows(await armed.gm("/iconic define name: edge cost: 1 lens features: Quick"), "updated")
    assert len(stored(armed, "blueprint")) == 1
    await armed.mira("/iconic craft blueprint: Edge")
    shows(await armed.mira("/iconic install upgrade: Edge"), "second target")
    shows(await armed.gm("/iconic forget blueprint: Edge"), "no longer")
    shows(await armed.mira("/iconic dismantle upgrade: Edge"), "Gear ×2", "Heart", "Key")
    shows(await armed.mira("/iconic dismantle upgrade: Edge"), "Lens ×1")
    assert stored(armed, "stash") == before
    assert len(mira(armed)["kit"]["primary"]["features"]) == 1


async def test_the_list_shows_what_is_lacking_and_its_menu_crafts(armed):
    await grant(armed, gear=2, coil=1, aluminum=1)
    shown = shows(await armed.mira("/iconic upgrades"), "1 of 14 ready", "Lacks Aluminum ×2")
    assert [option["label"] for option in shown.menus[0]["options"]] == ["Gyro Grip"]
    assert shown.text.index("Ready to craft") < shown.text.index("Lacks")
    assert "Lacks tier" not in shown.text
    made = shows(await armed.mira.pick(shown, "Gyro Grip"), "Mira crafts Gyro Grip")
    await refused(armed, armed.mira.pick(shown, "Gyro Grip"), "lacks")
    await refused(armed, armed.tobin.tap(made, "Install"), "Only Mira's player")
    weapon = shows(await armed.mira.tap(made, "Install"), "1/2")
    shows(await armed.tobin.tap(weapon, "What can"), "What Tobin can craft")
    shows(await armed.mira.tap(shown, "Next"), "tier 3", "any 1 Relic")
    assert await armed.mira.suggestions("iconic uninstall", "upgrade") == ["Gyro Grip"]


async def test_an_item_is_crafted_into_the_kit(armed):
    await armed.gm("/iconic define name: Flare cost: 1 fuse item: True description: Lights a room")
    await grant(armed, fuse=1)
    shows(await armed.mira("/iconic craft blueprint: Flare"), "Lights a room")
    assert mira(armed)["kit"]["items"] == {"Flare": 1}


async def test_blueprints_that_could_never_work_are_refused(armed):
    await armed.gm("/iconic define name: A cost: gear features: Quick")
    await armed.gm("/iconic define name: B cost: gear features: Quick requires: a")
    for options, words in {
        "features: Relaible": "not a known feature",
        "features: Paired": "add nothing",
        "features: Quick | Powerful": "separate Upgrades",
        "features: Quick requires: B": "need itself",
        "features: Quick requires: Nothing": "no Upgrade called",
        "features: Quick at_least: 2": "needs a “trait”",
        "features: Quick item: True": "no weapon features",
        "item: True": "B requires",
        "tier: 2": "what the Upgrade does",
    }.items():
        await refused(armed, armed.gm(f"/iconic define name: A cost: gear {options}"), words)
    await refused(armed, armed.gm("/iconic forget blueprint: A"), "B requires")
    await refused(armed, armed.gm("/iconic forget blueprint: Gyro Grip"), "built in")


async def test_the_longest_blueprints_still_fit_their_cards(armed):
    await armed.mira("/character set level: 8")
    names = [str(number) * 100 for number in range(5)]
    await fit(armed, *names, features="Burning: " + "word " * 90 + "end")
    await grant(armed, gear=1)
    shown = shows(await armed.mira("/iconic upgrades"), *names)
    shows(await armed.mira.pick(shown, names[0]), "crafts")
    shows(await armed.mira(f"/iconic upgrades blueprint: {names[0]}"), "word end", "Lacks every Part")


async def test_crafting_needs_the_tech_link_even_outside_a_rest(armed):
    await grant(armed, gear=1, aluminum=3)
    await armed.mira("/scrap link connected: False")
    await refused(armed, armed.mira("/iconic craft blueprint: Guard Plate"), "Tech Link")
