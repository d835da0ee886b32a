"""The menus and buttons that building, adopting and levelling share."""

from bot.cogs.characters.cards.advancing import ascent_card
from bot.cogs.characters.cards.building import adoption_card, build_card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.buttons import mark
from bot.ui.card import Card
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.play.growth import drafts
from mechanics.play.growth.adopting import Adoption
from mechanics.play.growth.ascent import Ascent
from mechanics.play.growth.building import Build
from mechanics.play.growth.drafts import Draft, Option

handlers = Handlers("Characters")


def require_own(ctx: Context, draft: Draft) -> None:
    if isinstance(draft, Adoption | Ascent):
        ctx.act_for(ctx.world.need(Character, draft.owner))
    elif isinstance(draft, Build) and draft.player != ctx.user:
        raise RuleError("Someone else is building that character. /character build starts your own.")


def shown(ctx: Context, draft: Draft, page: int = 1) -> Card:
    if isinstance(draft, Build):
        card = build_card(ctx.world, draft, page)
    elif isinstance(draft, Adoption):
        card = adoption_card(ctx.world, draft, page)
    else:
        assert isinstance(draft, Ascent)
        card = ascent_card(ctx.world, draft, page)
    return card.journalled_as(f"{card.title}: making choices")


@handlers.action("draft.pick", Access.TABLE, once=True)
def pick(ctx: Context, draft: Draft, group: int, menu: int, values: list[str]) -> Card:
    require_own(ctx, draft)
    step = drafts.open_step(ctx.world, draft)
    offered = {mark(option.id): option for option in step.left}
    drafts.choose(draft, step, [offered.get(value, Option(value)) for value in values])
    return shown(ctx, draft).in_place()


@handlers.action("draft.suggested", Access.TABLE, once=True)
def suggested(ctx: Context, draft: Draft) -> Card:
    require_own(ctx, draft)
    drafts.take_suggestion(draft, drafts.open_step(ctx.world, draft))
    return shown(ctx, draft).in_place()


@handlers.action("draft.enough", Access.TABLE, once=True)
def enough(ctx: Context, draft: Draft) -> Card:
    require_own(ctx, draft)
    drafts.choose(draft, drafts.open_step(ctx.world, draft), [], enough=True)
    return shown(ctx, draft).in_place()


@handlers.action("draft.rest", Access.TABLE, once=True)
def rest(ctx: Context, draft: Draft) -> Card:
    require_own(ctx, draft)
    drafts.suggest_the_rest(ctx.world, draft)
    return shown(ctx, draft).in_place()


@handlers.action("draft.back", Access.TABLE, once=True)
def back(ctx: Context, draft: Draft) -> Card:
    require_own(ctx, draft)
    drafts.go_back(ctx.world, draft)
    return shown(ctx, draft).in_place()


@handlers.action("draft.restart", Access.TABLE, once=True)
def restart(ctx: Context, draft: Draft) -> Card:
    require_own(ctx, draft)
    ctx.world.confirm("Drop your choices so far and start over?", "Start over")
    draft.picks = {}
    return shown(ctx, draft).in_place()


@handlers.action("draft.page", Access.TABLE, reads=True)
def page(ctx: Context, draft: Draft, page: int) -> Card:
    require_own(ctx, draft)
    return shown(ctx, draft, page).in_place()
