from collections.abc import Sequence

from bot.ui.abilities import describe_rule, ending_words
from bot.ui.card import Argument, Button, Card, Choice, Menu, note, page_of
from bot.ui.markup import bold, clip, dotted, lines, signed
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import ConditionEnded, ConditionGained, Shrugged
from mechanics.core.characters.resources import Meter, keeps_sheets, reading
from mechanics.core.creatures.creature import Condition, Creature
from mechanics.core.fights.able import passes, require_able
from mechanics.core.state.world import World
from mechanics.core.stats import Modifiers, Stat, Until
from mechanics.core.text import counted, listed, named
from mechanics.fairy_tale.curses import is_curse

words = Words()

_ENDS = {
    Until.TEMPORARY: "temporary",
    Until.REST: "until the next rest",
    Until.SCENE: "until the scene ends",
    Until.HEALED: "until an HP is cleared",
    Until.HOPE_SPENT: "until a Hope is spent on it",
    Until.DAMAGED: "until they take damage",
    Until.SEVERE_DAMAGE: "until they take Severe damage",
}
_LONGEST_RULE = 120  # a longer one of a character's is left to their ability's own entry
_EFFECTS = {
    "hidden": "attacks on them have disadvantage",
    "elusive": "attacks on them have disadvantage",
    "restrained": "can't move",
    "vulnerable": "rolls against them have advantage",
    "hopeless": "can't gain Hope",
}


def modifiers(changes: Modifiers) -> str:
    return ", ".join(f"{signed(amount)} {stat.title()}" for stat, amount in changes.items())


def _hiding(held: Condition) -> bool:
    return "hidden" in held.effects and held.until is Until.TEMPORARY


def way_out(creature: Creature, held: Condition, step: int, whose: str = "") -> list[Button]:
    """The button that ends a condition gained at this step."""
    if not isinstance(creature, Character) or held.until is Until.HEALED:
        return [Button(f"End it{whose} (GM)", "condition.end", creature, step)]
    if held.until is Until.TEMPORARY and not _hiding(held):
        return [Button(f"Roll to end it{whose}", "condition.struggle", creature, step)]
    cost = " for 1 Hope" * (held.until is Until.HOPE_SPENT)
    return [Button(f"End it{cost}{whose}", "condition.end", creature, step)]


def trait_menu(character: Character, held: Condition) -> Card:
    choices = [Choice(trait.title(), trait, signed(character.stat(trait))) for trait in held.escape_traits]
    menu = Menu("Roll with…", choices, "condition.escape", character, held.since)
    return note(f"How does {bold(character.name)} try to end {held.name}?", menu, private=True)


def condition(held: Condition, bearer: Creature | None = None, on_a_foe: bool = False) -> str:
    """Given its bearer, this is for the table, which is not told what an adversary's own states do."""
    on_a_foe |= bearer is not None and not bearer.is_pc
    of_a_character = bool(held.imposer and held.imposer.kind == Character.kind)
    in_full = bearer is None or bearer.is_pc or of_a_character
    me = "it" if on_a_foe else "you"
    rules = [describe_rule(rule, me=me).removesuffix(".") for rule in held.rules if in_full]
    ends = f"ends: {held.cure}" if held.cure else _ENDS.get(held.until)
    ends = "until they are seen or attack" if _hiding(held) else ends
    about = dotted(
        *map(_EFFECTS.get, held.effects),
        modifiers(held.modifiers) if in_full or not held.imposer else "",
        *(told for told in rules if len(told) <= _LONGEST_RULE or not of_a_character),
        counted(held.tokens, "token") if held.tokens and in_full else "",
        held.source and f"from {held.source}",
        ends,
        f"ends when {listed(map(ending_words, held.ends), 'or')}" if held.ends and in_full else "",
    )
    return f"{held.name} ({about})" if about else held.name


def condition_names(creature: Creature) -> list[str]:
    names = [held.name for held in creature.conditions] + ["Vulnerable"] * creature.stressed_out
    return list(dict.fromkeys(names))


def listing(creatures: Sequence[Creature], page: int, action: str, *arguments: Argument) -> Card:
    entries = []
    for creature in creatures:
        told = [condition(held, creature) for held in creature.conditions]
        if creature.stressed_out:
            told.append(f"Vulnerable ({_EFFECTS['vulnerable']} · until a Stress is cleared)")
        entries += [f"{bold(creature.name)}: {words}" for words in told]
    shown, turns = page_of(entries, page, 6, action, *arguments)
    secret = any(creature.hidden for creature in creatures)
    return Card("Conditions", lines(*shown) or "None just now.", turns, private=secret)


@words.describe
def _gained(fact: ConditionGained, world: World) -> str:
    creature, armor = fact.creature, ""
    if (
        isinstance(creature, Character)
        and Stat.ARMOR_SCORE in fact.condition.modifiers
        and keeps_sheets(world)
    ):
        armor = " Armor {}/{}".format(*reading(creature, Meter.ARMOR))
    if is_curse(fact.condition):  # whose own card says the rest
        return armor and f"{bold(creature.name)}:{armor}"
    return f"{bold(creature.name)}: {condition(fact.condition, creature)}{armor}"


@words.next_steps
def _escape(fact: ConditionGained, world: World) -> list[Button]:
    """For one that a feature or a called roll imposed."""
    creature, held = fact.creature, fact.condition
    by_a_rule = held.imposer or held.difficulty is not None
    if not (by_a_rule and isinstance(creature, Character) and passes(require_able, world, creature)):
        return []
    loose = held.until in (Until.TEMPORARY, Until.HOPE_SPENT) and named(held.name, creature.conditions)
    return way_out(creature, held, world.step, f": {clip(creature.name, 40)}") if loose else []


@words.describe
def _shrugged(fact: Shrugged, world: World) -> str:
    return f"{bold(fact.creature.name)} can't be {fact.condition.name}."


@words.describe
def _ended(fact: ConditionEnded, world: World) -> str:
    if fact.lingers:
        return f"{bold(fact.creature.name)} is still {fact.condition.name}, from another source."
    armor = " Armor {}/{}".format(*fact.armor) if fact.armor else ""
    if (temporary := fact.condition.modifiers.get(Stat.ARMOR_SCORE, 0)) > 0 and not keeps_sheets(world):
        armor = f" Clear {temporary} Armor."
    if is_curse(fact.condition):
        return armor and f"{bold(fact.creature.name)}:{armor}"
    return f"{bold(fact.creature.name)}: {fact.condition.name} has ended.{armor}"
