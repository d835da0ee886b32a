"""A copy of all that one fight depends on, with any "what if" applied."""

from collections.abc import Iterable
from typing import NamedTuple

from mechanics.colossus.colossus import part_of
from mechanics.core.abilities.effects import Summon, every_effect
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, Pick, Rest
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import Fear, fear, keeps_sheets
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Granting, clauses_of
from mechanics.core.dice.source import Dice
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import Adversary, BestiaryEntry, arrive
from mechanics.core.fights.bestiary import add_another, full_name, stat_block
from mechanics.core.fights.environment import CustomEnvironment, Environment
from mechanics.core.fights.pending import Call, Offer, Waiting
from mechanics.core.fights.shapes import Shapes
from mechanics.core.fights.spotlight import Spotlight
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.rows import HeldRows
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Row, World
from mechanics.encounter.encounter import Encounter
from mechanics.kinds import KINDS
from mechanics.odds.fight.tactics import left_out, steady
from mechanics.play.adversary_attack import in_blight
from mechanics.play.prepared import deploy
from mechanics.play.rest import finish_rest

MOST_CHARACTERS, MOST_FOES = 12, 60
_OF_THE_PARTY: tuple[type[Entity], ...] = (Character, Fear, Settings, Granting, Countdown)
_OF_THE_FIGHT: tuple[type[Entity], ...] = (Adversary, Shapes, Environment, Spotlight, Offer, Call, Waiting)
_KEPT_FOR_LATER = (BestiaryEntry, CustomEnvironment, Encounter)


class WhatIf(NamedTuple):
    foe: str = ""  # a stat block's name
    more: int = 0  # fewer, if it is negative
    rested: bool = False


class Scene(Model):
    """It goes to another process as JSON."""

    rows: list[Row]
    step: int
    arriving: list[Key]
    rested: bool
    party: list[str]

    def begin(self, dice: Dice) -> World:
        world = World(KINDS, HeldRows(), dice, self.step)
        world.seed(self.rows, whole_kinds=KINDS)
        if self.rested:
            _take_a_short_rest(world)
        steady(world)
        for key in self.arriving:
            arrive(world, world.need(Creature, key))
        return world


class Staged(NamedTuple):
    scene: Scene
    foes: dict[str, int]  # how many of each stat block
    fear: int
    left_out: dict[str, list[str]]  # abilities, by whose they are
    absent: list[str]  # adversaries


def _take_a_short_rest(world: World) -> None:
    """Each makes the first two moves that they need."""
    rest = Rest(long=False, opener=0, began=world.step)
    for character in party(world):
        needs = {
            Move.TEND: character.hp.marked,
            Move.REPAIR: character.armor_marked,
            Move.CLEAR_STRESS: character.stress.marked,
        }
        moves = [*(move for move, need in needs.items() if need), *[Move.PREPARE] * rest.moves_of(character)]
        picks = enumerate(moves[: rest.moves_of(character)], 1)
        rest.picks[character.key] = {slot: Pick(move=move) for slot, move in picks}
    finish_rest(world, world.add(rest))
    world.next_action()


def _in_play(world: World) -> tuple[list[Creature], list[Adversary]]:
    """Those who have yet to arrive, and those left out. Secret ones fight only if no other does."""
    standing = [foe for foe in world.all(Adversary) if not foe.defeated]
    able = [foe for foe in standing if not part_of(world, foe)]
    fighting = [foe for foe in able if not foe.secret] or able
    if not fighting:
        why = "A colossus can't be played out, since climbing it takes judgement."
        raise RuleError(why if standing else "No adversary is in play. Name an “encounter”, or add one.")
    arriving: list[Creature] = [foe for foe in fighting if foe.secret]
    for foe in fighting:
        foe.secret = False
    return arriving, [foe for foe in standing if all(foe is not other for other in fighting)]


def _apply(world: World, what_if: WhatIf, foes: list[Adversary]) -> list[Adversary]:
    """Returns any that it adds. The last to arrive are the first to go."""
    alike = [foe for foe in foes if foe.stock_name == what_if.foe]
    if what_if.more and not alike:
        raise RuleError(f"The fight has no {what_if.foe} any more.")
    if what_if.more >= 0:
        return [add_another(world, alike[0]) for _ in range(what_if.more)]
    if -what_if.more > len(alike) or -what_if.more == len(foes):
        raise RuleError(
            f"That leaves no {what_if.foe} to fight." if len(alike) == len(foes) else "There are not so many."
        )
    world.remove(*alike[what_if.more :])
    return []


def _summoned(world: World, creatures: Iterable[Creature]) -> set[str]:
    """The keys of the table's own stat blocks that these could call on, or that those could."""
    keys, unseen = set[str](), list(creatures)
    while unseen:
        effects = every_effect(do for clause in clauses_of(world, unseen.pop()) for do in clause.rule.do)
        for name in {effect.summon for effect in effects if isinstance(effect, Summon)}:
            if (block := stat_block(world, full_name(world, name))) and block.key and block.key not in keys:
                keys.add(block.key)
                unseen.append(block)
    return keys


def _require_a_party(world: World) -> None:
    if not keeps_sheets(world):
        raise RuleError("The odds of a fight need the party's HP, and the setting sheets is off.")
    if not any(character.on_their_feet for character in party(world)):
        raise RuleError("No character is present and on their feet to fight.")


def can_weigh(world: World) -> bool:
    return passes(_require_a_party, world)


def stage(world: World, encounter: Encounter | None, what_if: WhatIf) -> Staged:
    """It changes `world`, which must be a copy that is never saved."""
    _require_a_party(world)
    present = party(world)
    for cls in KINDS.under(*_OF_THE_PARTY, *_OF_THE_FIGHT).values():
        world.all(cls)
    absent: list[Adversary] = []
    if encounter:
        world.remove(*(entity for cls in KINDS.under(*_OF_THE_FIGHT).values() for entity in world.all(cls)))
        arriving: list[Creature] = [*deploy(world, encounter), *world.all(Environment)]
    else:
        arriving, absent = _in_play(world)
        world.remove(*absent, *(foe for foe in world.all(Adversary) if foe.defeated))
    arriving += _apply(world, what_if, world.all(Adversary))
    foes = world.all(Adversary)
    if len(present) > MOST_CHARACTERS or len(foes) > MOST_FOES:
        raise RuleError(f"I can play out {MOST_CHARACTERS} characters and {MOST_FOES} adversaries at most.")
    world.remove(
        *(c for c in world.all(Countdown) if not c.called),
        *(c for c in world.all(Character) if not c.in_scene),
    )
    in_blight(world)  # so that the party's place is among the rows
    creatures: list[Creature] = [*present, *foes, *world.all(Environment)]
    wanted, unwanted = _summoned(world, creatures), {cls.kind for cls in _KEPT_FOR_LATER}
    keys = [key for key in world.revisions_read() if key in wanted or Key(key).kind not in unwanted]
    scene = Scene(
        rows=[row for key in keys if (row := world.row(key))],
        step=world.step + 1,
        arriving=[creature.key for creature in arriving if world.get(Creature, creature.key)],
        rested=what_if.rested,
        party=[character.name for character in present],
    )
    names = [foe.stock_name for foe in foes]
    return Staged(
        scene,
        {name: names.count(name) for name in names},
        fear(world),
        {c.stock_name: unused for c in creatures if (unused := left_out(world, c))},
        [foe.name for foe in absent if not foe.framework],
    )
