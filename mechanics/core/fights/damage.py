"""Rolling damage, and what it does to whoever takes it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About, end_conditions
from mechanics.core.characters.resources import keeps_sheets, mark_armor, mark_hp, soften_hit
from mechanics.core.dice.expression import DiceText, Rolled, parse
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import (
    Adversary,
    Combatant,
    bonuses_of,
    change_hp,
    whole_of,
    with_whole,
)
from mechanics.core.gear.items import Power
from mechanics.core.state.entities import Model
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Bonus, DamageType, Stat, Until

MAJOR, SEVERE, MASSIVE = 2, 3, 4  # severities, which are also the HP they mark
_HITS_KEPT_OPEN = 5


class Defense(StrEnum):
    NONE = "none"
    RESISTANT = "resistant"
    IMMUNE = "immune"


def set_defense(creature: Combatant, type: DamageType, defense: Defense) -> None:
    for types, wanted in ((creature.resists, Defense.RESISTANT), (creature.immune_to, Defense.IMMUNE)):
        types[:] = [other for other in types if other is not type] + [type] * (defense is wanted)


class DamagePlan(Model):
    dice: DiceText
    bonuses: list[Bonus] = []
    type: DamageType = DamageType.PHYSICAL
    direct: bool = False
    mixed: bool = False  # physical and magic at once

    @classmethod
    def of(cls, dice: str, types: Collection[DamageType], direct: bool = False) -> Self:
        """Physical, if no type is given."""
        type = next(iter(types), DamageType.PHYSICAL)
        return cls(dice=dice, type=type, direct=direct, mixed=len(set(types)) > 1)

    @property
    def types(self) -> tuple[DamageType, ...]:
        return tuple(DamageType) if self.mixed else (self.type,)


@dataclass(frozen=True)
class DamageRoll(Fact):
    plan: DamagePlan
    rolled: Rolled
    critical: int  # what a critical added

    @property
    def total(self) -> int:
        return max(0, self.rolled.total + self.critical + sum(bonus.amount for bonus in self.plan.bonuses))


@dataclass(frozen=True)
class Hit(About):
    creature: Combatant
    amount: int
    type: DamageType
    direct: bool
    reductions: list[Bonus]  # each with the damage left after it
    thresholds: tuple[int | None, int | None]
    severity: int  # before armor
    armored: bool
    dealt: int  # HP, however few were left, so that a hidden total is not given away
    marked: int  # HP really lost
    id: str  # for the Armor Slot button; empty when none is on offer


@dataclass(frozen=True)
class Softened(Fact):
    character: Character
    hit: str


def roll_damage(world: World, plan: DamagePlan, critical: bool = False) -> DamageRoll:
    expression = parse(plan.dice)
    roll = DamageRoll(plan, expression.roll(world.dice), expression.highest_faces if critical else 0)
    world.report(roll)
    return roll


def thresholds(world: World, creature: Combatant) -> tuple[int | None, int | None]:
    """A segment has its framework's, changed by the conditions of both."""
    if isinstance(creature, Character):
        return creature.stat(Stat.MAJOR), creature.stat(Stat.SEVERE)
    whole = whole_of(world, creature)
    major, severe = (
        base and base + sum(bonus.amount for bonus in bonuses_of(world, creature, stat))
        for base, stat in ((whole.major, Stat.MAJOR), (whole.severe, Stat.SEVERE))
    )
    return major, severe


def severity_of(amount: int, major: int | None, severe: int | None, massive: bool) -> int:
    if severe is not None and amount >= max(1, severe):
        return MASSIVE if massive and amount >= 2 * severe else SEVERE
    return MAJOR if major is not None and amount >= max(1, major) else min(amount, 1)


def _reduced(world: World, creature: Combatant, amount: int, type: DamageType) -> tuple[list[Bonus], int]:
    """The steps by which a creature's defenses cut damage, and what is left."""
    bodies, steps = with_whole(world, creature), []
    if any(type in body.immune_to for body in bodies):
        return [Bonus("immune", 0)], 0
    if any(type in body.resists for body in bodies):
        amount = (amount + 1) // 2
        steps.append(Bonus("resisted", amount))
    if (
        type is DamageType.MAGIC
        and isinstance(creature, Character)
        and (ward := creature.kit.feature(Power.WARDED))
    ):
        amount = max(0, amount - creature.stat(Stat.ARMOR_SCORE))
        steps.append(Bonus(ward.name, amount))
    return steps, amount


def take_mixed_damage(
    world: World, creature: Combatant, amount: int, types: Iterable[DamageType], direct: bool = False
) -> Hit:
    """One hit of several types lands as the one that the creature withstands least."""
    worst = max(types, key=lambda type: _reduced(world, creature, amount, type)[1])
    return take_damage(world, creature, amount, worst, direct)


def _can_use_armor(world: World, character: Character) -> bool:
    if not keeps_sheets(world):
        return character.stat(Stat.ARMOR_SCORE) > 0
    past_saving = character.made_death_move and not character.hp.free
    return character.stat(Stat.ARMOR_SCORE) > character.armor_marked and not past_saving


def take_damage(
    world: World,
    creature: Combatant,
    amount: int,
    type: DamageType,
    direct: bool = False,
    armor: bool | None = None,
) -> Hit:
    """Hit a checked target. `armor` says whether a character marks a slot; None leaves them the choice."""
    reductions, taken = _reduced(world, creature, amount, type)
    limits = thresholds(world, creature)
    severity = marks = severity_of(taken, *limits, world.one(Settings).massive_damage)
    armored, id = False, ""
    if isinstance(creature, Adversary):
        creature.engaged = True
        marks = creature.hp.free if creature.defeated or (severity and limits[0] is None) else severity
    elif severity and not direct:
        if armor:
            armored, marks = True, severity - 1
        elif armor is None and _can_use_armor(world, creature):
            id = world.new_id()
            creature.open_hits = [*creature.open_hits, id][-_HITS_KEPT_OPEN:]
    hit = Hit(
        creature=creature,
        amount=amount,
        type=type,
        direct=direct,
        reductions=reductions,
        thresholds=limits,
        severity=severity,
        armored=armored,
        dealt=marks,
        marked=min(marks, creature.hp.free),
        id=id,
    )
    world.report(hit)
    if isinstance(creature, Character):
        if armored:
            mark_armor(world, creature, 1)
        mark_hp(world, creature, marks)
    elif marks:
        change_hp(world, creature, marks, told=True)
    ended = [Until.DAMAGED] * (severity > 0) + [Until.SEVERE_DAMAGE] * (severity >= SEVERE)
    for body in with_whole(world, creature):
        end_conditions(world, body, lambda held: held.until in ended)
    return hit


def deal(world: World, roll: DamageRoll, target: Combatant, critical: bool = True) -> Hit:
    """Without `critical`, this target is spared what a critical on another added."""
    total = roll.total if critical else replace(roll, critical=0).total
    return take_mixed_damage(world, target, total, roll.plan.types, roll.plan.direct)


def inflict(world: World, plan: DamagePlan, targets: Iterable[Combatant], critical: bool = False) -> None:
    """Roll once, and deal the result to each target."""
    roll = roll_damage(world, plan, critical)
    for target in targets:
        deal(world, roll, target)


def use_armor(world: World, character: Character, hit: str) -> None:
    """Mark an Armor Slot against a hit that has already landed."""
    if hit not in character.open_hits:
        raise RuleError(
            "That hit can't be softened any more. One Armor Slot per hit, before any healing or rest."
        )
    character.open_hits.remove(hit)
    mark_armor(world, character, 1)
    soften_hit(world, character)
    world.report(Softened(character, hit))
