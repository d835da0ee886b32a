"""Names and free text as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Annotated, Protocol, TypeVar

from pydantic import AfterValidator, Field

from mechanics.core.errors import RuleError

NAME_LENGTH = 100
TEXT_LENGTH = 1000

_PUNCTUATION = str.maketrans("‘’ʼ`´“”−–—‐‑×", "'''''\"\"-----*")
# Control characters, direction overrides and lone surrogates, which can garble a message or a file.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")

T = TypeVar("T")


def tidy_text(text: str) -> str:
    return "\n".join(" ".join(_UNPRINTABLE.sub("", line).split()) for line in text.splitlines()).strip()


def tidy_name(text: str) -> str:
    return " ".join(tidy_text(text).split())


Name = Annotated[str, AfterValidator(tidy_name), Field(max_length=NAME_LENGTH)]
Text = Annotated[str, AfterValidator(tidy_text), Field(max_length=TEXT_LENGTH)]


def straighten(text: str) -> str:
    """Replace a phone's curly quotes and dashes with their keyboard forms, character for character."""
    return text.translate(_PUNCTUATION)


def fold(name: str) -> str:
    """The form in which names are compared: no case, accents, spacing or curly quotes."""
    letters = unicodedata.normalize("NFKD", straighten(name)).casefold()
    return "".join(c for c in letters if not c.isspace() and not "\u0300" <= c <= "\u036f")


def listed(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, and otherwise "Name 2", "Name 3" and so on."""
    used = {fold(other) for other in taken}
    free, number = name, 1
    while fold(free) in used:
        number += 1
        free = f"{name[: NAME_LENGTH - 5]} {number}"
    return free


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def named(name: str, things: Iterable[N]) -> N | None:
    wanted = fold(name)
    return next((thing for thing in things if fold(thing.name) == wanted), None)


def find(name: str, things: Iterable[N], noun: str) -> N:
    """The thing of that name, or a refusal that offers the nearest names."""
    things = list(things)
    if (found := named(name, things)) is not None:
        return found
    names = {fold(thing.name): thing.name for thing in things}
    wanted = fold(name)
    near = [key for key in names if wanted in key] or difflib.get_close_matches(wanted, names, cutoff=0.5)
    if near:
        hint = f"Did you mean {listed((names[key] for key in near[:3]), 'or')}?"
    elif names:
        hint = f"Try {listed(list(names.values())[:5], 'or')}."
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
