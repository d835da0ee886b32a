"""The engine, with abilities written for each test. Mira's thresholds are 7 and 14, and so are the Wolf's."""

import pytest
import yaml

from mechanics.core.abilities.ability import Ability
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import clear_hp, fear, gain_fear, spend_hope
from mechanics.core.fights.adversary import Adversary, change_hp
from mechanics.core.fights.bestiary import Stats, add_adversaries
from mechanics.core.fights.damage import Hit, use_armor
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.fights.harm import WaitingHit, deliver, plain_harm
from mechanics.core.fights.pending import Call, Offer
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.stats import DamageType
from mechanics.play import conditions
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import CutShort, resolve
from mechanics.play.action import roll_action
from mechanics.play.attempt import Attempt
from mechanics.play.calls import answer_call
from mechanics.play.fight import end_fight, end_scene
from tests.mechanics.helpers import held, meters, refusal, reported


def give(foe, text):
    ability = Ability.model_validate(yaml.safe_load(text))
    foe.features.append(AdversaryFeature(name=f"Trick {len(foe.features)}", own=ability))


def use(world, foe, *targets, count=1):
    using.use(world, using.moves_of(world, foe)[0], using.Picks(targets, count))


def hit(world, target, amount, type=DamageType.PHYSICAL, dealer=None):
    deliver(world, plain_harm(target, amount, [type]).model_copy(update={"dealer": dealer and dealer.key}))
    resolve(world)


def swing(world, dice, foe, target, script):
    with dice.rolling(script):
        using.adversary_attack(world, foe, [target], Attempt())
    return reported(world, Hit)[-1].amount if reported(world, Hit) else None


def act(world, dice, character, faces="9,3"):
    with dice.rolling(f"d12={faces}"):
        return roll_action(world, character, Attempt(difficulty=10))


def standard(world, name, count=1):
    return add_adversaries(world, name, Stats(), count).adversaries


def test_a_horde_weakens_at_half_and_recovers_when_healed(world, dice, mira):
    [rats] = standard(world, "Swarm of Rats")
    change_hp(world, rats, 2)
    assert swing(world, dice, rats, mira, "d20=19 d8=1") == 3
    change_hp(world, rats, 1)
    assert swing(world, dice, rats, mira, "d20=19 d4=1") == 2
    change_hp(world, rats, -1)
    assert swing(world, dice, rats, mira, "d20=19 d8=2") == 4


@pytest.mark.parametrize(("damage", "fallen"), [(1, 1), (2, 1), (3, 2), (6, 3), (99, 4)])
def test_damage_spills_over_minions(world, mira, wolf, damage, fallen):
    rats = standard(world, "Giant Rat", 4)
    hit(world, rats[1], damage, dealer=mira)
    assert (sum(rat.defeated for rat in rats), rats[1].defeated, wolf.hp.marked) == (fallen, True, 0)


def test_an_adversarys_damage_fells_one_minion_and_a_secret_one_is_spared(world, mira, wolf):
    rats = standard(world, "Giant Rat", 3)
    hit(world, rats[0], 9, dealer=wolf)
    rats[2].secret = True
    hit(world, rats[1], 9, dealer=mira)
    assert [rat.defeated for rat in rats] == [True, True, False]


def test_a_group_attack_is_one_roll_and_one_blow(world, dice, mira):
    rats = standard(world, "Giant Rat", 8)
    with refusal("up to 8"):
        use(world, rats[0], mira, count=9)
    with dice.rolling("d20=14"):
        use(world, rats[0], mira, count=7)
    assert (mira.hp.marked, fear(world)) == (2, 0)


def test_momentum_brings_fear_on_a_hit_alone(world, dice, mira, wolf):
    give(wolf, "{like: momentum}")
    swing(world, dice, wolf, mira, "d20=2")
    assert fear(world) == 1
    swing(world, dice, wolf, mira, "d20=15 d8=1")
    assert fear(world) == 2


def test_relentless_allows_so_many_spotlights_and_each_after_the_first_costs(world, dice, mira, wolf, bear):
    give(wolf, "{like: relentless, amount: 2}")
    gain_fear(world, 4)
    for foe in (wolf, wolf, bear):
        using.spotlight(world, foe)
    assert fear(world) == 3
    for foe in (wolf, bear):
        with refusal("already had"):
            using.spotlight(world, foe)
    act(world, dice, mira)
    using.spotlight(world, bear)
    assert fear(world) == 3


def test_a_slow_one_acts_on_every_second_spotlight(world, dice, mira, wolf):
    give(wolf, "{like: slow}")
    using.spotlight(world, wolf)
    with refusal("can't act"):
        using.adversary_attack(world, wolf, [mira], Attempt())
    act(world, dice, mira)
    using.spotlight(world, wolf)
    assert swing(world, dice, wolf, mira, "d20=15 d8=1") == 3


