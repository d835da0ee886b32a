import pytest

from mechanics.core.characters.conditions import RESTRAINED, ROPED, add_condition
from mechanics.core.creatures.creature import Condition
from mechanics.core.rolls.countdowns import Unjudged
from mechanics.core.stats import Stat, Trait, Until
from mechanics.play import conditions
from mechanics.play.attempt import Attempt
from mechanics.play.verdict import judge
from tests.mechanics.helpers import arm, held, hurt, refusal


def test_a_standard_name_brings_its_effects_and_any_other_its_numbers():
    assert conditions.compose("roped", None, "", "", None, None).effects == [
        "restrained",
        "vulnerable",
    ]
    own = conditions.compose("Cursed", None, "a ritual", "Hag", Stat.EVASION, -2)
    assert (own.until, own.cure, own.source, own.effects) == (Until.CURE, "a ritual", "Hag", [])
    assert own.modifiers == {Stat.EVASION: -2}


@pytest.mark.parametrize(
    ("until", "cure", "stat", "amount"),
    [
        (None, "", Stat.EVASION, None),
        (None, "", None, 2),
        (Until.CURE, "", None, None),
        (Until.REST, "tea", None, None),
    ],
)
def test_half_a_condition_is_refused(until, cure, stat, amount):
    with refusal():
        conditions.compose("Dazed", until, cure, "", stat, amount)


@pytest.mark.parametrize("until", [Until.LIFTED, Until.HOPE_SPENT, Until.CURE])
def test_a_lasting_condition_is_not_replaced_by_a_milder_one(world, mira, until):
    add_condition(world, mira, Condition(name="Cursed", until=until))
    with refusal("already"):
        conditions.impose(world, mira, Condition(name="cursed"))
    conditions.impose(world, mira, Condition(name="Cursed", source="Hag"))
    assert [c.until for c in conditions.find_held(mira, "cursed", "hag")] == [Until.TEMPORARY]
    assert conditions.temporary(mira, "Cursed", None).source == "Hag"


@pytest.mark.parametrize(
    ("faces", "difficulty", "verdict", "free"),
    [
        ("9,3", 14, None, True),
        ("9,2", 14, None, False),
        ("9,3", None, True, True),
        ("9,3", None, False, False),
    ],
)
def test_a_successful_action_roll_ends_a_temporary_condition(
    world, dice, tobin, faces, difficulty, verdict, free
):
    add_condition(world, tobin, Condition(name="Dazed"))
    add_condition(world, tobin, RESTRAINED.model_copy(update={"escape_with": Trait.STRENGTH}))
    vines = conditions.temporary(tobin, "restrained", None)
    with refusal("Strength"):
        conditions.escape(world, tobin, vines, Attempt(trait=Trait.AGILITY))
    with dice.rolling(f"d12={faces}"):
        conditions.escape(world, tobin, vines, Attempt(difficulty=difficulty))
    if verdict is not None:
        judge(world, world.latest(Unjudged), verdict)
    assert (held(tobin), tobin.hope) == (["Dazed"] if free else ["Dazed", "Restrained"], 3)


def test_other_conditions_end_only_at_their_price(world, mira):
    add_condition(world, mira, Condition(name="Chilled", until=Until.HOPE_SPENT))
    add_condition(world, mira, Condition(name="Marked", until=Until.LIFTED))
    with refusal("temporary"):
        conditions.temporary(mira, "Chilled", None)
    with refusal():
        conditions.clear(world, mira, mira.conditions[1])
    conditions.clear(world, mira, mira.conditions[0])
    assert (held(mira), mira.hope) == (["Marked"], 1)


def test_an_effect_of_something_else_cannot_be_cleared_by_itself(world, mira, wolf):
    hurt(mira, stress=6)
    add_condition(world, wolf, ROPED)
    for creature, name, cause in ((mira, "Vulnerable", "Stress"), (wolf, "Restrained", "Roped")):
        with refusal(cause):
            conditions.find_held(creature, name)


@pytest.mark.parametrize(
    ("script", "unconscious", "after"),
    [("d12=7,3", False, ["Roped"]), ("d12=6,3", False, []), ("", True, [])],
)
def test_a_strength_reaction_roll_keeps_a_target_roped(world, dice, tobin, wolf, script, unconscious, after):
    arm(world, tobin, "Lasso")
    conditions.impose(world, wolf, ROPED.model_copy(), by=tobin)
    tobin.unconscious = unconscious
    with dice.rolling(script):
        conditions.shake_off(world, wolf, wolf.conditions[0])
    assert (held(wolf), tobin.hope) == (after, 2)


def test_holding_the_rope_is_no_action_and_hides_the_difficulty(world, dice, tobin, wolf):
    arm(world, tobin, "Lasso")
    conditions.impose(world, wolf, Condition(name="Dazed"), by=tobin)
    conditions.impose(world, wolf, ROPED.model_copy(), by=tobin)
    assert [(c.holder, c.source) for c in wolf.conditions] == [(None, ""), (tobin.key, "Tobin")]
    roll = conditions.shake_off(world, wolf, wolf.conditions[1])
    assert roll.reaction and roll.concealed


def test_of_several_sources_the_easiest_to_end_comes_first(world, mira):
    for source, until in (("Oath", Until.LIFTED), ("Hag", Until.TEMPORARY), ("", Until.TEMPORARY)):
        add_condition(world, mira, Condition(name="Cursed", source=source, until=until))
    assert [c.source for c in conditions.find_held(mira, "Cursed")] == ["", "Hag", "Oath"]
    assert conditions.temporary(mira, "Cursed", "Hag").source == "Hag"
    with refusal():
        conditions.find_held(mira, "Blessed")
