"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    MAKE_ARTIFACT = auto()
    RECOVER_ARTIFACT = auto()