def test_a_cost_that_cant_be_paid_and_a_use_that_is_spent_refuse(world, mira, wolf):
    give(wolf, "{kind: action, cost: {fear: 2}, uses: 1, do: [{mark: stress, to: party}]}")
    with refusal("costs 2 Fear"):
        use(world, wolf)
    gain_fear(world, 5)
    use(world, wolf)
    with refusal("no uses left"):
        use(world, wolf)
    end_scene(world)
    use(world, wolf)
    assert (mira.stress.marked, fear(world)) == (2, 2)


def test_resistance_comes_before_a_reduction_and_both_before_thresholds(world, wolf):
    give(
        wolf,
        "{when: always, do: [resist: magic], also: [{when: taking damage, do: [{take: less, amount: 2}]}]}",
    )
    hit(world, wolf, 16, DamageType.MAGIC)
    assert wolf.hp.marked == 1
    hit(world, wolf, 16)
    assert wolf.hp.marked == 4


@pytest.mark.parametrize(("answer", "marked", "stress"), [("take", 1, 1), ("pass", 2, 0), ("ignore", 2, 0)])
def test_damage_waits_for_a_reaction_but_not_past_the_next_roll(
    world, dice, mira, wolf, answer, marked, stress
):
    give(wolf, "{when: taking damage, cost: {stress: 1}, do: [take: half]}")
    hit(world, wolf, 12, dealer=mira)
    assert wolf.hp.marked == 0
    if answer == "take":
        using.take(world, world.latest(Offer))
    elif answer == "pass":
        using.decline(world, world.all(Offer))
    else:
        act(world, dice, mira)
    assert (wolf.hp.marked, wolf.stress.marked, world.all(WaitingHit)) == (marked, stress, [])


def test_damage_lands_when_whoever_could_have_reacted_is_removed(world, mira, wolf, bear):
    give(bear, "{when: taking damage, whose: ally, optional: true, do: [take: over]}")
    hit(world, wolf, 7, dealer=mira)
    using.take(world, world.latest(Offer))
    hit(world, wolf, 1, dealer=mira)
    world.remove(bear)
    resolve(world)
    assert (wolf.hp.marked, bear.hp.marked) == (1, 2)


@pytest.mark.parametrize(("armor", "conditions"), [(True, []), (False, ["Dazed"])])
def test_what_follows_a_wound_waits_to_see_about_armor(world, dice, mira, wolf, armor, conditions):
    give(wolf, "{kind: action, targets: one, do: [{damage: 3, wounded: [condition: Dazed]}]}")
    use(world, wolf, mira)
    assert held(mira) == []
    if armor:
        use_armor(world, mira, mira.open_hits[0])
        resolve(world)
    act(world, dice, mira)
    assert (held(mira), mira.open_hits) == (conditions, [])


def test_a_wound_that_armor_cant_prevent_needs_no_wait(world, mira, wolf):
    give(wolf, "{kind: action, targets: one, do: [{damage: 8, wounded: [condition: Dazed]}]}")
    use(world, wolf, mira)
    assert held(mira) == ["Dazed"]


def test_a_call_rolls_its_damage_once_and_a_critical_escapes_it(world, dice, mira, tobin, wolf, bear):
    give(
        wolf,
        "{kind: action, targets: several, do: [{call: agility, fail: [damage: 2d8], "
        "success: [{damage: 2d8, half: true}]}]}",
    )
    with dice.rolling("d20=11 d8=7,8"):
        use(world, wolf, mira, tobin, bear)
    call = world.latest(Call)
    with dice.rolling("d12=7,3 d12=4,4"):
        answer_call(world, call, mira, Attempt())
        answer_call(world, call, tobin, Attempt())
    assert [(h.creature.name, h.amount) for h in reported(world, Hit)] == [("Bear", 15), ("Mira", 8)]
    assert (mira.hope, fear(world)) == (2, 2)
    with refusal("already"):
        answer_call(world, call, mira, Attempt())


def test_a_call_outlives_its_caller(memory, dice):
    with memory.action() as world:
        mira = world.add(Character(name="Mira"))
        wolf = world.add(Adversary(name="Wolf"))
        give(
            wolf,
            "{kind: action, do: [{call: agility, to: party, fail: [mark: stress, "
            "condition: Dazed]}, leave: true]}",
        )
        use(world, wolf)
    with memory.action() as world, dice.rolling("d12=2,1"):
        answer_call(world, world.latest(Call), mira := world.need(Character, mira.key), Attempt())
    assert (world.all(Adversary), mira.stress.marked, held(mira)) == ([], 1, ["Dazed"])


def test_a_choice_left_open_takes_its_last_option_at_the_choosers_next_roll(world, dice, mira, tobin, wolf):
    give(
        wolf,
        "{kind: action, targets: several, do: [{choose: {Hope: [lose_hope: 1], "
        "Stress: [mark: stress]}, by: target}]}",
    )
    tobin.hope = 0
    use(world, wolf, mira, tobin)
    assert (meters(mira), meters(tobin)) == ((0, 0, 2), (0, 1, 0))
    act(world, dice, tobin)
    assert meters(mira) == (0, 0, 2)
    act(world, dice, mira, "3,9")
    assert meters(mira) == (0, 1, 2)


