"""The shared card on which a villain is built, and the dossier that it becomes."""

from bot.ui.card import Accent, Button, Card, Choice, Form, Menu, Question, Style, note, page_of
from bot.ui.markup import bold, clip, dotted, lines, mention, small
from mechanics.core.characters.party import party
from mechanics.core.state.world import World
from mechanics.core.text import TEXT_LENGTH, counted, listed
from mechanics.fairy_tale.prompts import PROMPT_LENGTH, PromptList
from mechanics.fairy_tale.villain import (
    MOST_FOLLOW_UPS,
    MOST_SEATS,
    USUAL_PILE,
    Answer,
    FollowUp,
    Stage,
    Villain,
)

_PAGE_LENGTH = 2000


def villain_card(world: World, villain: Villain) -> Card:
    if villain.stage is Stage.FINISHED:
        card = dossier(villain, 1)
    else:
        card = _gathering(villain) if villain.stage is Stage.GATHERING else _turn(villain)
    card.follows = villain
    return card


def _seats(villain: Villain) -> str:
    seats = (f"Seat {n} {mention(user)}" for n, user in enumerate(villain.seats, 1))
    return small(lines(*seats) or "Nobody has a seat.")


def _doors(villain: Villain) -> list[Button]:
    return [
        *([Button("Join", "villain.join", villain)] if len(villain.seats) < MOST_SEATS else []),
        *([Button("Leave", "villain.leave", villain)] if villain.seats else []),
    ]


def _gathering(villain: Villain) -> Card:
    return Card(
        f"Building a villain: {villain.name}",
        f"The pile has {counted(villain.pile, 'prompt')}, face down. On your turn you draw one, then answer "
        "it, remove it or pass it. You don't need a character.",
        _seats(villain),
        _doors(villain)
        + [Button("Begin", "villain.begin", villain, style=Style.PRIMARY)] * bool(villain.seats),
        accent=Accent.FEAR,
    )


def _turn(villain: Villain) -> Card:
    whose, choices, others = "Waiting for someone to join.", [], _doors(villain)
    if villain.holder:
        passed = villain.drawer and villain.drawer != villain.holder and f"drawn by {mention(villain.drawer)}"
        whose = dotted(f"Your turn, {mention(villain.holder)}", passed or None)
        choices = [
            Button("Answer", "villain.answer", villain, villain.step, style=Style.PRIMARY),
            Button("Remove", "villain.remove", villain, villain.step),
        ]
        if len(villain.seats) > 1:
            choices.append(Button("Pass", "villain.pass", villain, villain.step))
            others.append(Button("Skip player", "villain.skip", villain, villain.step))
    latest = villain.answers[-1] if villain.answers else None
    return Card(
        f"Building a villain: {villain.name}",
        lines(small(f"Prompt {len(villain.seen)}/{villain.pile}"), bold(villain.prompt), whose),
        choices,
        lines(small("Latest answer"), *_entries(latest)[:1], *_entries(latest)[1:][-1:]) if latest else None,
        [*_follow_up_button(villain, latest), Button("Dossier", "villain.read", villain)] if latest else None,
        _seats(villain),
        others,
        accent=Accent.FEAR,
    )


def _follow_up_button(villain: Villain, given: Answer) -> list[Button]:
    button = Button(f"Follow up on {given.number}", "villain.follow", villain, given.number)
    return [button] if len(given.follow_ups) < MOST_FOLLOW_UPS else []


def late_answer(villain: Villain, given: Answer) -> Card:
    kept = f"Play had moved on, so this joins the dossier of {villain.name} without taking a turn."
    return note(answer_text(given), small(kept))


def answer_text(given: Answer) -> str:
    return lines(bold(f"{given.number} · {given.prompt}"), given.text, small(mention(given.author)))


def follow_up_text(given: Answer, place: int, more: FollowUp) -> str:
    return lines(bold(f"{given.number}, follow-up {place} · {more.question}"), more.text)


def _entries(given: Answer) -> list[str]:
    return [answer_text(given), *(follow_up_text(given, n, f) for n, f in enumerate(given.follow_ups, 1))]


def dossier(villain: Villain, page: int) -> Card:
    pages = [""]
    for entry in (entry for given in villain.answers for entry in _entries(given)):
        if len(pages[-1]) + len(entry) > _PAGE_LENGTH:
            pages.append("")
        pages[-1] += f"\n\n{entry}" if pages[-1] else entry
    shown, buttons = page_of(pages, page, 1, "villain.page", villain)
    # The last answer ends the game, and its follow-up questions are still to come.
    buttons += _follow_up_button(villain, villain.answers[-1]) if villain.answers else []
    building = None if villain.stage is Stage.FINISHED else "still being built"
    return Card(
        f"Dossier: {villain.name}",
        small(dotted(counted(len(villain.answers), "answer"), building)),
        shown[0],
        buttons,
        accent=Accent.FEAR,
    )


def answer_form(villain: Villain) -> Form:
    # A form's labels are too short for a prompt, and on a phone the form hides the card.
    prompt = Question("prompt", "The prompt, for reference", villain.prompt, False, PROMPT_LENGTH)
    text = Question("text", "Your answer", length=TEXT_LENGTH)
    return Form(villain.name, [prompt, text], "villain.answered", villain, villain.step)


def follow_up_form(villain: Villain, given: Answer) -> Form:
    questions = [
        Question("question", "What were you asked?", length=PROMPT_LENGTH),
        Question("text", "Your answer", length=TEXT_LENGTH),
    ]
    return Form(f"Follow up on answer {given.number}", questions, "villain.followed", villain, given.number)


def _called(world: World, villain: Villain, user: int) -> str:
    """Those who were seated without tapping Join go by their characters."""
    return clip(villain.names.get(user) or listed(c.name for c in party(world) if c.player == user), 100)


def pass_card(world: World, villain: Villain) -> Card:
    choices = [
        Choice(_called(world, villain, user) or f"Seat {n}", str(user), f"Seat {n}")
        for n, user in enumerate(villain.seats, 1)
        if user != villain.holder
    ]
    menu = Menu("Pass it to…", choices, "villain.passed", villain, villain.step)
    return note(bold(villain.prompt), _seats(villain), menu, private=True)


def prompt_list(prompts: PromptList, page: int) -> Card:
    shown, buttons = page_of(list(enumerate(prompts.texts, 1)), page, 15, "villain.prompts")
    short = len(prompts.texts) < USUAL_PILE
    return Card(
        "Your villain prompts",
        lines(*(f"{n}. {text}" for n, text in shown)) or "None yet. Add one with /villain prompt add.",
        small("The built-in prompts fill the rest of the pile.") if short else None,
        buttons,
        accent=Accent.SECRET,
        private=True,
    )
