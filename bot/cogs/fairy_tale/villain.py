"""Building a villain together, and keeping the dossier."""

from typing import Annotated

import discord

from bot.cogs.characters.character import require_welcome
from bot.cogs.fairy_tale.cards import villain as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Page
from bot.ui.card import Card, Form, note
from bot.ui.markup import bold, lines, mention
from mechanics.core.errors import RuleError
from mechanics.core.text import tidy_name
from mechanics.fairy_tale import prompts as own
from mechanics.fairy_tale import villain as rules
from mechanics.fairy_tale.prompts import MOST_PROMPTS, PROMPT_LENGTH, PromptList
from mechanics.fairy_tale.villain import (
    LARGEST_PILE,
    MOST_ANSWERS,
    MOST_FOLLOW_UPS,
    USUAL_PILE,
    Answer,
    Villain,
)

handlers = Handlers("Fairy tales")
handlers.group("villain", "Build a villain together")
handlers.group("villain prompt", "The GM's own prompts for building a villain")
handlers.shared_card(Villain, cards.villain_card, typed_into=True)

Which = Annotated[Villain | None, "Which villain, if not the latest"]
Number = Annotated[int, "The answer's number in the dossier", Between(1, MOST_ANSWERS)]
FollowUpNumber = Annotated[int | None, "One of that answer's follow-ups", Between(1, MOST_FOLLOW_UPS)]


def _chosen(ctx: Context, villain: Villain | None) -> Villain:
    if found := villain or ctx.world.latest(Villain):
        return found
    raise RuleError("There is no villain yet. Build one with /villain start.")


def _redrawn(ctx: Context, villain: Villain, summary: str) -> Card:
    return cards.villain_card(ctx.world, villain).in_place().journalled_as(summary)


def _lead(ctx: Context, villain: Villain, what: str) -> None:
    require_welcome(ctx)
    ctx.require_opener(villain.opener, what)


def _holder(ctx: Context, villain: Villain, step: int) -> int:
    require_welcome(ctx)
    holder = rules.require_turn(villain, step)
    if ctx.user != holder and not ctx.is_gm:
        raise RuleError(f"It is {mention(holder)}'s turn. If they are away, the GM can skip them.")
    return holder


def _own_answer(ctx: Context, villain: Villain, number: int) -> Answer:
    require_welcome(ctx)
    given = rules.find_answer(villain, number)
    if ctx.user != given.author and not ctx.is_gm:
        raise RuleError(f"That answer is {mention(given.author)}'s. Ask them, or the GM.")
    return given


def _next_up(villain: Villain) -> str:
    holder = rules.waiting_on(villain)
    return f" It is {mention(holder)}'s turn." if holder else ""


@handlers.command("villain start", Access.TABLE, "name: The Thorn Regent")
def start(
    ctx: Context,
    name: Annotated[str, "What to call them for now"] = "",
    prompts: Annotated[int, "How many prompts to draw, if not 15", Between(1, LARGEST_PILE)] = USUAL_PILE,
) -> Card:
    """Start building a villain together. Nobody needs a character."""
    require_welcome(ctx)
    villain = rules.start(ctx.world, ctx.user, name, prompts)
    return cards.villain_card(ctx.world, villain).journalled_as(f"Started building {bold(villain.name)}.")


@handlers.command("villain show", Access.TABLE, reads=True)
def show(ctx: Context) -> Card:
    """Post the card of the villain being built again."""
    require_welcome(ctx)
    return cards.villain_card(ctx.world, rules.require_under_way(ctx.world))


@handlers.action("villain.join", Access.TABLE)
def join(ctx: Context, villain: Villain) -> Card:
    require_welcome(ctx)
    rules.join(ctx.world, villain, ctx.user, tidy_name(ctx.caller.name))
    return _redrawn(ctx, villain, f"{mention(ctx.user)} joins in building {bold(villain.name)}.")


def _unseat(ctx: Context, villain: Villain, user: int) -> str:
    rules.leave(ctx.world, villain, user)
    return f"{mention(user)} stops building {bold(villain.name)}.{_next_up(villain)}"


@handlers.action("villain.leave", Access.TABLE)
def tap_leave(ctx: Context, villain: Villain) -> Card:
    return _redrawn(ctx, villain, _unseat(ctx, villain, ctx.user))


