from typing import Annotated

from bot.cogs.rests import cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, OneOf, Who
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import (
    MOST_MOVES,
    MOVES_PER_REST,
    Move,
    Pick,
    Rest,
    free_move,
    open_rest,
    require_open,
)
from mechanics.core.state.settings import Settings
from mechanics.play import rest as rules
from mechanics.play.rest_losses import confirm_losses
from mechanics.transformation.state import Nature
from mechanics.travel.expedition import Expedition

handlers = Handlers("Rests")
handlers.group("rest", "Take a short or a long rest")
handlers.shared_card(Rest, cards.rest_card)
for shown in (Character, Settings, Nature, Expedition):  # who rests, and which moves they are offered
    handlers.shown_on(shown, lambda world, _: open_rest(world))

Moves = Annotated[int, f"GM only: downtime moves each, if not {MOVES_PER_REST}", Between(1, MOST_MOVES)]


@handlers.action("rest.begin", Access.PLAYER)
def _begin(ctx: Context, long: bool, moves: int = MOVES_PER_REST, days: int | None = None) -> Card:
    if moves != MOVES_PER_REST or days is not None:
        ctx.require_gm("change a rest's moves or days")
    if moves != MOVES_PER_REST and (rest := open_rest(ctx.world)):
        rules.set_moves(ctx.world, rest, moves)
    rest = rules.begin_rest(ctx.world, long, ctx.user, moves)
    rest.days = rest.days if days is None else days
    return cards.rest_card(ctx.world, rest).journalled_as(f"{cards.title(rest)} begun.")


def _choose(ctx: Context, rest: Rest, character: Character, pick: Pick, slot: int | None) -> str:
    rules.choose_move(ctx.world, rest, character, pick, slot)
    return f"{bold(character.name)} picks {cards.pick_words(ctx.world, pick)}."


@handlers.command("rest short", Access.PLAYER, overrulable=True)
def short(ctx: Context, moves: Moves = MOVES_PER_REST) -> Card:
    """Open a short rest, or post its card again."""
    return _begin(ctx, False, moves)


@handlers.command("rest long", Access.PLAYER, overrulable=True)
def long(
    ctx: Context,
    moves: Moves = MOVES_PER_REST,
    days: Annotated[
        int | None, "GM only: the days it takes; 3 on a journey unless you say", Between(0, 365)
    ] = None,
) -> Card:
    """Open a long rest, or post its card again."""
    return _begin(ctx, True, moves, days)


@handlers.command("rest move", Access.PLAYER, "move: repair armor ally: Tobin", overrulable=True)
def move_(
    ctx: Context,
    character: Who,
    move: Annotated[str, "The downtime move", OneOf(rules.PICKABLE)],
    ally: Annotated[Character | None, "Whose wounds or armor, if not your own"] = None,
    project: Annotated[str, "What you are working on"] = "",
    slot: Annotated[int | None, "Replace your first or second move", Between(1, MOST_MOVES)] = None,
) -> Card:
    """Pick a downtime move by typing, for any of your characters."""
    pick = Pick(move=Move(move), ally=ally.key if ally else None, note=project)
    return note(_choose(ctx, require_open(open_rest(ctx.world)), character, pick, slot))


@handlers.action("rest.show", Access.PLAYER, reads=True)
def show(ctx: Context, rest: Rest) -> Card:
    return cards.rest_card(ctx.world, require_open(rest))


@handlers.action("rest.pick", Access.PLAYER)
def pick_move(ctx: Context, rest: Rest, slot: int, values: list[str]) -> Card:
    if values[0] == cards.FREE:
        free_move(rest, ctx.character, slot)
        freed = f"{bold(ctx.character.name)} frees a move."
        return cards.rest_card(ctx.world, rest).in_place().journalled_as(freed)
    move = Move(values[0].removeprefix(cards.FOR_AN_ALLY))
    if values[0].startswith(cards.FOR_AN_ALLY):
        return cards.ally_menu(ctx.world, require_open(rest), ctx.character, slot, move)
    picked = _choose(ctx, rest, ctx.character, Pick(move=move), slot)
    return cards.rest_card(ctx.world, rest).in_place().journalled_as(picked)


@handlers.action("rest.ally", Access.PLAYER)
def pick_ally(
    ctx: Context, rest: Rest, character: Character, slot: int, move: Move, values: list[str]
) -> Card:
    pick = Pick(move=move, ally=ctx.world.need(Character, values[0]).key)
    picked = _choose(ctx, rest, ctx.act_for(character), pick, slot)
    return note(picked, private=True).in_place().journalled_as(picked, public=True)


@handlers.command("rest finish", Access.PLAYER)
def finish(
    ctx: Context,
    interrupted: Annotated[bool, "A long rest counts as short; a short one gives nothing"] = False,
) -> Card:
    """Finish the rest and make everyone's moves."""
    return finish_rest(ctx, require_open(open_rest(ctx.world)), interrupted)


@handlers.action("rest.finish", Access.PLAYER)
def finish_rest(ctx: Context, rest: Rest, interrupted: bool = False) -> Card:
    ctx.require_opener(require_open(rest).opener, "finish the rest")
    confirm_losses(ctx.world, rest, interrupted)
    rules.finish_rest(ctx.world, rest, interrupted)
    return cards.rest_ended(ctx.world, rest)


@handlers.command("rest cancel", Access.PLAYER)
def cancel(ctx: Context) -> Card:
    """Call off the rest, without making its moves. Restaurant orders are taken back."""
    rest = require_open(open_rest(ctx.world))
    ctx.require_opener(rest.opener, "cancel the rest")
    rules.cancel_rest(ctx.world, rest)
    return cards.rest_ended(ctx.world, rest)
