from collections.abc import Sequence

from bot.cards.card import Argument, Card, page_of
from bot.cards.facts import describe
from bot.cards.markup import bold, dotted, lines, signed
from mechanics.core.character import Character
from mechanics.core.conditions import ConditionEnded, ConditionGained
from mechanics.core.creature import Condition, Creature, Effect, Until
from mechanics.core.resources import Meter, keeps_sheets, reading
from mechanics.core.stats import Modifiers, Stat
from mechanics.core.world import World

_ENDS = {
    Until.TEMPORARY: "temporary",
    Until.REST: "until the next rest",
    Until.HEALED: "until an HP is cleared",
    Until.HOPE_SPENT: "until a Hope is spent on it",
    Until.DAMAGED: "until they take damage",
    Until.SEVERE_DAMAGE: "until they take Severe damage",
}
_EFFECTS = {
    Effect.HIDDEN: "attacks on them have disadvantage",
    Effect.ELUSIVE: "attacks on them have disadvantage",
    Effect.RESTRAINED: "can't move",
    Effect.VULNERABLE: "rolls against them have advantage",
    Effect.HOPELESS: "can't gain Hope",
}


def modifiers(changes: Modifiers) -> str:
    return ", ".join(f"{signed(amount)} {stat.title()}" for stat, amount in changes.items())


def condition(held: Condition) -> str:
    ends = f"ends: {held.cure}" if held.cure else _ENDS.get(held.until)
    about = dotted(
        *map(_EFFECTS.get, held.effects),
        modifiers(held.modifiers),
        held.source and f"from {held.source}",
        ends,
    )
    return f"{held.name} ({about})" if about else held.name


def condition_names(creature: Creature) -> list[str]:
    return list(
        dict.fromkeys([*(held.name for held in creature.conditions), *creature.causes(Effect.VULNERABLE)])
    )


def listing(creatures: Sequence[Creature], page: int, action: str, *arguments: Argument) -> Card:
    entries = []
    for creature in creatures:
        told = [condition(held) for held in creature.conditions]
        if creature.stress.slots and not creature.stress.free:
            told.append(f"Vulnerable ({_EFFECTS[Effect.VULNERABLE]} · until a Stress is cleared)")
        entries += [f"{bold(creature.name)}: {words}" for words in told]
    shown, turns = page_of(entries, page, 6, action, *arguments)
    secret = any(creature.hidden for creature in creatures)
    return Card("Conditions", lines(*shown) or "None just now.", turns, private=secret)


@describe.register
def _gained(fact: ConditionGained, world: World) -> str:
    creature, armor = fact.creature, ""
    if (
        isinstance(creature, Character)
        and Stat.ARMOR_SCORE in fact.condition.modifiers
        and keeps_sheets(world)
    ):
        armor = " Armor {}/{}".format(*reading(creature, Meter.ARMOR))
    return f"{bold(creature.name)}: {condition(fact.condition)}{armor}"


@describe.register
def _ended(fact: ConditionEnded, world: World) -> str:
    if fact.lingers:
        return f"{bold(fact.creature.name)} is still {fact.condition.name}, from another source."
    armor = " Armor {}/{}".format(*fact.armor) if fact.armor else ""
    if (temporary := fact.condition.modifiers.get(Stat.ARMOR_SCORE, 0)) > 0 and not keeps_sheets(world):
        armor = f" Clear {temporary} Armor."
    return f"{bold(fact.creature.name)}: {fact.condition.name} has ended.{armor}"
