"""Each class's signature feature, with scripted dice. Mira has Agility +2, and thresholds of 7 and 14."""

import pytest

from mechanics.core.characters.perks import grant
from mechanics.core.characters.resources import fear
from mechanics.core.fights.damage import Hit
from mechanics.core.fights.harm import deliver, plain_harm
from mechanics.core.fights.pending import Offer
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.gear.items import Feature, Weapon
from mechanics.core.inventory.carrying import give
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.stats import DamageType, Range, Stat, Trait
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.action import roll_action
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.session import end_session
from mechanics.play.weapon_damage import Strike
from tests.mechanics.helpers import held, meters, refusal, reported


@pytest.fixture
def play(world, dice, mira, wolf):
    class Play:
        def be(self, name, hope=2):
            mira.kit.primary = Weapon(name="Blade", trait=Trait.AGILITY, range=Range.MELEE, die=8)
            mira.spellcast, mira.hope = Trait.AGILITY, hope
            grant(world, mira, Perk(sort=Sort.CLASS, name=name))
            resolve(world)

        def use(self, name, *targets, script="", **picks):
            clause = next(clause for clause in using.moves_of(world, mira) if clause.held.name == name)
            with dice.rolling(script):
                using.use(world, clause, using.Picks(targets, **picks))

        def take(self, name, script="", option="", **picks):
            [offer] = [offer for offer in world.all(Offer) if offer.kept.name == name]
            with dice.rolling(script):
                using.take(world, offer, using.Picks(**picks), option)

        def strike(self, script):
            with dice.rolling(script):
                attack(world, mira, Strike(), Attempt(), [wolf])

        def roll(self, who, faces, more=""):
            with dice.rolling(f"d12={faces} {more}"):
                return roll_action(world, who, Attempt(difficulty=12))

        @property
        def damage(self):
            return reported(world, Hit)[-1].amount

    return Play()


def test_an_assassins_mark_adds_a_d4_until_a_rest(play, mira, wolf):
    play.be("Assassin")
    play.strike("d12=9,3")
    play.take("Marked for Death", "d8=2 d4=3")
    assert (play.damage, mira.stress.marked, held(wolf)) == (5, 1, ["Marked for Death"])
    play.strike("d12=9,3 d8=1 d4=1")
    assert (play.damage, mira.stress.marked) == (2, 1)


def test_a_bards_rally_die_turns_a_failure_and_is_spent(play, world, mira, tobin):
    play.be("Bard")
    play.use("Rally")
    play.roll(tobin, "3,6")
    assert fear(world) == 2  # the roll does not count yet
    play.take("Rally Die", "d6=3")
    assert (held(mira), held(tobin), fear(world)) == (["Rally Die"], [], 3)
    with refusal("no uses"):
        play.use("Rally")
    end_session(world)
    assert held(mira) == []
    play.use("Rally")


def test_a_brawlers_empty_hands_are_a_weapon(play, mira, wolf):
    play.be("Brawler")
    assert mira.stat(Stat.EVASION) == 10
    mira.kit.primary = None
    play.use("I Am the Weapon", wolf, script="d12=9,3")
    play.take("Combo Strike", "d4=2,2,4,1 d8=4 d6=3")
    assert (mira.stat(Stat.EVASION), play.damage, mira.stress.marked) == (11, 7 + 9, 1)


def test_a_druid_in_beastform_has_its_numbers_and_no_weapon(play, mira):
    play.be("Druid")
    play.use("Beastform", choice="Agile Scout")
    assert (mira.stat(Trait.AGILITY), mira.stat(Stat.EVASION), mira.stress.marked) == (3, 12, 1)
    with refusal("can't use weapons"):
        play.strike("")
    with refusal("no beastform called"):
        play.use("Beastform", choice="Great Predator")
    play.use("Drop Beastform")
    assert mira.stat(Stat.EVASION) == 10


def test_an_unstoppable_guardian_grows_and_then_drops_out(play, world, mira, wolf):
    play.be("Guardian")
    play.use("Unstoppable")
    deliver(world, plain_harm(mira, 7, [DamageType.PHYSICAL]))
    deliver(world, plain_harm(mira, 7, [DamageType.MAGIC]))
    assert mira.hp.marked == 3
    dealt = []
    for _ in range(5):
        play.strike("d12=9,3 d8=1")
        dealt.append(play.damage)
    assert dealt == [2, 3, 4, 5, 1]


def test_a_rangers_focus_marks_stress_and_buys_a_reroll(play, mira, wolf):
    play.be("Ranger")
    play.use("Ranger's Focus", wolf, script="d12=3,9 d8=1")
    play.strike("d12=3,9 d8=1")
    assert (mira.hope, wolf.stress.marked) == (1, 1)
    play.strike("d12=1,2")
    play.take("Ranger's Focus", "d12=9,3 d8=1")
    assert (wolf.hp.marked, held(wolf), mira.hope) == (3, [], 2)


