import pytest

from mechanics.core.characters.character import Status
from mechanics.core.fights.standard import AdversaryType
from mechanics.core.stats import Trait
from mechanics.feast import pantry
from mechanics.feast.flavors import Flavor
from mechanics.feast.harvest import (
    Spoils,
    change_cut,
    forage,
    harvest,
    harvest_adversary,
    set_prize,
    take_cut,
)
from mechanics.feast.ingredients import Ingredient, Special, define_ingredient, serving
from mechanics.play.rest import begin_rest, finish_rest
from tests.mechanics.helpers import carrying, refusal

SWEET, SALTY, BITTER, SOUR, SAVORY, WEIRD = Flavor


@pytest.fixture
def carcass(wolf):
    wolf.hp.marked = wolf.hp.slots
    return wolf


@pytest.mark.parametrize(("hp", "count"), [(1, 1), (4, 1), (5, 2), (7, 2), (8, 3), (11, 3), (12, 4), (30, 4)])
def test_ingredients_by_hit_points(world, hp, count):
    assert len(harvest(world, "Boar", hp, 1, None).cuts) == count


def test_the_generator_names_a_part_and_rolls_its_flavors(world, dice):
    with dice.rolling("d20=10,2 d2=2 d12=1,4,5"):
        (cut,) = harvest(world, "Boar", 4, 1, None).cuts
    assert (cut.ingredient.name.lower(), cut.ingredient.flavors) == ("boar ribs", {SWEET: 2, SALTY: 1})
    assert cut.ingredient.detail


@pytest.mark.parametrize(
    ("field", "word"), [("edible", "edible"), ("harvested", "already"), ("secret", "secret")]
)
def test_what_cannot_be_harvested(world, carcass, field, word):
    setattr(carcass, field, not getattr(carcass, field))
    with refusal(word):
        harvest_adversary(world, carcass, 1, None)


def test_an_adversary_is_harvested_once_it_is_defeated_and_only_once(world, wolf):
    with refusal("defeated"):
        harvest_adversary(world, wolf, 1, None)
    wolf.hp.marked = 6
    assert len(harvest_adversary(world, wolf, 1, None).cuts) == 2
    with refusal("already"):
        harvest_adversary(world, wolf, 1, None)


@pytest.mark.parametrize("type", [AdversaryType.LEADER, AdversaryType.SOLO])
@pytest.mark.parametrize("prepared", [False, True])
def test_only_a_leader_or_solo_yields_a_special_ingredient(world, carcass, type, prepared):
    def butcher():
        if prepared:
            set_prize(world, carcass, "deathflower")
        return harvest_adversary(world, carcass, 1, None if prepared else serving(world, "Deathflower"))

    with refusal("Leader"):
        butcher()
    carcass.type = type
    assert [cut.ingredient.feature for cut in butcher().cuts] == [Special.RISKY, None]


def test_a_cut_is_taken_once_by_someone_present(world, mira, tobin):
    spoils = harvest(world, "Boar", 5, 1, None)
    taken = take_cut(world, spoils, 1, mira)
    assert (carrying(world, mira), spoils.cuts[1].taker, spoils.open) == ([taken.name], mira.key, True)
    with refusal("taken"):
        take_cut(world, spoils, 1, tobin)
    tobin.status = Status.AWAY
    with refusal("away"):
        take_cut(world, spoils, 0, tobin)
    take_cut(world, spoils, 0, mira)
    assert not spoils.open


def test_spoils_last_until_the_end_of_the_next_rest(world, mira):
    old = harvest(world, "Boar", 1, 1, None)
    world.step += 1
    rest = begin_rest(world, False, 1, 2)
    new = harvest(world, "Hare", 1, 1, None)
    assert world.all(Spoils) == [old, new]
    finish_rest(world, rest)
    assert (old.open, new.open) == (False, True)
    with refusal():
        take_cut(world, old, 0, mira)


@pytest.mark.parametrize(
    ("typed", "name", "flavors", "feature"),
    [
        ("Bacon: salty 3", "Bacon", {SALTY: 3}, None),
        ("Bacon", "Bacon", {SWEET: 2}, None),
        ("deathflower", "Deathflower", {BITTER: 2}, Special.RISKY),
        ("Rileroot: weird", "Rileroot", {WEIRD: 1}, None),
    ],
)
def test_the_gm_may_say_what_a_cut_is(world, dice, typed, name, flavors, feature):
    with dice.rolling("d20=1,1 d2=1 d12=1,1"):
        spoils = harvest(world, "Boar", 1, 1, None)
    change_cut(world, spoils, 0, typed)
    cut = spoils.cuts[0].ingredient
    assert (cut.name, cut.flavors, cut.feature) == (name, flavors, feature)


