"""Starting a campaign, its settings, and the channels it is played in."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any

from bot.cogs.campaign.cards import campaign as cards
from bot.cogs.campaign.cards.welcome import welcome
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import OneOf, Page, Suggest
from bot.ui.card import Card, Form, Question, note
from bot.ui.markup import bold
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import SETTINGS, Settings, change_setting, values_of
from mechanics.core.state.title import Title
from mechanics.core.text import find
from mechanics.play.systems import System, pick_systems
from storage.campaigns import WHOLE_SERVER, Campaign, Roster

MOST_CAMPAIGNS = 100  # per server

handlers = Handlers("Campaign")
handlers.group("campaign", "Start and manage a campaign")


class Scope(StrEnum):
    CHANNEL = "channel"
    CATEGORY = "category"
    SERVER = "server"


Where = Annotated[Scope, "This channel, or with Manage Server its category or the whole server"]


def _bindable(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [c.name for c in ctx.server.campaigns() if ctx.caller.manages_server or ctx.caller.runs(c)]


def _values(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return list(values_of(filled["setting"])) if filled.get("setting") in SETTINGS else ["on", "off"]


def require_free_channel(ctx: Context) -> None:
    inherited = ctx.located and ctx.located.place != ctx.caller.channel
    if ctx.located and not (inherited and (ctx.is_gm or ctx.caller.manages_server)):
        raise RuleError(f"{ctx.campaign.name} is played here. Start yours in a channel that has no campaign.")


def start_campaign(ctx: Context, name: str) -> Campaign:
    """Make the caller GM of a new campaign in this channel, and carry on inside it."""
    require_free_channel(ctx)
    ctx.require_free_name(name)
    if len(ctx.server.campaigns()) >= MOST_CAMPAIGNS:
        raise RuleError(f"A server can hold {MOST_CAMPAIGNS} campaigns.")
    _vacate(ctx, ctx.caller.channel)
    campaign = ctx.server.create(name, Roster(gms=[ctx.user], home=ctx.caller.channel))
    ctx.server.bind(campaign, ctx.caller.channel)
    _rebound(ctx)
    return campaign


def _rebound(ctx: Context) -> None:
    ctx.relocate(ctx.server.relocate(ctx.caller.places))
    ctx.noteworthy = True
    if remedy := ctx.caller.out_of_reach:
        told = "I can answer commands here, but can't keep cards current or post news from a prep channel."
        ctx.asides.append(note(f"{told} {remedy}", private=True))


def _place(ctx: Context, scope: Scope) -> int:
    if scope is Scope.CHANNEL:
        return ctx.caller.channel
    if not ctx.caller.manages_server:
        raise RuleError("That needs the Manage Server permission.")
    if scope is Scope.SERVER:
        return WHOLE_SERVER
    if ctx.caller.category is None:
        raise RuleError("This channel is not in a category.")
    return ctx.caller.category


@handlers.command("campaign create", Access.ANYONE, "name: The Salt Road", in_dms=False)
def create(ctx: Context, name: Annotated[str, "What the campaign is called"]) -> Card:
    """Start a campaign in this channel, with you as its GM."""
    campaign = start_campaign(ctx, name)
    return welcome(ctx.world, campaign).journalled_as(f"{bold(name)} begins.")


@handlers.action("campaign.form", Access.ANYONE, reads=True)
def ask_for_name(ctx: Context) -> Form:
    require_free_channel(ctx)
    return Form("Start a campaign", [Question("name", "What is it called?")], "campaign.named")


@handlers.action("campaign.named", Access.ANYONE)
def named_by_form(ctx: Context, answers: dict[str, str]) -> Card:
    return ctx.as_command("campaign create", name=answers["name"])


@handlers.command("campaign welcome", Access.TABLE, reads=True)
def post_welcome(ctx: Context) -> Card:
    """Post the card for picking systems and making characters again."""
    return welcome(ctx.world, ctx.campaign)


@handlers.action("campaign.systems", Access.GM)
def choose_systems(ctx: Context, values: list[str]) -> Card:
    pick_systems(ctx.world, [system for system in System if system in values])
    return (
        welcome(ctx.world, ctx.campaign).in_place().journalled_as(f"Systems: {', '.join(values) or 'none'}.")
    )


@handlers.command("campaign show", Access.TABLE, reads=True)
def show(ctx: Context) -> Card:
    """Show who runs this campaign, where it is played, and its settings."""
    return cards.overview(ctx.world, ctx.campaign, ctx.server.places(ctx.campaign))


@handlers.command("campaign list", Access.ANYONE, reads=True, in_dms=False)
@handlers.action("campaign.page", Access.ANYONE, reads=True)
def list_(ctx: Context, page: Page = 1) -> Card:
    """List this server's campaigns."""
    return cards.directory(ctx.server, page).in_place()


