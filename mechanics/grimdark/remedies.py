"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    KINDLE = auto()
    LIGHT_FIRST = auto()
    NAME_BONFIRE = auto()
    SEE_BEARERS = auto()
