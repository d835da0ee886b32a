"""How far a campaign has come through the evening."""

from enum import StrEnum

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity, Key


class Step(StrEnum):
    SYSTEMS = "systems"
    HOOK = "hook"
    ROLL = "roll"
    FIGHT = "fight"
    HARVEST = "harvest"
    FEAST = "feast"
    NIGHT = "night"
    ENDING = "ending"
    DONE = "done"

    @property
    def number(self) -> int:
        return list(Step).index(self) + 1

    @property
    def later(self) -> "list[Step]":
        return list(Step)[self.number :]


class Evening(Entity, kind="evening"):
    step: Step = Step.SYSTEMS  # the one that the GM takes next
    left: bool = False
    fought: bool = False
    foes: list[Key] = []  # those that it brought in, since others may be in play

    @property
    def begun(self) -> bool:
        return self.step is not Step.SYSTEMS

    @property
    def under_way(self) -> bool:
        return self.begun and not self.left and self.step is not Step.DONE

    def is_at(self, step: Step) -> bool:
        return self.step is step and not self.left

    def move_on(self) -> None:
        self.step = self.step.later[0]

    def skip_to(self, step: Step) -> None:
        if step not in self.step.later:
            raise RuleError("The evening is past that step.")
        self.step = step
