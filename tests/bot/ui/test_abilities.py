import re
from typing import get_args

import pytest
import yaml
from pydantic import TypeAdapter

from bot.ui.abilities import cost_words, describe, describe_effects, describe_rule, ending_words
from bot.ui.ability_words import terms, voice
from mechanics.core.abilities.ability import Ability, stock
from mechanics.core.abilities.changes import Amend, Deal, Take
from mechanics.core.abilities.effects import EFFECTS, Effects, Ending, Impose, Rule
from mechanics.core.abilities.terms import VARIABLES, Cost, Given, When
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.stats import Until

SAMPLES = yaml.safe_load("""[
    attack: roll, call: agility, damage: 1d6, mark: hp, clear: stress, lose_hope: 1, gain_hope: 1,
    gain_fear: 1, lose_fear: 1, condition: Dazed, end: Dazed, add_tokens: 1, remove_tokens: 1,
    {countdown: Tide, start: 4}, tick: Tide, stop: Tide, summon: Eel, spotlight: true, leave: true,
    death_move: true, move: falls, say: Boo, {check: {fear: 1}, then: [mark: hp]},
    {roll: 1d6, results: {1: [mark: hp]}}, choose: {Run: [], Stay: []}, {offer: More, then: [mark: hp]},
    {bonus: difficulty, amount: 1}, {edge: advantage, rolls: all}, {die: hope, sides: 8}, critical_from: 19,
    resist: magic, immune: magic, shrugs: all, cannot: move, spotlights: 2, toll: 1, overflow: 3, reach: 2,
    ammo: 6, rope: true, returns: true, curse: wolf, casts: habitat, deal: half, take: double,
    attempt: spellcast, soften: 1, regain: this, gain_gold: 1, give: Rope, vault: this, recall: picked,
    become: picked, hone: 1, amend: swap]""")
TESTED = yaml.safe_load("""{
    ask: "Is it wet?", declared: Aim, weapon: this, melee: true, attack: true, standard: true, result: hope,
    trait: agility, type: magic, severity: major, severity_below: major, target: pc, target_stress_full: true,
    rest: long, blight: true, has: Wet, lacks: Wet, target_named: Eel, target_has: Wet, target_lacks: Wet,
    present: Eel, countdown: Tide, running: Tide, stopped: Tide, spell: true, reaction: true,
    experience: true, consumable: true, armored: true, unarmed: true, formed: true, cards: Bone,
    target_beaten: true, mine: true}""")


def said(text, amount=""):
    return describe(Ability.model_validate(yaml.safe_load(text)), amount)


@pytest.mark.parametrize("me", ["it", "you"])
def test_every_effect_has_words_of_its_own(me):
    effects = [TypeAdapter(Effects).validate_python([sample]) for sample in SAMPLES]
    assert {type(effect) for (effect,) in effects} == set(EFFECTS.values())
    assert len({describe_effects(effect, me=me) for effect in effects} - {""}) == len(EFFECTS)


def test_every_change_to_damage_has_words():
    for cls, field in ((Deal, "deal"), (Take, "take"), (Amend, "amend")):
        ways = get_args(cls.model_fields[field].annotation)
        assert len({describe_effects([cls(**{field: way})]) for way in ways}) == len(ways)


def test_every_trigger_has_words_of_its_own():
    assert set(terms.TRIGGERS) == set(When)
    assert len({describe_rule(Rule(when=[when])) for when in When} - {""}) == len(When) - 2


@pytest.mark.parametrize("when", [When.USED, When.DAMAGED, When.ROLLS, When.COUNTDOWN])
@pytest.mark.parametrize("field", Given.model_fields)
@pytest.mark.parametrize("me", ["it", "you"])
def test_every_test_has_words(field, when, me):
    words = describe_rule(Rule(when=[when], given=Given(**{field: TESTED.get(field, 2)})), me=me)
    assert words != describe_rule(Rule(when=[when]), me=me)
    assert not {*"{}_"} & {*words}


def test_every_variable_ending_and_duration_has_words():
    assert {*voice.VARIABLES, "amount", "count"} == VARIABLES
    assert all(map(ending_words, get_args(Ending)))
    conditions = [
        Impose(condition="Wet", until=until, cure="Fire" * (until is Until.CURE)) for until in Until
    ]
    assert len({describe_effects([condition]) for condition in conditions}) == len(Until)


