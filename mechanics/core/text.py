"""Names and free text as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Generic, NamedTuple, Protocol, TypeVar

from pydantic import AfterValidator, Field

from mechanics.core.errors import RuleError

NAME_LENGTH = 100
TEXT_LENGTH = 1000

_PUNCTUATION = str.maketrans("‘’ʼ`´“”−–—‐‑×", "'''''\"\"-----*")
# Control characters, direction overrides and lone surrogates, which can garble a message or a file.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")

# Fillers and selectors, which Unicode counts as letters or marks though they draw nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_ACCENT = re.compile("[\u0300-\u036f]")
_UNSEARCHED = re.compile(
    f"[{''.join(map(chr, _PUNCTUATION))}\u0300-\u036f\u00ad\u200c-\u200f\u2060\ufe00-\ufe0f]"
)

T = TypeVar("T")


def tidy_text(text: str) -> str:
    if text.isprintable() and "  " not in text:  # as nearly all stored text is
        return text.strip()
    return "\n".join(" ".join(_UNPRINTABLE.sub("", line).split()) for line in text.splitlines()).strip()


def tidy_name(text: str) -> str:
    tidy = tidy_text(text)
    return " ".join(tidy.split()) if "\n" in tidy else tidy


Name = Annotated[str, AfterValidator(tidy_name), Field(max_length=NAME_LENGTH)]
Text = Annotated[str, AfterValidator(tidy_text), Field(max_length=TEXT_LENGTH)]


def straighten(text: str) -> str:
    """Replace a phone's curly quotes and dashes with their keyboard forms, character for character."""
    return text.translate(_PUNCTUATION)


@lru_cache(maxsize=8192)
def spelling(name: str) -> str:
    """Two names are the same if this is: no case, spacing, curly quotes or invisible characters."""
    letters = unicodedata.normalize("NFKD", straighten(name)).casefold()
    return "".join(
        c for c in letters if not (c.isspace() or unicodedata.category(c) == "Cf" or _BLANK.match(c))
    )


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which a typed name is looked up, which also leaves out accents."""
    return _ACCENT.sub("", spelling(name))


def _searchable(text: str) -> str:
    """As `fold`, with the spaces kept. It is run on a whole journal, so it takes no step per letter."""
    if text.isascii():
        return text.lower().replace("`", "'")
    letters = unicodedata.normalize("NFKD", text.replace("´", "'")).casefold()
    return _UNSEARCHED.sub(
        lambda found: straighten(found[0]) if ord(found[0]) in _PUNCTUATION else "", letters
    )


class Search:
    """Typed words, all of which a text must hold, whole or as parts of longer ones."""

    def __init__(self, typed: str) -> None:
        self._words = [word.strip('",.;:!?') or word for word in _searchable(typed).split()]
        if not self._words:
            raise RuleError("Give a word to search for.")

    def matches(self, text: str) -> bool:
        return all(map(_searchable(text).__contains__, self._words))


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, and otherwise "Name 2", "Name 3" and so on."""
    used = {spelling(other) for other in taken}
    free, number = name, 1
    while spelling(free) in used:
        number += 1
        free = f"{name[: NAME_LENGTH - 5]} {number}"
    return free


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


class Labelled(NamedTuple, Generic[T]):
    """Anything, under a name to find it by."""

    name: str
    thing: T


def namesake(name: str, things: Iterable[N]) -> N | None:
    """The thing that a new one of this name would clash with, or replace. Peña is not Pena."""
    wanted = spelling(name)
    return next((thing for thing in things if spelling(thing.name) == wanted), None)


def named(name: str, things: Iterable[N]) -> N | None:
    """The thing that a typed name means. Accents may be left out, unless only they tell two apart."""
    wanted = fold(name)
    things = list(things)
    alike = [thing for thing in things if fold(thing.name) == wanted]
    if not alike and (start := wanted.removesuffix("...")) not in ("", wanted):  # as a card cut it short
        alike = [thing for thing in things if fold(thing.name).startswith(start)]
    if len({spelling(thing.name) for thing in alike}) > 1:
        return namesake(name, alike)
    return alike[0] if alike else None


def near_misses(name: str, names: Iterable[str], cutoff: float = 0.8) -> list[str]:
    """The names that this one may be a slip for, likeliest first."""
    folded = {fold(other): other for other in names}
    return [folded[key] for key in difflib.get_close_matches(fold(name), folded, cutoff=cutoff)]


def find(name: str, things: Iterable[N], noun: str) -> N:
    """The thing of that name or the one with that alias, or a refusal that offers the nearest names."""
    things = list(things)
    if (found := named(name, things)) is not None:
        return found
    wanted = fold(name)
    called = [thing for thing in things if wanted in map(fold, getattr(thing, "aliases", ()))]
    if len(called) == 1:
        return called[0]
    names = list(dict.fromkeys(thing.name for thing in things))
    if near := [other for other in names if wanted in fold(other)] or near_misses(name, names, cutoff=0.5):
        hint = f"Did you mean {listed(near[:3], 'or')}?"
    elif names:
        hint = f"Try {listed(names[:5], 'or')}."
    else:
        hint = "There are none yet."
    raise RuleError(f"There is no {noun} called “{name[:NAME_LENGTH]}”. {hint}")


def find_several(typed: str, things: Iterable[N], noun: str) -> list[N]:
    """The things in a comma-separated list. A name may itself hold commas; the longest match wins."""
    things = list(things)
    parts = [part for part in typed.split(",") if part.strip()]
    if not parts:
        raise RuleError(f"Name at least one {noun}.")
    found = []
    while parts:
        take = next((n for n in range(min(len(parts), 4), 1, -1) if named(",".join(parts[:n]), things)), 1)
        found.append(find(",".join(parts[:take]).strip(), things, noun))
        parts = parts[take:]
    return found


def whole_number(typed: str, what: str) -> int:
    plain = straighten(typed).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", plain):
        raise RuleError(f"{what} must be a whole number, not “{typed[:20]}”.")
    return int(plain)


def take_out(things: list[T], wanted: Callable[[T], bool]) -> list[T]:
    """Remove the matching things from the list, and return them."""
    taken = [thing for thing in things if wanted(thing)]
    things[:] = [thing for thing in things if not wanted(thing)]
    return taken
