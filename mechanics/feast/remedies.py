"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    COOK = auto()
    EAT_OR_CLOSE = auto()
    GIVE_FLAVORS = auto()
    MAKE_ROOM = auto()
    START_ANOTHER_MEAL = auto()
    START_MEAL = auto()
