"""Paying for a rule: its cost, one of its uses, and the consumable that it came in."""

from dataclasses import dataclass

from mechanics.core.abilities.effects import Chance, Effect, Step
from mechanics.core.abilities.terms import Cost, Per, When
from mechanics.core.characters import money, resources
from mechanics.core.characters.character import COINS_IN_A_HANDFUL, Character
from mechanics.core.characters.conditions import About
from mechanics.core.creatures.sources import Agenda, Trigger, require_unbarred
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import Adversary, change_hp, change_stress, whole_of
from mechanics.core.fights.scope import Scope
from mechanics.core.lore.lore import Sort


@dataclass(frozen=True)
class TokensChanged(About):
    tokens: int
    of: str  # a pile or a condition

    @property
    def for_gm(self) -> bool:
        return not self.creature.is_pc


@dataclass(frozen=True)
class Consumed(About):
    item: str
    left: int


def require_means(scope: Scope, cost: Cost) -> None:
    if not cost.model_fields_set:
        return
    world, bearer, clause = scope.world, scope.bearer, scope.clause
    resources.require_fear(world, scope.least(cost.fear))
    stress, tokens = scope.least(cost.stress), scope.least(cost.tokens)
    if isinstance(bearer, Character):
        resources.require_hope(world, bearer, scope.least(cost.hope))
        resources.require_stress_free(world, bearer, stress)
        if cost.armor != "0":
            require_unbarred(world, bearer, "use armor")
        slots = bearer.variable("armor_free") >= scope.least(cost.armor) or not resources.keeps_sheets(world)
        world.limit(slots, f"{bearer.name} has too few Armor Slots free for that.")
        rich = bearer.coins >= scope.least(cost.gold) * COINS_IN_A_HANDFUL
        world.limit(rich, f"{bearer.name} has too little gold for that.")
    elif isinstance(bearer, Adversary):
        room = whole_of(world, bearer).stress.free >= stress
        world.limit(room, f"That costs {stress} Stress, and {bearer.name} has no room to mark it.")
    world.limit(
        clause.tokens >= tokens,
        f"That takes {tokens} from {clause.pile or 'its tokens'}, which holds {clause.tokens}.",
    )


def require_use(scope: Scope) -> None:
    left, per, perk = scope.uses_left, scope.clause.rule.per, scope.perk
    until = "" if per is Per.EVER else f" until the next {per}"
    scope.world.limit(left is None or left > 0, f"{scope.name} has no uses left{until}.")
    if perk and perk.lore.type != "ability" and _is_chosen(scope):
        require_unbarred(scope.world, scope.bearer, "cast")
    require_means(scope, scope.clause.rule.cost)


def _is_chosen(scope: Scope) -> bool:
    return When.USED in scope.clause.rule.when or scope.clause.rule.is_a_choice


def affordable(scope: Scope) -> bool:
    return passes(lambda _: require_use(scope), scope.world)


def _spend(scope: Scope, cost: Cost) -> None:
    world, bearer, clause = scope.world, scope.bearer, scope.clause
    if amount := scope.number(cost.fear, all=resources.fear(world)):
        resources.spend_fear(world, amount)
    stress, hp = scope.number(cost.stress, all=bearer.stress.free), scope.number(cost.hp)
    if isinstance(bearer, Character):
        for pay, amount in (
            (resources.spend_hope, scope.number(cost.hope, all=bearer.hope)),
            (resources.spend_stress, stress),
            (resources.mark_hp, hp),
            (resources.mark_armor, scope.number(cost.armor, all=bearer.variable("armor_free"))),
            (money.pay, scope.number(cost.gold) * COINS_IN_A_HANDFUL),
        ):
            if amount:
                pay(world, bearer, amount)
    elif isinstance(bearer, Adversary):
        for mark, amount in ((change_stress, stress), (change_hp, hp)):
            if amount:
                mark(world, bearer, amount)
    if tokens := min(clause.tokens, scope.number(cost.tokens)):
        clause.set_tokens(clause.tokens - tokens)
        scope.moment = scope.moment.but(last=tokens)
        if bearer.is_pc:
            world.report(TokensChanged(bearer, clause.tokens, clause.pile or scope.name))


def _consume(scope: Scope, character: Character, item: str) -> None:
    items = character.kit.items
    if item in items:
        items[item] -= 1
        scope.world.report(Consumed(character, item, items[item]))
        scope.moment = scope.moment.but(consumable=True)
        if not items[item]:
            del items[item]


def pay_for(scope: Scope) -> None:
    require_use(scope)
    rule, perk = scope.clause.rule, scope.perk
    if rule.uses:
        spent = scope.bearer.usage.spent.setdefault(rule.per, {})
        spent[scope.clause.id] = spent.get(scope.clause.id, 0) + 1
    if rule.cost.model_fields_set:
        _spend(scope, rule.cost)
    if perk and perk.sort is Sort.CONSUMABLE and When.ALWAYS not in rule.when and not scope.moment.consumable:
        assert isinstance(scope.bearer, Character)
        _consume(scope, scope.bearer, perk.name)


def set_off(scope: Scope) -> None:
    """Pay for a change to a roll or to damage, and queue whatever else its rule does."""
    pay_for(scope)
    rule, steps = scope.clause.rule, list[Effect]()
    for effect in rule.do:
        if isinstance(effect, Chance) and not effect.results:  # the change itself may use this number
            scope.moment = scope.moment.but(last=scope.number(effect.roll))
        elif isinstance(effect, Step):
            steps.append(effect)
    if steps:
        clause = scope.clause._replace(rule=rule.model_copy(update={"do": steps}))
        others = [scope.attacker] if scope.attacker else []
        trigger = Trigger(clause, rule.when[0], scope.bearer, others, scope.moment, True, scope.targets)
        scope.world.scratch(Agenda).queue.append(trigger)