@pytest.mark.parametrize(("face", "flavor"), list(enumerate([f for f in Flavor for _ in range(2)], 1)))
def test_foraging_costs_a_hope_and_follows_the_hope_die(world, dice, mira, face, flavor):
    with dice.rolling(f"d12={face} d20=2,1"):
        found = forage(world, mira, None, None)
    assert (found.hope_die, found.ingredient.flavors, mira.hope) == (face, {flavor: 1}, 1)
    assert [name.lower() for name in carrying(world, mira)] == [f"{flavor} roots"]


def test_foraging_is_once_per_rest(world, dice, mira):
    with dice.rolling():
        assert forage(world, mira, "Sorrel", {SOUR: 2}).ingredient.flavors == {SOUR: 2}
    with refusal("already"):
        forage(world, mira, "Cress", None)
    finish_rest(world, begin_rest(world, False, 1, 2))
    forage(world, mira, "Cress", None)
    assert (carrying(world, mira), mira.hope) == (["Sorrel", "Cress"], 0)


@pytest.mark.parametrize(
    ("traits", "limit"), [({}, 2), ({Trait.KNOWLEDGE: 1}, 1), ({Trait.AGILITY: 1, Trait.PRESENCE: 4}, 4)]
)
def test_a_pantry_holds_as_many_as_the_highest_trait(world, mira, traits, limit):
    mira.traits = traits
    for _ in range(limit):
        pantry.stock(world, mira, serving(world, "Rileroot"))
    with refusal("carry"):
        pantry.stock(world, mira, serving(world, "Rileroot"))
    with refusal("carry"):
        forage(world, mira, None, None)
    assert (len(carrying(world, mira)), mira.hope) == (limit, 2)


def test_an_ingredient_is_given_one_serving_at_a_time(world, mira, tobin):
    for _ in range(2):
        pantry.stock(world, mira, serving(world, "Rileroot"))
    assert len({one.id for one in pantry.servings_named(world, mira, "Rileroot, rileroot")}) == 2
    pantry.give(world, mira, tobin, "Rileroot")
    assert carrying(world, mira) == carrying(world, tobin) == ["Rileroot"]
    with refusal():
        pantry.servings_named(world, mira, "Rileroot, Rileroot")
    with refusal():
        pantry.give(world, mira, mira, "Rileroot")


@pytest.mark.parametrize(
    ("name", "flavors", "feature"),
    [
        ("Mushroom caps", {BITTER: 1, SAVORY: 2}, None),
        ("Wyvern tongue", {SOUR: 1, SAVORY: 1, WEIRD: 1}, None),
        ("Ooze marrow", {SWEET: 1, BITTER: 2}, None),
        ("Direbear meat", {SAVORY: 3}, None),
        ("Acid dragon saliva", {SOUR: 2}, None),
        ("Cave boar milk", {SALTY: 1, SAVORY: 1}, None),
        ("Rileroot", {BITTER: 1}, None),
        ("Ogre kidney stone", {SWEET: 1, WEIRD: 1}, None),
        ("Diregazelle Skull Marrow", {SWEET: 1, SALTY: 1, SOUR: 1}, Special.BUILT_FOR_SPEED),
        ("Holy Cow's Milk", {WEIRD: 1}, Special.LAST_DROP),
        ("Ghost Scorpion Venom", {SOUR: 1, SAVORY: 1}, Special.SPICY),
        ("Deathflower", {BITTER: 2}, Special.RISKY),
    ],
)
def test_the_games_ingredients(world, name, flavors, feature):
    ingredient = serving(world, name)
    assert (ingredient.flavors, ingredient.feature) == (flavors, feature)


def test_a_tables_own_ingredient_replaces_the_games_and_can_be_redefined(world):
    for strength in (2, 3):
        define_ingredient(world, Ingredient(name="Rileroot", flavors={SOUR: strength}))
        assert serving(world, "rileroot").flavors == {SOUR: strength}
    with refusal("flavors"):
        serving(world, "Turnip")


def test_an_undefined_prize_names_the_first_cut(world, carcass):
    carcass.type, carcass.prize = AdversaryType.SOLO, "Moon fang"
    assert [
        cut.ingredient.name == "Moon fang" for cut in harvest_adversary(world, carcass, 1, None).cuts
    ] == [True, False]
