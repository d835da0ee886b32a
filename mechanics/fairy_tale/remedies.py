"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    ADD_FORM = auto()
    CHANGE_FORM_FIRST = auto()
    EDIT_ANSWER = auto()
    EDIT_BLOCK = auto()
    EDIT_CURSE = auto()
    JOIN_OR_BEGIN = auto()
    READ_DOSSIER = auto()
    RESUME_OR_FINISH = auto()
    REVEAL_VICTIM = auto()
    SEE_NUMBERS = auto()
    SEE_PROMPTS = auto()
    SEE_VILLAIN = auto()
    START_OR_READ = auto()
    WAIT_OR_FINISH = auto()
