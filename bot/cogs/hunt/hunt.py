"""/hunt."""

from collections.abc import Callable
from typing import Annotated

from bot.cogs.hunt import cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Long, Page, Suggest
from bot.ui.card import Card, Form, note
from bot.ui.markup import clip, lines
from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, tidy_name
from mechanics.hunt import hunt as rules
from mechanics.hunt.hunt import Beat, Clue, Hunt, Query

handlers = Handlers("The Hunt")
handlers.group("hunt", "A monster hunt: its beats, its monster and its clues")


def _clues(wanted: Callable[[Clue], bool]) -> Suggest:
    def names(ctx: Context, filled: object) -> list[str]:
        hunt = ctx.world.latest(Hunt) if ctx.is_gm else None
        clues = filter(wanted, hunt.clues if hunt else [])
        return [clip(tidy_name(f"{clue.number}. {clue.text}"), NAME_LENGTH) for clue in clues]

    return Suggest(names)


_ANSWER = Long(cards.ANSWER_LENGTH)
What = Annotated[str | None, "Secret: what the monster is", _ANSWER]
Wants = Annotated[str | None, "Secret: what it wants", _ANSWER]
Where = Annotated[str | None, "Secret: where it can be found", _ANSWER]
Defeat = Annotated[str | None, "Secret: how it can be defeated", _ANSWER]
Worry = Annotated[str | None, "Secret: other dangers, such as underlings or bystanders at risk", _ANSWER]
Which = Annotated[str, "The clue, or its number", _clues(lambda _: True)]
PointsTo = Annotated[Query | None, "The question it helps to answer, which only you see"]
How = Annotated[str | None, "How or where the party found it", Long(cards.HOW_LENGTH)]


def _typed(answers: dict[str, str]) -> dict[str, str]:
    """What a form says about each question, less the blanks."""
    return {name: text for query in Query if (text := answers.get(name := query.name.lower(), "").strip())}


def _answered(hunt: Hunt, *answers: str | None) -> Card:
    rules.answer(hunt, dict(zip(Query, answers, strict=True)))
    return _saved(hunt)


def _saved(hunt: Hunt) -> Card:
    return cards.notes(hunt).journalled_as(f"The monster's notes for {hunt.name} are saved.")


@handlers.command("hunt start", Access.GM, "name: Trouble at the Weir what: A drowned ferryman")
def start(
    ctx: Context,
    name: Annotated[str, "The hunt's name. Players see it, so give nothing away"],
    what: What = None,
    wants: Wants = None,
    where: Where = None,
    defeat: Defeat = None,
    worry: Worry = None,
) -> Card:
    """Begin a hunt at its first beat, and announce it."""
    hunt = rules.start(ctx.world, name)
    ctx.announce(cards.beat_card(hunt))
    return _answered(hunt, what, wants, where, defeat, worry)


@handlers.action("hunt.start", Access.GM, reads=True)
def ask_start(ctx: Context) -> Form:
    return cards.start_form()


@handlers.action("hunt.started", Access.GM)
def started(ctx: Context, answers: dict[str, str]) -> Card:
    return ctx.as_command("hunt start", name=answers["name"], **_typed(answers))


@handlers.command("hunt monster", Access.GM, "wants: Its fare, a century late")
def monster(
    ctx: Context,
    what: What = None,
    wants: Wants = None,
    where: Where = None,
    defeat: Defeat = None,
    worry: Worry = None,
) -> Card | Form:
    """Answer the questions about the monster. With no options, this opens a form."""
    hunt, answers = rules.current(ctx.world), (what, wants, where, defeat, worry)
    return _answered(hunt, *answers) if any(answers) else cards.monster_form(hunt)


@handlers.action("hunt.monster", Access.GM, reads=True)
def ask(ctx: Context, hunt: Hunt) -> Form:
    return cards.monster_form(rules.running(hunt))


@handlers.action("hunt.answered", Access.GM)
def answered(ctx: Context, hunt: Hunt, answers: dict[str, str]) -> Card:
    rules.running(hunt).answers = {}  # the form came filled in, so a blank erases
    typed = _typed(answers)
    return (ctx.as_command("hunt monster", **typed) if typed else _saved(hunt)).in_place()


@handlers.command("hunt beat", Access.GM)
def beat(ctx: Context, beat: Annotated[Beat | None, "Which beat, if not the next"] = None) -> Card:
    """Move the hunt to its next beat, or to any other."""
    hunt = rules.current(ctx.world)
    rules.move(hunt, beat)
    return cards.beat_card(hunt)


@handlers.action("hunt.next", Access.GM)
def next_beat(ctx: Context, hunt: Hunt, shown: int) -> Card:
    if rules.running(hunt).beat.number != shown:
        raise RuleError(f"The hunt has moved to {hunt.beat.title()} since that card. Use /hunt beat.")
    rules.move(hunt)
    ctx.use_up("hunt.next")
    return cards.beat_card(hunt)


