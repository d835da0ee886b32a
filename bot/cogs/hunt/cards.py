"""The Hunt, as the GM's notes and as the party's clue board."""

from bot.ui.card import MENU_ROOM, Accent, Button, Card, Choice, Form, Menu, Question, page_of
from bot.ui.markup import bold, clip, dotted, lines, pips, small
from mechanics.core.text import NAME_LENGTH, tidy_name
from mechanics.hunt.hunt import MOST_CLUES, Beat, Clue, Hunt, Query

ANSWER_LENGTH = 250
CLUE_LENGTH = 200
HOW_LENGTH = 120
_PER_PAGE = 6
_BEATS = {
    Beat.ARRIVAL: "Something strange hints at a monster and draws the party in.",
    Beat.INVESTIGATION: "The party chases leads to learn what it faces.",
    Beat.ESCALATION: "The party pools what it knows and makes a plan.",
    Beat.CONFRONTATION: "The party puts the plan to the test against the monster.",
    Beat.EPILOGUE: "The party settles what is left and takes to the road.",
}


def _beat(hunt: Hunt) -> str:
    if hunt.ended:
        return "This hunt is over."
    return lines(f"{pips(hunt.beat.number, len(Beat))} {bold(hunt.beat.title())}", small(_BEATS[hunt.beat]))


def _next(hunt: Hunt) -> list[Button]:
    if hunt.ended:
        return []
    if hunt.beat is Beat.EPILOGUE:
        return [Button("End the hunt (GM)", "hunt.end", hunt)]
    return [Button("Next beat (GM)", "hunt.next", hunt, hunt.beat.number)]


def _look(hunt: Hunt) -> Button:
    return Button("Clues", "hunt.look", hunt)


def beat_card(hunt: Hunt) -> Card:
    return Card(hunt.name, _beat(hunt), [_look(hunt), *_next(hunt)], accent=Accent.FEAR)


def _found(clue: Clue) -> str:
    return lines(f"• {clue.text}", small(clue.how))


def discovery(hunt: Hunt, clue: Clue) -> Card:
    return Card("A clue comes to light", lines(clue.text, small(clue.how)), [_look(hunt)], accent=Accent.HOPE)


def board(hunt: Hunt, page: int = 1) -> Card:
    shown, turns = page_of(hunt.board, page, _PER_PAGE, "hunt.page", hunt, 0)
    clues = lines(*map(_found, shown)) or "Nothing has been found."
    return Card(hunt.name, _beat(hunt), lines(bold("Clue board"), clues), turns, accent=Accent.FEAR)


def noted(clue: Clue) -> str:
    about = dotted("Revealed" if clue.found else "Hidden", clue.question, clue.how)
    return lines(f"{bold(f'{clue.number}.')} {clue.text}", small(about))


def notes(hunt: Hunt, page: int = 1) -> Card:
    shown, turns = page_of(hunt.clues, page, _PER_PAGE, "hunt.page", hunt, 1)
    asked = [query for query in Query if query is not Query.WORRY or query in hunt.answers]
    clues = lines(*map(noted, shown)) or "None yet. Write 4 to 6 before a session."
    hidden = [clue for clue in hunt.clues if not clue.found]
    # A menu can't hold them all, so it moves on with the pages.
    first = min(sum(clue.number < shown[0].number for clue in hidden), max(0, len(hidden) - MENU_ROOM))
    hidden = hidden[first : first + MENU_ROOM]
    choices = [Choice(clip(tidy_name(c.text), 100), str(c.number), c.question or "") for c in hidden]
    prep = [Button("Write clues", "hunt.write", hunt)] * (len(hunt.clues) < MOST_CLUES)
    prep.append(Button("Edit the monster", "hunt.monster", hunt))
    return Card(
        hunt.name,
        _beat(hunt),
        lines(*(f"{bold(q.capitalize())}: {hunt.answers.get(q, 'not decided')}" for q in asked)),
        lines(bold("Liminal Clues"), clues),
        None if hunt.ended else Menu("Reveal a clue", choices, "hunt.pick", hunt),
        [*turns, *([] if hunt.ended else prep), *_next(hunt)],
        accent=Accent.SECRET,
        private=True,
    )


def start_form() -> Form:
    name = Question("name", "Its name, which players see", length=NAME_LENGTH)
    secrets = [
        Question(q.name.lower(), f"Secret: {q}", required=False, length=ANSWER_LENGTH)
        for q in Query
        if q is not Query.WORRY
    ]
    return Form("Start a hunt", [name, *secrets], "hunt.started")


def clues_form(hunt: Hunt) -> Form:
    questions = [
        Question(q.name.lower(), f"A clue to {q}", required=False, length=CLUE_LENGTH) for q in Query
    ]
    return Form("Liminal Clues", questions, "hunt.written", hunt)


def reveal_form(hunt: Hunt, clue: Clue) -> Form:
    how = Question("how", "How or where did they find it?", required=False, length=HOW_LENGTH)
    return Form(tidy_name(clue.text), [how], "hunt.revealed", hunt, clue.number)


def monster_form(hunt: Hunt) -> Form:
    questions = [
        Question(
            q.name.lower(), q.capitalize(), hunt.answers.get(q, ""), required=False, length=ANSWER_LENGTH
        )
        for q in Query
    ]
    return Form("The monster", questions, "hunt.answered", hunt)
