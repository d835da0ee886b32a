"""Levelling up."""

from bot.cogs.characters.cards import advancing as cards
from bot.cogs.characters.cards.building import changes
from bot.cogs.characters.drafts import require_own, shown
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Who
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold, small
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import TOP_LEVEL, Growth, level_party, owed
from mechanics.core.characters.party import characters_of, in_play
from mechanics.core.errors import RuleError
from mechanics.core.text import tidy_name
from mechanics.play.growth import levelling
from mechanics.play.growth.ascent import Ascent, ascent_of

handlers = Handlers("Characters")


@handlers.command("character level", Access.GM)
def level(ctx: Context) -> Card:
    """Raise the whole party's level by one."""
    if not (risen := level_party(ctx.world)):
        raise RuleError(f"Nobody in the party is below level {TOP_LEVEL}.")
    card = cards.party_card(risen)
    return ctx.show_table(card, "The party has been told.")


@handlers.action("advance.party", Access.GM)
def level_by_button(ctx: Context) -> Card:
    ctx.use_up("advance.party")
    return level(ctx)


@handlers.command("character advance", Access.PLAYER)
def advance(ctx: Context, character: Who) -> Card:
    """Take a level-up that you are owed, or see and take back those that you took."""
    ascent = ascent_of(ctx.world, character)
    return shown(ctx, ascent) if ascent else cards.record_card(ctx.world, character)


@handlers.action("advance.start", Access.PLAYER)
def start(ctx: Context, character: Character | None = None) -> Card:
    """The party's button is for whichever of the caller's characters owes a level. A GM picks anyone's."""
    if character:
        return advance(ctx, ctx.act_for(character))
    own = [ctx.own_character, *filter(in_play, characters_of(ctx.world, ctx.user))]
    owing = next((c for c in own if c and owed(ctx.world, c)), None)
    if ctx.is_gm and not owing:
        return cards.owing_card(ctx.world)
    return advance(ctx, owing or ctx.character)


@handlers.action("advance.name", Access.PLAYER, reads=True, once=True)
def ask_for_experience(ctx: Context, ascent: Ascent) -> Form:
    require_own(ctx, ascent)
    return cards.experience_form(ctx.world.need(Character, ascent.owner), ascent)


@handlers.action("advance.named", Access.PLAYER, once=True)
def named(ctx: Context, ascent: Ascent, answers: dict[str, str]) -> Card:
    require_own(ctx, ascent)
    before = ctx.world.need(Character, ascent.owner).model_copy(deep=True)
    character = levelling.level_up(ctx.world, ascent, tidy_name(answers.get("experience", "")))
    ctx.announce(cards.taken_card(ctx.world, character, changes(ctx.world, before, character)))
    return advance(ctx, character).in_place()


@handlers.action("advance.take", Access.PLAYER, once=True)
def take(ctx: Context, ascent: Ascent) -> Card:
    return named(ctx, ascent, {})


@handlers.action("advance.pass", Access.PLAYER, once=True)
def pass_over(ctx: Context, ascent: Ascent) -> Card:
    require_own(ctx, ascent)
    return advance(ctx, levelling.pass_over(ctx.world, ascent)).in_place()


@handlers.action("advance.back", Access.PLAYER, once=True)
def take_back(ctx: Context, growth: Growth) -> Card:
    character = ctx.act_for(ctx.world.need(Character, growth.owner))
    before = character.model_copy(deep=True)
    level = levelling.take_back(ctx.world, character)
    if character.stricken and not before.stricken:
        raise RuleError(f"That would take {character.name}'s last free HP slot. Clear an HP first.")
    ctx.use_up("advance.back")
    return note(
        f"{bold(character.name)} takes back the choices of level {level}.",
        small(changes(ctx.world, before, character)),
        cards.advance_button(ctx.world, character),
    )
