"""The forms behind the buttons on the GM's faction cards."""

from bot.cogs.faction.cards import faction as cards
from bot.cogs.faction.faction import edited
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, Choice, Form, Question
from mechanics.core.errors import RuleError
from mechanics.faction.factions import RANKS, Faction, Holding
from mechanics.faction.objectives import lengths_with_room, objectives_of, usual_length

handlers = Handlers("Factions")

_SECRET = Question("secret", "Who knows", required=False, choices=[Choice("Keep it secret", "yes")])


@handlers.action("faction.form", Access.GM, reads=True)
def ask_faction(ctx: Context) -> Form:
    about = Question("description", "Who they are", required=False, length=300)
    return Form("New faction", [Question("name", "Name"), about, _SECRET], "faction.made")


@handlers.action("faction.made", Access.GM)
def made(ctx: Context, answers: dict[str, str]) -> Card:
    return ctx.as_command(
        "faction create",
        name=answers["name"],
        description=answers.get("description", ""),
        secret=bool(answers.get("secret")),
    )


@handlers.action("faction.objective_form", Access.GM, reads=True)
def ask_objective(ctx: Context, faction: Faction) -> Form:
    agenda = objectives_of(ctx.world, faction)
    if not lengths_with_room(agenda):
        raise RuleError(f"{faction.name} has all its objectives. /faction objective remove makes room.")
    length = cards.length_question("Its countdown", agenda)
    questions = [Question("goal", "What it wants to achieve"), length, _SECRET]
    return Form(faction.name, questions, "faction.objective_added", faction)


@handlers.action("faction.objective_added", Access.GM)
def objective_added(ctx: Context, faction: Faction, answers: dict[str, str]) -> Card:
    return ctx.as_command(
        "faction objective add",
        faction=faction,
        goal=answers["goal"],
        length=answers.get("length") or usual_length(objectives_of(ctx.world, faction)),
        secret=bool(answers.get("secret")),
    ).in_place()


@handlers.action("faction.holding_form", Access.GM, reads=True)
def ask_holding(ctx: Context, faction: Faction, holding: Holding) -> Form:
    return Form(faction.name, [Question("text", f"Its new {holding}")], "faction.held", faction, holding)


@handlers.action("faction.held", Access.GM)
def held(ctx: Context, faction: Faction, holding: Holding, answers: dict[str, str]) -> Card:
    return ctx.as_command(f"faction {holding} add", faction=faction, text=answers["text"]).in_place()


@handlers.action("faction.relate_form", Access.GM, reads=True)
def ask_relationship(ctx: Context, faction: Faction) -> Form:
    others = [Choice(other.name, other.key) for other in ctx.world.all(Faction) if other is not faction]
    if not others:
        raise RuleError("There is no other faction. Tap New faction first.")
    questions = [
        Question("other", "The other faction", choices=others),
        Question("rank", "How they stand", choices=[Choice(cards.rank(rank), str(rank)) for rank in RANKS]),
    ]
    return Form(faction.name, questions, "faction.related", faction)


@handlers.action("faction.related", Access.GM)
def related(ctx: Context, faction: Faction, answers: dict[str, str]) -> Card:
    other, rank = ctx.world.need(Faction, answers["other"]), int(answers["rank"])
    ctx.as_command("faction relate", faction=faction, other=other, rank=rank)
    return edited(ctx, faction, f"{cards.rank(rank)} with {other.name}.").in_place()
