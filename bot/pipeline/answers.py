"""Reading a form's answers."""

from mechanics.core.errors import RuleError
from mechanics.core.text import tidy_name


def required_name(typed: str, what: str) -> str:
    """Discord lets a required box through when it holds only spaces."""
    if name := tidy_name(typed):
        return name
    raise RuleError(f"{what} can't be blank.")
