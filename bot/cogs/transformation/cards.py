from bot.cogs.characters.cards.character import nature_line
from bot.ui.card import Button, Card, Choice, Menu, note
from bot.ui.markup import bold, lines, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Unmended
from mechanics.core.characters.resources import Wounded, require_stress_free
from mechanics.core.fights.able import passes, require_active, targetable
from mechanics.core.fights.adversary import combatants
from mechanics.core.fights.damage import Softened
from mechanics.core.fights.naming import typed_names
from mechanics.core.state.world import World
from mechanics.play.bites import DrewBlood, Turning
from mechanics.transformation.powers import Frenzied, Shifted, require_shift
from mechanics.transformation.state import (
    Counted,
    Transformation,
    Transformed,
    nature_of,
)

words = Words()

_ABOUT = {
    Transformation.REANIMATED: "Resting clears HP only after /transformation remains. "
    "A downtime move raises the loadout.",
    Transformation.VAMPIRE: "/transformation bite, then feed for tokens. With none, rolls have disadvantage.",
    Transformation.WEREWOLF: "On marking HP, a Stress buys wolf form: +1d10 to attack and damage rolls.",
    Transformation.DEMIGOD: "+1 to rolls and damage. A failure costs a Stress, or gives the GM a Fear.",
    Transformation.GHOST: "Physical damage is resisted and magic is doubled. 2 Stress passes through a wall.",
    Transformation.SHAPESHIFTER: "A downtime move changes ancestry, of which only one feature counts.",
    Transformation.SHADOW_TOUCHED: "Each scar adds 1 to damage. Scarring the last Hope slot is the end.",
}


def about(world: World, character: Character) -> str:
    nature = nature_of(world, character)
    held = [nature.transformation, Transformation.SHADOW_TOUCHED if nature.shadow_touched else None]
    told = f"{bold(character.name)}: {nature_line(world, character) or 'no transformation'}"
    return lines(told, *(small(_ABOUT[kind]) for kind in held if kind))


def who_is_near(world: World, wolf: Character) -> Card:
    near = targetable(world, combatants(world), wolf)
    choices = [Choice(name, c.key) for name, c in zip(typed_names(world, near, False), near, strict=True)]
    menu = Menu("Pick them all", choices, "frenzy.strike", wolf, most=len(choices))
    return note("Who is within Very Close range?" if choices else "Nobody is near.", menu, private=True)


@words.describe
def _transformed(fact: Transformed, world: World) -> str:
    return about(world, fact.character)


@words.describe
def _counted(fact: Counted, world: World) -> str:
    return f"{bold(fact.character.name)}: {nature_line(world, fact.character)}"


@words.describe
def _unmended(fact: Unmended, world: World) -> str:
    return f"{fact.who} clears no HP without fresh remains (/transformation remains)."


@words.describe
def _softened(fact: Softened, world: World) -> str:
    return ""  # the changes in Armor and HP say it


@words.describe
def _shifted(fact: Shifted, world: World) -> str:
    return f"{bold(fact.creature.name)} {'takes' if fact.wolf else 'leaves'} wolf form."


@words.next_steps
def _offer_shift(fact: Wounded, world: World) -> list[Button]:
    label = f"Shift for 1 Stress ({fact.character.name})"
    return (
        [Button(label, "wolf.shift", fact.character)] if passes(require_shift, world, fact.character) else []
    )


@words.describe
def _frenzied(fact: Frenzied, world: World) -> str:
    return bold(f"{fact.creature.name} goes into a frenzy, at everything within Very Close range.")


@words.next_steps
def _offer_frenzy(fact: Frenzied, world: World) -> list[Button]:
    waiting = nature_of(world, world.need(Character, fact.creature.key)).frenzy
    return [Button("Who was near?", "frenzy.ask", fact.creature)] if waiting else []


@words.describe
def _drew_blood(fact: DrewBlood, world: World) -> str:
    return small("If it bleeds, a Stress gains a token for each HP it marked.")


@words.next_steps
def _offer_feeding(fact: DrewBlood, world: World) -> list[Button]:
    able = all(passes(check, world, fact.character) for check in (require_active, require_stress_free))
    return [Button("Feed for 1 Stress", "vampire.feed", fact.character)] if able else []


@words.describe
def _turning(fact: Turning, world: World) -> str:
    return f"Curse d6 ({fact.face}): {bold('it matches a damage die') if fact.matched else 'no match'}"
