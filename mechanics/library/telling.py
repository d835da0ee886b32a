"""Which kind of content a set of columns holds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from mechanics.core.errors import RuleError
from mechanics.core.text import listed
from mechanics.library.aliases import ALIASES, canonical
from mechanics.library.records import Content, column_key
from mechanics.library.remedies import Remedy

Kinds = Sequence[Content[Any]]
Signature = tuple[tuple[str, ...], ...]

_ALSO_CALLED = {
    "cards": ("abilities",),
    "items": ("loot",),
    "armor": ("armors", "armour"),
    "rumors": ("rumours",),
}
# Nothing in their columns need set these apart, so it is enough that they are named.
_BARE = ("items", "consumables", "ancestries", "communities")


class UnknownKindError(RuleError):
    """Nothing is wrong with it, but it is not content."""


def is_plain(kinds: Kinds) -> bool:
    return len(kinds) == 1 and kinds[0].plain_list


@cache
def _signatures(kind: str, signature: Signature) -> tuple[list[frozenset[str]], dict[str, set[str]]]:
    """Each set of columns as keys, and the keys among them that a file's column would stand for."""
    sets = [frozenset(map(column_key, columns)) for columns in signature]
    wanted = frozenset().union(*sets)
    meanings = {key: {key, canonical(kind, key)} & wanted for key in wanted.union(*ALIASES.values())}
    return sets, {key: meant for key, meant in meanings.items() if meant}


def _known(content: Content[Any], keys: frozenset[str]) -> set[str]:
    meanings = _signatures(content.name, content.signature)[1]
    return {meant for key in meanings.keys() & keys for meant in meanings[key]}


def marks(content: Content[Any], keys: frozenset[str]) -> frozenset[str]:
    """The most columns that mark a file as this kind, or none if it is not."""
    known, sets = _known(content, keys), _signatures(content.name, content.signature)[0]
    return max(filter(known.issuperset, sets), key=len, default=frozenset())


def _explained(content: Content[Any], keys: frozenset[str]) -> int:
    columns = {column_key(column) for row in content.template for column in row}
    return sum(canonical(content.name, key) in columns for key in keys)


def _nearly(keys: frozenset[str], found: Content[Any], kinds: Kinds) -> Kinds:
    """Kinds that lack one column, and explain more of the file. A stat block short of HP is no ancestry."""
    return [
        content
        for content in kinds
        for known, sets in [(_known(content, keys), _signatures(content.name, content.signature)[0])]
        if min(len(columns - known) for columns in sets) == 1
        and max(len(columns & known) for columns in sets) > max(2, len(marks(found, keys)))
        and _explained(content, keys) > _explained(found, keys)
    ]


def fit(keys: frozenset[str], kinds: Kinds) -> int:
    return max(len(marks(content, keys)) for content in kinds)


def named_by(hints: Sequence[str], kinds: Kinds) -> Kinds:
    """The kinds that the first telling hint names. A hint is a sheet's, a file's or a folder's name."""
    for hint in hints:
        words = re.findall(r"[^\W\d_]+", hint[:200].lower())
        said = {*words, *map(" ".join, pairwise(words))}
        if found := [c for c in kinds if said & {c.name, c.nouns[0].lower(), *_ALSO_CALLED.get(c.name, ())}]:
            return found
    return []


def trusting(hints: Sequence[str], kinds: Kinds) -> Kinds:
    """The kinds, with less asked of one that this very sheet or file is said to hold."""
    chosen = kinds if len(kinds) == 1 and len(hints) <= 1 else named_by(hints[:1], kinds)
    named = {content.name for content in chosen}.intersection(_BARE)
    bare = ("Name", "Description")
    return [replace(c, signature=(*c.signature, bare)) if c.name in named else c for c in kinds]


def kind_of(keys: frozenset[str], kinds: Kinds, hints: Sequence[str]) -> Content[Any]:
    """Columns decide. A name only settles a tie, such as items against consumables."""
    if not (best := fit(keys, kinds)):
        raise unknown([keys], kinds)
    found: Kinds = [content for content in kinds if len(marks(content, keys)) == best]
    found = named_by(hints, found) or found
    if nearly := _nearly(keys, found[0], kinds):
        raise unknown([keys], nearly)
    if len(found) > 1:
        raise UnknownKindError(
            f"Those columns could be {listed((c.name for c in found), 'or')}. "
            "Choose the kind, or name the file or sheet after it."
        )
    return found[0]


def unknown(headers: Sequence[frozenset[str]], kinds: Kinds) -> RuleError:
    """Name the columns that the nearest kind lacks."""
    tries = [  # any list may have some prose, which points to no kind
        (len(set(columns) - set(missing) - {"Text", "Description"}), content.nouns[1], missing)
        for content in kinds
        for known in dict.fromkeys(frozenset(_known(content, keys)) for keys in headers or [frozenset()])
        for columns in content.signature
        for missing in [[column for column in columns if column_key(column) not in known]]
    ]
    shared, noun, missing = max(tries, key=lambda t: (t[0], -len(t[2])), default=(0, "", []))
    if missing and (shared > 1 or len(kinds) == 1):
        return RuleError(
            f"For {noun}, the file's columns must include {listed(missing)}.", Remedy.SEE_COLUMNS
        )
    return UnknownKindError("I can't tell what that file holds from its columns.", Remedy.CHOOSE_KIND)
