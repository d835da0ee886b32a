"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    CREATE_FACTION = auto()
    PROPOSE_AGAIN = auto()
    PROPOSE_NEXT_WEEK = auto()
    REMOVE_ASSET = auto()
    REMOVE_PROBLEM = auto()
    SETTLE_OUTCOME = auto()
    START_OBJECTIVE = auto()
