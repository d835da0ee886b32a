"""The forms behind travel's buttons, so that a GM can set out and meet foes without typing a command."""

from bot.cogs.fights.cards.adversary import appearance
from bot.cogs.fights.cards.screen import gm_card
from bot.cogs.travel.cards.travel import travel_card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, Choice, Form, Question
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import TravelRules
from mechanics.core.text import named
from mechanics.play import travel as rules
from mechanics.play.encounters import play_encounter
from mechanics.travel.atlas import hex_at
from mechanics.travel.journey import require_rules, travel_rules
from mechanics.travel.places import locate
from mechanics.travel.points import DANGERS, Point

handlers = Handlers("Travel")


def _require_no_journey(ctx: Context) -> None:
    if rules.under_way(ctx.world):
        raise RuleError("A journey is already under way. /travel start moves the party somewhere else.")


@handlers.action("travel.start_form", Access.GM, reads=True)
def ask_start(ctx: Context) -> Form:
    _require_no_journey(ctx)
    if travel_rules(ctx.world) is TravelRules.POINTCRAWL:
        raise RuleError("This campaign travels by points. Switch with /campaign set travel to use hexes.")
    questions = [
        Question("at", "The party's hex", str(rules.likely_start(ctx.world))),
        Question("sanctuary", "Name a sanctuary there, for long rests", required=False),
    ]
    return Form("Start the journey", questions, "travel.started")


@handlers.action("travel.started", Access.GM)
def start_in_hex(ctx: Context, answers: dict[str, str]) -> Card:
    _require_no_journey(ctx)
    coord = locate(ctx.world, answers["at"], to_gm=True)
    hex, name = hex_at(ctx.world, coord), answers.get("sanctuary", "").strip()
    if hex and name:
        if not named(name, hex.places):
            ctx.as_command("map place add", hex=str(coord), name=name)
        ctx.as_command("map set", hex=str(coord), sanctuary=True)
    return ctx.as_command("travel start", at=str(coord))


@handlers.action("point.start", Access.GM)
def start_at_point(ctx: Context, point: Point) -> Card:
    _require_no_journey(ctx)
    require_rules(ctx.world, TravelRules.POINTCRAWL)
    ctx.touches_secret = False  # the party's arrival makes the point known
    rules.set_out(ctx.world, point.name)
    return travel_card(ctx.world)


@handlers.action("point.form", Access.GM, reads=True)
def ask_point(ctx: Context, near: Point) -> Form:
    dangers = [Choice(name, str(level), picked=level == 1) for level, name in enumerate(DANGERS, 1)]
    questions = [
        Question("name", "Name"),
        Question("danger", "Danger on the way there", required=False, choices=dangers),
        Question("haven", "Long rests", required=False, choices=[Choice("It is a haven", "yes")]),
        Question("secret", "Secrecy", required=False, choices=[Choice("Hide it and its path", "yes")]),
    ]
    return Form("Add a point", questions, "point.made", near)


@handlers.action("point.made", Access.GM)
def add_point(ctx: Context, near: Point, answers: dict[str, str]) -> Card:
    return ctx.as_command(
        "point add",
        name=answers["name"],
        danger=answers.get("danger", ""),
        haven=bool(answers.get("haven")),
        from_=near,
        secret=bool(answers.get("secret")) or "",
    )


@handlers.action("encounter.foes", Access.GM)
def bring_foes(ctx: Context) -> Card | Form:
    if arrived := play_encounter(ctx.world):
        ctx.announce(appearance(ctx.world, arrived))
        return gm_card(ctx.world).journalled_as("The encounter is put into play.")
    questions = [
        Question("name", "A standard adversary, yours, or a new name"),
        Question("count", "How many", "1", required=False, length=2),
        Question("hp", "Hit Points, if not typical", required=False, length=3),
        Question("difficulty", "Difficulty, if not typical", required=False, length=2),
    ]
    return Form("Add foes", questions, "encounter.foes_added")


@handlers.action("encounter.foes_added", Access.GM)
def add_foes(ctx: Context, answers: dict[str, str]) -> Card:
    numbers = {option: answers.get(option, "") for option in ("count", "hp", "difficulty")}
    return ctx.as_command("adversary add", name=answers["name"], **numbers)
