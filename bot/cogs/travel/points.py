"""Drawing up a point crawl's map."""

from typing import Annotated

from bot.cogs.travel.cards import points as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, OneOf, Page
from bot.ui.card import Accent, Button, Card, Style, note
from bot.ui.markup import bold, clip, lines, small
from bot.ui.notes import with_notes
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import TravelRules
from mechanics.travel import pointcrawl as rules
from mechanics.travel.atlas import Habitat
from mechanics.travel.journey import travel_rules
from mechanics.travel.points import DANGERS, Point

handlers = Handlers("Maps")
handlers.group("point", "The points and paths of a point crawl")

Which = Annotated[Point, "The point"]
Other = Annotated[Point, "The point at the path's other end"]
Danger = Annotated[int, "Encounter d6s rolled on the way here; usually 1 to 4", Between(1, len(DANGERS))]
Haven = Annotated[bool, "A long rest here needs no Camping Supplies"]
Land = Annotated[Habitat | None, "Its habitat, for adversaries' habitat features"]
Note = Annotated[str, "Told to you alone when the party arrives", Long()]

_NO_NOTE = "-"
_NO_HABITAT = "none"


def _changed(ctx: Context, told: str, point: Point | None = None) -> Card:
    entry = cards.point_entry(ctx.world, point, to_gm=True) if point else ""
    unused = travel_rules(ctx.world) is not TravelRules.POINTCRAWL
    hint = small("To travel by points, choose pointcrawl with /campaign set travel.") if unused else ""
    buttons = [Button(f"Add a point beyond {clip(point.name, 30)}", "point.form", point)] if point else []
    if point and not unused and not rules.party_point(ctx.world):
        buttons.append(Button("Start the journey here", "point.start", point, style=Style.PRIMARY))
    card = note(lines(told, entry, hint), buttons, private=True)
    return with_notes(card, ctx.world, point, to_gm=True) if point else card


def _sight(one: Point, other: Point, secret: bool) -> str:
    """What players will see of a path that has just been laid, and when."""
    if secret:
        return "The path stays hidden until the party notices it, or you use /point reveal."
    if not (waiting := rules.exposed_by(one, other)):
        return "Players can see the path and both its ends now."
    far, near = waiting[-1]
    return f"Players will see {far.name} on reaching {near.name}."


@handlers.command("point add", Access.GM, "name: Heron Ford danger: 2 from: Old Mill")
def add(
    ctx: Context,
    name: Annotated[str, "The place's name"],
    danger: Danger = 1,
    haven: Haven = False,
    from_: Annotated[Point | None, "Also lay a path from this point"] = None,
    secret: Annotated[
        bool | None, "True hides it and its path until you reveal them; False shows it now"
    ] = None,
    habitat: Land = None,
    note: Note = "",
) -> Card:
    """Add a point. Unless you say otherwise, players see it once they reach a neighbour."""
    point = Point(
        name=name, danger=danger, haven=haven, secret=secret is not False, habitat=habitat, note=note
    )
    ctx.world.add(point)
    if from_:
        rules.connect(ctx.world, from_, point, secret=bool(secret))
    card = _changed(ctx, lines("Point added.", _sight(from_, point, bool(secret)) if from_ else ""), point)
    if from_ and secret is None:
        card.add("", [Button("Keep it secret", "point.conceal", point, from_)])
    return card


@handlers.action("point.conceal", Access.GM)
def conceal(ctx: Context, point: Point, near: Point) -> Card:
    rules.require_path(ctx.world, point, near).secret = True
    rules.set_known(ctx.world, point, False)
    return _changed(ctx, _sight(near, point, secret=True), point).in_place()


