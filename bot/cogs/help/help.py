"""`/help`: a topic, a command, or the answers to a question."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any

from bot.cogs.help import cards, loading, rulings
from bot.cogs.help.links import Links, command_in
from bot.cogs.help.search import Answer, Named, Search
from bot.cogs.help.topics import TOPICS, Listing, by_use
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Page, Suggest
from bot.ui.buttons import mark
from bot.ui.card import Card, Form
from bot.ui.markup import clip
from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, fold, near_misses, tidy_name
from mechanics.play.systems import in_use

handlers = Handlers("Campaign")

ANSWERS, SUGGESTIONS = 5, 10


def _links(ctx: Context) -> Links:
    client: Any = ctx.caller.interaction.client
    return Links(ctx.registry.commands, client.tree.ids)


def _roots(ctx: Context) -> list[str]:
    return sorted({"/" + name.split()[0] for name in ctx.registry.commands})


def _is_player(ctx: Context) -> bool:
    """Outside a campaign, anyone may be about to run one."""
    return ctx.located is not None and not ctx.is_gm


def _names_to_look_up(ctx: Context) -> list[str]:
    """Taken from `/lookup` itself, which knows what is secret."""
    lookup = ctx.registry.commands.get("lookup")
    return list(lookup.options[0].mark(Suggest).names(ctx, {})) if lookup else []


def _found(ctx: Context, search: Search, question: str, count: int) -> list[Answer]:
    return search.answers(question, _is_player(ctx), _names_to_look_up(ctx), count)


def _as_typed(answer: Answer) -> str:
    """Text for the option that leads to this answer."""
    if isinstance(answer, Listing):
        typed = f"/{answer.name}" if answer.usage.startswith("/") else answer.name
        return clip(f"{typed} {'(GM) ' * answer.gm_only}· {answer.description}", NAME_LENGTH)
    if isinstance(answer, Named):
        return answer.name
    return clip(
        f"Rules: {answer.page_title} · {answer.heading}".replace("`", "").replace("**", ""), NAME_LENGTH
    )


def _suggestions(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    typed = tidy_name(str(filled.get("topic") or ""))[:NAME_LENGTH]
    begun = [
        name for name in (*TOPICS, *_roots(ctx)) if fold(name).lstrip("/").startswith(fold(typed).lstrip("/"))
    ]
    if (search := loading.built(ctx.registry)) is None:
        loading.begin_building(ctx.registry)
    found = _found(ctx, search, typed, SUGGESTIONS) if search and typed else []
    # Enter takes the first choice, which must not swap a question for one of its answers.
    return [*(begun or [typed]), *map(_as_typed, found)]


@handlers.command("help", Access.ANYONE, "topic: how do I heal", reads=True)
@handlers.action("help.open", Access.ANYONE, reads=True)
def help_(
    ctx: Context,
    topic: Annotated[
        str | None, "A question in your own words, a topic or a command", Suggest(_suggestions, searches=True)
    ] = None,
) -> Card | Later[Search]:
    """Ask how to do something, or browse the commands by topic."""
    if topic is None:
        return cards.contents(in_use(ctx.world) if ctx.located else None, ctx.is_gm, _links(ctx))
    if card := _named_page(ctx, topic):
        return card
    if search := loading.built(ctx.registry):
        return _answers(topic, ctx, search)
    return Later(partial(loading.build, ctx.registry), partial(_answers, topic))


def _named_page(ctx: Context, typed: str) -> Card | None:
    """A word such as "undo" is searched for, since its neighbours may be what is wanted."""
    if title := next((title for title in TOPICS if fold(title) == fold(typed)), None):
        return show_page(ctx, title, 1)
    line, commands = typed.lower(), ctx.registry.commands
    if line.startswith("/") and (name := command_in(line, commands)):
        listings = by_use(loading.listings(ctx.registry))
        shown = next(listing for listing in listings if listing.name == name)
        siblings = [other for other in listings if other.root == shown.root and other is not shown]
        return cards.command(shown, siblings, _links(ctx))
    root = line.split()[0] if line.startswith("/") else f"/{line}"
    if root in _roots(ctx):
        return None if line in commands else show_page(ctx, root, 1)
    near = near_misses(typed, TOPICS, cutoff=0.85)
    return show_page(ctx, near[0], 1) if near else None


def _answers(question: str, ctx: Context, search: Search) -> Card:
    if question.startswith("Rules: "):
        every = (passage for page in rulings.page_names() for passage in rulings.passages(page))
        if picked := next((passage for passage in every if _as_typed(passage) == question), None):
            return show_rules(ctx, picked.page, picked.number // cards.PASSAGES_A_PAGE + 1)
    return cards.answers(question, _found(ctx, search, question, ANSWERS), _links(ctx)).in_place()


@handlers.action("help.ask", Access.ANYONE, reads=True)
def ask(ctx: Context) -> Form:
    return cards.question_form()


@handlers.action("help.search", Access.ANYONE, reads=True)
def answer_form(ctx: Context, answers: dict[str, str]) -> Card | Later[Search]:
    if not fold(question := tidy_name(answers["topic"])):
        raise RuleError("Your question can't be blank. Say what you want to do.")
    return help_(ctx, question[:NAME_LENGTH])


@handlers.action("help.topic", Access.ANYONE, reads=True)
def pick_topic(ctx: Context, values: list[str]) -> Card:
    return show_page(ctx, values[0], 1)


@handlers.action("help.page", Access.ANYONE, reads=True)
def show_page(ctx: Context, topic: str, page: int) -> Card:
    commands = by_use(c for c in loading.listings(ctx.registry) if topic in (c.topic, c.root))
    commands.sort(key=lambda command: command.gm_only and _is_player(ctx))
    return cards.topic(topic, commands, page, _links(ctx)).in_place()


@handlers.action("help.rules", Access.ANYONE, reads=True)
def show_rules(ctx: Context, name: str, page: Page) -> Card:
    if name not in rulings.page_names():
        raise RuleError("That page of the rules has moved. Ask /help again.")
    return cards.rules(rulings.passages(name), page, _links(ctx)).in_place()


@handlers.action("help.lookup", Access.ANYONE, reads=True)
def look_up(ctx: Context, marked: str) -> Card:
    if name := next((name for name in _names_to_look_up(ctx) if mark(name) == marked), None):
        return ctx.as_command("lookup", name=name)
    raise RuleError("That is no longer here to look up.")
