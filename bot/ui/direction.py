"""The order of text that runs both ways. Pillow settles it only within one font, so FriBiDi is asked."""

import ctypes
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import TypeVar

import regex
from PIL import features

T = TypeVar("T")

# The names under which Pillow looks for it.
_LIBRARIES = (
    *("libfribidi.so.0", "libfribidi.so"),
    *("libfribidi.dylib", "/usr/local/lib/libfribidi.dylib"),
    *("fribidi", "fribidi-0", "libfribidi-0"),
)
_BY_FIRST_LETTER = 0x40  # FRIBIDI_PAR_ON
_LEFTWARD = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
_FIRST_IS_LEFTWARD = regex.compile(r"\P{Bidi_Class=L}*?[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


@cache
def shaper() -> ctypes.CDLL | None:
    """FriBiDi, if the host has it and Pillow can therefore shape text."""
    for name in _LIBRARIES if features.check("raqm") else ():
        with suppress(OSError):
            return ctypes.CDLL(name)
    return None


def levels(text: str) -> list[int]:
    """Each character's embedding level. Odd ones run from right to left."""
    fribidi = shaper() if _LEFTWARD.search(text) else None
    if fribidi is None:
        return [0] * len(text)
    letters, found = (ctypes.c_uint32 * len(text))(*map(ord, text)), (ctypes.c_int8 * len(text))()
    base = ctypes.c_uint32(_BY_FIRST_LETTER)
    fribidi.fribidi_log2vis(letters, len(text), ctypes.byref(base), None, None, None, found)
    return list(found)


def _turned(pieces: Sequence[tuple[int, T]], depth: int) -> list[tuple[int, T]]:
    groups = groupby(pieces, lambda piece: piece[0] >= depth)
    return [piece for deep, group in groups for piece in (reversed(list(group)) if deep else group)]


def left_to_right(pieces: Sequence[tuple[int, T]]) -> list[T]:
    """Pieces of a line, each given with its level, in the order in which they are seen."""
    for depth in range(max((level for level, _ in pieces), default=0), 0, -1):
        pieces = _turned(pieces, depth)
    return [piece for _, piece in pieces]


def direction_mark(text: str) -> str:
    """An invisible start for each line of a text, so that they all run the way that the first does."""
    if not _LEFTWARD.search(text):
        return ""
    return "\u200f" if _FIRST_IS_LEFTWARD.match(text) else "\u200e"


def in_a_list(name: str) -> str:
    """A name that keeps its place among others that run from left to right."""
    return f"\u200e\u2068{name}\u2069" if _LEFTWARD.search(name) else name