@pytest.mark.parametrize("id", stock())
def test_stock_abilities_leave_no_braces(id):
    assert "{" not in describe(stock()[id], "3")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (
            """{when: damaged, given: {severity: severe}, targets: several, do: [{call: instinct,
            fail: [damage: 2d6 mag, mark: stress], success: [{damage: 2d6 mag, half: true}]}]}""",
            "When it takes Severe damage, at chosen targets: Instinct reaction roll. "
            "Failure: 2d6 magic damage, mark 1 Stress. Success: half of 2d6 magic damage.",
        ),
        (
            """{targets: one, do: [{attack: roll, hit: [{call: agility, fail: [mark: hp]}, lose_hope: 1]},
            gain_fear: 1]}""",
            "At one target: attack. Hit: Agility reaction roll (failure: mark 1 HP), lose 1 Hope. "
            "In any case, the GM gains 1 Fear.",
        ),
        (
            "{when: is hit, do: [damage: '{tokens}d6 mag', {mark: stress, to: self}]}",
            "When it is hit: Xd6 magic damage [X = its tokens] to the attacker, it marks 1 Stress.",
        ),
        (
            "{targets: one, do: [{condition: Lit, until: scene, rules: [{when: rolls, do: [clear: hp]}]}]}",
            "At one target: become Lit (when the bearer makes an action roll: the bearer clears 1 HP; "
            "ends when the scene ends).",
        ),
        (
            "{kind: action, cost: {fear: 1}, uses: 1, note: Within Far, manual: Swap two maps.}",
            "Once per scene, costs 1 Fear. Within Far. By hand: Swap two maps.",
        ),
        ("{}", ""),
    ],
)
def test_wording(data, words):
    assert said(data) == words


def test_a_given_amount_replaces_the_abilitys_own():
    assert said("{like: relentless, amount: 2}") == "Up to 2 spotlights in a GM turn."
    assert said("{like: relentless, amount: 2}", "3") == "Up to 3 spotlights in a GM turn."


def test_costs():
    assert cost_words(Cost()) == ""
    assert cost_words(Cost(fear=1, stress=2)) == "2 Stress, 1 Fear"
    assert cost_words(Cost(tokens="{amount}"), "1") == "1 token"
    assert cost_words(Cost(tokens=2, armor=1), pile="Favor") == "2 Favor, 1 Armor Slot"
    assert cost_words(Cost(tokens=1), pile="Prayer Dice") == "1 Prayer Die"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (
            "{when: taking damage, given: {severity: severe}, cost: {stress: 1}, do: [take: hp fewer]}",
            "When you take Severe damage, for 1 Stress: mark 1 HP fewer.",
        ),
        (
            """{targets: one, cost: {hope: 1}, do: [{attempt: spellcast,
            success: [damage: '{proficiency}d8+2 mag', condition: Vulnerable], fail: [say: It fizzles.]}]}""",
            "For 1 Hope: make a Spellcast Roll against one target. On a success, they take d8+2 magic damage "
            "using your Proficiency and become temporarily Vulnerable. On a failure, it fizzles.",
        ),
        (
            """{do: [{condition: this, to: self, ends: next attack,
            gives: [{edge: advantage, rolls: attacks}]}]}""",
            "You have advantage on attacks until you next attack.",
        ),
        (
            "{targets: ally, do: [{condition: this, until: rest, gives: [{bonus: evasion, amount: 1}]}]}",
            "One ally has +1 to their Evasion until they rest.",
        ),
        (
            "{when: hits, do: [choose: {Hope: [{gain_hope: 1, to: self}], Calm: [clear: stress]}]}",
            "When you hit: choose one: gain 1 Hope; or clear 1 Stress.",
        ),
        (
            "{when: hits, given: {target_has: Brand, mine: true}, do: [mark: stress]}",
            "When you hit, if the target is under your own Brand: the target marks 1 Stress.",
        ),
        ("{do: [{move: vanishes and reappears nearby, to: self}]}", "You vanish and reappear nearby."),
    ],
)
def test_a_characters_ability_is_in_the_second_person(data, words):
    assert describe(Ability.model_validate(yaml.safe_load(data)), me="you") == words


@pytest.mark.parametrize("sort", Sort)
def test_all_lore_is_told_to_its_player(sort):
    faults = r"[{}]|the bearer|GM chooses|kh1|  |(?<!but )\b(?:[Yy]ou|[Tt]hey) (?:is|has|takes|marks)\b"
    for lore in SHELVES[sort].all():
        for name, ability in lore.abilities().items():
            told = describe(ability.model_copy(update={"note": "", "manual": ""}), me="you", name=name)
            assert not re.search(faults, told), told
