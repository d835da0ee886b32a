from bot.cards.card import Button, Card, Choice, Menu, note
from bot.cards.facts import describe, next_steps
from bot.cards.markup import bold, dotted, lines, small
from mechanics.core.adversary import Adversary, combatants
from mechanics.core.character import Character
from mechanics.core.damage import Softened
from mechanics.core.downtime import Unmended
from mechanics.core.party import in_play
from mechanics.core.resources import Wounded
from mechanics.core.world import World
from mechanics.play.bites import DrewBlood, Turning
from mechanics.transformation.powers import Frenzied, Shifted
from mechanics.transformation.state import (
    FULL_LOADOUT,
    LYCANTHROPY,
    MOST_TOKENS,
    Counted,
    Transformation,
    Transformed,
    nature_of,
)

_ABOUT = {
    Transformation.REANIMATED: "Resting clears HP only after /transformation remains. "
    "A downtime move raises the loadout.",
    Transformation.VAMPIRE: "/transformation bite, then feed for tokens. With none, rolls have disadvantage.",
    Transformation.WEREWOLF: "On marking HP, a Stress buys wolf form: +1d10 to attack and damage rolls.",
    Transformation.SHADOW_TOUCHED: "Each scar adds 1 to damage. Scarring the last Hope slot is the end.",
}


def nature_line(world: World, character: Character) -> str:
    nature = nature_of(world, character)
    return dotted(
        nature.transformation and nature.transformation.title(),
        f"Loadout {nature.loadout}/{FULL_LOADOUT}" * (nature.transformation is Transformation.REANIMATED),
        f"Tokens {nature.tokens}/{MOST_TOKENS}" * (nature.transformation is Transformation.VAMPIRE),
        "in wolf form" * nature.shifted,
        f"Lycanthropy {nature.lycanthropy}/{LYCANTHROPY}" if nature.lycanthropy else None,
    )


def about(world: World, character: Character) -> str:
    transformation = nature_of(world, character).transformation
    told = f"{bold(character.name)}: {nature_line(world, character) or 'no transformation'}"
    return lines(told, small(_ABOUT[transformation]) if transformation else None)


def who_is_near(world: World, wolf: Character) -> Card:
    standing = [c for c in combatants(world) if (not c.defeated if isinstance(c, Adversary) else in_play(c))]
    choices = [Choice(creature.name, creature.key) for creature in standing if creature is not wolf]
    menu = Menu("Pick them all", choices, "frenzy.strike", wolf, most=len(choices))
    return note("Who is within Very Close range?" if choices else "Nobody is near.", menu, private=True)


@describe.register
def _transformed(fact: Transformed, world: World) -> str:
    return about(world, fact.character)


@describe.register
def _counted(fact: Counted, world: World) -> str:
    return f"{bold(fact.character.name)}: {nature_line(world, fact.character)}"


@describe.register
def _unmended(fact: Unmended, world: World) -> str:
    return f"{fact.who} clears no HP without fresh remains (/transformation remains)."


@describe.register
def _softened(fact: Softened, world: World) -> str:
    return ""  # the changes in Armor and HP say it


@describe.register
def _shifted(fact: Shifted, world: World) -> str:
    return f"{bold(fact.creature.name)} {'takes' if fact.wolf else 'leaves'} wolf form."


@next_steps.register
def _offer_shift(fact: Wounded, world: World) -> list[Button]:
    nature = nature_of(world, fact.character)
    label = f"Shift for 1 Stress ({fact.character.name})"
    return [Button(label, "wolf.shift", fact.character)] if nature.may_shift and not nature.shifted else []


@describe.register
def _frenzied(fact: Frenzied, world: World) -> str:
    return bold(f"{fact.creature.name} goes into a frenzy, at everything within Very Close range.")


@next_steps.register
def _offer_frenzy(fact: Frenzied, world: World) -> list[Button]:
    return [Button("Who was near?", "frenzy.ask", fact.creature)]


@describe.register
def _drew_blood(fact: DrewBlood, world: World) -> str:
    return small("If it bleeds, a Stress gains a token for each HP it marked.")


@next_steps.register
def _offer_feeding(fact: DrewBlood, world: World) -> list[Button]:
    return [Button("Feed for 1 Stress", "vampire.feed", fact.character)]


@describe.register
def _turning(fact: Turning, world: World) -> str:
    return f"Curse d6 ({fact.face}): {bold('it matches a damage die') if fact.matched else 'no match'}"
