"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    AWAIT_PILE = auto()
    CHOOSE_RELICS = auto()
    DESIGN_ICONIC = auto()
    REDEFINE = auto()
    SEE_STOCK = auto()
    SWAP = auto()
    UNINSTALL = auto()
