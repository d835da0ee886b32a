"""The rolls, camps and supplies of hexploration and of a point crawl."""

from typing import Annotated

from bot.cogs.rolls.cards.teamwork import group_card
from bot.cogs.travel.cards import hexploration as cards
from bot.cogs.travel.cards.travel import ADD_FOES, travel_card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, OneOf, Who
from bot.ui.card import Card, note
from mechanics.core.characters.character import Character
from mechanics.core.characters.money import in_coins
from mechanics.core.characters.resources import Meter
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import TravelRules
from mechanics.core.stats import Trait
from mechanics.core.text import listed
from mechanics.play.group import call_travel_roll
from mechanics.play.travel import Purpose
from mechanics.travel import expedition, hexploration, pointcrawl
from mechanics.travel.atlas import Ground
from mechanics.travel.expedition import LADDER, MOST_EXHAUSTION, Expedition, Going, Misfortune, TravelTable
from mechanics.travel.journey import require_rules, travel_rules
from mechanics.travel.places import locate_several
from mechanics.travel.pointcrawl import Trek
from mechanics.travel.remedies import Remedy

handlers = Handlers("Travel")
handlers.group("supplies", "Supply dice for hexploration, and Camping Supplies for a point crawl")
handlers.group("camp", "Make camp in the wild, under the hexploration rules")

_DICE = {f"d{sides}": sides for sides in LADDER}
_METERS = {meter.lower(): meter for meter in cards.RECOVERIES}

Die = Annotated[str, "The size of the supply die", OneOf(tuple(_DICE))]
Leading = Annotated[Trait | None, "The trait that you lead with, if not the usual one"]


def _exploring(ctx: Context, *instead: Remedy) -> None:
    require_rules(ctx.world, TravelRules.HEXPLORATION, *instead)


def _by_points(ctx: Context) -> bool:
    return travel_rules(ctx.world) is TravelRules.POINTCRAWL


def _call(
    ctx: Context,
    leader: Character,
    purpose: Purpose,
    trait: Trait | None = None,
    difficulty: int | None = None,
) -> Card:
    group = call_travel_roll(ctx.world, leader, ctx.user, purpose, trait, difficulty)
    return group_card(ctx.world, group).journalled_as(f"{leader.name} calls a {purpose} roll.")


@handlers.command("travel roll", Access.PLAYER, "trait: instinct")
def roll(ctx: Context, character: Who, trait: Leading = None) -> Card:
    """Hexploration: lead the group roll that earns Travel Actions."""
    return _call(ctx, character, Purpose.TRAVEL, trait)


@handlers.action("travel.roll", Access.PLAYER)
def tap_roll(ctx: Context) -> Card:
    return _call(ctx, ctx.character, Purpose.TRAVEL)


@handlers.command("travel route", Access.PLAYER, "through: 0204, 0404")
def route(
    ctx: Context, through: Annotated[str, "The last hex or place, or several like 0304, 0508", Long()]
) -> Card:
    """Hexploration: draw a route, which travel rolls then count down."""
    _exploring(ctx, Remedy.PLAN_ROUTE)
    hexploration.plan_route(ctx.world, locate_several(ctx.world, through))
    return travel_card(ctx.world)


@handlers.action("route.follow", Access.PLAYER)
def pick_route(ctx: Context, values: list[str]) -> Card:
    return route(ctx, values[0])


@handlers.command("travel explore", Access.PLAYER, overrulable=True)
def explore(ctx: Context) -> Card:
    """Hexploration: spend a Travel Action to uncover what this hex hides."""
    _exploring(ctx)
    hexploration.explore(ctx.world)
    ctx.world.overruled = False  # the card offers only what players may do
    return travel_card(ctx.world).journalled_as("The party explores the hex.")


@handlers.action("travel.explore", Access.PLAYER, once=True)
def tap_explore(ctx: Context, trip: Expedition) -> Card:
    return explore(ctx)


@handlers.command("travel halt", Access.PLAYER)
def halt(ctx: Context) -> Card:
    """Hexploration: stop at a location, giving up unused Travel Actions and any route."""
    _exploring(ctx)
    hexploration.halt(ctx.world)
    return travel_card(ctx.world)


@handlers.command("travel fear", Access.GM, "action: exhausted", overrulable=True)
@handlers.action("travel.fear", Access.GM)
def fear(
    ctx: Context, action: Annotated[Misfortune, "More Exhaustion, fewer supplies, or a random encounter"]
) -> Card:
    """Hexploration: spend 2 Fear after a travel or camp roll that failed or was with Fear."""
    _exploring(ctx, Remedy.CALL_ENCOUNTER)
    hexploration.bring_misfortune(ctx.world, action)
    told = {Misfortune.EXHAUSTED: "The road wears the party down.", Misfortune.HUNGRY: "The food runs low."}
    return note(told[action]) if action in told else note("Something finds the party.", [ADD_FOES])


@handlers.command("travel set", Access.GM, "exhaustion: 2")
def set_(
    ctx: Context,
    exhaustion: Annotated[
        int | None, "Its level: 1 is a d4, 5 a d12, 6 a d12 and a d4", Between(0, MOST_EXHAUSTION)
    ] = None,
    actions: Annotated[int | None, "Banked Travel Actions", Between(0, 99)] = None,
) -> Card:
    """Hexploration: set the party's Exhaustion or Travel Actions."""
    trip = ctx.world.one(Expedition)
    trip.actions = trip.actions if actions is None else actions
    expedition.exhaust(ctx.world, 0 if exhaustion is None else exhaustion - trip.exhaustion)
    return note(f"Travel Actions {trip.actions}")


