"""Cards, classes and subclasses where they meet criticals, rests, armor and each other.

The cast is that of `test_cards`.
"""

import pytest

from bot.cogs.fights.cards.moves import offer_words
from bot.ui.markup import bold
from mechanics.core.characters.conditions import STANDARD, add_condition
from mechanics.core.characters.perks import grant
from mechanics.core.fights.harm import deliver, plain_harm
from mechanics.core.fights.pending import Call, Offer
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.stats import DamageType
from mechanics.core.text import named
from mechanics.play.abilities import using
from mechanics.play.attempt import Attempt
from mechanics.play.calls import answer_call
from mechanics.play.fight import end_scene
from mechanics.play.rest import begin_rest, finish_rest
from tests.mechanics.content.test_cards import CRIT, FEAR, HOPE, MISS, Play, case

BIG = "d12=9,8"  # totals 19


class Pair(Play):
    """Tobin may have the same abilities. Mira's last one is what `use` means."""

    def be(self, name, stage=0, who="mira", sort=None):
        sort = sort or (Sort.SUBCLASS if stage else Sort.CLASS)
        return self._do("", grant, self.cast[who], Perk(sort=sort, name=name, stage=stage or 1))

    def share(self):
        tobin = self.cast["tobin"]
        tobin.traits, tobin.spellcast, tobin.hope = self.mira.traits, self.mira.spellcast, 4
        return self.be(self.card, who="tobin", sort=Sort.CARD)

    def tobin_uses(self, at="", script="", name=""):
        moves = using.moves_of(self.world, self.cast["tobin"])
        clause = next(clause for clause in moves if clause.held.name == (name or self.card))
        return self._do(script, using.use, clause, using.Picks(self._all(at)))

    def decline(self, script=""):
        return self._do(script, using.decline, self.world.all(Offer))

    def answer(self, script):
        return self._do(script, answer_call, self.world.latest(Call), self.cast["tobin"], Attempt())

    def bare(self):
        self.mira.kit.primary = None
        return self

    def hide(self):
        return self._do("", add_condition, self.mira, named("Hidden", STANDARD))

    def pierce(self, amount):
        return self._do("", deliver, plain_harm(self.mira, amount, [DamageType.PHYSICAL], direct=True))

    def end(self):
        return self._do("", end_scene)

    def rest(self):
        self.world.step += 1
        return self._do("d4=1", finish_rest, begin_rest(self.world, False, 1, 2))


ANY = "Wall Walk"  # for a case that is about a class
LASH = "Lash those in between"

