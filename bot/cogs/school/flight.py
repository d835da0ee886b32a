"""/flight."""

from typing import Annotated

from bot.cogs.rolls.cards.rolls import duality
from bot.cogs.school import cards
from bot.options.rolls import (
    AS_IT_IS,
    ActionRoll,
    Difficulty,
    TraitName,
    trait_of,
)
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, Page, Who
from bot.ui.card import Card, note
from bot.ui.markup import bold, small
from mechanics.core.characters.character import Character
from mechanics.core.stats import Trait
from mechanics.play.flight import launch, roll_flight
from mechanics.school import flight as rules

handlers = Handlers("Bonfires and flight")
handlers.group("flight", "Flight artifacts and flying")


@handlers.command(
    "flight artifact", Access.PLAYER, "name: Heron cloak description: Grey feathers, always damp"
)
def artifact(
    ctx: Context,
    character: Who,
    name: Annotated[str, "What you fly with"],
    description: Annotated[str | None, "What it looks like", Long(500)] = None,
) -> Card:
    """Make or replace the magic artifact that lets you fly."""
    return note(cards.entry(character, rules.make_artifact(ctx.world, character, name, description)))


@handlers.command("flight lose", Access.PLAYER)
def lose(ctx: Context, character: Who) -> Card:
    """Lose your artifact. You can't take off without it."""
    return note(f"{bold(character.name)} loses {rules.lose(ctx.world, character).name}.")


@handlers.command("flight recover", Access.PLAYER)
def recover(ctx: Context, character: Who) -> Card:
    """Get your lost artifact back."""
    found = rules.artifact_of(ctx.world, character)
    found.lost = False
    return note(f"{bold(character.name)} has {found.name} in hand.")


@handlers.command("flight takeoff", Access.PLAYER, overrulable=True)
def takeoff(ctx: Context, character: Who) -> Card:
    """Take to the air."""
    launch(ctx.world, character)
    reach = "Close range comes free with an action roll. To go further, or only to move, use /flight roll."
    return note(f"{bold(character.name)} is flying.", small(reach))


@handlers.command("flight land", Access.PLAYER)
def land(ctx: Context, character: Who) -> Card:
    """Come down safely."""
    rules.artifact_of(ctx.world, character).flying = False
    return note(f"{bold(character.name)} is on the ground.")


@handlers.command("flight ground", Access.GM, "character: Mira")
def ground(ctx: Context, character: Annotated[Character, "Who comes down"]) -> Card:
    """Rule that a character's flight is interrupted."""
    rules.artifact_of(ctx.world, character).flying = False
    return note(f"{bold(character.name)} is grounded.")


@handlers.command("flight roll", Access.PLAYER, "trait: instinct difficulty: 12", overrulable=True)
def roll(
    ctx: Context,
    character: Who,
    trait: TraitName = None,
    difficulty: Difficulty = None,
    rolling: ActionRoll = AS_IT_IS,
) -> Card:
    """Roll to move through the air, with any trait. Agility unless you say."""
    used = trait_of(character, trait) or Trait.AGILITY
    attempt = rolling.attempt(used, difficulty)
    rolled = roll_flight(ctx.world, character, attempt)
    card = duality(rolled, character.name, f"flying with {rules.artifact_of(ctx.world, character).name}")
    card.add(small(cards.HINTS[used]))
    return card


@handlers.command("flight show", Access.TABLE, reads=True)
def show(ctx: Context) -> Card:
    """See everyone's artifact, and who is in the air."""
    return cards.overview(ctx.world, 1)


@handlers.action("flight.page", Access.TABLE, reads=True)
def turn(ctx: Context, page: Page) -> Card:
    return cards.overview(ctx.world, page).in_place()
