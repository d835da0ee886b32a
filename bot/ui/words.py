"""How the facts that rules report, and the remedies that they suggest, are put to the table."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any, TypeVar, get_args

from bot.ui.card import Button, Card
from bot.ui.markup import bold, dotted, lines
from mechanics.core.characters.resources import Change
from mechanics.core.errors import AnyRemedy, RuleError
from mechanics.core.state.world import Fact, World

Describer = Callable[[Any, World], str]
Offerer = Callable[[Any, World], list[Button]]
Opener = Callable[[Any, World], Card]
P = TypeVar("P", bound=Opener)
D = TypeVar("D", bound=Describer)
S = TypeVar("S", bound=Offerer)


def _facts_taken_by(function: Callable[..., object]) -> tuple[type[Fact], ...]:
    hint = function.__annotations__["fact"]
    return get_args(hint) or (hint,)


class Words:
    """One module's words. A function is matched to its facts by the annotation on `fact`."""

    def __init__(self, remedies: Mapping[Any, str] | None = None) -> None:
        self.remedies: dict[AnyRemedy, str] = dict(remedies or {})
        self.describers: dict[type[Fact], Describer] = {}
        self.offerers: dict[type[Fact], Offerer] = {}
        self.openers: dict[type[Fact], Opener] = {}

    def describe(self, function: D) -> D:
        self.describers |= dict.fromkeys(_facts_taken_by(function), function)
        return function

    def next_steps(self, function: S) -> S:
        """Declare the buttons that a fact calls for."""
        self.offerers |= dict.fromkeys(_facts_taken_by(function), function)
        return function

    def opens(self, function: P) -> P:
        """Declare the shared card that a fact puts on the table."""
        self.openers |= dict.fromkeys(_facts_taken_by(function), function)
        return function


class Narrator:
    """The words of every module together."""

    def __init__(self, parts: Iterable[Words]) -> None:
        self.remedies: dict[AnyRemedy, str] = {}
        self.describers: dict[type[Fact], Describer] = {}
        self._offerers: dict[type[Fact], Offerer] = {}
        self._openers: dict[type[Fact], Opener] = {}
        for words in parts:
            self._openers |= words.openers
            self.remedies |= words.remedies
            self.describers |= words.describers
            self._offerers |= words.offerers

    def tell(self, world: World, facts: Iterable[Fact]) -> str:
        """A line per fact, with one character's run of changes on a single line."""
        worded = [
            (fact.who if isinstance(fact, Change) else None, self.describers[type(fact)](fact, world))
            for fact in facts
        ]
        told = []
        for who, run in groupby((pair for pair in worded if pair[1]), lambda pair: pair[0]):
            words = [text for _, text in run]
            told.append(lines(*words) if who is None else (f"{bold(who)}: " if who else "") + dotted(*words))
        return lines(*told)

    def next_steps(self, world: World, facts: Iterable[Fact]) -> list[Button]:
        """The buttons that these facts call for, each once."""
        offers = (offer(fact, world) for fact in facts if (offer := self._offerers.get(type(fact))))
        return list({button.effect: button for buttons in offers for button in buttons}.values())

    def opened(self, world: World, facts: Iterable[Fact]) -> list[Card]:
        return [draw(fact, world) for fact in facts if (draw := self._openers.get(type(fact)))]

    def refusal(self, error: RuleError) -> str:
        return " ".join([str(error), *(self.remedies[remedy] for remedy in error.remedies)])
