"""Posting again the card of something that is still open."""

from bot.cogs.fights.cards.death import split_menu
from bot.cogs.fights.cards.screen import still_open
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import Dying
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import Fact
from mechanics.play.death import Reprieve
from mechanics.play.waiting import Sort, open_matters
from mechanics.travel.expedition import Expedition
from mechanics.travel.hexploration import Camped

MOST_POSTED = 5

handlers = Handlers("Notes and memory")


def _retold(ctx: Context, fact: Fact) -> Card:
    narrator = ctx.registry.narrator
    return note(narrator.tell(ctx.world, [fact]), narrator.next_steps(ctx.world, [fact]))


def card_of(ctx: Context, entity: Entity) -> Card:
    match entity:
        case Character():
            return _retold(ctx, Dying(entity))
        case Reprieve():
            owner = ctx.world.need(Character, entity.owner)
            return note(f"{bold(owner.name)} has a Hope Die to split.", split_menu(owner, entity))
        case Expedition() if entity.camp:
            return _retold(ctx, Camped(entity.camp, None))
    return ctx.shared_card(entity)


@handlers.action("open.show", Access.TABLE, reads=True)
def show(ctx: Context, sort: Sort) -> Card:
    """It names no entity, so an old button finds whatever of its sort is open now."""
    entities = [matter.entity for matter in open_matters(ctx.world) if matter.sort is sort and matter.entity]
    if not entities:
        raise RuleError("That is no longer open. /session resume shows what is.")
    if sort is Sort.CHOICE:  # they share one card, which comes last
        return still_open(ctx.world)[-1]
    first, *others = (card_of(ctx, entity) for entity in entities[-MOST_POSTED:])
    ctx.asides += others  # they are public, but belong in this channel with the first
    return first
