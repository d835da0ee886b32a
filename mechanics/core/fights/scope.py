"""One rule at one moment: whether it applies, what its amounts come to, and paying for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from mechanics.core.abilities.changes import Change
from mechanics.core.abilities.effects import Step
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import SEVERITIES, Cost, Given, Per, When, Whose, filled, flat, has_dice
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import (
    ALL,
    fear,
    mark_hp,
    require_fear,
    require_hope,
    require_stress_free,
    spend_fear,
    spend_hope,
    spend_stress,
)
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Agenda, Clause, Trigger, bearer_passes, clauses_on
from mechanics.core.dice.expression import Rolled, parse
from mechanics.core.fights.adversary import Adversary, Combatant, change_hp, change_stress, whole_of
from mechanics.core.gear.items import Weapon
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.core.text import fold

C = TypeVar("C", bound=Change)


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
    moment: Moment = field(default_factory=Moment)
    targets: list[Combatant] = field(default_factory=list)
    attacker: Creature | None = None
    critical_on: list[Combatant] = field(default_factory=list)
    attack: Moment | None = None  # the attack of its own that it is in the middle of
    extra: str = ""  # on that attack's standard damage
    repeats: int = 1  # hits whose damage is combined
    shared: dict[str, int] | None = None  # damage rolled once for everyone in a call
    difficulty: int | None = None  # of that call

    @classmethod
    def of(
        cls, world: World, clause: Clause, subject: Creature, others: Sequence[Creature], moment: Moment
    ) -> "Scope":
        aimed = [subject] if clause.rule.whose in (Whose.PC, Whose.ALLY) else others
        targets = [c for c in aimed if isinstance(c, Character | Adversary)]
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
        """A character decides what only they would pay for. The GM decides the rest."""
        rule = self.clause.rule
        theirs = self.bearer.is_pc and rule.cost.model_fields_set & {"hope", "stress", "hp"}
        return self.bearer.key if theirs and not (rule.given.ask or rule.targets or rule.count) else None

    def at(self, targets: Sequence[Combatant]) -> "Scope":
        return replace(self, targets=list(targets))

    def allies(self) -> list[Combatant]:
        side: Sequence[Combatant] = party(self.world) if self.bearer.is_pc else self.world.all(Adversary)
        return [ally for ally in side if ally.in_scene and ally is not self.bearer]

    def kin(self) -> list[Combatant]:
        return [ally for ally in self.allies() if ally.stock_name == self.bearer.stock_name]

    def countdown(self, name: str) -> Countdown | None:
        owners = {creature.key for creature in (self.bearer, self.source) if creature}
        ours = (c for c in self.world.all(Countdown) if c.owner in owners and c.called == name and c.left)
        return next(ours, None)

    def _variable(self, name: str) -> int:
        if name in ("count", "last", "marked", "damage"):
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
        text = filled(amount.replace("{amount}", self.clause.held.amount), self._variable)
        return re.sub(r"\b0d[0-9]+", "0", text)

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
        return all if amount == "all" else min(ALL, max(0, self.signed(amount, screened)))

    def suits(self, given: Given, target: Combatant) -> bool:
        hope = target.hope if isinstance(target, Character) else 0
        return all(
            (
                given.target in (None, "pc" if target.is_pc else "adversary"),
                not given.target_named or _named_as(target, given.target_named),
                not given.target_has or target.has(given.target_has),
                not target.has(given.target_lacks),
                given.target_hope_below is None or hope < given.target_hope_below,
                given.target_stress_full in (None, not target.stress.free),
            )
        )

    def holds(self, given: Given) -> bool:
        """Every test but those on the target."""
        now, item = self.moment, self.clause.held.item
        return (
            bearer_passes(self.clause, given)
            and (not given.declared or given.declared in now.declared)
            and (given.weapon != "this" or (item is not None and item.name == now.weapon))
            and (given.weapon not in ("primary", "beside") or now.primary)
            and (given.weapon != "beside" or (isinstance(item, Weapon) and item.name != now.weapon))
            and all(
                getattr(given, flag) in (None, getattr(now, flag))
                for flag in ("melee", "attack", "standard", "blight")
            )
            and set(given.result) <= set(now.result)
            and (not given.trait or now.trait in given.trait)
            and given.type in (None, *now.types)
            and SEVERITIES.get(given.severity or "", 0)
            <= now.severity
            < SEVERITIES.get(given.severity_below or "", ALL)
            and (given.marked or 0) <= now.marked < (given.marked_below or ALL + 1)
            and len(self.targets) >= (given.targets or 0)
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
        return 1 if amount == "all" or has_dice(self.text(amount)) else self.number(amount)

    def require_means(self, cost: Cost) -> None:
        if not cost.model_fields_set:
            return
        world, bearer = self.world, self.bearer
        require_fear(world, self.least(cost.fear))
        stress, tokens = self.least(cost.stress), self.least(cost.tokens)
        if isinstance(bearer, Character):
            require_hope(world, bearer, self.least(cost.hope))
            require_stress_free(world, bearer, stress)
        elif isinstance(bearer, Adversary):
            room = whole_of(world, bearer).stress.free >= stress
            world.limit(room, f"That costs {stress} Stress, and {bearer.name} has no room to mark it.")
        world.limit(
            self.clause.tokens >= tokens,
            f"That takes {tokens} of its tokens, and it has {self.clause.tokens}.",
        )

    def require_use(self) -> None:
        left, per = self.uses_left, self.clause.rule.per
        until = "" if per is Per.EVER else f" until the next {per}"
        self.world.limit(left is None or left > 0, f"{self.name} has no uses left{until}.")
        self.require_means(self.clause.rule.cost)

    def _spend(self, cost: Cost) -> None:
        world, bearer = self.world, self.bearer
        if amount := self.number(cost.fear, all=fear(world)):
            spend_fear(world, amount)
        stress, hp = self.number(cost.stress, all=bearer.stress.free), self.number(cost.hp)
        if isinstance(bearer, Character):
            for pay, amount in ((spend_hope, self.number(cost.hope)), (spend_stress, stress), (mark_hp, hp)):
                if amount:
                    pay(world, bearer, amount)
        elif isinstance(bearer, Adversary):
            for mark, amount in ((change_stress, stress), (change_hp, hp)):
                if amount:
                    mark(world, bearer, amount)
        if tokens := min(self.clause.tokens, self.number(cost.tokens)):
            (self.clause.condition or bearer.usage).tokens -= tokens
            self.moment = self.moment.but(last=tokens)

    def pay(self) -> None:
        """Its rule's cost, and one of its uses."""
        self.require_use()
        if (rule := self.clause.rule).uses:
            spent = self.bearer.usage.spent.setdefault(rule.per, {})
            spent[self.clause.id] = spent.get(self.clause.id, 0) + 1
        if rule.cost.model_fields_set:
            self._spend(rule.cost)

    def set_off(self) -> None:
        """Pay for a change to damage, and queue whatever else its rule does."""
        self.pay()
        if any(isinstance(effect, Step) for effect in self.clause.rule.do):
            others, when = [self.attacker] if self.attacker else [], self.clause.rule.when[0]
            trigger = Trigger(self.clause, when, self.bearer, others, self.moment, True, self.targets)
            self.world.scratch(Agenda).queue.append(trigger)


def scopes(
    world: World, creature: Creature, when: When, moment: Moment | None = None, other: Creature | None = None
) -> Iterator[Scope]:
    """The rules that apply to a creature just now, and have uses left."""
    moment = moment or Moment()
    for clause in clauses_on(world, creature, when, moment.weapon):
        scope = Scope.of(world, clause, creature, [other] if other else [], moment).narrowed()
        if scope and scope.uses_left != 0:
            yield scope


def standing(
    world: World,
    creature: Creature,
    kind: type[C],
    moment: Moment | None = None,
    other: Creature | None = None,
) -> list[tuple[Scope, C]]:
    """The changes of a kind that hold for a creature."""
    found = scopes(world, creature, When.ALWAYS, moment, other)
    return [(scope, change) for scope in found for change in scope.clause.rule.do if isinstance(change, kind)]
