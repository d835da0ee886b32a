from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.errors import RuleError
from mechanics.feast.flavors import Flavor, combined, flavor_pool, read_flavors
from mechanics.feast.harvest import harvest, ingredient_count
from mechanics.feast.ingredients import serving
from tests.helpers import Memory, ScriptedDice


def test_the_steak_dinner_is_5d12_3d8_and_1d4(world):
    steak = [serving(world, name).flavors for name in ("Direbear meat", "Mushroom caps", "Ooze marrow")]
    assert Counter(flavor_pool(combined(steak))) == {12: 5, 8: 3, 4: 1}


@pytest.mark.parametrize(
    ("name", "dice", "feature"),
    [
        ("Mushroom caps", [8, 12, 12], None),
        ("Wyvern tongue", [10, 12, 20], None),
        ("Ooze marrow", [4, 8, 8], None),
        ("Direbear meat", [12, 12, 12], None),
        ("Acid dragon saliva", [10, 10], None),
        ("Cave boar milk", [6, 12], None),
        ("Rileroot", [8], None),
        ("Ogre kidney stone", [4, 20], None),
        ("Diregazelle Skull Marrow", [4, 6, 10], "built for speed"),
        ("Holy Cow's Milk", [20], "last drop"),
        ("holy cow’s milk", [20], "last drop"),
        ("Ghost Scorpion Venom", [10, 12], "spicy"),
        ("Deathflower", [8, 8], "risky"),
    ],
)
def test_the_named_ingredients(world, name, dice, feature):
    ingredient = serving(world, name)
    assert (flavor_pool(ingredient.flavors), ingredient.feature) == (dice, feature)


@pytest.mark.parametrize(
    "typed",
    [
        "Bitter (1), Savory (2)",
        "bitter, savoury x2",
        "2 savory and 1 bitter",
        "1 bitter 2 savory",
        "BITTER - 1; savory: 2",
        "savory bitter savory",
    ],
)
def test_flavors_are_read_as_people_write_them(typed):
    assert read_flavors(typed) == {Flavor.BITTER: 1, Flavor.SAVORY: 2}


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "2",
        "umami",
        "sour 0",
        "sour 4",
        "sour -1",
        "sour 1.5",
        "sweet salty sour weird",
        "sour " + "9" * 5000,
    ],
    ids=lambda typed: typed[:24],
)
def test_impossible_flavors_are_refused(typed):
    with pytest.raises(RuleError):
        read_flavors(typed)


@given(st.dictionaries(st.sampled_from(Flavor), st.integers(1, 3), min_size=1, max_size=3))
def test_any_legal_profile_can_be_typed(profile):
    assert (
        read_flavors(", ".join(f"{flavor} ({strength})" for flavor, strength in profile.items())) == profile
    )


def test_the_yield_by_hit_points():
    assert [ingredient_count(hp) for hp in range(1, 14)] == [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4]


def test_mightier_creatures_lean_to_sour_savory_and_weird():
    def share(hit_points):
        dice = [
            sides
            for seed in range(100)
            for cut in harvest(Memory(ScriptedDice(seed)).world(), "Beast", hit_points, 1, None).cuts
            for sides in flavor_pool(cut.ingredient.flavors)
        ]
        return sum(sides >= 10 for sides in dice) / len(dice)

    assert max(share(3), share(6)) < 0.5 < min(share(9), share(12))
