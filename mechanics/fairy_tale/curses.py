"""Curses. The victim holds the Cursed condition, and the cure is kept apart from them."""

from typing import ClassVar

from mechanics.core.characters.conditions import add_condition, end_conditions
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.world import World
from mechanics.core.stats import Modifiers, Stat, Trait, Until
from mechanics.core.text import Text, find, listed, spelling
from mechanics.fairy_tale.remedies import Remedy

CURSED = "Cursed"
_ADVERSARY_STATS = {Stat.MAJOR, Stat.SEVERE, Stat.ATTACK, Stat.DAMAGE}


def is_curse(held: Condition) -> bool:
    return held.name == CURSED and held.until is Until.LIFTED


class Curse(Entity, kind="curse"):
    most: ClassVar[int] = 100
    unique_names: ClassVar[bool] = False  # one curse may have several victims

    victim: Key
    cure: Text
    effect: Text = ""
    revealed: bool = False  # the cure

    @property
    def hidden(self) -> bool:
        return True

    def imposes(self, held: Condition) -> bool:
        return is_curse(held) and spelling(held.source) == spelling(self.name)


def victim_of(world: World, curse: Curse) -> Creature:
    return world.need(Creature, curse.victim)


def condition_of(world: World, curse: Curse) -> Condition | None:
    return next(filter(curse.imposes, victim_of(world, curse).conditions), None)


def known_curses(world: World, to_gm: bool) -> list[Curse]:
    return [curse for curse in world.all(Curse) if to_gm or not victim_of(world, curse).hidden]


def find_curse(world: World, name: str, victim: Combatant | None) -> Curse:
    curses = [curse for curse in world.all(Curse) if not victim or curse.victim == victim.key]
    first = find(name, curses, f"curse on {victim.name}" if victim else "curse")
    victims = [
        victim_of(world, curse).name for curse in curses if spelling(curse.name) == spelling(first.name)
    ]
    if len(victims) > 1:
        raise RuleError(f"Several bear {first.name}. Name one in “target”, like {listed(victims[:3], 'or')}.")
    return first


def _modifiers(victim: Creature, stat: Trait | Stat | None, amount: int | None) -> Modifiers:
    if (stat is None) != (amount is None):
        raise RuleError("Give both a “stat” and an “amount”, or neither.")
    if stat and isinstance(victim, Adversary) and stat not in _ADVERSARY_STATS:
        raise RuleError("A curse can change an adversary's thresholds, attack rolls or damage rolls.")
    return {stat: amount} if stat and amount else {}


def _require_free(world: World, victim: Creature, name: str) -> None:
    if any(
        curse.victim == victim.key and spelling(curse.name) == spelling(name) for curse in world.all(Curse)
    ):
        raise RuleError(f"{victim.name} already bears {name}.", Remedy.EDIT_CURSE)


def afflict(
    world: World,
    curse: Curse,
    stat: Trait | Stat | None = None,
    amount: int | None = None,
    imposes: str | None = None,
) -> Curse:
    victim = victim_of(world, curse)
    _require_free(world, victim, curse.name)
    held = Condition(
        name=CURSED,
        until=Until.LIFTED,
        source=curse.name,
        effects=[imposes] if imposes else [],
        modifiers=_modifiers(victim, stat, amount),
    )
    add_condition(world, victim, held)
    return world.add(curse)


def alter(
    world: World, curse: Curse, name: str | None, stat: Trait | Stat | None, amount: int | None
) -> None:
    """Rename a curse, or set what it adds to one number. An amount of 0 leaves that number alone again."""
    victim, held = victim_of(world, curse), condition_of(world, curse)
    changes = _modifiers(victim, stat, amount)
    if name and spelling(name) != spelling(curse.name):
        _require_free(world, victim, name)
    curse.name = name or curse.name
    if held:
        held.source = curse.name
        if stat:
            held.modifiers = {s: by for s, by in held.modifiers.items() if s is not stat} | changes
            add_condition(world, victim, held)


def reveal_cure(world: World, curse: Curse) -> None:
    if (victim := victim_of(world, curse)).hidden:
        raise RuleError(f"{victim.name} is itself a secret.", Remedy.REVEAL_VICTIM)
    if curse.revealed:
        raise RuleError("That cure is already known.")
    curse.revealed = True


def lift(world: World, curse: Curse) -> None:
    end_conditions(world, victim_of(world, curse), curse.imposes)
    world.remove(curse)
