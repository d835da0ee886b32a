"""Rolling damage, and what it does to whoever takes it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from pydantic import Field

from mechanics.core.abilities.changes import Immune, Raise, Resist, Take
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About, end_conditions
from mechanics.core.characters.resources import keeps_sheets, mark_armor, mark_hp, soften_hit
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Agenda, bars, happen, require_unbarred
from mechanics.core.dice.expression import DiceText, Rolled, RolledPool, parse
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import (
    Adversary,
    Combatant,
    bonuses_of,
    change_hp,
    whole_of,
    with_whole,
)
from mechanics.core.fights.paying import (
    set_off,
)
from mechanics.core.fights.plans import raised
from mechanics.core.fights.scope import Scope, scopes, standing
from mechanics.core.state.entities import Model
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Bonus, DamageType, Stat, Until
from mechanics.core.text import Name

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
    bonuses: list[Bonus] = Field(default_factory=list)
    type: DamageType = DamageType.PHYSICAL
    direct: bool = False
    mixed: bool = False  # physical and magic at once
    half: bool = False
    times: int = 1
    repeats: int = Field(1, ge=1, le=99)  # hits that are combined, each with these dice and bonuses
    criticals: int = Field(1, ge=1, le=99)  # how many of them a critical stands for
    doublings: int = Field(0, ge=0, le=9)  # of the whole, bonuses and all
    ones: int = 1  # what a die that shows 1 counts as
    maxed: int = 0  # the sides of a die that is not rolled, which a critical adds all the same
    severity: int = 0  # in place of dice
    hp_more: list[Bonus] = Field(default_factory=list)
    sources: list[Name] = Field(default_factory=list)  # abilities that changed it, other than by a bonus
    told: bool = False  # its dice were rolled and shown earlier
    scales: bool = True  # its first dice go by Proficiency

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
    def from_ones(self) -> int:
        pools = (part for part in self.rolled.parts if isinstance(part, RolledPool))
        kept = (face for pool in pools for n, face in enumerate(pool.faces) if n not in pool.dropped)
        return (self.plan.ones - 1) * sum(face == 1 for face in kept)

    @property
    def total(self) -> int:
        plan = self.plan
        total = (1 << plan.doublings) * max(
            0,
            (self.rolled.total + self.from_ones) * plan.times
            + self.critical
            + sum(b.amount for b in plan.bonuses),
        )
        return (total + 1) // 2 if plan.half else total


@dataclass(frozen=True)
class Cause:
    """What is behind some damage, as far as abilities care."""

    dealer: Creature | None = None
    moment: Moment = field(default_factory=Moment)
    hp_more: Sequence[Bonus] = ()
    severity: int = 0  # whatever the amount
    agreed: Sequence[Scope] = ()  # choices of the target's side, already paid for
    redirected: bool = False


NO_CAUSE = Cause()


@dataclass(frozen=True)
class Shielded(About):
    guard: Creature
    feature: str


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
    id: str  # for the Armor Slot button, with any HP past 1 after a dash; empty when none is on offer
    shifts: list[Bonus]  # to the HP
    dealer: Creature | None
    moment: Moment

    @property
    def dealers_moment(self) -> Moment:
        """An adversary marks no more HP than it had. A character's overkill counts, since armor meets it."""
        return self.moment if self.creature.is_pc else self.moment.but(marked=self.marked)


@dataclass(frozen=True)
class Softened(Fact):
    character: Character
    hit: str


def roll_damage(world: World, plan: DamagePlan, critical: bool = False) -> DamageRoll:
    expression = parse(plan.dice)
    added = (expression.highest_faces + plan.maxed) * plan.criticals * critical
    if plan.repeats > 1:
        expression = parse("+".join([plan.dice] * plan.repeats))
        plan = plan.quick_copy(
            {"bonuses": [b._replace(amount=b.amount * plan.repeats) for b in plan.bonuses]}
        )
    roll = DamageRoll(plan, expression.roll(world.dice), added)
    world.report(roll)
    return roll


