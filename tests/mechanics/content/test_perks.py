"""Subclasses, heritage, gear, forms and loot, played with scripted dice.

Mira is level 1, with Agility +2 (her Spellcast trait), Finesse +1, Evasion 10, thresholds of 7 and 14, 3 Hope
and a d8 Blade. The wolf has Difficulty 12, the same thresholds, and bites at +1 for 1d8+2.

A case is what she has, then steps of the form "verb words: dice". A step that starts with "=" is a check.
"""

from ast import literal_eval

import pytest

from mechanics.core.characters.conditions import RESTRAINED, add_condition
from mechanics.core.characters.perks import grant
from mechanics.core.characters.resources import fear
from mechanics.core.fights.damage import Hit, use_armor
from mechanics.core.fights.harm import deliver, plain_harm
from mechanics.core.fights.pending import Offer
from mechanics.core.gear.catalogue import look_up
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.inventory.carrying import change_count
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.lore.perks import LOOT, Perk
from mechanics.core.stats import DamageType, Range, Stat, Trait
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.action import roll_action
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.group import ask_for_help, give_help
from mechanics.play.rest import begin_rest, finish_rest
from mechanics.play.session import end_session
from mechanics.play.weapon_damage import Strike
from tests.mechanics.helpers import arm, held, refusal, reported

HIT, MISS = "d12=9,3", "d12=2,1"


class Scene:
    def __init__(self, world, **cast):
        self.world, self.cast, self.mira = world, cast, cast["mira"]
        self.mira.kit.primary = Weapon(name="Blade", trait=Trait.AGILITY, range=Range.MELEE, die=8)
        self.mira.spellcast, self.mira.hope = Trait.AGILITY, 3

    def gain(self, name):
        """A subclass comes with its foundation, or with as many cards as it has stars."""
        world, mira, stage, name = self.world, self.mira, name.count("*") or 1, name.rstrip("*")
        sort = next((sort for sort in Sort if name in SHELVES[sort].names), None)
        if sort in LOOT:
            change_count(world, mira, name, 1)
        elif sort:
            grant(world, mira, Perk(sort=sort, name=name, stage=stage, vaulted=sort is Sort.CARD))
        elif isinstance(item := look_up(world, name), Armor):
            mira.kit.armor.features = item.features
        else:
            arm(world, mira, name)

    def _picks(self, words):
        choice = next((word for word in words if not (word in self.cast or word.isdigit())), "")
        count = next((int(word) for word in words if word.isdigit()), 1)
        return using.Picks([self.cast[word] for word in words if word in self.cast], count, choice)

    def use(self, name, *words):
        """Of two rules with one name, a condition's is the one used."""
        moves = (move for who in ("mira", "tobin") for move in using.moves_of(self.world, self.cast[who]))
        using.use(self.world, [move for move in moves if move.held.name == name][-1], self._picks(words))

    def take(self, name, *words):
        offer = next(o for o in self.world.all(Offer) if name in (o.kept.name, o.name, *o.options))
        using.take(self.world, offer, self._picks(words), name * (name in offer.options))

    def decline(self):
        using.decline(self.world, self.world.all(Offer))

    def refuse(self, verb, *words):
        with refusal():
            getattr(self, verb)(*words)

    def strike(self, *words, **how):
        picks = self._picks(words)
        strike = Strike(weapon=picks.choice or None, **how)
        attack(self.world, self.mira, strike, Attempt(), picks.targets or [self.cast["wolf"]])

    def throw(self):
        self.strike(thrown=True)

    def roll(self, trait=None, who="mira"):
        attempt = Attempt(
            difficulty=12, spell=trait == "spell", trait=Trait(trait) if trait in [*Trait] else None
        )
        self.total = roll_action(self.world, self.cast[who], attempt).total

    def help(self):
        give_help(self.world, ask_for_help(self.world, self.cast["tobin"], 2, None, None), self.mira)

    def bite(self, who="mira"):
        using.adversary_attack(self.world, self.cast["wolf"], [self.cast[who]], Attempt())

    def spotlight(self):
        using.spotlight(self.world, self.cast["wolf"])

    def hurt(self, amount, who="mira", type="physical"):
        """Direct, so that nothing waits to see about an Armor Slot."""
        deliver(self.world, plain_harm(self.cast[who], int(amount), [DamageType(type)], direct=True))

    def armor(self):
        use_armor(self.world, self.mira, self.mira.open_hits[-1])

    def camp(self):
        self.world.step += 1
        self.rest = begin_rest(self.world, False, 1, 2)

    def wake(self):
        finish_rest(self.world, self.rest)

    def session(self):
        end_session(self.world)

    def level(self, level):
        self.mira.level = int(level)

    def trip(self):
        add_condition(self.world, self.mira, RESTRAINED)

    def disarm(self):
        self.mira.kit.primary = None

    def read(self, what):
        who, _, what = what.rpartition(".")
        world, creature = self.world, self.cast[who or "mira"]
        return {
            "hp": lambda: creature.hp.marked,
            "stress": lambda: creature.stress.marked,
            "hope": lambda: creature.hope,
            "armor": lambda: creature.armor_marked,
            "held": lambda: held(creature),
            "piles": lambda: creature.usage.piles,
            "armed": lambda: bool(creature.kit.primary),
            "loadout": lambda: len(creature.loadout),
            "moves": lambda: self.rest.moves_of(creature),
            "damage": lambda: reported(world, Hit)[-1].amount,
            "total": lambda: self.total,
            "fear": lambda: fear(world),
            "open": lambda: len(creature.open_hits),
            "offers": lambda: len(world.all(Offer)),
        }.get(what, lambda: creature.stat(Stat(what.replace("_", " "))))()

    def play(self, step):
        if step.startswith("="):
            for what, _, wanted in (check.strip().partition(" ") for check in step[1:].split("&")):
                assert (what, self.read(what)) == (what, literal_eval(wanted))
            return
        deed, _, script = step.partition(": ")
        verb, _, words = deed.partition(" ")
        with self.world.dice.rolling(script):
            getattr(self, verb)(*filter(None, words.split("/")))
            resolve(self.world)


