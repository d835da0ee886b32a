"""The campaign's days and weeks. Travel moves the day and the faction tick the week, each at its own pace."""

from dataclasses import dataclass

from pydantic import Field

from mechanics.core.state.entities import Entity
from mechanics.core.state.world import Fact, World

DAYS_IN_A_WEEK = 7


class Calendar(Entity, kind="calendar"):
    day: int = Field(1, ge=1, le=999_999)
    week: int = Field(1, ge=1, le=99_999)


@dataclass(frozen=True)
class DaysPassed(Fact):
    days: int
    day: int
    ticks_due: int  # seventh days reached


def pass_days(world: World, days: int) -> None:
    calendar = world.one(Calendar)
    before = calendar.day
    calendar.day += days
    world.report(DaysPassed(days, calendar.day, calendar.day // DAYS_IN_A_WEEK - before // DAYS_IN_A_WEEK))
