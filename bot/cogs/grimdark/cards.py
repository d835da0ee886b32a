"""Sacred Bonfires and Torches."""

from bot.ui.card import Accent, Card, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.grimdark.bonfires import Bonfire, BurningLow, BurntOut, Torches
from mechanics.play.bonfires import BonfireFound, DaysBurnt, whereabouts

words = Words()

_PAGE = 10


def _state(world: World, bonfire: Bonfire, to_gm: bool) -> str:
    fuel = f"kindling for {counted(bonfire.kindling, 'day')}" if bonfire.lit else "unlit"
    return dotted(whereabouts(world, bonfire, to_gm), fuel, "secret" * bonfire.secret)


def entry(world: World, bonfire: Bonfire, to_gm: bool = False) -> str:
    return dotted(bold(bonfire.name), _state(world, bonfire, to_gm))


def lit(world: World, bonfire: Bonfire) -> Card:
    safety = "Only the mightiest monsters brave its light." + (
        " This place is a sanctuary while it burns." if bonfire.site else ""
    )
    return Card(
        f"{bonfire.name} is lit", lines(_state(world, bonfire, False), small(safety)), accent=Accent.HEARTH
    )


def torches(world: World, character: Character) -> str:
    count = world.of(Torches, character).count
    return f"{bold(character.name)} holds {counted(count, 'Sacred Torch', 'Sacred Torches')}."


def overview(world: World, to_gm: bool, page: int) -> Card:
    shown, turns = page_of(world.known(Bonfire, to_gm), page, _PAGE, "bonfire.page")
    bearers = [
        clip(world.need(Character, held.owner).name, 30) + f" ×{held.count}" * (held.count > 1)
        for held in world.all(Torches)
        if held.count
    ]
    return Card(
        "Sacred Bonfires",
        lines(*(entry(world, bonfire, to_gm) for bonfire in shown)) or "None is known yet.",
        clip(f"Sacred Torches: {', '.join(bearers)}", 800) if bearers else "Nobody holds a Sacred Torch.",
        turns,
        accent=Accent.HEARTH,
        private=True,
    )


@words.describe
def _burnt_out(fact: BurntOut, world: World) -> str:
    return f"{bold(fact.bonfire.name)} has burnt out."


@words.describe
def _low(fact: BurningLow, world: World) -> str:
    return f"{bold(fact.bonfire.name)} has kindling for 1 more day."


@words.describe
def _found(fact: BonfireFound, world: World) -> str:
    return f"The party finds an unlit Sacred Bonfire: {bold(fact.bonfire.name)}."


@words.describe
def _days_burnt(fact: DaysBurnt, world: World) -> str:
    return ""
