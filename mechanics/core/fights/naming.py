"""Finding a character or an adversary by name, when one of each may bear it."""

from collections import Counter
from typing import NamedTuple

from mechanics.core.errors import RuleError, suggesting
from mechanics.core.fights.adversary import Combatant, combatants
from mechanics.core.remedies import Remedy
from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, find, find_several, spelling

_NOUN = "character or adversary"


class _Called(NamedTuple):
    name: str
    creature: Combatant | None  # None for a name that two bear

    @property
    def aliases(self) -> list[str]:
        return self.creature.aliases if self.creature else []

    def one(self) -> Combatant:
        if self.creature is None:
            raise RuleError(
                f"A character and an adversary are both called {self.name}. "
                f"Say {_qualified(self.name, 'character')} or {_qualified(self.name, 'adversary')}."
            )
        return self.creature


def _qualified(name: str, noun: str) -> str:
    return f"{name[: NAME_LENGTH - 12]} ({noun})"


def _roll_call(world: World, to_gm: bool) -> list[_Called]:
    everyone = combatants(world, to_gm)
    bearers = Counter(spelling(creature.name) for creature in everyone)
    twins = [creature for creature in everyone if bearers[spelling(creature.name)] > 1]
    return [
        *(_Called(c.name, c if bearers[spelling(c.name)] == 1 else None) for c in everyone),
        *(_Called(_qualified(c.name, c.noun), c) for c in twins),
    ]


def typed_names(world: World, creatures: list[Combatant], to_gm: bool) -> list[str]:
    """What to type for each of these."""
    names = {called.creature.key: called.name for called in _roll_call(world, to_gm) if called.creature}
    return [names[creature.key] for creature in creatures]


def find_combatant(world: World, name: str, to_gm: bool = False) -> Combatant:
    return find(name, _roll_call(world, to_gm), _NOUN).one()


def find_targets(world: World, typed: str, to_gm: bool = False) -> list[Combatant]:
    """The creatures in a comma-separated list, each once."""
    with suggesting(Remedy.TRACK_TARGET):
        found = find_several(typed, _roll_call(world, to_gm), _NOUN)
    return list({target.key: target for target in map(_Called.one, found)}.values())