@handlers.command("campaign set", Access.GM, "setting: feasts value: on")
def set_(
    ctx: Context,
    setting: Annotated[str, "What to change", OneOf(tuple(SETTINGS))],
    value: Annotated[str, "Its new value, usually on or off", Suggest(_values)],
) -> Card:
    """Change one of the campaign's settings."""
    change_setting(ctx.world, setting, value)
    return note(cards.setting_line(ctx.world.one(Settings), setting))


@handlers.command("campaign rename", Access.GM, "name: The Long Salt Road")
def rename(ctx: Context, name: Annotated[str, "The new name"]) -> Card:
    """Give the campaign another name."""
    ctx.world.one(Title).name = name
    return note(f"This campaign is now called {bold(name)}.")


@handlers.command("campaign bind", Access.ANYONE, "campaign: The Salt Road", in_dms=False)
def bind(
    ctx: Context,
    campaign: Annotated[str, "The campaign to play here", Suggest(_bindable)],
    scope: Where = Scope.CHANNEL,
    prep: Annotated[bool, "Make this a prep channel, which only the GM can use"] = False,
) -> Card:
    """Play a campaign that you run in this channel or thread too."""
    chosen = find(campaign, ctx.server.campaigns(), "campaign")
    place = _place(ctx, scope)
    if not ctx.caller.manages_server:
        if not ctx.caller.runs(chosen):
            raise RuleError(f"Only the GM of {chosen.name}, or someone with Manage Server, can bind it.")
        if ctx.located and not ctx.is_gm:
            raise RuleError(f"{ctx.campaign.name} is played here. Taking its channel needs Manage Server.")
    if ctx.server.places(chosen).get(place) != prep:  # binding it again must not move its news
        _vacate(ctx, place)
        ctx.server.bind(chosen, place, prep)
    if chosen.roster.home is None and not prep:
        chosen.roster.home = ctx.caller.channel
        ctx.server.save(chosen)
    _rebound(ctx)
    use = "is prepared" if prep else "is now played"
    return note(f"{bold(chosen.name)} {use} in this {scope}.")


@handlers.command("campaign unbind", Access.ANYONE, in_dms=False)
def unbind(ctx: Context, scope: Where = Scope.CHANNEL) -> Card:
    """Stop playing the campaign here. Nothing is deleted, and /campaign bind brings it back."""
    place = _place(ctx, scope)
    bound = ctx.server.locate([place])
    if bound is None:
        raise RuleError(
            f"No campaign is bound to this {scope} itself. /campaign show lists where it is bound."
        )
    if not ctx.caller.manages_server and not ctx.caller.runs(bound.campaign):
        raise RuleError("Only the GM, or someone with Manage Server, can do that.")
    _vacate(ctx, place)
    ctx.located = None
    return note(f"{bold(bound.campaign.name)} is no longer played in this {scope}.")


def _vacate(ctx: Context, place: int) -> None:
    """Unbind a place, and stop sending its campaign's news and the GM's secrets there."""
    ctx.server.unbind(place)
    # A campaign's home may be a channel that it only holds through a category or the server.
    for campaign in ctx.server.campaigns():
        roster = campaign.roster
        if place not in (roster.home, roster.gm_channel):
            continue
        if roster.home == place:
            wide = (WHOLE_SERVER, ctx.caller.category)  # nothing can be posted to these
            others = [p for p, prep in ctx.server.places(campaign).items() if not prep and p not in wide]
            roster.home = next(iter(others), None)
        if roster.gm_channel == place:
            roster.gm_channel = None
        ctx.server.save(campaign)