@handlers.command("villain leave", Access.TABLE, "user: @Player")
def leave(ctx: Context, user: Annotated[discord.User | None, "Whose seat, if not yours"] = None) -> Card:
    """Give up your seat, or free the seat of someone who has gone."""
    villain = rules.require_under_way(ctx.world)
    if user and user.id != ctx.user:
        _lead(ctx, villain, "free another's seat")
    return note(_unseat(ctx, villain, user.id if user else ctx.user))


@handlers.action("villain.begin", Access.TABLE)
def begin(ctx: Context, villain: Villain) -> Card:
    _lead(ctx, villain, "begin")
    rules.begin(ctx.world, villain)
    return _redrawn(ctx, villain, f"The first prompt is drawn for {bold(villain.name)}.")


@handlers.action("villain.answer", Access.TABLE, reads=True)
def ask(ctx: Context, villain: Villain, step: int) -> Form:
    _holder(ctx, villain, step)
    return cards.answer_form(villain)


@handlers.action("villain.answered", Access.TABLE)
def answered(ctx: Context, villain: Villain, step: int, answers: dict[str, str]) -> Card:
    if rules.has_moved_on(villain, step):
        require_welcome(ctx)
        given = rules.answer_late(villain, tidy_name(answers.get("prompt", "")), answers["text"], ctx.user)
        return cards.late_answer(villain, given)
    _holder(ctx, villain, step)
    given = rules.answer(ctx.world, villain, answers["text"])
    return _redrawn(ctx, villain, lines(villain.name, cards.answer_text(given)))


@handlers.action("villain.remove", Access.TABLE)
def redraw(ctx: Context, villain: Villain, step: int) -> Card:
    summary = f"{mention(_holder(ctx, villain, step))} removes “{villain.prompt}”"
    rules.remove_prompt(ctx.world, villain)
    return _redrawn(ctx, villain, summary)


@handlers.action("villain.pass", Access.TABLE, reads=True)
def offer_pass(ctx: Context, villain: Villain, step: int) -> Card:
    _holder(ctx, villain, step)
    rules.require_company(villain)
    return cards.pass_card(ctx.world, villain)


@handlers.action("villain.passed", Access.TABLE)
def passed(ctx: Context, villain: Villain, step: int, values: list[str]) -> Card:
    holder, to = _holder(ctx, villain, step), int(values[0])
    rules.pass_to(ctx.world, villain, to)
    told = f"{mention(holder)} passes the prompt to {mention(to)}."
    return note(told, private=True).in_place().journalled_as(told, public=True)


def _skip(ctx: Context, villain: Villain, step: int | None = None) -> str:
    _lead(ctx, villain, "skip a player")
    rules.require_turn(villain, step)
    return f"{mention(rules.skip(ctx.world, villain))} is skipped.{_next_up(villain)}"


@handlers.action("villain.skip", Access.TABLE)
def tap_skip(ctx: Context, villain: Villain, step: int) -> Card:
    return _redrawn(ctx, villain, _skip(ctx, villain, step))


@handlers.command("villain skip", Access.TABLE)
def skip(ctx: Context) -> Card:
    """Skip an absent player. They keep their seat, and the prompt stays in play."""
    return note(_skip(ctx, rules.require_under_way(ctx.world)))


@handlers.command("villain finish", Access.TABLE)
def finish(ctx: Context) -> Card:
    """Stop early, and keep the answers so far as the dossier."""
    villain = rules.require_under_way(ctx.world)
    _lead(ctx, villain, "finish it")
    rules.finish(villain)
    return cards.villain_card(ctx.world, villain).journalled_as(f"{bold(villain.name)} is finished.")


@handlers.action("villain.follow", Access.TABLE, reads=True)
def ask_follow_up(ctx: Context, villain: Villain, number: int) -> Form:
    return cards.follow_up_form(villain, _own_answer(ctx, villain, number))


@handlers.action("villain.followed", Access.TABLE)
def followed(ctx: Context, villain: Villain, number: int, answers: dict[str, str]) -> Card:
    return ctx.as_command(
        "villain follow-up",
        answer=number,
        question=answers["question"],
        text=answers["text"],
        villain=villain,
    )


