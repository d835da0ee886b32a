"""What other systems make of an action's wounds and defeats, wherever they came from. It runs once, last."""

from dataclasses import dataclass

from mechanics.colossus import fight
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import StressFull, Wounded
from mechanics.core.fights.adversary import Adversary, Defeated
from mechanics.core.fights.damage import Hit, Softened
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.world import Fact, World
from mechanics.play.attack import Reminder
from mechanics.play.bonfires import burn_down
from mechanics.school.flight import watch_fliers
from mechanics.school.infirmary import discharge_the_well
from mechanics.transformation.powers import frenzy
from mechanics.transformation.state import Transformation, Transformed, is_a, nature_of

_MOVES_ITS_TARGET = ("pull", "push", "drag", "knock")


@dataclass(frozen=True)
class Unmoved(Fact):
    """A push or a pull moves the attacker, since nothing moves a colossus."""

    attacker: Character
    segment: Adversary


def follow_up(world: World) -> None:
    facts = list(world.facts)
    _for_colossi(world, facts)
    _for_werewolves(world, facts)
    watch_fliers(world, list(world.facts))
    burn_down(world)
    if world.has_read(Calendar):  # or time can't have passed
        discharge_the_well(world)


def _for_werewolves(world: World, facts: list[Fact]) -> None:
    for fact in facts:
        if isinstance(fact, Wounded) and is_a(world, fact.character, Transformation.WEREWOLF):
            nature = nature_of(world, fact.character)
            hits = (
                hit.id
                for hit in facts
                if isinstance(hit, Hit) and hit.creature is fact.character and hit.dealt == 1
            )
            nature.stirred_by = "" if nature.may_shift else next(hits, "")
            nature.may_shift = True
        elif isinstance(fact, StressFull) and nature_of(world, fact.character).shifted:
            frenzy(world, fact.character)
        elif isinstance(fact, Softened):
            nature = nature_of(world, fact.character)
            nature.may_shift &= nature.stirred_by != fact.hit
            if nature.bitten_by == fact.hit:
                nature.lycanthropy, nature.bitten_by = None, ""
                world.report(Transformed(fact.character, None))


def _for_colossi(world: World, facts: list[Fact]) -> None:
    wounded = [(fact, fact.creature) for fact in facts if isinstance(fact, Hit)]
    for hit, creature in wounded:
        if isinstance(creature, Adversary):
            fight.after_hit(world, hit, creature)
    for fact in facts:
        if isinstance(fact, Defeated):
            fight.after_destruction(world, fact.creature)
        if isinstance(fact, Reminder) and any(
            word in fact.feature.text.lower() for word in _MOVES_ITS_TARGET
        ):
            for _, part in wounded[:1]:
                if isinstance(part, Adversary) and part.framework:
                    world.report(Unmoved(fact.character, part))
