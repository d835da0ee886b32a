"""The GM's look at where the party stands, and the roll to notice what is hidden there."""

from bot.cogs.fights.cards.screen import start_buttons
from bot.cogs.rolls.cards.teamwork import group_card
from bot.cogs.travel.cards.map_key import hex_entry
from bot.cogs.travel.cards.points import point_entry
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Accent, Button, Card, Style, note
from bot.ui.markup import small
from bot.ui.notes import with_notes
from mechanics.core.characters.downtime import open_rest
from mechanics.core.state.settings import TravelRules
from mechanics.play.group import call_notice_roll, lookout
from mechanics.travel.journey import Journey, require_hex, travel_rules
from mechanics.travel.noticing import anything_hidden, uncover
from mechanics.travel.pointcrawl import require_point

handlers = Handlers("Travel")


@handlers.action("travel.key", Access.GM, reads=True)
def key(ctx: Context) -> Card:
    world = ctx.world
    if travel_rules(world) is TravelRules.POINTCRAWL:
        point = require_point(world)
        entry = point_entry(world, point, to_gm=True, brief=False)
        card = with_notes(Card("", entry, accent=Accent.SECRET, private=True), world, point, to_gm=True)
    else:
        card = hex_entry(world, *require_hex(world))
    card.add("", start_buttons(world))
    if anything_hidden(world):
        journey = world.one(Journey)
        able = lookout(world) is not None and not open_rest(world)
        roll = [Button("Roll to notice", "travel.notice", journey, style=Style.PRIMARY)] * able
        card.add(
            small("A successful roll uncovers all that is hidden here."),
            [*roll, Button("Reveal without a roll", "travel.uncover", journey)],
        )
    return card


@handlers.action("travel.notice", Access.GM, once=True)
def call_roll(ctx: Context, journey: Journey) -> Card:
    group = call_notice_roll(ctx.world, ctx.user)
    ctx.announce(group_card(ctx.world, group))
    return note("The party is asked to roll.", private=True).in_place()


@handlers.action("travel.uncover", Access.GM, once=True)
def reveal(ctx: Context, journey: Journey) -> Card:
    uncover(ctx.world)
    ctx.announce(note())
    return note("Revealed.", private=True).in_place()
