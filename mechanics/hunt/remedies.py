"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    AWAIT_START = auto()
    END = auto()
    SEE_CLUES = auto()
    SEE_LATEST = auto()
    START_ANOTHER = auto()
