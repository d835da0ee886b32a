"""Building a villain together (SRD p. 200). Turns belong to people, who may have no characters yet."""

from enum import Enum
from typing import ClassVar

from pydantic import Field

from mechanics.core.characters.party import party
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.world import World
from mechanics.core.text import Text, counted, fold, numbered
from mechanics.fairy_tale.prompts import Prompt, draw_prompt
from mechanics.fairy_tale.remedies import Remedy

USUAL_PILE = 15
LARGEST_PILE = 40  # our own list can always fill it
MOST_ANSWERS = 2 * LARGEST_PILE  # a late answer may share its prompt with another
MOST_SEATS = 25
MOST_FOLLOW_UPS = 10


class Stage(Enum):
    GATHERING = "gathering"
    PLAYING = "playing"
    FINISHED = "finished"


class FollowUp(Model):
    question: Prompt
    text: Text


class Answer(Model):
    number: int  # never reused, so an old button can't reach another answer
    prompt: Prompt
    text: Text
    author: int
    follow_ups: list[FollowUp] = Field([], max_length=MOST_FOLLOW_UPS)


class Villain(Entity, kind="villain"):
    most: ClassVar[int] = 50
    gone: ClassVar[str] = "That villain is no longer in the campaign."

    opener: int
    stage: Stage = Stage.GATHERING
    seats: list[int] = Field([], max_length=MOST_SEATS)  # Discord users, in turn order
    names: dict[int, Text] = Field({}, max_length=MOST_SEATS)  # for the Pass menu, which can't show mentions
    pile: int = Field(USUAL_PILE, ge=1, le=LARGEST_PILE)
    seen: list[Prompt] = Field([], max_length=LARGEST_PILE)  # the last is the one in play
    drawer: int | None = None
    holder: int | None = None
    next_seat: int = Field(0, ge=0)  # wraps only when used, so a newcomer gets a turn this round
    step: int = 0  # when the prompt or its holder last changed
    answered: int = Field(0, ge=0)
    answers: list[Answer] = Field([], max_length=MOST_ANSWERS)

    @property
    def prompt(self) -> str:
        return self.seen[-1] if self.seen else ""


def waiting_on(villain: Villain) -> int | None:
    """The user whose turn it is."""
    return villain.holder if villain.stage is Stage.PLAYING else None


def under_way(world: World) -> Villain | None:
    return next((villain for villain in world.all(Villain) if villain.stage is not Stage.FINISHED), None)


def require_under_way(world: World) -> Villain:
    if villain := under_way(world):
        return villain
    raise RuleError("No villain is being built.", Remedy.START_OR_READ)


def start(world: World, opener: int, name: str = "", pile: int = USUAL_PILE) -> Villain:
    if other := under_way(world):
        raise RuleError(f"{other.name} is still being built.", Remedy.RESUME_OR_FINISH)
    players = dict.fromkeys(character.player for character in party(world) if character.player)
    name = name or numbered("The villain", (villain.name for villain in world.all(Villain)))
    return world.add(Villain(name=name, opener=opener, pile=pile, seats=list(players)[:MOST_SEATS]))


def join(world: World, villain: Villain, user: int, name: str = "") -> None:
    _require_unfinished(villain)
    if user in villain.seats:
        raise RuleError("You already have a seat.")
    if len(villain.seats) >= MOST_SEATS:
        raise RuleError(f"All {MOST_SEATS} seats are taken. Join when someone leaves.")
    villain.seats.append(user)
    villain.names[user] = name
    if villain.stage is Stage.PLAYING and villain.holder is None:
        _next_turn(world, villain)


def leave(world: World, villain: Villain, user: int) -> None:
    _require_unfinished(villain)
    if user not in villain.seats:
        raise RuleError("Only someone with a seat can leave it.")
    if villain.seats.index(user) < villain.next_seat:
        villain.next_seat -= 1
    villain.seats.remove(user)
    villain.names.pop(user, None)
    if waiting_on(villain) == user:
        _hand_on(world, villain)


def begin(world: World, villain: Villain) -> None:
    if villain.stage is not Stage.GATHERING:
        raise RuleError("This has already begun.", Remedy.SEE_VILLAIN)
    if not villain.seats:
        raise RuleError("Nobody has a seat yet. Tap Join first.")
    villain.stage = Stage.PLAYING
    _next_turn(world, villain)
    _draw(world, villain)


def require_turn(villain: Villain, step: int | None = None) -> int:
    """Whose turn it is. With `step`, refuses a choice made for an earlier prompt or holder."""
    _require_unfinished(villain)
    if step is not None and step != villain.step:
        raise RuleError("Play has moved on, so nothing was done.", Remedy.SEE_VILLAIN)
    if (holder := waiting_on(villain)) is None:
        raise RuleError("It is nobody's turn yet.", Remedy.JOIN_OR_BEGIN)
    return holder


def has_moved_on(villain: Villain, step: int) -> bool:
    return step != villain.step or waiting_on(villain) is None


