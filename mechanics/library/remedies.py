"""The ways out of this system's refusals."""

from enum import auto

from mechanics.core.errors import AnyRemedy


class Remedy(AnyRemedy):
    ATTACH_EXPORT = auto()
    ATTACH_WHOLE_EXPORT = auto()
    CHOOSE_KIND = auto()
    IMPORT_AS_CAMPAIGN = auto()
    IMPORT_AS_CHARACTER = auto()
    IMPORT_AS_CONTENT = auto()
    PASTE = auto()
    SEE_COLUMNS = auto()
    SEE_TEMPLATE = auto()
