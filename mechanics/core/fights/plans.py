"""How abilities change a roll: first the roller's own, in the order that it has them, and then others'."""

import re
from collections.abc import Collection

from mechanics.core.abilities.changes import Change, DualityDie, Raise, Tilt
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import flat
from mechanics.core.creatures.creature import Creature
from mechanics.core.fights.paying import (
    pay_for,
)
from mechanics.core.fights.scope import Scope, standing
from mechanics.core.rolls.duality import RollPlan
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, Stat

_DICE = re.compile("([+-]?)([0-9]*)d([0-9]+)")


def raised(world: World, creature: Creature, *which: str, other: Creature | None = None) -> list[Bonus]:
    """What abilities add to a number, beyond what a character's sheet already shows."""
    return [
        Bonus(scope.name, scope.plain(change.amount))
        for scope, change in standing(world, creature, Raise, other=other)
        if change.bonus in which and not (creature.is_pc and scope.clause.rule.is_constant)
    ]


def _add(plan: RollPlan, scope: Scope, amount: str) -> None:
    """Dice are thrown with the roll, so that its card shows them."""
    text = scope.text(amount)
    for sign, count, sides in _DICE.findall(text):
        plan.dice += [(scope.name, int(sides), -1 if sign == "-" else 1)] * int(count or 1)
    if by := flat(_DICE.sub(r"\g<1>0", text)):
        plan.bonuses.append(Bonus(scope.name, by))


def apply_to_roll(
    world: World,
    roller: Creature,
    plan: RollPlan,
    rolls: Collection[str],
    moment: Moment,
    target: Creature | None = None,
) -> None:
    """With a target, only what depends on that target is added."""
    names = {*rolls, *[Stat.ATTACK] * ("attacks" in rolls)}
    if "all" in rolls:
        names |= {"spellcast"} if moment.spell else set()
    traits = {moment.trait, "traits"} if "all" in rolls and moment.trait else set()
    for scope, change in standing(world, roller, Change, moment, target):
        if bool(target) != scope.about_other:
            continue
        counted = names if scope.clause.rule.is_constant else names | traits  # a sheet shows the others
        if scope.clause.rule.cost.model_fields_set and not scope.automatic:
            continue
        if isinstance(change, Raise) and change.bonus in counted:
            _add(plan, scope, change.amount)
        elif isinstance(change, Tilt) and change.rolls in names:
            sources = plan.advantages if change.edge == "advantage" else plan.disadvantages
            sources += [scope.name] * (scope.name not in sources)
        elif isinstance(change, DualityDie) and "all" in names and change.die != "help":
            setattr(plan, f"{change.die}_sides", change.sides)
        else:
            continue
        if not moment.practice:
            pay_for(scope)


def defend(world: World, target: Creature, plan: RollPlan, moment: Moment, roller: Creature | None) -> None:
    """Conditions that give the same edge count once."""
    conditions: set[str] = set()
    for scope, change in standing(world, target, Tilt, moment, roller):
        if change.rolls not in ("rolls against", *["attacks against"] * moment.attack):
            continue
        sources = plan.advantages if change.edge == "advantage" else plan.disadvantages
        if not scope.clause.condition:
            sources.append(scope.name)
        elif change.edge not in conditions:
            conditions.add(change.edge)
            sources.append(f"{target.name} is {scope.name}")