def test_a_rogues_sneak_attack_adds_a_d6_for_each_tier(play, mira):
    play.be("Rogue")
    mira.level = 2
    play.strike("d12=9,3")
    play.take("Sneak Attack", "d8=1,1 d6=2,3")
    assert play.damage == 7


def test_a_seraphs_prayer_dice_soften_an_allys_wound_and_return_each_session(play, world, mira, tobin):
    play.be("Seraph")
    deliver(world, plain_harm(tobin, 9, [DamageType.MAGIC]))
    play.take("Prayer Dice", "d4=3", count=1)
    assert (tobin.hp.marked, mira.usage.piles) == (1, {"Prayer Dice": 1})
    end_session(world)
    assert mira.usage.piles == {"Prayer Dice": 2}


def test_a_sorcerer_vaults_a_card_for_hope(play, world, mira):
    play.be("Sorcerer")
    grant(world, mira, Perk(sort=Sort.CARD, name="Cinder Grasp"))  # level 2
    play.use("Channel Raw Power", choice="Cinder Grasp")
    play.take("Channel Raw Power", option="Gain Hope")
    assert (mira.hope, mira.loadout) == (4, [])


def test_a_warlock_spends_favor_on_a_patron_die(play, mira):
    play.be("Warlock")
    play.use("Patron's Pact")
    assert (play.roll(mira, "3,6", "d6=4").total, mira.usage.piles) == (13, {"Favor": 2})
    assert play.roll(mira, "3,6").total == 9


def test_a_warrior_adds_their_level_to_physical_damage(play, mira):
    play.be("Warrior")
    mira.level = 3
    play.strike("d12=9,3 d8=1,1")
    assert play.damage == 5
    mira.kit.primary.damage_type = DamageType.MAGIC
    play.strike("d12=9,3 d8=1,1")
    assert play.damage == 2


def test_a_warrior_holds_a_shield_beside_a_greatsword(play, world, mira):
    play.be("Warrior")
    mira.kit.primary = None
    for name in ("Greatsword", "Round Shield"):
        give(world, mira, name)
    assert [weapon.name for weapon in mira.kit.wielded] == ["Greatsword", "Round Shield"]


def test_a_witchs_hex_lowers_difficulty_and_damage_by_her_tier(play, world, dice, mira, wolf):
    play.be("Witch")
    mira.level = 2
    play.use("Hex", wolf)
    with dice.rolling("d20=15 d8=4"):
        using.adversary_attack(world, wolf, [mira], Attempt())
    assert (difficulty_of(world, wolf), play.damage) == (10, 4)


@pytest.mark.parametrize(("script", "marked"), [("d20=2", 0), ("d20=12 d8=1", 1)])
def test_a_wizard_makes_a_foe_roll_again(play, world, dice, mira, tobin, wolf, script, marked):
    play.be("Wizard", hope=3)
    with dice.rolling("d20=20"):
        using.adversary_attack(world, wolf, [tobin], Attempt())
    play.take("Not This Time", script)
    assert (meters(mira), tobin.hp.marked) == ((0, 0, 0), marked)


@pytest.mark.parametrize(
    ("attempt", "script", "marked"),
    [
        (Attempt(advantage=True), "d20=2,12 d8=1", 1),
        (Attempt(advantage=True), "d20=2,3", 0),
        (Attempt(disadvantage=True), "d20=19,2", 0),
    ],
)
def test_a_foe_rolls_again_with_the_edge_that_it_had(play, world, dice, tobin, wolf, attempt, script, marked):
    play.be("Wizard", hope=3)
    with dice.rolling("d20=19,18"):
        using.adversary_attack(world, wolf, [tobin], attempt)
    play.take("Not This Time", script)
    assert tobin.hp.marked == marked


@pytest.mark.parametrize(
    ("attempt", "thrown", "script", "marked"),
    [
        (Attempt(), "d20=15", "d20=2", 0),
        (Attempt(), "d20=15", "d20=19 d8=1", 1),
        (Attempt(advantage=True), "d20=2,15", "", 0),
        (Attempt(advantage=True), "d20=15,2", "d8=1", 1),
        (Attempt(disadvantage=True), "d20=15,16", "d8=1", 1),
    ],
)
def test_late_disadvantage_cancels_advantage_and_never_adds_a_third_die(
    play, world, dice, mira, wolf, attempt, thrown, script, marked
):
    mira.kit.armor.features = [Feature(name="Shifting", power="shifting")]
    with dice.rolling(thrown):
        using.adversary_attack(world, wolf, [mira], attempt)
    play.take("Shifting", script)
    assert mira.hp.marked == marked


def test_a_roll_that_nobody_answers_for_stands_when_play_moves_on(play, world, dice, mira, tobin, wolf):
    play.be("Wizard", hope=3)
    with dice.rolling("d20=15"):
        using.adversary_attack(world, wolf, [tobin], Attempt())
    with dice.rolling("d8=1 d12=9,3"):
        roll_action(world, tobin, Attempt())
    assert (tobin.hp.marked, mira.hope, world.all(Offer)) == (1, 3, [])
