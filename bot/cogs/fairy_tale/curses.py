"""/curse."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.fairy_tale.cards import curses as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, OneOf, Page, Suggest
from bot.ui.card import Accent, Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import combatants
from mechanics.core.fights.naming import find_combatant
from mechanics.core.stats import Stat, Trait
from mechanics.fairy_tale import curses as rules
from mechanics.fairy_tale.curses import Curse

handlers = Handlers("Fairy tales")
handlers.group("curse", "Curses, and the secret cures that lift them")

_STATS: dict[str, Trait | Stat] = {**{s.value: s for s in Stat}, **{t.value: t for t in Trait}}
_SAMPLE = "curse: Reed Tongue"


def _names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [curse.name for curse in rules.known_curses(ctx.world, ctx.is_gm)]


_ANYONE = Suggest(lambda ctx, _: [creature.name for creature in combatants(ctx.world, ctx.is_gm)])
Which = Annotated[str, "Which curse", Suggest(_names)]
Bearer = Annotated[str | None, "Whose, when several bear it", _ANYONE]
Does = Annotated[str | None, "What it does, which players see", Long(250)]
Number = Annotated[str | None, "A number that it changes", OneOf(tuple(_STATS))]
Amount = Annotated[int | None, "What it adds to that number; 0 for nothing", Between(-99, 99)]


def _find(ctx: Context, name: str, target: str | None) -> Curse:
    return rules.find_curse(ctx.world, name, find_combatant(ctx.world, target, True) if target else None)


@handlers.command("curse add", Access.GM, "name: Leaden Feet cure: Dance at a wedding character: Mira")
def add(
    ctx: Context,
    name: Annotated[str, "The curse's name, which players see"],
    cure: Annotated[str, "The magic that ends it, which only you see", Long(300)],
    character: Annotated[Character | None, "The character it falls on"] = None,
    target: Annotated[str | None, "Or the adversary it falls on", _ANYONE] = None,
    effect: Does = None,
    stat: Number = None,
    amount: Amount = None,
    imposes: Annotated[
        str | None,
        "What it also leaves them; the hopeless can't gain Hope",
        OneOf(("restrained", "vulnerable", "hopeless")),
    ] = None,
) -> Card:
    """Curse a character or an adversary. No roll or rest ends it."""
    world = ctx.world
    victim = find_combatant(world, target, True) if target else character
    if not victim or (character and victim is not character):
        raise RuleError("Name one victim, in either “character” or “target”.")
    curse = Curse(name=name, victim=victim.key, cure=cure, effect=effect or "")
    rules.afflict(world, curse, _STATS.get(stat or ""), amount, imposes)
    if not victim.hidden:
        ctx.announce(cards.for_table(world, curse, "A curse takes hold"))
    return cards.for_gm(world, curse, "Curse added")


@handlers.command("curse show", Access.TABLE, reads=True)
def show(ctx: Context) -> Card:
    """List who is cursed, and the cures that are known. The GM sees every cure, privately."""
    return cards.listing(ctx.world, ctx.is_gm, 1)


@handlers.action("curse.page", Access.TABLE, reads=True)
def turn(ctx: Context, whole: int, page: Page) -> Card:
    # The GM may be turning a player's public list.
    return cards.listing(ctx.world, bool(whole) and ctx.is_gm, page).in_place()


@handlers.command("curse edit", Access.GM, f"{_SAMPLE} stat: presence amount: -2")
def edit(
    ctx: Context,
    curse: Which,
    target: Bearer = None,
    rename: Annotated[str | None, "A new name"] = None,
    cure: Annotated[str | None, "A different cure, which is secret until you reveal it", Long(300)] = None,
    effect: Does = None,
    stat: Number = None,
    amount: Amount = None,
) -> Card:
    """Change a curse's name, cure or effects, without an announcement."""
    found = _find(ctx, curse, target)
    if not (rename or cure or effect or stat) and amount is None:
        raise RuleError("Give a new “rename”, “cure”, “effect” or “stat”.")
    rules.alter(ctx.world, found, rename, _STATS.get(stat or ""), amount)
    if cure and cure != found.cure:
        found.cure, found.revealed = cure, False
    found.effect = effect or found.effect
    return cards.for_gm(ctx.world, found, "Curse edited")


@handlers.command("curse reveal", Access.GM, _SAMPLE)
def reveal(ctx: Context, curse: Which, target: Bearer = None) -> Card:
    """Tell the table how a curse can be ended."""
    found = _find(ctx, curse, target)
    rules.reveal_cure(ctx.world, found)
    ctx.announce(cards.for_table(ctx.world, found, "A cure comes to light"))
    return note(f"The cure for {bold(found.name)} is revealed.", private=True)


@handlers.command("curse lift", Access.GM, _SAMPLE)
def lift(ctx: Context, curse: Which, target: Bearer = None) -> Card:
    """End a curse, once its cure has been worked."""
    found = _find(ctx, curse, target)
    victim = rules.victim_of(ctx.world, found)
    rules.lift(ctx.world, found)
    told = f"{bold(victim.name)} is free of {bold(found.name)}."
    return Card("A curse is lifted", told, accent=Accent.GOOD, private=victim.hidden)
