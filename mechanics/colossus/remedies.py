"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    ADD_SEGMENT = auto()
    CLEAR_HP = auto()
    MEND_SEGMENT = auto()
    REMOVE_COLOSSUS = auto()
    REVEAL = auto()