# fmt: off
CASES = [
    # Damage after a reaction roll is the attack's own.
    case("Chain Lightning", lambda p: p.use("wolf", f"{CRIT} d20=1 d8=1,2").take("d20=1", "bear"),
         wolf_took=[23], bear_took=[23]),
    case("Death Grip", lambda p: p.use("wolf", CRIT).take(option=LASH).take("d20=12 d6=1,1,1", "bear"),
         bear_took=[23]),
    case("Earthquake", lambda p: p.use("wolf bear", f"{CRIT} d20=17 d10=1,1,1 d20=18"),
         wolf_took=[41], bear_took=[21]),
    case("Ground Pound", lambda p: p.use("wolf", f"{CRIT} d20=16 d10=1,1,1,1"), wolf_took=[52]),
    case("Stunning Sunlight", lambda p: p.use("wolf bear", CRIT)
         .take("d20=14,1,1,1,13,1,1,1,1", "wolf bear", count=2), wolf_took=[66], bear_took=[89]),
    case("Book of Norai", lambda p: p.use("wolf", f"{CRIT} d20=1,2", "Fireball")
         .take(at="tobin", name="Friends").answer(HOPE), wolf_took=[27], tobin_took=[14]),
    case("Book of Norai", lambda p: p.be("School of War", 1).use("wolf", f"{FEAR} d20=1,2 d10=3", "Fireball")
         .take("d20=13", "bear", name="foes"), wolf_took=[10], bear_took=[5]),
    case("Earthquake", lambda p: p.be("Rogue").use("wolf", f"{BIG} d20=1 d10=1,1,1").take("d6=4"),
         wolf_took=[15]),
    case("Death Grip", lambda p: p.add("Versatile Fighter").use("wolf", HOPE).take(option=LASH)
         .take("d20=1 d6=1,1,1", "bear"), bear_took=[5], offers=0),
    # Other criticals
    case(ANY, lambda p: p.be("Ranger").strike(f"{CRIT} d8=1").take("d8=2", "bear"), bear_took=[10]),
    case("Versatile Fighter", lambda p: p.strike(CRIT).take(), wolf_took=[16]),
    case(ANY, lambda p: p.be("Warrior").use("wolf", CRIT, "Attack of Opportunity")
         .take("d8=2", option="Stop and strike them"), wolf_took=[3]),
    case("Hideous Retribution", lambda p: p.bite("d20=15 d8=1", "tobin").take(CRIT).take("d6=4"),
         wolf_took=[4]),
    # Proficiency adds no die to damage that does not use it.
    case("Vicious Entangle", lambda p: p.be("Wayfinder", 1).use("wolf", f"{HOPE} d8=1"),
         wolf_took=[2], stress=0),
    case("Cinder Grasp", lambda p: p.add("Voice of Reason").set(stress=6).use("wolf", f"{HOPE} d20=1"),
         wolf_took=[4]),
    case("Cinder Grasp", lambda p: p.be("Warden of the Elements", 3).use(name="Elemental Incarnation")
         .take(option="Fire").use("wolf", f"{HOPE} d20=1"), wolf_took=[4]),
    case("Book of Tyfar", lambda p: p.add("Deadly Focus").use("wolf", name="Deadly Focus")
         .use("wolf", f"{HOPE} d6=1,1", "Wild Flame"), wolf_took=[2]),
    case("Book of Ava", lambda p: p.add("Voice of Reason").set(stress=6)
         .use("wolf", f"{HOPE} d10=1,1", "Power Push"), wolf_took=[4]),
    # What counts as a weapon
    case("Forceful Push", lambda p: p.be("Brawler").bare().use("wolf", FEAR).decline("d8=1 d6=2"),
         wolf_took=[3]),
    case("Boost", lambda p: p.be("Brawler").bare().use("wolf", f"{HOPE} d6=1").decline("d8=1 d6=2 d10=3"),
         wolf_took=[6]),
    case("Deathrun", lambda p: p.be("Brawler").bare().use("wolf", HOPE).decline("d8=1,1 d6=2"),
         wolf_took=[4]),
    case("Rapid Riposte", lambda p: p.be("Brawler").bare().bite("d20=1").take("d8=1 d6=2"), wolf_took=[3]),
    case("Cruel Precision", lambda p: p.be("Brawler").bare().use("wolf", HOPE, "I Am the Weapon")
         .decline("d8=1 d6=1"), wolf_took=[4]),
    case("Ground Pound", lambda p: p.add("Gore and Glory").use("wolf", f"{CRIT} d20=16 d10=1,1,1,1"),
         offers=0),
    case("Ground Pound", lambda p: p.add("Smite").set(hope=6).use(name="Smite").add("Onslaught")
         .use("wolf", f"{HOPE} d20=17 d10=1,1,1,1"), wolf_took=[6], wolf_hp=1, held=["Smite"]),
    # The HP that were really marked
    case("Siphon Essence", lambda p: p.set(hp=5).set("wolf", hp=5).use("wolf", f"{HOPE} d12=12"), hp=4),
    case("Ferocity", lambda p: p.set("wolf", hp=5).strike(f"{HOPE} d8=8").take(), defense=11),
    case("Grace-Touched", lambda p: p.add("Enrapture").add("Copycat").add("Deft Deceiver").set("wolf", hp=5)
         .strike(f"{HOPE} d8=8").take(), wolf_hp=5, wolf_stress=1),
    case(ANY, lambda p: p.be("Juggernaut", 2).bite("d20=15 d8=8").armor().take(), wolf_hp=1),
    case(ANY, lambda p: p.be("Warlock").be("Pact of the Wrathful", 1).bite("d20=15 d8=8").armor()
         .take("d6=4"), wolf_hp=1),
    case("Splendor-Touched", lambda p: p.add("Smite").add("Divination").add("Life Ward").set(hp=2).hurt(7)
         .armor().take(name="Stress for"), hp=2, stress=1),
    # Armor that can't be used
    case("Frenzy", lambda p: p.be("Stalwart", 1).use().hurt(9), offers=0, hp=2),
    case("Frenzy", lambda p: p.be("Stalwart", 2).use().hurt(9, "tobin"), offers=0, tobin_hp=2),
    case(ANY, lambda p: p.be("Stalwart", 1).pierce(9), offers=0, hp=2),
    # A lowered Difficulty counts for a roll that is used again.
    case("Whirlwind", lambda p: p.be("Witch").use("bear", name="Hex").strike(f"{HOPE} d8=4").take(at="bear"),
         bear_took=[2]),
    case("Disintegration Wave", lambda p: p.be("Witch").set("bear", difficulty=19).use("bear", name="Hex")
         .use("", BIG).take(at="bear"), bear_hp=6),
    # What lasts until its maker rests outlasts a fight.
    case(ANY, lambda p: p.be("Assassin").strike(HOPE).take("d8=1 d4=1").end(),
         wolf_held=["Marked for Death"]),
    case(ANY, lambda p: p.be("Assassin").strike(HOPE).take("d8=1 d4=1").rest(), wolf_held=[]),
    case(ANY, lambda p: p.be("Vengeance", 3).use("wolf", name="Nemesis").end(), wolf_held=["Prioritized"]),
    case(ANY, lambda p: p.be("Hedge Witch", 1).use("tobin", name="Enchanted Talisman").end(),
         tobin_held=["Enchanted Talisman"]),
    case("Twilight Toll", lambda p: p.use("wolf").end(), wolf_held=["Tolled"]),
    case("Transcendent Union", lambda p: p.set(hope=5).use("mira tobin").end(),
         tobin_held=["Transcendent Union"]),
    case("Transcendent Union", lambda p: p.set(hope=5).use("mira tobin").rest(), tobin_held=[]),
    # What has an ending of its own outlasts a rest.
    case("Uncanny Disguise", lambda p: p.use().rest(), held=["Uncanny Disguise"]),
    case("Invisibility", lambda p: p.use("mira", HOPE).take().rest(), held=["Invisible"]),
    case("Veil of Night", lambda p: p.use("", HOPE).rest(), held=["Veil of Night"]),
    case("Vanishing Dodge", lambda p: p.bite("d20=1").take().rest(), held=["Hidden"]),
    case("Eclipse", lambda p: p.use("", BIG).rest(), tobin_held=["Eclipse"]),
    case("Conjure Swarm", lambda p: p.use(name="Tekaira Armored Beetles").rest(), held=["Armored Beetles"]),
    case("Wild Fortress", lambda p: p.use("", HOPE).take(at="mira").rest(), held=["In the Dome"]),
    case(ANY, lambda p: p.be("Assassin").use(name="Get In & Get Out").rest(), held=["Get In & Get Out"]),
    case(ANY, lambda p: p.be("Rogue").hide().rest(), held=["Cloaked"]),
    case(ANY, lambda p: p.be("Nightwalker", 1).use(name="Shadow Stepper").rest(), held=["Cloaked"]),
    case(ANY, lambda p: p.be("Syndicate", 2).use(name="Contacts Everywhere")
         .take(option="A sniper joins your next damage").rest(), held=["Covered by a Sniper"]),
    case(ANY, lambda p: p.be("Hedge Witch", 3).use("mira", name="Circle of Power").rest(), defense=12),
    # One character's mark is not another's.
    case(ANY, lambda p: p.be("Assassin").be("Assassin", who="tobin").strike(HOPE).take("d8=1 d4=1")
         .strike(HOPE, who="tobin").decline("d8=1"), wolf_took=[2, 1]),
    case(ANY, lambda p: p.be("Assassin", who="tobin").be("Executioners Guild", 2).strike(HOPE, who="tobin")
         .take("d8=1 d4=1").bite("d20=11 d8=1"), took=[3]),
    case(ANY, lambda p: p.be("Ranger").be("Ranger", who="tobin").use("wolf", f"{HOPE} d8=1", "Ranger's Focus")
         .strike(f"{HOPE} d8=1", who="tobin"), wolf_stress=0),
    case(ANY, lambda p: p.be("Ranger").be("Ranger", who="tobin").use("wolf", f"{HOPE} d8=1", "Ranger's Focus")
         .decline().tobin_uses("wolf", f"{HOPE} d8=1", "Ranger's Focus").decline().strike(MISS).take(MISS),
         wolf_held=["Ranger's Focus"]),
    case("Healing Hands", lambda p: p.share().use("tobin", MISS).take(option="Clear an HP")
         .tobin_uses("tobin", MISS), tobin_stress=1),
    case("Sigil of Retribution", lambda p: p.share().tobin_uses("wolf").bite("d20=15 d8=1"),
         tokens=0, tobin_tokens=1),
    case("Words of Discord", lambda p: p.share().use("wolf", HOPE).tobin_uses("wolf", HOPE), wolf_stress=2),
    case("Deadly Focus", lambda p: p.share().use("wolf").tobin_uses("bear").strike(f"{BIG} d8=1", "bear"),
         held=[]),
    case("Zone of Protection", lambda p: p.share().use("mira", BIG).tobin_uses("tobin", BIG).hurt(5),
         took=[4]),
]
# fmt: on


@pytest.mark.parametrize(("card", "moves", "expected"), CASES)
def test_it_does_what_it_says(world, dice, mira, tobin, wolf, bear, card, moves, expected):
    play = moves(Pair(world, dice, card, mira, tobin, wolf, bear))
    assert {what: play.read(what) for what in expected} == expected


@pytest.mark.parametrize(
    ("card", "moves", "outcome"),
    [
        ("Wall of Hunger", lambda p: p.use("", HOPE).take().hurt(1), f"{bold('Wall of Hunger')} ends"),
        (
            ANY,
            lambda p: p.be("Moon Witch", 1).use("", HOPE, "Night's Glamour").hurt(1),
            f"{bold('Glamoured')} ends",
        ),
        ("Rise Up", lambda p: p.set(stress=1).bite("d20=15 d8=1"), f"{bold('Rise Up')} takes effect"),
    ],
)
def test_what_waits_on_armor_says_whether_it_ends(world, dice, mira, tobin, wolf, bear, card, moves, outcome):
    moves(Pair(world, dice, card, mira, tobin, wolf, bear))
    assert offer_words(world, world.latest(Offer)) == f"Unless Mira marks an Armor Slot, {outcome}."
