"""Other tools' own shapes, turned into the columns that ours would have."""

from collections.abc import Callable

from mechanics.library.adapters import by_meaning, daggersearch, foundry
from mechanics.library.adapters.entry import Entry

__all__ = ["Entry", "adapt"]

# Each is given one parsed JSON or YAML entry, whose numbers may be text, and returns None for a shape
# that is not its own.
ADAPTERS: list[Callable[[dict[str, object]], list[Entry] | None]] = [
    foundry.adapt,
    daggersearch.adapt,
    by_meaning.adapt,
]


def adapt(entry: dict[str, object]) -> list[Entry] | None:
    """None where the entry is left to be read by its keys."""
    return next((found for adapter in ADAPTERS if (found := adapter(entry)) is not None), None)
