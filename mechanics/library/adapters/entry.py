"""What an adapter hands over."""

from typing import NamedTuple


class Entry(NamedTuple):
    kind: str  # the name of a `Content`, or "" for something left out, which has only notes
    cells: dict[str, str]  # by header
    notes: tuple[str, ...] = ()  # whole sentences for the reply, on what could not be carried over