@handlers.command("point edit", Access.GM, "point: Old Mill danger: 3")
def edit(
    ctx: Context,
    point: Which,
    rename: Annotated[str | None, "A new name"] = None,
    danger: Danger | None = None,
    haven: Haven | None = None,
    secret: Annotated[bool | None, "Hide it from players, or show it without an announcement"] = None,
    habitat: Annotated[
        str | None, "Its habitat, for adversaries' habitat features", OneOf((*Habitat, _NO_HABITAT))
    ] = None,
    blighted: Annotated[bool | None, "Whether blight has taken it"] = None,
    note: Annotated[str | None, f"Told to you on arrival, or {_NO_NOTE} to clear it", Long()] = None,
) -> Card:
    """Change a point."""
    ctx.world.rename(point, rename or point.name)
    point.danger = danger or point.danger
    if habitat:
        point.habitat = None if habitat == _NO_HABITAT else Habitat(habitat)
    point.haven = point.haven if haven is None else haven
    point.firelit &= haven is None
    point.blighted = point.blighted if blighted is None else blighted
    if note:
        point.note = "" if note == _NO_NOTE else note
    if secret is not None:
        rules.set_known(ctx.world, point, not secret)
    return _changed(ctx, "Point edited.", point)


@handlers.command("point remove", Access.GM, "point: Sunken Vault")
def remove(ctx: Context, point: Which) -> Card:
    """Remove a point and its paths."""
    rules.remove_point(ctx.world, point)
    return _changed(ctx, f"{bold(point.name)} is removed, with its paths.")


@handlers.command("point connect", Access.GM, "point: Old Mill other: Sunken Vault secret: True")
def connect(
    ctx: Context,
    point: Which,
    other: Other,
    secret: Annotated[bool | None, "The party can't see or use it until you reveal it"] = None,
) -> Card:
    """Lay a path between two points, or change whether one is secret."""
    if secret is None and rules.path_between(ctx.world, point, other):
        raise RuleError("A path already joins those points. Give “secret” to hide or show it.")
    if not secret:
        rules.ask_before_exposing(ctx.world, point, other)
    rules.connect(ctx.world, point, other, bool(secret))
    told = f"A {'secret ' * bool(secret)}path joins {bold(point.name)} and {bold(other.name)}."
    return _changed(ctx, lines(told, _sight(point, other, bool(secret))))


@handlers.command("point disconnect", Access.GM, "point: Old Mill other: Sunken Vault")
def disconnect(ctx: Context, point: Which, other: Other) -> Card:
    """Remove the path between two points."""
    ctx.world.remove(rules.require_path(ctx.world, point, other))
    return _changed(ctx, f"The path between {bold(point.name)} and {bold(other.name)} is removed.")


@handlers.command("point reveal", Access.GM, "point: Sunken Vault")
def reveal(
    ctx: Context,
    point: Which,
    other: Annotated[Point | None, "Reveal the path to this point, and both its ends"] = None,
) -> Card:
    """Make a hidden point or a secret path known, and announce it."""
    if other:
        rules.reveal_path(ctx.world, point, other)
        told = f"The party learns of a path between {bold(point.name)} and {bold(other.name)}."
    elif point.secret:
        rules.set_known(ctx.world, point, True)
        told = lines("The party learns of a place.", cards.point_entry(ctx.world, point, to_gm=False))
    else:
        raise RuleError(f"{point.name} is already known. To reveal a path, give its other end too.")
    ctx.announce(Card("A discovery", told, accent=Accent.GOOD))
    return note("Revealed.", private=True)


@handlers.command("point list", Access.TABLE, reads=True)
def list_(ctx: Context) -> Card:
    """List the known points and their paths. The GM also sees what is hidden."""
    return cards.points_card(ctx.world, ctx.is_gm, 1)


@handlers.action("point.page", Access.TABLE, reads=True)
def turn(ctx: Context, page: Page) -> Card:
    return cards.points_card(ctx.world, ctx.is_gm, page).in_place()


@handlers.command("point dice", Access.GM, "roll: d20")
def dice(
    ctx: Context, roll: Annotated[str, "A d6 per level of danger, or one d20", OneOf(("d6s", "d20"))]
) -> Card:
    """Choose the dice that decide encounters between points."""
    ctx.world.one(rules.Trek).d20 = roll == "d20"
    return note(cards.dice_in_use(ctx.world), private=True)


@handlers.command("point dangers", Access.TABLE, reads=True)
def dangers(ctx: Context) -> Card:
    """Show each level of danger, with its chance of an encounter and its d20 target."""
    return cards.dangers_card(ctx.world)
