"""Browsing the bestiary, and taking a stat block from it."""

from typing import Annotated

from bot.cogs.encounter.cards import bestiary as cards
from bot.cogs.encounter.cards.encounter import encounter_card
from bot.cogs.fights.cards.adversary import added, appearance
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, OneOf, Page
from bot.ui.buttons import mark
from bot.ui.card import Card, Form, Question
from mechanics.core.fights.adversary import BestiaryEntry
from mechanics.core.fights.bestiary import Stats, add_adversaries, block_names
from mechanics.core.text import numbered, tidy_name
from mechanics.encounter.browsing import HABITATS, Sieve, listings
from mechanics.encounter.encounter import Encounter, add_foes, find_block

handlers = Handlers("Encounters")

WORD_LENGTH = 24  # buttons carry it
Habitat = Annotated[str, "Where they live", OneOf(HABITATS)]
Word = Annotated[str, "A word in the name, description or a feature's name", Long(WORD_LENGTH)]


def carried(word: str) -> str:
    return tidy_name(word.replace("|", " "))


def _block(ctx: Context, which: str) -> BestiaryEntry:
    if not (name := next((name for name in block_names(ctx.world) if mark(name) == which), None)):
        raise BestiaryEntry.missing()
    return find_block(ctx.world, name)


@handlers.command("adversary browse", Access.GM, "tier: 1 habitat: forest", reads=True)
@handlers.action("bestiary.page", Access.GM, reads=True)
def browse(
    ctx: Context,
    tier: Annotated[int, "Only this tier", Between(1, 4)] = 0,
    type_: Annotated[str, "Only this role", OneOf(cards.TYPES)] = "",
    habitat: Habitat = "",
    word: Word = "",
    page: Page = 1,
) -> Card:
    """Browse the standard stat blocks and your own, and read one without putting it in play."""
    sieve = Sieve(tier, type_, habitat, carried(word))
    card = cards.browser(listings(ctx.world, sieve), sieve, page)
    return card.in_place()


@handlers.action("bestiary.sift", Access.GM, reads=True)
def sift(ctx: Context, tier: int, type_: str, habitat: str, word: str, field: int, values: list[str]) -> Card:
    picked = [str(tier), type_, habitat]
    picked[field] = "" if values[0] == cards.ANY else values[0]
    return browse(ctx, int(picked[0] or 0), picked[1], picked[2], word)


@handlers.action("bestiary.ask", Access.GM, reads=True)
def ask(ctx: Context, tier: int, type_: str, habitat: str, word: str) -> Form:
    question = Question("word", "A word, or nothing for all", word, required=False, length=WORD_LENGTH)
    return Form("Search the bestiary", [question], "bestiary.search", tier, type_, habitat)


@handlers.action("bestiary.search", Access.GM, reads=True)
def search(ctx: Context, tier: int, type_: str, habitat: str, answers: dict[str, str]) -> Card:
    return browse(ctx, tier, type_, habitat, answers.get("word", "")[:WORD_LENGTH])


@handlers.action("bestiary.pick", Access.GM, reads=True)
def pick(ctx: Context, values: list[str]) -> Card:
    """Beside the list, which keeps its place."""
    return cards.block_card(ctx.world, _block(ctx, values[0]), 0, 1)


@handlers.action("bestiary.read", Access.GM, reads=True)
def read(ctx: Context, which: str, tier: int, page: Page) -> Card:
    return cards.block_card(ctx.world, _block(ctx, which), tier, page).in_place()


@handlers.action("bestiary.add", Access.GM)
def add(ctx: Context, which: str, tier: int, values: list[str]) -> Card:
    world, block = ctx.world, _block(ctx, which)
    if values[0] == cards.NEW:
        encounter = world.add(Encounter(name=numbered(block.name, (e.name for e in world.all(Encounter)))))
    else:
        encounter = world.need(Encounter, values[0])
    add_foes(world, encounter, block.name, 1, tier or None)
    return encounter_card(world, encounter, f"{block.name} is added.").in_place()


@handlers.action("bestiary.play", Access.GM)
def play(ctx: Context, which: str, tier: int) -> Card:
    arrival = add_adversaries(ctx.world, _block(ctx, which).name, Stats(), scaled_to=tier)
    ctx.announce(appearance(ctx.world, arrival.adversaries))
    return added(ctx.world, arrival)
