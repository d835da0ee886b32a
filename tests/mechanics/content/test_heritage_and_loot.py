"""Heritage, forms, loot and gear at their edges, in the scene that `test_cards` describes."""

import pytest

from mechanics.core.characters.resources import face_death, mark_stress, spend_hope
from mechanics.core.errors import RuleError
from mechanics.core.fights.harm import deliver, plain_harm
from mechanics.core.fights.pending import Call, Offer
from mechanics.core.gear.catalogue import look_up
from mechanics.core.inventory.carrying import change_count
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.stats import DamageType, Until
from mechanics.play.abilities import using
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.calls import answer_call
from mechanics.play.fight import end_scene
from mechanics.play.rest import begin_rest, finish_rest
from mechanics.play.weapon_damage import Strike, weapon_damage
from tests.mechanics.content.test_cards import HOPE, MISS, Play
from tests.mechanics.helpers import arm, held


class Scene(Play):
    def carry(self, name):
        self.card = name
        return self._do("", change_count, self.mira, name, 1)

    def equip(self, name, slot):
        setattr(self.mira.kit, slot, look_up(self.world, name))
        return self

    def do(self, move, *args, script=""):
        return self._do(script, move, *args)

    def rest(self, long=False):
        return self._do("d4=1", finish_rest, begin_rest(self.world, long, 1, 2))

    def press(self, id, at="", script=""):
        """One rule of a condition."""
        [clause] = [clause for clause in using.moves_of(self.world, self.mira) if clause.id == id]
        return self._do(script, using.use, clause, using.Picks(self._all(at)))


@pytest.fixture
def scene(world, dice, mira, tobin, wolf, bear):
    return Scene(world, dice, "Wall Walk", mira, tobin, wolf, bear)


def test_the_eye_of_the_storm_lasts_until_its_giver_takes_severe_damage(scene, tobin):
    scene.add("Skykin", Sort.ANCESTRY).use("tobin", name="Eye of the Storm").do(end_scene).rest()
    assert scene.hurt(14, "tobin").hurt(13).read("tobin_defense") == 11
    scene.set().hurt(14).roll(HOPE)
    assert held(tobin) == []


@pytest.mark.parametrize(("damage", "offers"), [(6, 0), (7, 1), (14, 0)])
def test_thick_skin_serves_for_a_hit_that_armor_has_made_minor(scene, mira, damage, offers):
    scene.add("Dwarf", Sort.ANCESTRY).set(hope=0).hurt(damage).armor()
    assert scene.read("offers") == offers
    if offers:
        scene.take()
        assert (mira.hp.marked, mira.stress.marked) == (0, 2)


def test_thick_skin_is_offered_once_when_the_armor_slot_comes_with_the_hit(scene, mira):
    scene.add("Dwarf", Sort.ANCESTRY).do(deliver, plain_harm(mira, 7, [DamageType.PHYSICAL]), True)
    assert scene.read("offers") == 1


@pytest.mark.parametrize(
    ("before", "option"), [(0, ""), (5, "It filled my last slot"), (6, "It cost me an HP")]
)
def test_a_brave_face_undoes_whatever_the_stress_cost(scene, mira, before, option):
    scene.add("Warborne", Sort.COMMUNITY).set(stress=before).do(mark_stress, mira, 1).use(name="Brave Face")
    if option:
        scene.take(option=option)
    assert (mira.hp.marked, mira.stress.marked, mira.hope) == (0, before, 3)


def test_a_death_move_with_hp_to_spare_calls_on_neither_sprite_nor_companion(scene, mira):
    scene.add("Beastbound", Sort.SUBCLASS).add("Bonded", Sort.TRAINING).carry("Sprite Bottle")
    scene.set(hp=2).do(face_death, mira)
    assert (mira.hp.marked, scene.read("tokens"), mira.kit.items) == (2, 3, {"Sprite Bottle": 1})


def test_an_armored_sentry_does_not_begin_in_its_shell(scene, mira):
    scene.add("Druid", Sort.CLASS).set(level=2).use(name="Beastform", choice="Armored Sentry")
    scene.use(name="Armored Shell").use(name="Drop Beastform").use(name="Beastform", choice="Armored Sentry")
    assert held(mira) == []