@handlers.command("hunt clue", Access.GM, "text: Every coin in the till is wet question: what it wants")
def add_clue(
    ctx: Context,
    text: Annotated[str, "What the party could discover", Long(cards.CLUE_LENGTH)],
    question: PointsTo = None,
) -> Card:
    """Write a Liminal Clue, which only you see until you reveal it."""
    return note(cards.noted(rules.add_clue(rules.current(ctx.world), text, question)), private=True)


@handlers.action("hunt.write", Access.GM, reads=True)
def ask_clues(ctx: Context, hunt: Hunt) -> Form:
    return cards.clues_form(rules.running(hunt))


@handlers.action("hunt.written", Access.GM)
def written(ctx: Context, hunt: Hunt, answers: dict[str, str]) -> Card:
    rules.running(hunt)
    if not (typed := _typed(answers)):
        raise RuleError("Write at least one clue.")
    for name, text in typed.items():
        ctx.as_command("hunt clue", text=text, question=Query[name.upper()].value)
    return cards.notes(hunt).in_place().journalled_as(lines(*map(cards.noted, hunt.clues[-len(typed) :])))


@handlers.action("hunt.pick", Access.GM, reads=True)
def ask_how(ctx: Context, hunt: Hunt, values: list[str]) -> Form:
    return cards.reveal_form(hunt, rules.require_hidden(rules.find_clue(rules.running(hunt), values[0])))


@handlers.action("hunt.revealed", Access.GM)
def revealed(ctx: Context, hunt: Hunt, number: int, answers: dict[str, str]) -> Card:
    rules.running(hunt)
    told = ctx.as_command("hunt reveal", clue=str(number), how=answers.get("how", ""))
    return cards.notes(hunt).in_place().journalled_as(told.text)


@handlers.command("hunt reveal", Access.GM, "clue: 1 how: Seen from the mill loft")
def reveal(
    ctx: Context,
    clue: Annotated[str, "The clue, or its number", _clues(lambda clue: not clue.found)],
    how: How = None,
) -> Card:
    """Reveal a clue, and put it on the party's board."""
    hunt = rules.current(ctx.world)
    found = rules.find_clue(hunt, clue)
    rules.reveal(ctx.world, found, how or "")
    ctx.announce(cards.discovery(hunt, found))
    return note(f"Clue {found.number} is on the board.", private=True)


@handlers.command("hunt edit", Access.GM, "clue: 1 question: where it is", overrulable=True)
def edit(
    ctx: Context,
    clue: Which,
    text: Annotated[str | None, "A new wording", Long(cards.CLUE_LENGTH)] = None,
    question: PointsTo = None,
    how: How = None,
) -> Card:
    """Reword a clue, or change its question or how it was found."""
    hunt = rules.current(ctx.world)
    found = rules.find_clue(hunt, clue)
    if not (text or question or how):
        raise RuleError("Give a new “text”, “question” or “how”.")
    if how and not found.found:
        raise RuleError("That clue has not been found yet. Say how when you use /hunt reveal.")
    if text:
        rules.require_liminal(ctx.world, found)
        rules.reword(hunt, found, text)
    found.question, found.how = question or found.question, how or found.how
    return note(cards.noted(found), private=True)


@handlers.command("hunt remove", Access.GM, "clue: 1", overrulable=True)
def remove(ctx: Context, clue: Which) -> Card:
    """Discard a clue that has not been revealed."""
    hunt = rules.current(ctx.world)
    found = rules.find_clue(hunt, clue)
    rules.require_liminal(ctx.world, found)
    hunt.clues.remove(found)
    return note(f"Clue {found.number} is removed: {found.text}", private=True)


@handlers.command("hunt show", Access.TABLE, reads=True)
def show(ctx: Context, board: Annotated[bool, "For the GM: post the party's view instead"] = False) -> Card:
    """Show the clue board. The GM sees the monster and every clue, privately."""
    return (cards.notes if ctx.is_gm and not board else cards.board)(rules.latest(ctx.world))


@handlers.action("hunt.look", Access.TABLE, reads=True)
def look(ctx: Context, hunt: Hunt) -> Card:
    card = (cards.notes if ctx.is_gm else cards.board)(hunt)
    card.private = True
    return card


@handlers.action("hunt.page", Access.TABLE, reads=True)
def turn(ctx: Context, hunt: Hunt, whole: int, page: Page) -> Card:
    # The GM may be turning the public board.
    return (cards.notes if whole and ctx.is_gm else cards.board)(hunt, page).in_place()


@handlers.command("hunt end", Access.GM)
def end(ctx: Context) -> Card:
    """Finish the hunt and post its clue board. What was never revealed stays secret."""
    return cards.board(rules.end(rules.latest(ctx.world)))


@handlers.action("hunt.end", Access.GM)
def tap_end(ctx: Context, hunt: Hunt) -> Card:
    ctx.use_up("hunt.end", "hunt.write", "hunt.monster", "hunt.pick")
    return cards.board(rules.end(hunt))
