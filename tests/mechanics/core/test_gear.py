from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import mark_armor
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.gear.catalogue import look_up
from mechanics.core.gear.features import FEATURES, feature_named, read_damage
from mechanics.core.inventory import carrying
from mechanics.core.stats import Stat
from tests.helpers import Memory, ScriptedDice


@pytest.mark.parametrize(
    ("name", "tier", "row"),
    [
        ("Butcher’s Axe", 1, ("strength", "melee", 12, 3, "physical", True, False)),
        ("Enchanted Scissors", 1, ("finesse", "very close", 10, 0, "magic", False, False)),
        ("Flare Launcher", 1, ("finesse", "far", 6, 1, "physical", False, True)),
        ("Rifle", 4, ("agility", "very far", 8, 11, "physical", True, False)),
        ("Hallowed Shield", 3, ("instinct", "melee", 4, 4, "magic", False, True)),
    ],
)
def test_weapon_rows(world, name, tier, row):
    w = look_up(world, name, tier)
    assert (w.trait, w.range, w.die, w.bonus, w.damage_type, w.two_handed, w.secondary) == row


@pytest.mark.parametrize(
    ("name", "tier", "row"),
    [
        ("Baking Tray Breastplate", 1, (8, 17, 4)),
        ("Coffinwood Armor", 3, (8, 22, 5)),
        ("Silverweave Armor", 4, (11, 32, 6)),
    ],
)
def test_armor_rows(world, name, tier, row):
    armor = look_up(world, name, tier)
    assert (armor.major, armor.severe, armor.score) == row


@pytest.mark.parametrize(
    ("name", "text", "modifiers", "power", "amount"),
    [
        ("very heavy", "", {"evasion": -2, "agility": -1}, None, 0),
        ("Barrier", "+3 to Armor Score; –1 to Evasion.", {"armor score": 3, "evasion": -1}, None, 0),
        ("Massive", "-2 to Evasion; roll more", {"evasion": -2}, "extra die", 0),
        ("Paired", "+3 to primary weapon damage", {}, "paired", 3),
        ("Paired", "1 +1 for each tier", {}, "paired", 0),
        ("Six Shot", "8 rounds", {}, "ammo", 8),
        ("Bulky", "-1 to Evasion; +1 to Armor Score", {"evasion": -1, "armor score": 1}, None, 0),
        ("Shy", "+1 to Evasion while nobody looks", {}, None, 0),
    ],
)
def test_features_take_their_numbers_from_the_text(name, text, modifiers, power, amount):
    feature = feature_named(name, text)
    assert (feature.modifiers, feature.power, feature.amount) == (modifiers, power, amount)


def test_versatile_reads_its_statistics():
    stance = feature_named("Versatile", "Other statistics—Agility, Very Close, d10+5.").alternate
    assert (stance.trait, stance.range, stance.die, stance.bonus) == ("agility", "very close", 10, 5)
    with pytest.raises(RuleError):
        feature_named("Versatile")


@pytest.mark.parametrize("name", [feature.name for feature in FEATURES])
def test_a_feature_reads_back_from_its_own_words(name):
    feature = feature_named(name, "Agility, Far, d6" if name == "Versatile" else "")
    assert feature.text and not feature.only_text
    assert feature_named(name, feature.text) == feature


def test_reading_damage():
    assert read_damage("d10+3 phy") == (10, 3, "physical", False)
    assert read_damage("D8 − 1") == (8, -1, None, False)
    assert read_damage("d10+7 phy or mag") == (10, 7, "physical", True)
    for bad in ("", "d1", "2d6", "d1000", "d8+", "d8 fire"):
        with pytest.raises(RuleError):
            read_damage(bad)


def test_an_engaged_adversary_is_danger_unless_the_player_says_not(world):
    hero = world.add(Character(name="Hero"))
    carrying.equip(world, hero, "Cleaver")
    world.add(Adversary(name="Boar", engaged=True))
    carrying.equip(world, hero, "Sickle", danger=False)
    assert hero.stress.marked == 0
    carrying.equip(world, hero, "Cleaver")
    assert hero.stress.marked == 1


NAMES = ["Cleaver", "Pitchfork", "Table Shield", "Large Fork", "Leather Apron", "Tree Bark Armor"]
MOVES = {
    "give": lambda world, a, b, name: carrying.give(world, a, name),
    "equip": lambda world, a, b, name: carrying.equip(world, a, name, danger=name != "Cleaver"),
    "stow": lambda world, a, b, name: carrying.stow(world, a, name),
    "drop": lambda world, a, b, name: carrying.drop(world, a, name),
    "hand": carrying.hand,
    "mark": lambda world, a, b, name: mark_armor(world, a, 2),
}


@given(st.lists(st.tuples(st.sampled_from(list(MOVES)), st.booleans(), st.sampled_from(NAMES)), min_size=20))
def test_no_run_of_moves_overloads_a_character(moves):
    memory = Memory(ScriptedDice())
    with memory.action() as world:
        world.add(Character(name="A"))
        world.add(Character(name="B"))
    for move, flip, name in moves:
        with suppress(RuleError), memory.action() as world:
            MOVES[move](world, *world.all(Character)[:: -1 if flip else 1], name)
        for character in memory.world().all(Character):
            assert sum(1 + weapon.two_handed for weapon in character.kit.wielded) <= 2
            assert len(character.kit.stowed) <= 2
            assert character.armor_marked <= character.stat(Stat.ARMOR_SCORE)
