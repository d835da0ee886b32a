"""The Hunt, as the GM's notes and as the party's clue board."""

from bot.cards.card import Accent, Button, Card, Form, Question, page_of
from bot.cards.markup import bold, dotted, lines, pips, small
from mechanics.hunt.hunt import Beat, Clue, Hunt, Query

ANSWER_LENGTH = 250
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
    last = hunt.ended or hunt.beat is Beat.EPILOGUE
    return [] if last else [Button("Next beat", "hunt.next", hunt, hunt.beat.number)]


def beat_card(hunt: Hunt) -> Card:
    return Card(hunt.name, _beat(hunt), _next(hunt), accent=Accent.FEAR)


def _found(clue: Clue) -> str:
    return lines(f"• {clue.text}", small(clue.how))


def discovery(clue: Clue) -> Card:
    return Card("A clue comes to light", lines(clue.text, small(clue.how)), accent=Accent.HOPE)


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
    clues = lines(*map(noted, shown)) or "None yet. Write 4 to 6 before a session with /hunt clue."
    return Card(
        hunt.name,
        _beat(hunt),
        lines(*(f"{bold(q.capitalize())}: {hunt.answers.get(q, 'not decided')}" for q in asked)),
        lines(bold("Liminal Clues"), clues),
        [*turns, *([] if hunt.ended else [Button("Edit the monster", "hunt.monster", hunt)]), *_next(hunt)],
        accent=Accent.SECRET,
        private=True,
    )


def monster_form(hunt: Hunt) -> Form:
    questions = [
        Question(
            q.name.lower(), q.capitalize(), hunt.answers.get(q, ""), required=False, length=ANSWER_LENGTH
        )
        for q in Query
    ]
    return Form("The monster", questions, "hunt.answered", hunt)
