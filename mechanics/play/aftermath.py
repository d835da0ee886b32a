"""What other systems make of an action's wounds and defeats, wherever they came from. It runs once, last."""

from dataclasses import dataclass

from mechanics.colossus import fight
from mechanics.core.adversary import Adversary, Defeated
from mechanics.core.character import Character
from mechanics.core.damage import Hit
from mechanics.core.world import Fact, World
from mechanics.play.attack import Reminder

_MOVES_ITS_TARGET = ("pull", "push", "drag", "knock")


@dataclass(frozen=True)
class Unmoved(Fact):
    """A push or a pull moves the attacker, since nothing moves a colossus."""

    attacker: Character
    segment: Adversary


def follow_up(world: World) -> None:
    facts = list(world.facts)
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
