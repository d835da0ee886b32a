"""Which kind of content a set of columns holds."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from mechanics.core.errors import RuleError
from mechanics.core.text import listed
from mechanics.library.aliases import canonical
from mechanics.library.records import Content, column_key
from mechanics.library.remedies import Remedy

Kinds = Sequence[Content[Any]]

_ALSO_CALLED = {
    "cards": ("abilities",),
    "items": ("loot",),
    "armor": ("armors", "armour"),
    "rumors": ("rumours",),
}


class UnknownKindError(RuleError):
    """Nothing is wrong with it, but it is not content."""


def is_plain(kinds: Kinds) -> bool:
    return len(kinds) == 1 and kinds[0].plain_list


def _known(content: Content[Any], keys: Collection[str]) -> set[str]:
    return {*keys, *(canonical(content.name, key) for key in keys)}


def marks(content: Content[Any], keys: Collection[str]) -> set[str]:
    """The most columns that mark a file as this kind, or none if it is not."""
    known = _known(content, keys)
    signatures = (set(map(column_key, columns)) for columns in content.signature)
    return max((columns for columns in signatures if columns <= known), key=len, default=set())


def fit(keys: Collection[str], kinds: Kinds) -> int:
    return max(len(marks(content, keys)) for content in kinds)


def named_by(hints: Sequence[str], kinds: Kinds) -> Kinds:
    """The kinds that the first telling hint names. A hint is the name of a sheet, a list, a file or a folder."""
    for hint in hints:
        words = re.findall(r"[^\W\d_]+", hint[:200].lower())
        said = {*words, *map(" ".join, zip(words, words[1:], strict=False))}
        if found := [c for c in kinds if said & {c.name, c.nouns[0].lower(), *_ALSO_CALLED.get(c.name, ())}]:
            return found
    return []


def kind_of(keys: Collection[str], kinds: Kinds, hints: Sequence[str]) -> Content[Any]:
    """Columns decide. A name only settles a tie, such as items against consumables."""
    if not (best := fit(keys, kinds)):
        raise unknown([keys], kinds)
    found: Kinds = [content for content in kinds if len(marks(content, keys)) == best]
    found = named_by(hints, found) or found
    if len(found) > 1:
        raise UnknownKindError(
            f"Those columns could be {listed((c.name for c in found), 'or')}. "
            "Choose the kind, or name the file or sheet after it."
        )
    return found[0]


def unknown(headers: Sequence[Collection[str]], kinds: Kinds) -> RuleError:
    """Name the columns that the nearest kind lacks."""
    tries = [
        (len(columns) - len(missing), content.nouns[1], missing)
        for content in kinds
        for keys in headers or [()]
        for known in [_known(content, keys)]
        for columns in content.signature
        for missing in [[column for column in columns if column_key(column) not in known]]
    ]
    shared, noun, missing = max(tries, key=lambda t: (t[0], -len(t[2])), default=(0, "", []))
    if missing and (shared > 1 or len(kinds) == 1):
        return RuleError(
            f"For {noun}, the file's columns must include {listed(missing)}.", Remedy.SEE_COLUMNS
        )
    return UnknownKindError("I can't tell what that file holds from its columns.", Remedy.CHOOSE_KIND)
