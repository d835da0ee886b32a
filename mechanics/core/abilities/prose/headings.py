"""What a feature's name says, as in "Minion (3) - Passive"."""

from typing import NamedTuple

from mechanics.core.abilities.ability import Kind
from mechanics.core.abilities.prose.grammar import fits, holds
from mechanics.core.abilities.prose.plain import unmarked

_KINDS = "|".join(Kind)
_TAG = r"(?ai) ?[(\[]((?:costs?:? )?(?:[0-9]|an?) (?:fear|stress)|(?:[0-9]x?/|once per )[a-z ]+)[)\]]"


class Heading(NamedTuple):
    title: str
    kind: Kind | None
    amount: str  # what is in brackets after the title
    rest: str  # what follows the kind, such as a countdown
    tag: str = ""  # a cost or a limit in brackets


def read_heading(name: str) -> Heading:
    title, kind, rest = unmarked(name), None, ""
    tag = ""
    if found := holds(_TAG, title):
        title, tag = title[: found.start()] + title[found.end() :], f"({found[1].lower()})"
    if found := holds(rf"(?ai)(?:[-:,] ?|[(\[])({_KINDS})[)\]]?(?: ?[-:,.] ?(.*))?$", title):
        title, kind, rest = title[: found.start()].rstrip(" -"), Kind(found[1].lower()), found[2] or ""
    if found := fits(r"([^(]*)\(([^()]*)\)[.:]?", title):
        return Heading(found[1].strip(), kind, found[2].replace(" ", "").lower(), rest.lower(), tag)
    return Heading(title.rstrip(".:"), kind, "", rest.lower(), tag)
