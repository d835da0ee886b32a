"""Conditions that the table names, and the ways to be rid of them."""

from dataclasses import replace

from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import (
    AILMENTS,
    RESTRAINED,
    ROPED,
    STANDARD,
    VULNERABLE,
    add_condition,
    end_conditions,
)
from mechanics.core.characters.resources import keeps_sheets, spend_hope
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import passes, require_active, require_targets
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality, roll_duality
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait, Until
from mechanics.core.text import find, fold, listed, named
from mechanics.fairy_tale.curses import is_curse
from mechanics.play.abilities.resolving import resolve
from mechanics.play.abilities.throws import let_stand
from mechanics.play.action import make_throw, plan_roll
from mechanics.play.attempt import Attempt

_ADVERSARY_STATS = (Stat.MAJOR, Stat.SEVERE, Stat.ATTACK, Stat.DAMAGE)


def compose(
    name: str,
    until: Until | None,
    cure: str,
    source: str,
    stat: Trait | Stat | None,
    amount: int | None,
    on_adversary: bool = False,
) -> Condition:
    """A known condition if the name is one, and otherwise the table's own."""
    if bool(stat) != bool(amount):
        raise RuleError("Give both a “stat” and an “amount” other than 0, or neither.")
    base = named(name, STANDARD if on_adversary else STANDARD + AILMENTS) or Condition(name=name)
    until = until or (Until.CURE if cure else base.until)
    if (until is Until.CURE) != bool(cure):
        raise RuleError("Say in “cure” what ends a special condition, or pick another “until” with no cure.")
    modifiers = base.modifiers | ({stat: amount} if stat and amount else {})
    return Condition(
        name=base.name, effects=base.effects, until=until, cure=cure, source=source, modifiers=modifiers
    )


def impose(world: World, creature: Combatant, condition: Condition, by: Character | None = None) -> None:
    require_targets(world, [creature], wounding=False)
    if by and condition.name == ROPED.name and isinstance(creature, Adversary):
        require_active(world, by)
        condition.holder, condition.source = by.key, condition.source or by.name
    if isinstance(creature, Adversary) and not set(condition.modifiers) <= set(_ADVERSARY_STATS):
        raise RuleError("A condition can change an adversary's thresholds, attack rolls or damage rolls.")
    if isinstance(creature, Adversary) and creature.framework and fold(condition.name) == "broken":
        raise RuleError("A Broken segment also stops acting.", Remedy.BREAK_SEGMENT)
    for held in _held(creature, condition.name):
        # The new one would take its place, which would be a free way out of it.
        if fold(held.source) == fold(condition.source) and not _may_replace(held, condition):
            raise RuleError(f"{creature.name} already has {held.name}, and conditions don't stack.")
    add_condition(world, creature, condition)


def _may_replace(held: Condition, new: Condition) -> bool:
    if held.until in (Until.LIFTED, Until.HOPE_SPENT, Until.HEALED):
        return False
    return held.until in (Until.TEMPORARY, new.until)


def is_the_gms_to_end(world: World, condition: Condition) -> bool:
    """Healing ends such a one by itself, wherever the bot sees the healing."""
    return condition.until is Until.HEALED and keeps_sheets(world)


def _held(creature: Combatant, name: str) -> list[Condition]:
    return [held for held in creature.conditions if fold(held.name) == fold(name)]


def find_held(creature: Combatant, name: str, source: str | None = None) -> list[Condition]:
    """A condition from each source that imposes it, with the first to end first."""
    if not (found := _held(creature, name)):
        _explain_borrowed(creature, name)
        find(name, creature.conditions, f"condition on {creature.name}")
    if source:
        found = [held for held in found if fold(held.source) == fold(source)]
        if not found:
            raise RuleError(f"That does not come from “{source}”.", Remedy.SEE_SOURCES)
    return sorted(found, key=lambda held: (held.until is Until.LIFTED, bool(held.source)))


def gained_at(creature: Combatant, step: int) -> Condition:
    """Of several that came together, one that its bearer can do something about."""
    if found := [held for held in creature.conditions if held.since == step]:
        return min(found, key=lambda held: held.until not in (Until.TEMPORARY, Until.HOPE_SPENT))
    raise RuleError("That condition has ended or been replaced.", Remedy.SEE_CONDITIONS)


def _explain_borrowed(creature: Combatant, name: str) -> None:
    """Refuse to end a standard condition that is only the effect of something else."""
    standard = named(name, (RESTRAINED, VULNERABLE))
    if standard and (causes := creature.counting_as(standard.name)):
        if causes[0] == VULNERABLE.name:
            raise RuleError(
                f"{creature.name} is Vulnerable because all their Stress is marked. Clear a Stress."
            )
        raise RuleError(f"{creature.name} is {standard.name} because of {causes[0]}. Clear that instead.")


def clear(world: World, creature: Combatant, condition: Condition) -> None:
    if condition.until is Until.LIFTED:
        if is_curse(condition):
            raise RuleError(f"{condition.name} ends only by the rule that imposed it.")
        own = world.get(Character, condition.imposer) is not None
        world.limit(own, f"{condition.name} ends only by the rule that imposed it.")
    if condition.until is Until.HOPE_SPENT and isinstance(creature, Character):
        spend_hope(world, creature, 1)
    end_conditions(world, creature, lambda held: held.goes_with(condition))


def shake_off(world: World, adversary: Adversary, condition: Condition) -> Duality | None:
    """The GM's move. Whoever holds the condition in place first rolls to keep it, if they can."""
    holder, roll = world.get(Character, condition.holder), None
    if holder and passes(require_active, world, holder) and not world.overruled:
        difficulty = difficulty_of(world, adversary)
        plan = plan_roll(world, holder, Attempt(trait=Trait.STRENGTH, difficulty=difficulty, reaction=True))
        plan.concealed = not adversary.shown
        roll = roll_duality(world.dice, plan)
    if not (roll and roll.succeeded):
        clear(world, adversary, condition)
    return roll


def temporary(character: Character, name: str, source: str | None) -> Condition:
    found = find_held(character, name, source)
    for held in found:
        if held.until is Until.TEMPORARY:
            return held
    raise RuleError(f"{found[0].name} is not temporary, so no roll ends it.", Remedy.SEE_WHAT_ENDS_IT)


def escape(world: World, character: Character, condition: Condition, attempt: Attempt) -> Duality:
    if len(traits := condition.escape_traits) < len(Trait):
        attempt = replace(attempt, trait=attempt.trait or max(traits, key=character.stat))
        world.limit(
            attempt.trait in traits, f"Only a {listed((t.title() for t in traits), 'or')} roll ends that."
        )
    if attempt.difficulty is None and condition.difficulty is not None:
        imposer = world.get(Creature, condition.imposer)
        concealed = bool(imposer) and not getattr(imposer, "shown", False)
        attempt = replace(attempt, difficulty=condition.difficulty, concealed=concealed)
    throw = make_throw(world, character, attempt)
    throw.escaping = condition.model_copy(deep=True)
    let_stand(world, throw)
    resolve(world)
    return throw.roll
