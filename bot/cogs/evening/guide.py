"""The guide's buttons and menus."""

from bot.cogs.campaign.campaign import choose_systems
from bot.cogs.characters import building
from bot.cogs.characters.character import require_welcome, switch
from bot.cogs.evening.cards import guide as cards
from bot.cogs.evening.cards.table import gathering
from bot.cogs.evening.scenes import SCENES
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, note
from bot.ui.markup import small
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import in_play, party
from mechanics.play.evening.progress import Evening, Step
from mechanics.play.evening.standing import NEED_A_PARTY
from mechanics.play.evening.steps import turn_feasts_on
from mechanics.play.growth.building import build_of

handlers = Handlers("Campaign")

_OUT_OF_DATE = "That card was out of date, so nothing was done. This is where you are."


def _guide(ctx: Context, remark: str = "") -> Card:
    return cards.guide(ctx.world, ctx.user, remark).in_place()


def _taken(ctx: Context, evening: Evening, posts: list[Card]) -> Card:
    """The next guide is a new message, so that it lands below what the table was just shown."""
    taken = evening.step
    evening.move_on()
    for post in posts:
        ctx.announce(post)
    ctx.asides.append(cards.after(ctx.world, ctx.user, taken))
    return note(small(f"Step {taken.number} is posted."), private=True).in_place()


@handlers.action("evening.guide", Access.GM, reads=True)
def show(ctx: Context) -> Card:
    return _guide(ctx)


@handlers.action("evening.systems", Access.GM)
def pick_systems(ctx: Context, values: list[str]) -> Card:
    if ctx.world.one(Evening).begun:
        return _guide(ctx, _OUT_OF_DATE)
    summary = choose_systems(ctx, values).summary
    return _guide(ctx).journalled_as(summary, public=True)


@handlers.action("evening.begin", Access.GM)
def begin(ctx: Context, feasts: bool) -> Card:
    if (evening := ctx.world.one(Evening)).begun:
        return _guide(ctx, _OUT_OF_DATE)
    if feasts:
        turn_feasts_on(ctx.world)
    told = "The first evening begins" + ", with feasts on" * feasts
    return _taken(ctx, evening, [gathering(ctx.world).journalled_as(f"{told}.")])


@handlers.action("evening.step", Access.GM)
def take_step(ctx: Context, step: Step) -> Card:
    evening = ctx.world.one(Evening)
    if not evening.is_at(step) or (step in NEED_A_PARTY and not party(ctx.world)):
        return _guide(ctx, _OUT_OF_DATE)
    return _taken(ctx, evening, SCENES[step](ctx))


@handlers.action("evening.skip", Access.GM)
def skip(ctx: Context, step: Step, values: list[str]) -> Card:
    if not (evening := ctx.world.one(Evening)).is_at(step):
        return _guide(ctx, _OUT_OF_DATE)
    if values[0] == cards.LEAVE:
        evening.left = True
        return _guide(ctx).journalled_as("The guide is put away.")
    evening.skip_to(Step(values[0]))
    return _guide(ctx).journalled_as(f"The guide skips to step {evening.step.number}.")


@handlers.action("evening.resume", Access.GM)
def resume(ctx: Context) -> Card:
    ctx.world.one(Evening).left = False
    return _guide(ctx).journalled_as("The guide is taken up again.")


@handlers.action("evening.ready", Access.TABLE)
def ready_made(ctx: Context, menu: int, values: list[str]) -> Card:
    require_welcome(ctx)
    if not ctx.is_gm and (own := ctx.own_character) and in_play(own):
        ctx.world.confirm(f"You already play {own.name}. This adds a second character.", go="Add another")
    if (build := build_of(ctx.world, ctx.user)).picks:
        ctx.world.confirm("This drops the character that you were building.", go="Drop it")
    card = building.ready_made(ctx, build, menu, values)
    if ctx.is_gm and ctx.caller.on_private_card:  # the reply takes the guide's place
        ctx.asides.append(cards.guide(ctx.world, ctx.user))
    return card


@handlers.action("evening.seat", Access.GM)
def take_seat(ctx: Context, values: list[str]) -> Card:
    told = switch(ctx, ctx.world.need(Character, values[0])).text
    return _guide(ctx, told).journalled_as(told)
