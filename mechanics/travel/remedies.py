"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    ADD_HEX = auto()
    BUY_SUPPLIES = auto()
    CALL_ENCOUNTER = auto()
    CONNECT_POINTS = auto()
    END_REST = auto()
    ERASE_FIRST = auto()
    FIND_PASSAGE = auto()
    FIND_SANCTUARY = auto()
    GO_NEARER = auto()
    HIDE_PATH_FIRST = auto()
    JUST_GO = auto()
    JUST_REST = auto()
    MAKE_CAMP = auto()
    MAKE_HEX = auto()
    MAKE_HEXES = auto()
    MARK_ANY_TIME = auto()
    MARK_FURTHER = auto()
    MOVE_OR_STOP = auto()
    MOVE_PARTY = auto()
    NEXT_NIGHT = auto()
    PLAN_ROUTE = auto()
    ROLL_AFRESH = auto()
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