def test_conditions_imposed_together_are_escaped_together_against_their_source(world, dice, mira, wolf):
    give(
        wolf,
        "{kind: action, targets: one, do: [{condition: Restrained, escape: agility}, "
        "{condition: Vulnerable, escape: agility}]}",
    )
    use(world, wolf, mira)
    for faces, left in (("6,3", 2), ("7,3", 0)):
        with dice.rolling(f"d12={faces}"):
            roll = conditions.escape(world, mira, mira.conditions[0], Attempt())
        assert (len(mira.conditions), roll.concealed) == (left, True)


def test_a_conditions_own_rules_hold_until_its_source_is_hurt(world, dice, mira, wolf):
    rules = (
        "[{when: always, do: [cannot: [clear hp, spend hope], {die: hope, sides: 8}, "
        "{bonus: evasion, amount: -2}]}]"
    )
    give(
        wolf,
        f"{{kind: action, targets: one, do: [{{condition: Hexed, until: lifted, "
        f"ends: source major, rules: {rules}}}]}}",
    )
    mira.hp.marked = 1
    use(world, wolf, mira)
    clear_hp(world, mira, 1)
    with refusal("can't spend hope"):
        spend_hope(world, mira, 1)
    with dice.rolling("d8=3 d12=9"):
        roll_action(world, mira, Attempt())
    hit(world, wolf, 6)
    assert (mira.hp.marked, difficulty_of(world, mira)) == (1, 8)
    hit(world, wolf, 7)
    assert (held(mira), difficulty_of(world, mira)) == ([], 10)


def test_a_countdown_fires_its_rule_and_goes_with_its_owner(world, dice, mira, wolf):
    also = "[{when: countdown, given: {countdown: Howl}, do: [{mark: stress, to: party}]}]"
    give(
        wolf,
        f"{{kind: action, do: [{{countdown: Howl, start: 2, ticks: standard, loop: same}}], also: {also}}}",
    )
    use(world, wolf)
    world.step += 1
    assert [(act(world, dice, mira), mira.stress.marked)[1] for _ in range(4)] == [0, 1, 1, 2]
    world.step += 1
    hit(world, wolf, 99)
    hit(world, wolf, 99)
    assert world.all(Countdown) == []


def test_the_secret_and_the_fallen_watch_nothing(world, dice, mira, wolf, bear):
    for foe in (wolf, bear):
        give(foe, "{when: rolls, whose: pc, given: {result: fear}, do: [lose_hope: 1]}")
    wolf.secret, mira.hope = True, 5
    act(world, dice, mira, "3,9")
    change_hp(world, bear, 6)
    act(world, dice, mira, "3,9")
    assert mira.hope == 4


def test_rules_that_set_each_other_off_are_stopped(world, wolf):
    give(
        wolf,
        "{when: marks stress, do: [clear: stress], also: [{when: clears stress, "
        "do: [{mark: stress, to: self}]}]}",
    )
    give(wolf, "{kind: action, do: [{mark: stress, to: self}]}")
    use(world, wolf)
    assert len(reported(world, CutShort)) == 1


@pytest.mark.parametrize("move", ["feature", "attack"])
def test_one_that_falls_to_waiting_damage_does_not_act(world, dice, mira, wolf, move):
    give(wolf, "{kind: action, do: [{mark: stress, to: party}]}")
    give(wolf, "{when: taking damage, cost: {stress: 1}, do: [take: half]}")
    wolf.hp.marked = 5
    hit(world, wolf, 3, dealer=mira)
    with dice.rolling():
        use(world, wolf) if move == "feature" else using.adversary_attack(world, wolf, [mira], Attempt())
    assert wolf.defeated and meters(mira) == (0, 0, 2)


def test_a_reaction_lapses_at_the_gms_next_move_unless_it_only_needs_aiming(world, wolf, bear, mira):
    give(wolf, "{when: damaged, cost: {stress: 1}, do: [gain_fear: 1]}")
    give(wolf, "{when: damaged, targets: several, do: [mark: stress]}")
    hit(world, wolf, 1)
    using.spotlight(world, bear)
    assert [offer.kept.name for offer in world.all(Offer)] == ["Trick 1"]


def test_a_fight_does_not_end_on_an_open_choice_unasked_and_a_rest_drops_it(world, mira, wolf):
    give(wolf, "{targets: one, do: [{choose: {Run: [], Stay: [mark: hp]}, by: target}]}")
    use(world, wolf, mira)
    with refusal("Mira still to choose"):
        end_fight(world)
    end_scene(world)
    assert (mira.hp.marked, world.all(Offer)) == (0, [])


def test_a_survivor_keeps_what_it_arrived_with(world, mira):
    [titan] = standard(world, "Fire Titan")
    resolve(world)
    end_fight(world)
    assert [countdown.owner for countdown in world.all(Countdown)] == [titan.key]


def test_aiming_at_a_secret_ally_reveals_it(world, wolf, bear):
    give(wolf, "{targets: allies, do: [{spotlight: true, to: target}]}")
    bear.secret = True
    use(world, wolf, bear)
    assert not bear.secret
