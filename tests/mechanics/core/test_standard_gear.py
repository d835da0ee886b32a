"""The standard weapons and armor: their data, and their features as people write them."""

import subprocess
import sys

import pytest

from mechanics.core.characters.character import Character
from mechanics.core.gear.catalogue import look_up
from mechanics.core.gear.features import gear_feature, read_features, standard_features
from mechanics.core.gear.items import Weapon
from mechanics.core.gear.standard import standard_gear
from mechanics.core.inventory import carrying, gear_use
from mechanics.core.stats import Stat, Trait
from mechanics.library.contents import CONTENTS
from mechanics.library.reading import read_file
from mechanics.library.writing import Format, write_rows
from scripts.gear_census import gear_census
from tests.mechanics.helpers import refusal

HEADER = "Name,Trait,Range,Damage,Feat 1 Name,Feat 1 Text\n"


def test_most_mechanical_features_need_nothing_by_hand():
    counts = gear_census()
    assert counts["automatic"] / (counts["automatic"] + counts["by hand"]) >= 0.85


def test_starting_the_bot_reads_none_of_it():
    code = (
        "import bot.client; from mechanics.core.gear import features, standard;"
        "assert not standard.standard_gear.cache_info().currsize;"
        "assert not features.standard_features.cache_info().currsize"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("name", "row"),
    [
        ("Longsword", (1, "agility", "melee", 10, 3, "physical", True, False)),
        ("Advanced Hand Crossbow", (3, "finesse", "far", 6, 5, "physical", False, True)),
        ("Legendary Dualstaff", (4, "instinct", "far", 8, 12, "magic", True, False)),
        ("Mobius Orb", (4, "knowledge", "melee", 8, 6, "magic", False, True)),
    ],
)
def test_weapon_rows(world, name, row):
    w = look_up(world, name)
    assert (w.tier, w.trait, w.range, w.die, w.bonus, w.damage_type, w.two_handed, w.secondary) == row


def test_a_tier_picks_the_better_version(world):
    assert look_up(world, "Mace", usual=3).name == "Mace"
    assert look_up(world, "Dualstaff", 4).name == "Legendary Dualstaff"
    with refusal("only at tier 2"):
        look_up(world, "Lance", 3)


def test_one_feature_has_each_items_numbers(world):
    def feature(name):
        return look_up(world, name).features[0]

    assert [feature(name).amount for name in ("Shortsword", "Legendary Shortsword")] == [2, 5]
    assert [feature(name).amount for name in ("Bladed Fan", "Parrying Dagger")] == [8, 6]
    assert feature("Advanced Fighting Cloak").modifiers == {Stat.MAJOR: 4, Stat.SEVERE: 4}
    assert feature("Bloodstaff").power != feature("Runes of Fortification").power
    assert feature("Buckler").power != feature("Eldritch Vambrace").power


def test_a_copy_shares_nothing_with_the_catalogue(world):
    look_up(world, "Katana").features[0].text = "Mine"
    assert look_up(world, "Rapier").features[0].text != "Mine"


def test_every_standard_feature_is_on_an_item():
    used = {(f.name, f.power) for item in standard_gear().values() for f in item.features}
    assert {(f.name.partition(" (")[0], f.power) for f in standard_features()} <= used


@pytest.mark.parametrize("kind", ["weapons", "armor"])
def test_the_standard_gear_reads_back_from_a_file(kind):
    [content] = [content for content in CONTENTS if content.name == kind]
    items = [item for item in standard_gear().values() if isinstance(item, Weapon) == (kind == "weapons")]
    data = write_rows([row for item in items for row in content.rows(item)], Format.CSV)
    assert read_file(data, CONTENTS).items == items


@pytest.mark.parametrize(
    ("typed", "power", "amount"),
    [
        ("scary", "scary", 0),
        ("Trusty: +2", "trusty", 2),
        ("Scary: It frightens crows.", None, 0),
        ("Trusty: +2 to haggling", None, 0),
        ("Bulky: -1 to Evasion; +1 to Armor Score", None, 0),
    ],
)
def test_a_tables_own_text_stands_under_a_standard_name(typed, power, amount):
    [feature] = read_features(typed)
    assert (feature.power, feature.amount) == (power, amount)
    assert gear_feature(feature.name, feature.text) == feature


@pytest.mark.parametrize(
    ("row", "power"),
    [
        ("Curved Dagger,Finesse,Melee,d8,Serrated,Ones become 8", "serrated"),
        ("Curved Dagger,Finesse,Melee,d8,Serrated,Ones become 5", None),
        ("Bread Knife,Finesse,Melee,d8,Serrated,Ones become 8", None),
    ],
)
def test_an_imported_standard_item_keeps_its_feature(row, power):
    [weapon] = read_file((HEADER + row).encode(), CONTENTS).items
    assert weapon.features[0].power == power


def test_a_spellcast_weapon_follows_its_wielder(world):
    [orb] = read_file(f"{HEADER}Orb,Spellcast,Far,d6 phy,,".encode(), CONTENTS).items
    bard = world.add(Character(name="Bard", spellcast=Trait.PRESENCE))
    druid = world.add(Character(name="Druid", spellcast=Trait.INSTINCT))
    warrior = world.add(Character(name="Warrior"))
    carrying.receive(world, bard, orb)
    assert bard.kit.primary.trait is Trait.PRESENCE
    carrying.hand(world, bard, warrior, "Orb")
    assert warrior.kit.primary is None
    carrying.hand(world, warrior, druid, "Orb")
    assert druid.kit.primary.trait is Trait.INSTINCT
    druid.spellcast = Trait.AGILITY
    assert carrying.equip(world, druid, "Orb").trait is Trait.AGILITY
    gear_use.edit(world, druid, "Orb", None, Trait.STRENGTH, None)
    assert carrying.equip(world, druid, "Orb").trait is Trait.STRENGTH


@pytest.mark.parametrize(
    ("name", "stat", "value"),
    [
        ("Mage Robes", Stat.MAJOR, 1 + 4 + 2),
        ("Granminster's Finery", Stat.ARMOR_SCORE, 2 + 2),
        ("Rune-Forged Exosuit", Stat.SEVERE, 1 + 39 + 1),
        ("Savior Chainmail", Trait.PRESENCE, 1),
        ("Spiked Shield", Stat.ARMOR_SCORE, 1),
    ],
)
def test_the_sheet_shows_a_feature(world, name, stat, value):
    bard = world.add(Character(name="Bard", spellcast=Trait.PRESENCE, traits={Trait.PRESENCE: 2}))
    carrying.give(world, bard, name)
    assert bard.stat(stat) == value