@handlers.command("travel ground", Access.GM, "ground: forest cost: 3")
def ground_(
    ctx: Context,
    ground: Annotated[Ground, "The kind of ground"],
    cost: Annotated[int | None, "Travel Actions to enter it", Between(1, 20)] = None,
    difficulty: Annotated[int | None, "Of travel and camp rolls made there", Between(1, 40)] = None,
) -> Card:
    """Hexploration: change what a kind of ground costs."""
    table = ctx.world.one(TravelTable)
    table.going[ground] = Going(
        cost=cost or table.on(ground).cost, difficulty=difficulty or table.on(ground).difficulty
    )
    return cards.table_card(ctx.world)


@handlers.command("camp make", Access.PLAYER, "trait: knowledge", overrulable=True)
def camp(ctx: Context, character: Who, trait: Leading = None) -> Card:
    """Lead the group roll that decides what rest the night allows."""
    return _call(ctx, character, Purpose.CAMP, trait)


@handlers.action("camp.make", Access.PLAYER)
def tap_camp(ctx: Context) -> Card:
    return _call(ctx, ctx.character, Purpose.CAMP)


@handlers.command("camp recover", Access.PLAYER, "track: stress")
def recover(
    ctx: Context, character: Who, track: Annotated[str, "What to recover", OneOf(tuple(_METERS))]
) -> Card:
    """Recover one point after a night on alert."""
    hexploration.recover_on_alert(ctx.world, character, _METERS[track])
    return note()


@handlers.action("camp.recover", Access.PLAYER)
def tap_recover(ctx: Context, meter: Meter) -> Card:
    return recover(ctx, ctx.character, meter.lower())


@handlers.command("supplies show", Access.TABLE, reads=True)
@handlers.action("supplies.show", Access.TABLE, reads=True)
def show(ctx: Context) -> Card:
    """Show the party's supplies, and under hexploration the prices and the ground's costs."""
    if travel_rules(ctx.world) is TravelRules.POINTCRAWL:
        return note(f"Camping Supplies {int(ctx.world.one(Trek).supplies)}/1")
    return cards.table_card(ctx.world)


@handlers.command("supplies buy", Access.PLAYER, "die: d4", overrulable=True)
def buy(ctx: Context, character: Who, die: Die) -> Card:
    """Hexploration: buy a supply die."""
    if _by_points(ctx):
        raise RuleError("A point crawl uses Camping Supplies, and no dice.", Remedy.SEARCH_FOR_SUPPLIES)
    expedition.add_supplies(ctx.world, _DICE[die], character)
    return note()


@handlers.action("supplies.buy", Access.PLAYER)
def tap_buy(ctx: Context, die: str) -> Card:
    return buy(ctx, ctx.character, die)


@handlers.command("supplies find", Access.GM, "die: d6", overrulable=True)
def find(ctx: Context, die: Die | None = None) -> Card:
    """Give the party a supply die, or on a point crawl a set of Camping Supplies."""
    if _by_points(ctx):
        if die:
            raise RuleError("A point crawl uses Camping Supplies, and no dice. Leave out “die”.")
        pointcrawl.find_supplies(ctx.world)
        return note("Camping Supplies 1/1")
    if not die:
        raise RuleError(f"Outside a point crawl, supplies are dice. Give “die”: {listed(_DICE, 'or')}.")
    expedition.add_supplies(ctx.world, _DICE[die], None)
    return note()


@handlers.command("supplies drop", Access.PLAYER, "die: d6")
def drop(ctx: Context, die: Die | None = None) -> Card:
    """Leave behind a supply die, or on a point crawl the Camping Supplies."""
    if _by_points(ctx) and not die:
        pointcrawl.drop_supplies(ctx.world)
        return note("Camping Supplies 0/1")
    carried = list(ctx.world.one(Expedition).supplies)
    sizes = [size for size, sides in _DICE.items() if sides in carried]
    if not die and len(sizes) > 1:
        raise RuleError(f"Say which to leave behind with “die”: {listed(sizes, 'or')}.")
    die = die or next(iter(sizes), None)
    if die is None or die not in sizes:
        raise RuleError(f"The party carries no {f'{die} of ' if die else ''}supplies.")
    carried.remove(_DICE[die])
    expedition.set_supplies(ctx.world, carried)
    return note()


@handlers.command("supplies terms", Access.GM, "die: d8 price: 50")
def terms(
    ctx: Context,
    die: Die | None = None,
    price: Annotated[
        int | None, "That die's price, in handfuls of gold or in Credits", Between(0, 99_999)
    ] = None,
    carry: Annotated[int | None, "How many supply dice the party can carry", Between(1, 20)] = None,
) -> Card:
    """Hexploration: change a supply die's price, or how many the party can carry."""
    table = ctx.world.one(TravelTable)
    if (die is None) != (price is None):
        raise RuleError("Give a die and its price together.")
    if die and price is not None:
        table.prices[_DICE[die]] = in_coins(ctx.world, price, None)
    table.most_supplies = carry or table.most_supplies
    return cards.table_card(ctx.world)


@handlers.command("supplies search", Access.PLAYER)
def search(
    ctx: Context,
    character: Who,
    difficulty: Annotated[int | None, "GM only: the Difficulty, if not 12", Between(1, 40)] = None,
) -> Card:
    """Point crawl: spend the day on a group Instinct roll to find Camping Supplies."""
    if difficulty:
        ctx.require_gm("set the Difficulty")
    return _call(ctx, character, Purpose.SEARCH, difficulty=difficulty)


@handlers.action("supplies.search", Access.PLAYER)
def tap_search(ctx: Context) -> Card:
    return _call(ctx, ctx.character, Purpose.SEARCH)
