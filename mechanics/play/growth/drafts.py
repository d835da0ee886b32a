"""Choices made one step at a time, which can be left and resumed."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import Gear
from mechanics.core.lore.lore import Sort
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import named

_ENOUGH = ""  # ends a step's picks short of its count

Picks = Annotated[list[Annotated[str, Field(max_length=120)]], Field(max_length=30)]


class Option(NamedTuple):
    name: str
    detail: str = ""
    sort: Sort | None = None  # of the lore that it names
    gear: Gear | None = None
    group: str = ""  # offered apart from the rest, under this heading

    @property
    def id(self) -> str:
        return f"{self.group[:10]}/{self.name}"


@dataclass
class Step:
    """One with no options is passed over."""

    title: str
    options: Sequence[Option]
    prefers: Sequence[str] = ()  # names to suggest
    count: int = 1
    hint: str = ""
    decline: str = ""  # the words for taking fewer, where that is allowed
    taken: list[Option] = field(default_factory=list)

    @property
    def left(self) -> list[Option]:
        return [option for option in self.options if option not in self.taken]

    @property
    def wanted(self) -> int:
        return min(self.count, len(self.options)) - len(self.taken)

    @property
    def suggested(self) -> list[Option]:
        liked = [option for name in self.prefers if (option := named(name, self.left))]
        return list({o.id: o for o in liked + ([] if self.decline else self.left)}.values())[: self.wanted]


Steps = Generator[Step, list[Option], None]


class Draft(Entity):
    unique_names: ClassVar[bool] = False
    gone: ClassVar[str] = "Those choices have been finished or dropped, so nothing was done."

    picks: dict[str, Picks] = Field({}, max_length=30)  # by each step's title

    def steps(self, world: World) -> Steps:
        """Each step is sent what was taken at it, so that the next can depend on that."""
        raise NotImplementedError


class Progress(NamedTuple):
    done: list[Step]
    step: Step | None  # None once nothing is left to choose

    def taken(self, title: str) -> list[Option]:
        return [option for step in self.done if step.title == title for option in step.taken]

    def names(self, title: str) -> list[str]:
        return [option.name for option in self.taken(title)]


def progress(world: World, draft: Draft) -> Progress:
    """Picks are checked afresh each time, so one that is no longer legal is asked for again."""
    done: list[Step] = []
    steps = draft.steps(world)
    step = next(steps, None)
    while step:
        picks, options = draft.picks.get(step.title, []), {option.id: option for option in step.options}
        step.taken = [options[pick] for pick in dict.fromkeys(picks) if pick in options][: step.count]
        if step.wanted and not (step.decline and _ENOUGH in picks):
            break
        done += [step] * bool(options)
        try:
            step = steps.send(step.taken)
        except StopIteration:
            step = None
    return Progress(done, step)


def finished(world: World, draft: Draft) -> Progress:
    found = progress(world, draft)
    if found.step:
        raise RuleError(f"There is still a choice to make: {found.step.title}.")
    return found


def open_step(world: World, draft: Draft) -> Step:
    if (step := progress(world, draft).step) is None:
        raise RuleError("There is nothing left to choose.")
    return step


def choose(draft: Draft, step: Step, options: Iterable[Option], enough: bool = False) -> None:
    """`enough` declines whatever more the step allows."""
    options = list(options)
    if len(options) > step.wanted or any(option not in step.left for option in options):
        raise RuleError("That is not on offer here. Use the latest card.")
    draft.picks[step.title] = [option.id for option in step.taken + options] + [_ENOUGH] * enough


def take_suggestion(draft: Draft, step: Step) -> None:
    choose(draft, step, step.suggested, enough=bool(step.decline))


def suggest_the_rest(world: World, draft: Draft) -> None:
    while step := progress(world, draft).step:
        take_suggestion(draft, step)


def go_back(world: World, draft: Draft) -> None:
    done, step = progress(world, draft)
    kept = done if step and step.taken else done[:-1]
    draft.picks = {step.title: draft.picks[step.title] for step in kept}