def answer(world: World, villain: Villain, text: str) -> Answer:
    given = _record(villain, villain.prompt, text, require_turn(villain))
    _next_turn(world, villain)
    _draw(world, villain)
    return given


def answer_late(villain: Villain, prompt: str, text: str, author: int) -> Answer:
    """Keep what was being typed as play moved on. The turn stays where it is."""
    prompt = prompt if fold(prompt) else "An earlier prompt"
    for given in villain.answers:
        if (given.prompt, given.text, given.author) == (prompt, text, author):
            raise RuleError(f"That is already in the dossier, as answer {given.number}.")
    if villain.answered - len(villain.seen) >= MOST_ANSWERS - LARGEST_PILE - 1:
        raise RuleError(f"The dossier has no room for another late answer. You wrote: {text}")
    return _record(villain, prompt, text, author)


def _record(villain: Villain, prompt: str, text: str, author: int) -> Answer:
    villain.answered += 1
    villain.answers.append(Answer(number=villain.answered, prompt=prompt, text=_filled(text), author=author))
    return villain.answers[-1]


def remove_prompt(world: World, villain: Villain) -> None:
    require_turn(villain)
    _draw(world, villain)


def pass_to(world: World, villain: Villain, user: int) -> None:
    if user == require_turn(villain) or user not in villain.seats:
        raise RuleError("Pass it to someone else who has a seat.")
    villain.holder, villain.step = user, world.step


def require_company(villain: Villain) -> None:
    if len(villain.seats) < 2:
        raise RuleError("Nobody else has a seat.", Remedy.WAIT_OR_FINISH)


def skip(world: World, villain: Villain) -> int:
    absent = require_turn(villain)
    require_company(villain)
    _hand_on(world, villain)
    return absent


def finish(villain: Villain) -> None:
    villain.stage, villain.drawer, villain.holder = Stage.FINISHED, None, None
    villain.names = {}


def find_answer(villain: Villain, number: int) -> Answer:
    for given in villain.answers:
        if given.number == number:
            return given
    raise RuleError(f"{villain.name} has no answer {number}.", Remedy.SEE_NUMBERS)


def follow_up(given: Answer, question: str, text: str) -> FollowUp:
    if len(given.follow_ups) >= MOST_FOLLOW_UPS:
        raise RuleError(f"An answer has room for {MOST_FOLLOW_UPS} follow-ups.", Remedy.EDIT_ANSWER)
    given.follow_ups.append(FollowUp(question=_filled(question), text=_filled(text)))
    return given.follow_ups[-1]


def reword(given: Answer, text: str, follow_up: int | None = None) -> None:
    (given.follow_ups[_place(given, follow_up)] if follow_up else given).text = _filled(text)


def remove(world: World, villain: Villain) -> None:
    if villain.answers:
        lost = counted(len(villain.answers), "answer")
        world.confirm(f"{villain.name} takes the table's {lost} with it.", go="Remove it")
    world.remove(villain)


def strike(world: World, villain: Villain, given: Answer, follow_up: int | None = None) -> None:
    if follow_up:
        del given.follow_ups[_place(given, follow_up)]
        return
    if given.follow_ups:
        lost = counted(len(given.follow_ups), "follow-up")
        world.confirm(f"Answer {given.number} takes {lost} with it.", go="Erase it")
    villain.answers.remove(given)


def _place(given: Answer, follow_up: int) -> int:
    if not 1 <= follow_up <= len(given.follow_ups):
        has = counted(len(given.follow_ups), "follow-up")
        raise RuleError(f"Answer {given.number} has {has}.", Remedy.SEE_NUMBERS)
    return follow_up - 1


def _filled(text: str) -> str:
    if not fold(text):
        raise RuleError("That can't be blank. Write a few words.")
    return text


def _require_unfinished(villain: Villain) -> None:
    if villain.stage is Stage.FINISHED:
        raise RuleError(f"{villain.name} is finished.", Remedy.READ_DOSSIER)


def _draw(world: World, villain: Villain) -> None:
    villain.step = world.step
    if (left := villain.pile - len(villain.seen)) > 0:
        villain.seen.append(draw_prompt(world, villain.seen, left))
    else:
        finish(villain)


def _next_turn(world: World, villain: Villain) -> None:
    seat = villain.next_seat if villain.next_seat < len(villain.seats) else 0
    villain.drawer = villain.holder = villain.seats[seat] if villain.seats else None
    villain.next_seat, villain.step = seat + bool(villain.seats), world.step


def _hand_on(world: World, villain: Villain) -> None:
    """Take the prompt from someone absent: back to whoever drew it, or else on to the next seat."""
    absent = villain.holder
    if villain.drawer != absent and villain.drawer in villain.seats:
        villain.holder, villain.step = villain.drawer, world.step
        return
    _next_turn(world, villain)
    if villain.holder == absent:
        _next_turn(world, villain)
