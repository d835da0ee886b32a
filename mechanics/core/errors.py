from collections.abc import Iterator
from contextlib import contextmanager


class RuleError(Exception):
    """A refusal. Its message is a plain sentence for the player that says what to do instead."""


class LimitError(RuleError):
    """A refusal that the GM may overrule."""


@contextmanager
def suggesting(way_out: str) -> Iterator[None]:
    """Add a sentence to any refusal raised inside."""
    try:
        yield
    except RuleError as refusal:
        raise type(refusal)(f"{refusal} {way_out}") from None
