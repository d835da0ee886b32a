"""The forms behind travel's buttons, so that a GM can set out and meet foes without typing a command."""

from bot.cogs.fights import adversary
from bot.cogs.travel import points
from bot.cogs.travel.cards.travel import travel_card
from bot.pipeline.answers import required_name
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, Choice, Form, Question
from mechanics.core.errors import RuleError
from mechanics.core.state.settings import TravelRules
from mechanics.core.text import whole_number
from mechanics.play import travel as rules
from mechanics.travel.journey import require_rules, travel_rules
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
    rules.set_out(ctx.world, answers["at"])
    if name := answers.get("sanctuary"):
        rules.found_sanctuary(ctx.world, name)
    return travel_card(ctx.world)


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
    ]
    return Form("Add a point", questions, "point.made", near)


@handlers.action("point.made", Access.GM)
def add_point(ctx: Context, near: Point, answers: dict[str, str]) -> Card:
    return points.add(
        ctx,
        required_name(answers["name"], "The name"),
        int(answers.get("danger") or 1),
        bool(answers.get("haven")),
        near,
    )


@handlers.action("encounter.foes", Access.GM, reads=True)
def ask_foes(ctx: Context) -> Form:
    questions = [
        Question("name", "A new name, or one from the bestiary"),
        Question("count", "How many", "1", required=False, length=2),
        Question("hp", "Hit Points, if not typical", required=False, length=3),
        Question("difficulty", "Difficulty, if not typical", required=False, length=2),
    ]
    return Form("Add foes", questions, "encounter.foes_added")


def _number(typed: str | None, what: str, most: int) -> int | None:
    number = whole_number(typed, what) if typed else None
    if number is not None and not 1 <= number <= most:
        raise RuleError(f"{what} must be from 1 to {most}.")
    return number


@handlers.action("encounter.foes_added", Access.GM)
def add_foes(ctx: Context, answers: dict[str, str]) -> Card:
    return adversary.add(
        ctx,
        required_name(answers["name"], "The name"),
        hp=_number(answers.get("hp"), "Hit Points", 999),
        difficulty=_number(answers.get("difficulty"), "Difficulty", 99),
        count=_number(answers.get("count"), "The number of foes", 20) or 1,
    )