@handlers.command("villain follow-up", Access.TABLE, "answer: 1 question: Who knows? text: Only the miller.")
def follow_up(
    ctx: Context,
    answer: Number,
    question: Annotated[str, "What you were asked", Long(PROMPT_LENGTH)],
    text: Annotated[str, "Your reply", Long()],
    villain: Which = None,
) -> Card:
    """Add a follow-up question and its reply to one of your answers."""
    given = _own_answer(ctx, _chosen(ctx, villain), answer)
    more = rules.follow_up(given, question, text)
    return note(cards.follow_up_text(given, len(given.follow_ups), more))


@handlers.command("villain dossier", Access.TABLE, reads=True)
def dossier(ctx: Context, villain: Which = None, page: Page = 1) -> Card:
    """Read everything that the table has said about a villain."""
    return cards.dossier(_chosen(ctx, villain), page)


@handlers.action("villain.read", Access.TABLE, reads=True)
def read(ctx: Context, villain: Villain) -> Card:
    card = cards.dossier(villain, 1)
    card.private = True
    return card


@handlers.action("villain.page", Access.TABLE, reads=True)
def turn(ctx: Context, villain: Villain, page: Page) -> Card:
    return cards.dossier(villain, page).in_place()


@handlers.command("villain edit", Access.TABLE, "answer: 1 text: A crown of briars.")
def edit(
    ctx: Context,
    answer: Number,
    text: Annotated[str, "The new wording", Long()],
    followup: FollowUpNumber = None,
    villain: Which = None,
) -> Card:
    """Reword one of your answers or follow-ups. The GM can reword anyone's."""
    given = _own_answer(ctx, _chosen(ctx, villain), answer)
    rules.reword(given, text, followup)
    return note(
        lines(bold(f"Answer {answer}{f', follow-up {followup},' if followup else ''} now reads"), text)
    )


@handlers.command("villain erase", Access.TABLE, "answer: 1")
def erase(ctx: Context, answer: Number, followup: FollowUpNumber = None, villain: Which = None) -> Card:
    """Take one of your answers or follow-ups out of the dossier. The GM can erase anyone's."""
    villain = _chosen(ctx, villain)
    rules.strike(ctx.world, villain, _own_answer(ctx, villain, answer), followup)
    return note(f"Answer {answer}{f', follow-up {followup},' if followup else ''} is erased.")


@handlers.command("villain rename", Access.TABLE, "name: The Briar Queen")
def rename(ctx: Context, name: Annotated[str, "The new name"], villain: Which = None) -> Card:
    """Give a villain a new name."""
    villain = _chosen(ctx, villain)
    _lead(ctx, villain, "rename the villain")
    was = villain.name
    ctx.world.rename(villain, name)
    return note(f"{was} is now {bold(name)}.")


@handlers.command("villain remove", Access.GM, "villain: The Thorn Regent")
def remove(ctx: Context, villain: Annotated[Villain, "Which villain"]) -> Card:
    """Remove a villain and the whole dossier."""
    rules.remove(ctx.world, villain)
    return note(f"{bold(villain.name)} is removed.")


@handlers.command("villain prompt add", Access.GM, "text: What does the villain owe the river?")
def add_prompt(
    ctx: Context, text: Annotated[str, "A question about the villain", Long(PROMPT_LENGTH)]
) -> Card:
    """Add a prompt of your own. Yours are used ahead of the built-in ones."""
    texts = own.add_prompt(ctx.world, text).texts
    return note(f"Prompt {len(texts)} added: {texts[-1]}", private=True)


@handlers.command("villain prompt list", Access.GM, reads=True)
def list_prompts(ctx: Context, page: Page = 1) -> Card:
    """Read your own prompts."""
    return cards.prompt_list(ctx.world.one(PromptList), page)


@handlers.action("villain.prompts", Access.GM, reads=True)
def turn_prompts(ctx: Context, page: Page) -> Card:
    return list_prompts(ctx, page).in_place()


@handlers.command("villain prompt remove", Access.GM, "number: 1")
def remove_prompt(
    ctx: Context, number: Annotated[int, "Its number in /villain prompt list", Between(1, MOST_PROMPTS)]
) -> Card:
    """Remove one of your own prompts."""
    return note(f"Prompt removed: {own.remove_prompt(ctx.world, number)}", private=True)
