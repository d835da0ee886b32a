"""The Hunt: its five beats, the questions that make its monster, and its Liminal Clues."""

from collections.abc import Mapping
from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.world import World
from mechanics.core.text import Text, counted, fold, spelling
from mechanics.hunt.remedies import Remedy

MOST_CLUES = 60


class Beat(StrEnum):
    ARRIVAL = "arrival"
    INVESTIGATION = "investigation"
    ESCALATION = "escalation"
    CONFRONTATION = "confrontation"
    EPILOGUE = "epilogue"

    @property
    def number(self) -> int:
        return list(Beat).index(self) + 1


class Query(StrEnum):
    WHAT = "what it is"
    WANTS = "what it wants"
    WHERE = "where it is"
    DEFEAT = "how to defeat it"
    WORRY = "other dangers"  # the optional fifth


class Clue(Model):
    number: int  # for the GM alone, since gaps would count the clues still hidden
    text: Text
    question: Query | None = None
    found: int = 0  # the step that revealed it
    how: Text = ""


class Hunt(Entity, kind="hunt"):
    gone: ClassVar[str] = "That hunt is over."
    gone_remedy: ClassVar[Remedy] = Remedy.SEE_LATEST

    beat: Beat = Beat.ARRIVAL
    answers: dict[Query, Text] = {}
    clues: list[Clue] = Field([], max_length=MOST_CLUES)
    written: int = 0
    ended: bool = False

    @property
    def in_view(self) -> object:
        return self.name, self.beat, self.ended

    @property
    def board(self) -> list[Clue]:
        return sorted((clue for clue in self.clues if clue.found), key=lambda clue: clue.found)


def latest(world: World) -> Hunt:
    if not (hunt := world.latest(Hunt)):
        raise RuleError("There is no hunt yet.", Remedy.AWAIT_START)
    return hunt


def running(hunt: Hunt) -> Hunt:
    if hunt.ended:
        raise RuleError(f"{hunt.name} is over.", Remedy.START_ANOTHER)
    return hunt


def current(world: World) -> Hunt:
    return running(latest(world))


def start(world: World, name: str) -> Hunt:
    if last := world.latest(Hunt):
        state = "is over" if last.ended else "is still under way"
        lost = f"its monster's notes and {counted(len(last.clues), 'clue')}"
        world.confirm(f"{last.name} {state}. A new hunt deletes it, with {lost}.", go="Replace it")
        world.remove(last)
    return world.add(Hunt(name=name))


def end(hunt: Hunt) -> Hunt:
    running(hunt).ended = True
    return hunt


def answer(hunt: Hunt, answers: Mapping[Query, str | None]) -> None:
    """None leaves an answer alone, and an empty one erases it."""
    merged = hunt.answers | {query: text for query, text in answers.items() if text is not None}
    hunt.answers = {query: text for query, text in merged.items() if text}


def move(hunt: Hunt, to: Beat | None = None) -> None:
    """Go to the next beat, or to any other, since a hunt may stray from the order."""
    if to is hunt.beat:
        raise RuleError(f"The hunt is already at {hunt.beat.title()}.")
    if not to and hunt.beat is Beat.EPILOGUE:
        raise RuleError("Epilogue is the last beat.", Remedy.END)
    hunt.beat = to or list(Beat)[hunt.beat.number]


def reword(hunt: Hunt, clue: Clue, text: str) -> None:
    if any(other is not clue and spelling(other.text) == spelling(text) for other in hunt.clues):
        raise RuleError("The hunt already has that clue.")
    clue.text = text


def add_clue(hunt: Hunt, text: str, question: Query | None) -> Clue:
    if len(hunt.clues) >= MOST_CLUES:
        raise RuleError(f"A hunt has room for {MOST_CLUES} clues. Remove one first.")
    clue = Clue(number=hunt.written + 1, text=text, question=question)
    reword(hunt, clue, text)
    hunt.written += 1
    hunt.clues.append(clue)
    return clue


def find_clue(hunt: Hunt, typed: str) -> Clue:
    """By its number, as in "3" or "3. Wet footprints", or by words that only it holds."""
    number = typed.partition(". ")[0].removesuffix(".")
    found = [clue for clue in hunt.clues if str(clue.number) == number]
    if not found and not number.isdigit():
        found = [clue for clue in hunt.clues if fold(typed) == fold(clue.text)]
        found = found or [clue for clue in hunt.clues if fold(typed) in fold(clue.text)]
    if len(found) != 1:
        problem = "Several clues match" if found else "No clue matches"
        raise RuleError(f"{problem} “{typed}”.", Remedy.SEE_CLUES)
    return found[0]


def require_hidden(clue: Clue) -> Clue:
    if clue.found:
        raise RuleError("That clue is already on the board.")
    return clue


def reveal(world: World, clue: Clue, how: str) -> None:
    require_hidden(clue)
    clue.found, clue.how = world.step, how


def require_liminal(world: World, clue: Clue) -> None:
    world.limit(not clue.found, "A revealed clue is an established fact, so it stays as it is.")