def thresholds(world: World, creature: Combatant) -> tuple[int | None, int | None]:
    """A segment has its framework's, changed by the conditions of both."""
    limits: list[int | None] = []
    raises = standing(world, creature, Raise)
    for stat in (Stat.MAJOR, Stat.SEVERE):
        more = sum(bonus.amount for bonus in raised(world, creature, stat, "thresholds")) if raises else 0
        if isinstance(creature, Character):
            limits.append(creature.stat(stat) + more)
        else:
            whole = whole_of(world, creature)
            base = whole.major if stat is Stat.MAJOR else whole.severe
            limits.append(base and base + more + sum(b.amount for b in bonuses_of(world, creature, stat)))
    return limits[0], limits[1]


def severity_of(amount: int, major: int | None, severe: int | None, massive: bool) -> int:
    if severe is not None and amount >= max(1, severe):
        return MASSIVE if massive and amount >= 2 * severe else SEVERE
    return MAJOR if major is not None and amount >= max(1, major) else min(amount, 1)


def _withstood(world: World, creature: Combatant, amount: int, type: DamageType) -> list[Bonus]:
    """Immunity or resistance, with the damage left after it."""
    bodies = with_whole(world, creature)
    if any(type in b.immune_to for b in bodies) or any(
        type in c.immune for _, c in standing(world, creature, Immune)
    ):
        return [Bonus("immune", 0)]
    if any(type in b.resists for b in bodies) or any(
        type in c.resist for _, c in standing(world, creature, Resist)
    ):
        return [Bonus("resisted", (amount + 1) // 2)]
    return []


def _severity(world: World, creature: Combatant, amount: int) -> int:
    return severity_of(amount, *thresholds(world, creature), world.one(Settings).massive_damage)


def _as_type(world: World, creature: Combatant, amount: int, type: DamageType, cause: Cause) -> Moment:
    left = steps[-1].amount if (steps := _withstood(world, creature, amount, type)) else amount
    severity = cause.severity or _severity(world, creature, left)
    return cause.moment.but(types=[type], damage=left, severity=severity, marked=severity)


def _takes(rules: Iterable[Scope]) -> list[tuple[Scope, Take]]:
    return [(scope, change) for scope in rules for change in scope.clause.rule.do if isinstance(change, Take)]


def _own_rules(world: World, creature: Combatant, moment: Moment, cause: Cause) -> list[Scope]:
    found = scopes(world, creature, When.TAKING_DAMAGE, moment, cause.dealer) if moment.severity else ()
    return [scope for scope in found if scope.automatic]


def _after(amount: int, change: Take, by: int) -> int:
    changed = {"less": amount - by, "more": amount + by, "half": (amount + 1) // 2, "double": 2 * amount}
    return 0 if change.take == "nothing" else max(0, changed.get(change.take, amount))


def foreseen(
    world: World, creature: Combatant, amount: int, types: Iterable[DamageType], cause: Cause
) -> Moment:
    """A hit before any ability changes it. One of several types lands as the one withstood least."""

    def left(moment: Moment) -> int:
        amount = moment.damage
        for scope, change in _takes(_own_rules(world, creature, moment, cause)):
            amount = _after(amount, change, scope.plain(change.amount))
        return amount

    moments = [_as_type(world, creature, amount, type, cause) for type in dict.fromkeys(types)]
    return max(moments, key=left) if len(moments) > 1 else moments[0]


def _can_use_armor(world: World, character: Character) -> bool:
    if bars(world, character, "use armor"):
        return False
    if not keeps_sheets(world):
        return character.stat(Stat.ARMOR_SCORE) > 0
    past_saving = character.made_death_move and not character.hp.free
    return character.stat(Stat.ARMOR_SCORE) > character.armor_marked and not past_saving


def _apply(takes: Iterable[tuple[Scope, Take]], amount: int, steps: list[Bonus], shifts: list[Bonus]) -> int:
    for scope, change in takes:
        by = scope.number(change.amount)
        if change.take.startswith("hp"):
            shifts.append(Bonus(scope.name, by if change.take == "hp more" else -by))
        elif change.take != "over":
            steps.append(Bonus(scope.name, amount := _after(amount, change, by)))
    return amount


def take_damage(
    world: World,
    creature: Combatant,
    amount: int,
    type: DamageType | Iterable[DamageType],
    direct: bool = False,
    armor: bool | None = None,
    cause: Cause = NO_CAUSE,
) -> Hit:
    """Hit a checked target now. `armor` says whether a character marks a slot; None leaves them the choice.

    Immunity and resistance come first, then abilities, then thresholds.
    """
    types = [type] if isinstance(type, DamageType) else list(type)
    moment = foreseen(world, creature, amount, types, cause)
    own = _own_rules(world, creature, moment, cause)
    for scope in own:
        set_off(scope)
    takes = _takes([*own, *cause.agreed])
    for scope, change in [] if cause.redirected else takes:
        if (
            change.take == "over"
            and isinstance(guard := scope.bearer, Adversary | Character)
            and guard.in_scene
        ):
            world.report(Shielded(creature, guard, scope.name))
            return take_damage(
                world, guard, amount, types, direct, cause=replace(cause, agreed=(), redirected=True)
            )
    reductions, shifts = _withstood(world, creature, amount, moment.types[0]), list(cause.hp_more)
    taken, limits = _apply(takes, moment.damage, reductions, shifts), thresholds(world, creature)
    severity = cause.severity or severity_of(taken, *limits, world.one(Settings).massive_damage)
    marks = max(0, severity + sum(shift.amount for shift in shifts)) if severity else 0
    armored, id = False, ""
    if isinstance(creature, Adversary):
        creature.engaged = True
        marks = creature.hp.free if creature.defeated or (marks and limits[0] is None) else marks
    elif marks and not direct:
        if armor:
            require_unbarred(world, creature, "use armor")
            armored, marks = True, marks - 1
        elif armor is None and _can_use_armor(world, creature):
            id = f"{world.new_id()}-{marks}" if marks > 1 else world.new_id()
            creature.open_hits = [*creature.open_hits, id][-_HITS_KEPT_OPEN:]
    hit = Hit(
        creature=creature,
        amount=amount,
        type=moment.types[0],
        direct=direct,
        reductions=reductions,
        thresholds=limits,
        severity=severity,
        armored=armored,
        dealt=marks,
        marked=min(marks, creature.hp.free),
        id=id,
        shifts=shifts if severity else [],
        dealer=cause.dealer,
        moment=moment.but(damage=taken, severity=severity - armored, marked=marks, softenable=id),
    )
    world.report(hit)
    _suffer(world, hit)
    return hit


def _suffer(world: World, hit: Hit) -> None:
    creature, dealers = hit.creature, [hit.dealer] if hit.dealer else []
    world.scratch(Agenda).hits.append(hit)
    if hit.severity:
        happen(world, When.DAMAGED, creature, dealers, hit.moment)
        for dealer in dealers:
            happen(world, When.DEALS_DAMAGE, dealer, [creature], hit.dealers_moment)
    if isinstance(creature, Character):
        if hit.armored:
            mark_armor(world, creature, 1, hit.dealt)
        mark_hp(world, creature, hit.dealt, dealers, hit.moment)
    elif hit.dealt:
        change_hp(world, creature, hit.dealt, told=True, dealer=hit.dealer, hit=hit.moment)
    ended = [Until.DAMAGED] * (hit.severity > 0) + [Until.SEVERE_DAMAGE] * (hit.severity >= SEVERE)
    for body in with_whole(world, creature):
        end_conditions(world, body, lambda held: held.until in ended)


def use_armor(world: World, character: Character, hit: str) -> None:
    """Mark an Armor Slot against a hit that has already landed."""
    if hit not in character.open_hits:
        raise RuleError(
            "That hit can't be softened any more. One Armor Slot per hit, before any healing or rest."
        )
    character.open_hits.remove(hit)
    mark_armor(world, character, 1, int(hit.partition("-")[2] or 1) - 1)
    soften_hit(world, character)
    world.scratch(Agenda).softened.add(hit)
    world.report(Softened(character, hit))
