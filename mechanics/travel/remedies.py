"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    ADD_HEX = auto()
    CONNECT_POINTS = auto()
    END_REST = auto()
    ERASE_FIRST = auto()
    FIND_PASSAGE = auto()
    GO_NEARER = auto()
    HIDE_PATH_FIRST = auto()
    MAKE_CAMP = auto()
    MAKE_HEX = auto()
    MAKE_HEXES = auto()
    MARK_ANY_TIME = auto()
    MARK_FURTHER = auto()
    MOVE_OR_STOP = auto()
    MOVE_PARTY = auto()
    ROLL_TO_TRAVEL = auto()
    SEARCH_FOR_SUPPLIES = auto()
    SEE_BOXES = auto()
    SEE_HEX = auto()
    SEE_MAP = auto()
    SEE_PATHS = auto()
    SEE_RUMORS = auto()
    START_JOURNEY = auto()
    SWITCH_TO_HEXCRAWL = auto()
    SWITCH_TO_HEXPLORATION = auto()
    SWITCH_TO_POINTCRAWL = auto()
    WRITE_RUMOR = auto()