def test_a_prism_that_is_put_out_waits_for_the_next_long_rest(scene, mira):
    scene.carry("Arcane Prism").use("tobin", name="Light the Prism").rest(long=True)
    scene.use(name="Put Out the Prism").rest()
    with pytest.raises(RuleError, match="is not so just now"):
        scene.use("tobin", name="Light the Prism")
    scene.rest(long=True).use("tobin", name="Light the Prism")
    assert held(mira) == ["Prism lit"]


def test_a_hopehold_flare_rolls_for_each_hope(scene, tobin):
    scene.carry("Hopehold Flare").use("tobin").set("tobin", hope=3)
    scene.do(spend_hope, tobin, 3, script="d6=6,5,6")
    assert tobin.hope == 2


@pytest.mark.parametrize("shard", ["Emberite Shard", "Arcticite Shard"])
def test_a_shards_condition_on_a_character_is_temporary(scene, world, tobin, shard):
    scene.carry(shard).use("tobin")
    scene.do(answer_call, world.latest(Call), tobin, Attempt(), script=f"{MISS} d6=1,1,1")
    assert [condition.until for condition in tobin.conditions] == [Until.TEMPORARY]


def test_a_character_who_is_ablaze_rolls_a_d4_with_each_action_roll(scene, world, tobin):
    scene.carry("Emberite Shard").use("tobin")
    scene.do(answer_call, world.latest(Call), tobin, Attempt(), script=f"{MISS} d6=1,1,1")
    scene.roll(f"{HOPE} d4=1", "tobin").strike(f"{MISS} d4=1", who="tobin").roll(f"{HOPE} d4=4", "tobin")
    assert (tobin.hp.marked, held(tobin)) == (1 + 2, [])


@pytest.mark.parametrize(("at", "wolf_took"), [("", []), ("wolf", [9])])
def test_a_gamblers_fallacy_blasts_characters_with_or_without_a_foe(scene, at, wolf_took):
    scene.carry("Gambler’s Fallacy").set(coins=20).use()
    scene.press("~Gambler’s Fallacy#0").press("~Gambler’s Fallacy#0")
    scene.press("~Gambler’s Fallacy#1", at, "d20=4,5").take(at="tobin")
    assert (scene.read("wolf_took"), scene.read("tobin_took")) == (wolf_took, [9])


def test_a_catalytic_bonus_waits_through_a_rest_for_the_next_attack(scene, tobin):
    scene.equip("Staff of Augma", "primary").strike(f"{HOPE} d6=1").take(at="tobin").rest()
    assert scene.strike(MISS, who="tobin").last[0].total == 3 + tobin.stat(tobin.kit.primary.trait) + 3
    assert held(tobin) == []


def test_a_targeted_attack_waits_through_a_rest(scene, mira, wolf):
    scene.equip("Vorpal Shard", "secondary").strike(MISS).take().rest()
    scene.do(attack, mira, Strike(), Attempt(), [wolf], script=f"{MISS} d8=3")
    assert (scene.read("wolf_took"), held(mira)) == ([3], [])


def test_hopeful_armor_pays_for_as_much_hope_as_was_spent(scene, world, mira):
    scene.equip("Rosewild Armor", "armor").do(spend_hope, mira, 3)
    with pytest.raises(RuleError, match="goes up to 3"):
        using.take(world, world.latest(Offer), using.Picks(count=4))
    scene.take(count=3)
    assert (mira.hope, mira.armor_marked) == (4, 3)


def test_what_the_rules_cannot_count_is_left_to_the_table():
    assert SHELVES[Sort.ANCESTRY].get("Firbolg").abilities()["Unshakable"].manual


def test_a_gunblade_shoots_magic_and_cuts_physically(world, mira):
    arm(world, mira, "Gunblade")
    plans = [weapon_damage(world, mira, mira.kit.primary, Strike(versatile=cuts)) for cuts in (False, True)]
    assert [(plan.dice, plan.type) for plan in plans] == [("1d6+6", "magic"), ("1d8+6", "physical")]
