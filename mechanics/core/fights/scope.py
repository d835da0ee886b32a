"""One rule at one moment: whether it applies, and what its amounts come to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from mechanics.core.abilities.changes import Change, Raise
from mechanics.core.abilities.held import NO_MOMENT, Moment
from mechanics.core.abilities.terms import SEVERITIES, Given, When, Whose, filled, flat, has_dice
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import (
    ALL,
    fear,
)
from mechanics.core.creatures.clauses import Clause
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import bearer_passes, clauses_on
from mechanics.core.dice.expression import Rolled, parse
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.gear.items import Weapon
from mechanics.core.lore.perks import Perk
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.core.text import fold

if TYPE_CHECKING:
    from mechanics.core.fights.damage import DamagePlan

C = TypeVar("C", bound=Change)

_FLAGS = {"melee", "attack", "standard", "blight", "spell", "reaction", "experience", "consumable"}


@dataclass(frozen=True)
class AmountRolled(About):
    source: str
    rolled: Rolled


def _named_as(creature: Creature, names: Sequence[str]) -> bool:
    return any(fold(name) in fold(creature.stock_name) for name in names)


@dataclass
class Scope:
    world: World
    clause: Clause
    moment: Moment = field(default_factory=lambda: NO_MOMENT)
    targets: list[Combatant] = field(default_factory=list)
    attacker: Creature | None = None
    critical_on: list[Combatant] = field(default_factory=list)
    attack: Moment | None = None  # the attack of its own that it is in the middle of
    extra: str = ""  # on that attack's standard damage
    repeats: int = 1  # hits whose damage is combined
    criticals: int = 1  # how many of them a critical stands for
    shared: dict[str, int] | None = None  # damage rolled once for everyone in a call
    difficulty: int | None = None  # of that call
    call: Key | None = None
    rolled: dict[str, "DamagePlan"] = field(default_factory=dict)  # a character's, for all their calls

    @classmethod
    def of(
        cls, world: World, clause: Clause, subject: Creature, others: Sequence[Creature], moment: Moment
    ) -> "Scope":
        aimed = [subject] if clause.rule.whose in (Whose.PC, Whose.ALLY, Whose.FOE) else others
        targets = [c for c in aimed if isinstance(c, (Adversary, Character))] if aimed else []
        return cls(world, clause, moment, targets, next(iter(others), None))

    @property
    def bearer(self) -> Creature:
        return self.clause.bearer

    @property
    def name(self) -> str:
        return self.clause.held.name

    @property
    def source(self) -> Creature | None:
        """Whoever is behind the rule: for a condition's, its imposer."""
        condition = self.clause.condition
        return self.world.get(Creature, condition.imposer) if condition else self.bearer

    @property
    def id(self) -> tuple[Key, str]:
        return self.bearer.key, self.clause.id

    @property
    def automatic(self) -> bool:
        """A rule whose option was named before the roll has been chosen already."""
        return not self.clause.rule.is_a_choice or bool(self.clause.rule.given.declared)

    @property
    def about_other(self) -> bool:
        """Whether its tests look at the other side of a roll or a hit."""
        return self.clause.rule.given.about_target and self.clause.rule.whose in (Whose.SELF, Whose.SOURCE)

    @property
    def chooser(self) -> Key | None:
        """A character decides about their own abilities, and about what only they would pay for."""
        rule, source = self.clause.rule, self.source
        if not self.bearer.is_pc or (self.clause.condition and not (source and source.is_pc)):
            pays = self.bearer.is_pc and rule.cost.model_fields_set & {"hope", "stress", "hp"}
            return self.bearer.key if pays and not rule.given.ask else None
        return self.bearer.key

    @property
    def early(self) -> bool:
        """Whether it changes a character's damage when the attack is declared, as gear does."""
        held, settled = self.clause.held, not (self.about_other or self.clause.rule.given.result)
        return (
            self.automatic and settled and self.bearer.is_pc and (held.item is not None or held.giver is None)
        )

    @property
    def perk(self) -> Perk | None:
        return giver if isinstance(giver := self.clause.held.giver, Perk) else None

    def at(self, targets: Sequence[Combatant]) -> "Scope":
        scope = object.__new__(Scope)
        scope.__dict__ = self.__dict__ | {"targets": list(targets)}
        return scope

    def allies(self) -> list[Combatant]:
        side: Sequence[Combatant] = party(self.world) if self.bearer.is_pc else self.world.all(Adversary)
        return [ally for ally in side if ally.in_scene and ally is not self.bearer]

    def kin(self) -> list[Combatant]:
        return [ally for ally in self.allies() if ally.stock_name == self.bearer.stock_name]

    def countdown(self, name: str) -> Countdown | None:
        owners = {creature.key for creature in (self.bearer, self.source) if creature}
        ours = (c for c in self.world.all(Countdown) if c.owner in owners and c.called == name and c.left)
        return next(ours, None)

    def variable(self, name: str) -> int:
        name = name.removeprefix("source_")
        if name in ("count", "last", "marked", "damage", "total", "hope_die", "fear_die", "picked"):
            return int(getattr(self.moment, name))
        if name.startswith("target_"):
            return max((target.variable(name.removeprefix("target_")) for target in self.targets), default=0)
        match name:
            case "targets":
                return len(self.targets)
            case "tokens":
                return self.clause.tokens
            case "pcs":
                return len(party(self.world))
            case "allies":
                return len(self.allies())
            case "kin":
                return len(self.kin())
            case "fear":
                return fear(self.world)
        return self.bearer.variable(name)

    def text(self, amount: str) -> str:
        """With its variables filled in."""
        if "{" not in amount:
            return amount
        return filled(amount.replace("{amount}", self.clause.held.amount), self.variable)

    def plain(self, amount: str, all: int = ALL) -> int:
        """With no die rolled."""
        return all if amount == "all" else flat(self.text(amount))

    def signed(self, amount: str, screened: bool = False) -> int:
        dice = self.world.screened_dice if screened else self.world.dice
        rolled = parse(text := self.text(amount)).roll(dice)
        if has_dice(text) and not screened:
            self.world.report(AmountRolled(self.bearer, self.name, rolled))
        return rolled.total

    def number(self, amount: str, all: int = ALL, screened: bool = False) -> int:
        if amount.isdigit():  # as most are
            return min(ALL, int(amount))
        return all if amount == "all" else min(ALL, max(0, self.signed(amount, screened)))

    def _difficulty(self, target: Combatant) -> int:
        if not isinstance(target, Adversary):
            return 0
        raises = standing(self.world, target, Raise, other=self.bearer)
        return target.difficulty + sum(own.plain(c.amount) for own, c in raises if c.bonus == "difficulty")

    def _beats(self, target: Combatant) -> bool:
        return "critical" in self.moment.result or self.moment.total >= self._difficulty(target)

    def suits(self, given: Given, target: Combatant) -> bool:
        if not given.model_fields_set:
            return True
        hope = target.hope if isinstance(target, Character) else 0
        imposer = self.clause.owner if given.mine else None
        return all(
            (
                given.target in (None, "pc" if target.is_pc else "adversary"),
                not given.target_named or _named_as(target, given.target_named),
                not given.target_has or target.has(given.target_has, imposer),
                not target.has(given.target_lacks, imposer),
                given.target_hope_below is None or hope < given.target_hope_below,
                given.target_stress_full in (None, not target.stress.free),
                target.hp.free < (given.target_hp_free_below or ALL + 1),
                not given.target_difficulty_below or self._difficulty(target) < given.target_difficulty_below,
                given.target_beaten is None or given.target_beaten == self._beats(target),
            )
        )

    def holds(self, given: Given) -> bool:
        """Every test but those on the target."""
        now, item = self.moment, self.clause.held.item
        return not given.model_fields_set or (
            bearer_passes(self.clause, given)
            and (not given.declared or given.declared in now.declared)
            and (given.weapon != "this" or (item is not None and item.name == now.weapon))
            and (given.weapon != "any" or now.armed)
            and (given.weapon not in ("primary", "beside") or now.primary)
            and (given.weapon != "beside" or (isinstance(item, Weapon) and item.name != now.weapon))
            and all(
                getattr(given, flag) in (None, getattr(now, flag)) for flag in _FLAGS & given.model_fields_set
            )
            and set(given.result) <= {*now.result, *["unsuccessful"] * ("success" not in now.result)}
            and given.die in (None, now.hope_die, now.fear_die)
            and given.hope_die in (None, now.hope_die)
            and (given.last or 0) <= now.last < (given.last_below or ALL + 1)
            and (not given.trait or now.trait in given.trait)
            and given.type in (None, *now.types)
            and SEVERITIES.get(given.severity or "", 0)
            <= now.severity
            < SEVERITIES.get(given.severity_below or "", ALL)
            and (given.marked or 0) <= now.marked < (given.marked_below or ALL + 1)
            and len(self.targets) >= (given.targets or 0)
            and self.repeats >= (given.hits or 0)
            and (given.fear is None or fear(self.world) >= given.fear)
            and (not given.present or any(_named_as(ally, given.present) for ally in self.allies()))
            and given.countdown in ("", now.countdown)
            and (not given.running or self.countdown(given.running) is not None)
            and (not given.stopped or self.countdown(given.stopped) is None)
            and given.rest in (None, now.rest)
        )

    def narrowed(self) -> "Scope | None":
        """Aimed at those for whom its rule's tests hold, if they do."""
        given, scope = self.clause.rule.given, self
        if not given.model_fields_set:
            return self
        if given.about_target and (self.targets or not self.clause.rule.targets):
            scope = self.at([target for target in self.targets if self.suits(given, target)])
            if not scope.targets:
                return None
        return scope if scope.holds(given) else None

    @property
    def uses_left(self) -> int | None:
        rule = self.clause.rule
        return (
            rule.uses - self.bearer.usage.spent.get(rule.per, {}).get(self.clause.id, 0)
            if rule.uses
            else None
        )

    def least(self, amount: str) -> int:
        if amount.isdigit():
            return int(amount)
        return 1 if amount == "all" or has_dice(self.text(amount)) else self.number(amount)


def _applying(
    world: World, clause: Clause, creature: Creature, moment: Moment, other: Creature | None
) -> Scope | None:
    scope = Scope.of(world, clause, creature, [other] if other else [], moment).narrowed()
    return scope if scope and scope.uses_left != 0 else None


def scopes(
    world: World, creature: Creature, when: When, moment: Moment | None = None, other: Creature | None = None
) -> Iterator[Scope]:
    """The rules that apply to a creature just now, and have uses left."""
    moment = moment or NO_MOMENT
    for clause in clauses_on(world, creature, when, moment.weapon):
        if scope := _applying(world, clause, creature, moment, other):
            yield scope


def standing(
    world: World,
    creature: Creature,
    kind: type[C],
    moment: Moment | None = None,
    other: Creature | None = None,
) -> list[tuple[Scope, C]]:
    """The changes of a kind that hold for a creature."""
    moment, found = moment or NO_MOMENT, []
    for clause in clauses_on(world, creature, When.ALWAYS, moment.weapon, kind):
        if scope := _applying(world, clause, creature, moment, other):
            found += [(scope, change) for change in clause.rule.do if isinstance(change, kind)]
    return found