CASES = f"""
# Subclasses
Assassin, Executioners Guild*** | strike: {HIT}; take Marked for Death: d8=2 d8=3; = damage 10
Assassin, Executioners Guild** | strike: {HIT}; take Marked for Death: d8=1 d6=1; bite: d20=10; = hp 0
Executioners Guild*** | strike: {MISS}; take True Strike: d8=2; = damage 4 & hope 3
Executioners Guild, Small Dagger | strike: {HIT} d8=3; = damage 10; strike: {HIT} d8=3; = damage 5
Executioners Guild | strike: d12=5,5 d8=1; = damage 18
Poisoners Guild*** | use Toxic Concoctions: d4=2; strike: {HIT}; take Venomancer; take Blight Seed
    take Fear Leaf; decline: d8=2; = damage 5 & wolf.hp 2
Bard, Troubadour*** | use Maestro; take Gain a Hope; = tobin.hope 3 & hope 3 & held ["Rally Die"]
    use Epic Song/wolf; use Epic Song/wolf; refuse use/Epic Song/wolf
Bard, Wordsmith*** | use Rally; roll: d12=2,3; take Rally Die: d10=7; help; roll spell/tobin: {HIT} d10=4
Wordsmith** | camp; use Eloquent/tobin; take One more downtime move at their next rest
    = tobin.moves 3; wake: d4=1; camp; = tobin.moves 2
Brawler, Juggernaut** | disarm; refuse use/I Am the Weapon/wolf/bear; use Surrounded/1
    use I Am the Weapon/wolf/bear: d12=11,9; decline: d8=1 d6=1; = wolf.hp 1 & bear.hp 1 & held []
Juggernaut*** | strike: d12=5,5 d8=1,1; = damage 18 & hope 5
Juggernaut** | bite: d20=15 d8=6; take Eye for an Eye; = wolf.hp 2 & stress 1
Martial Artist, Anchored, Quick | level 2; gain Attune Relic; use Focus: d6=4; use Anchored
    = major_threshold 10; use Quick; = major_threshold 8; hurt 15; = held [] & piles {{"Focus": 2}}
Brawler, Martial Artist***, Attune Relic | use Focus: d6=4; strike: {HIT}; take Combo Strike: d4=2,1 d8=1
    use Flow State (Combo); = damage 4 & stress 0 & piles {{"Combo Die": 4, "Focus": 3}}
Warden of the Elements*** | use Elemental Incarnation; take Earth; = major_threshold 8
    hurt 9: d6=6,1; = hp 1; hurt 15: d6=1,1,1; = major_threshold 7
Warden of the Elements** | use Elemental Incarnation; take Fire; use Elemental Aura; bite: d20=15 d8=1
    take Channeling Fire: d10=3; take Fire Aura; = wolf.hp 1 & wolf.stress 1
Druid, Warden of Renewal*** | use Beastform/Pack Predator; hurt 8/tobin; take Defender; = tobin.hp 1
Stalwart*** | hurt 14/tobin; decline; hurt 1/tobin; decline; hurt 13/tobin; take Loyal Protector; decline
    = tobin.hp 4 & hp 2 & stress 1
Vengeance** | bite tobin: d20=15 d8=1; take Act of Reprisal; strike: {HIT} d8=1,1; = wolf.held []
Beastbound, Vicious, Vicious II | use Companion Attack/wolf: d12=3,9 d10=7; = damage 7
Beastbound, Resilient, Creature Comfort | use Companion Takes Damage; use Creature Comfort
    take You both clear a Stress; = piles {{"Companion's Free Stress": 4}}
Beastbound, Bonded | hurt 14; hurt 14: d6=1,6,2; = hp 5 & piles {{"Companion's Free Stress": 0}}
Beastbound, Household Friend | use Companion: {HIT}
Stalwart***, Massive Behemoth | = major_threshold 15
Nightwalker*** | use Vanishing Act; strike: {HIT} d8=1; bite: d20=20,1; roll: d12=3,9; = held []
Syndicate*** | hurt 8; take Reliable Backup; = hp 1; use Reliable Backup
    take A sniper joins your next damage
    strike: {HIT} d8=1 d8=2,3; = damage 6; use Reliable Backup; refuse use/Reliable Backup; session
    = piles {{"Contacts": 3}}
Divine Wielder | use Spirit Weapon; strike wolf/bear: d12=11,9 d8=1; refuse strike/wolf/bear
Winged Sentinel*** | use Take Flight; strike: {HIT}; take Wings of Light: d8=1 d12=5; = damage 6
Elemental Origin** | bite: d20=11; take Natural Evasion: d6=3; = hp 0 & stress 1
Primal Origin** | help; roll spell/tobin: {HIT} d8=7; = total 19; help; roll none/tobin: {HIT} d6=1
Warlock, Pact of the Endless** | bite: d20=15; take Harrowing Invocation: d20=2
    = wolf.stress 1 & wolf.held []
Warlock, Pact of the Wrathful | use Patron's Fury; strike: d12=3,9 d8=8 d6=6; = damage 14 & held []
Warlock, Pact of the Wrathful | bite: d20=15 d8=6; take Deadly Vengeance: d6=4,3; = wolf.hp 1
Call of the Brave** | hurt 14; hurt 1; roll: d20=2 d12=5; = hope 4
Call of the Slayer | roll: {HIT}; take Slayer; = hope 3; strike: d12=3,9; take Slayer Dice: d8=1 d6=4
    = damage 5
Hedge Witch, Minor Health Potion | hurt 14; use Minor Health Potion: d4=1; = hp 1
Hedge Witch, Sweet Moss | hurt 14; use Sweet Moss; take Clear HP: d10=1; = hp 1
Hedge Witch | use Enchanted Talisman/tobin/1; hurt 8/tobin; = tobin.hp 1 & tobin.held []
Hedge Witch*** | use Circle of Power/mira/tobin; = evasion 12; bite: d20=10
    roll none/tobin: {HIT}; = evasion 10
Moon Witch*** | session: d6=4; = major_threshold 10; use Turn the Moon; = major_threshold 7 & evasion 11
School of War*** | strike: d12=3,9 d8=1 d10=1,2,3; = damage 7 & evasion 11
Guardian | trip; use Unstoppable; = held ["Unstoppable"]

# Heritage
Drakona | hurt 14; take Scales; = hp 2 & stress 1
Dwarf | hurt 1; take Thick Skin; = hp 0 & stress 2
Emberkin | hurt 8/mira/magic; take Fireproof; = hp 0
Dwarf | hurt 8; bite: d20=15 d8=1; = open 1; take Thick Skin; = hp 2 & open 0
Emberkin | hurt 1; decline; bite: d20=15 d8=8; = hp 3 & open 1; take Fireproof; = hp 1 & open 0
Dwarf, Emberkin | hurt 1; decline; bite: d20=15 d8=1; take Fireproof; = hp 1 & offers 0
Warden of the Elements*** | hurt 1; use Elemental Incarnation; take Earth; bite: d20=15 d8=8 d6=6,6
    = hp 1 & open 0; bite: d20=15 d8=8 d6=6,1; = hp 2 & open 1; armor; = hp 1
Emberkin, Brawler | disarm; use Ignition; use I Am the Weapon/wolf: {HIT}; decline: d8=1 d6=1,4; = damage 6
Halfling | roll: d12=1,5 d12=9; = total 14 & hope 4
Infernis | roll: d12=3,9; take Fearless; = hope 4 & stress 2 & fear 2
Orc | hurt 14; hurt 7; bite: d20=20,1; = hp 5
Skykin | use Eye of the Storm/tobin; = tobin.evasion 11; hurt 14; = tobin.evasion 10
Seaborne | roll: d12=3,9; roll: d12=3,9; use Know the Tide/1; roll: {HIT}; = total 13 & held []
Orderborne | use Dedicated; roll: d20=15 d12=1; roll: {HIT}
Demigod | roll: {MISS}; take Mark a Stress; = total 4 & stress 1

# Gear
Returning Blade | throw: {HIT} d8=1; = armed True
Enchanted Chakram | throw: {HIT} d6=1; strike wolf/bear: {MISS}; = stress 1
Bladed Star | throw: {MISS}; take Rebounding: d12=9,5 d6=4; = wolf.hp 0 & armed True
Returning Ring | throw: {HIT} d8=1; = armed True
Dagger | throw: {HIT} d8=1; = armed False
Hammer of Wrath | use Devastating; strike: {HIT} d20=1; strike: {HIT} d10=1
Arc Wand | use Bouncing/1; strike wolf/bear: {MISS}; refuse strike/wolf/bear; = stress 1
Splintershaft Bow | use Volleyed; strike wolf/bear: d12=11,9 d6=4; = damage 5
Collapsible Baton | strike Collapsible Baton: {HIT} d8=8; = wolf.hp 0 & wolf.stress 2
Primer Shard | strike Primer Shard: {HIT} d4=1; strike: {MISS} d8=1; = wolf.hp 2 & wolf.held []
Vorpal Shard | strike: {MISS}; take Targeted; strike: {MISS} d8=1; strike: {MISS}; = wolf.hp 1
Midas Scythe | strike: d12=11,9; take Greedy: d10=1,1; strike: d12=11,9 d10=1
Hammer of Exota | strike: {HIT} d8=2; take Eruptive/bear: d20=13; = damage 4 & bear.hp 1
Buckler | bite: d20=10; take Deflecting; = hp 0 & armor 1
Braveshield | hurt 1/tobin; bite: d20=15 d8=1; armor; take Sheltering/tobin; = hp 0 & tobin.hp 0
Full Fortified Armor | bite: d20=15 d8=8; armor; take Fortified; = hp 0
Resonant Harness | bite: d20=20 d8=4; take Vitreous; = hp 0 & armor 2 & major_threshold 2
Cloverweave Cloak | strike: {MISS}; take Fortune-Favored: d8=1; = wolf.hp 1 & fear 3 & hope 3

# Beastforms
Druid | use Beastform/Agile Scout; hurt 7; = evasion 10
Druid | use Beastform/Stalking Arachnid; use Fangs/wolf: {HIT} d6=1 d6=1; spotlight: d10=7; = wolf.hp 3
Druid | level 2; use Beastform/Powerful Beast; use Rampage; use Maul/wolf: {HIT} d10=1,2,3,4; = damage 14
Druid | level 2; use Beastform/Armored Sentry; use Cannonball/tobin; use Cannonball/wolf: d12=3,9 d12=6
    take Bounce on for 1 of their Hope; take Pick the second target/bear
    = damage 4 & hope 2 & tobin.hope 2 & tobin.held []
Druid | level 5; use Beastform/Legendary Beast; take Nimble Grazer; = evasion 15; camp; wake: d4=1
    = evasion 15; use Strike/wolf: {HIT} d6=1,1,1; = damage 9; use Drop Beastform; = held []

# Loot
Stride Potion | use Stride Potion; roll finesse: {HIT}; roll agility: {HIT}; = total 15 & held []
Grindletooth Venom | use Grindletooth Venom; strike: {HIT} d8=1 d6=2; = damage 3 & held []
Homet’s Secret Potion | use Homet’s Secret Potion; strike: {MISS}; strike: {HIT} d8=1; = damage 9 & held []
Vial of Darksmoke | bite: d20=12; take Vial of Darksmoke: d6=1,4; = hp 0
Mirror of Marigold | hurt 14; take Mirror of Marigold; hurt 1; = hp 1 & hope 2
Sprite Bottle | hurt 14; hurt 14; hurt 1; = hp 1
Blinding Orb | use Blinding Orb/wolf; strike: {HIT} d6=1 d8=1; = wolf.held []
Death Tea | use Death Tea; strike: d12=2,2 d8=1; = wolf.hp 6
Channelstone, Cinder Grasp | use Channelstone/Cinder Grasp; use Cinder Grasp/wolf: {MISS}
    use Borrowed card/Cinder Grasp; = loadout 0 & held []
Sorcerer’s Hat, Cinder Grasp | use Sorcerer’s Hat/Cinder Grasp; roll: {HIT}; use Borrowed card/Cinder Grasp
Potion of Stability | camp; use Potion of Stability; = moves 3; wake: d4=1; camp; = moves 2
Temporal Sanctuary | camp; use Temporal Sanctuary/tobin; = tobin.moves 3; wake: d4=1; camp; = tobin.moves 2
Mythic Dust Recipe | camp; use Mythic Dust Recipe; = moves 1; wake: d4=1; camp; = moves 2
Gem of Alacrity, Devouring Dagger | use Gem of Alacrity/wolf: d12=7,3 d8=1; = damage 5 & wolf.stress 1
Titan’s Girdle | use Titan’s Girdle; strike: {HIT} d8=1,1; strike: {HIT} d8=1
Two-Faced Aegis Brooch | use Two-Faced Aegis Brooch: d2=1; hurt 14; hurt 1; = hp 1
"""
LINES = [line for line in CASES.replace("\n    ", "; ").splitlines() if "|" in line]


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.partition(" | ")[0])
def test_it_does_what_its_text_says(world, mira, tobin, wolf, bear, line):
    scene, (has, steps) = Scene(world, mira=mira, tobin=tobin, wolf=wolf, bear=bear), line.split(" | ")
    for name in has.split(", "):
        scene.gain(name)
    resolve(world)
    for step in steps.split("; "):
        try:
            scene.play(step)
        except Exception as error:
            error.add_note(f"at: {step}")
            raise
