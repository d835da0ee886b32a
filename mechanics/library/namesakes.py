"""The built-in entry or feature that an imported one is a version of."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from mechanics.core.abilities.prose.headings import read_heading
from mechanics.core.abilities.shelf import E, Shelf
from mechanics.core.fights.features import AdversaryFeature, features_of, understood
from mechanics.core.fights.standard import Entry, StandardAdversary
from mechanics.core.text import fold, listed, near_misses
from mechanics.library.formatting import unformatted
from mechanics.library.likeness import differences
from mechanics.library.records import Record

_MOST_NAMED = 12


def bare(name: str) -> str:
    """Editions differ in their apostrophes and hyphens."""
    return re.sub(r"[\W_]", "", fold(name).replace("&", "and"))


@cache
def _names(shelf: Shelf[Any]) -> dict[str, str]:
    return {bare(name): name for name in shelf.names}


def built_in(shelf: Shelf[E], name: str) -> E | None:
    found = _names(shelf).get(bare(name))
    return shelf.get(found) if found else None


def title(name: str) -> str:
    """A feature's name without its kind, or what is in brackets."""
    return bare(read_heading(name).title)


def same_name(name: str, ours: Iterable[str], theirs: Iterable[str]) -> list[str]:
    """Ours that go by this name. A misprint counts, unless another of `theirs` has that name."""
    titles = {other: title(other) for other in ours}
    wanted = title(name)
    if wanted not in titles.values():
        free = set(titles.values()) - set(map(title, theirs))
        wanted = next(iter(near_misses(wanted, sorted(free), cutoff=0.85)), wanted)
    return [other for other in titles if titles[other] == wanted]


def written_features(record: Record) -> list[tuple[str, str, str]]:
    """The column, name and text of each of a stat block's features, whether in pairs or in one cell."""
    found = [(f"{column} Text", name, text) for column, name, text in record.features()]
    if not found:
        parts = (part.partition(":") for part in record.text("Feature", "Features", "Feats").split("|"))
        found = [("Features", name, text) for name, _, text in parts if name.strip()]
    return [(column, unformatted(name) or "Feature", unformatted(text)) for column, name, text in found]


def _agrees(text: str, ours: Entry, feature: str) -> bool:
    # A feature that changes the standard attack may repeat its type of damage.
    kind = ours.attack[3].rpartition(" ")[2] if isinstance(ours, StandardAdversary) else ""
    return not differences(feature, text, [ours.features[feature]], notes=kind)


def stat_block_features(
    record: Record, written: Sequence[tuple[str, str, str]], owner: str, ours: Entry | None
) -> list[AdversaryFeature]:
    """Each runs as the built-in one of its name if their facts agree, and otherwise as its words are read."""
    standard = {feature.name: feature for feature in features_of(ours)} if ours else {}
    features = []
    for column, name, text in written:
        with record.blaming(column):
            alike = same_name(name, standard, (other for _, other, _ in written)) if ours else []
            if ours and alike and text and _agrees(f"{name}. {text}", ours, alike[0]):
                same = standard[alike[0]]
                if read_heading(name).kind in (None, same.kind):
                    features.append(AdversaryFeature(name=name, text=text, kind=same.kind, power=same.power))
                    continue
            features.append(understood(name, text, owner))
    return features


def likeness_words(kept: int, changed: Sequence[str]) -> str:
    """What became of the features of entries that are also built in."""
    names = [name[:70] for name in changed[:_MOST_NAMED]]
    names += [f"{len(changed) - _MOST_NAMED} more"] * (len(changed) > _MOST_NAMED)
    told = [f"Features that match the built-in ones and keep their automation: {kept}."] * bool(kept)
    told += [f"These differ, and are read from their text: {listed(names)}."] * bool(names)
    return " ".join(told)


def stat_block_remark(blocks: Sequence[tuple[str, bool, Sequence[AdversaryFeature]]]) -> str:
    """For each block: its name, whether one like it is built in, and its features."""
    features = [feature for _, _, held in blocks for feature in held]
    if not features:
        return ""
    changed = [f"{name}: {f.title}" for name, known, held in blocks if known for f in held if not f.power]
    return (
        f"Features that run by themselves: {sum(feature.runs for feature in features)} of {len(features)}. "
        "The rest pay any cost that I could read, and show their text. "
        + likeness_words(sum("/" in feature.power for feature in features), changed)
    ).strip()
