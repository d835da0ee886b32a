"""What Scrap is worth, and how it enters and leaves a character's stash."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from mechanics.core.characters.character import Character
from mechanics.core.characters.money import earn
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import Fact, World
from mechanics.core.text import find, fold, named, tidy_name
from mechanics.tech.stash import RELIC_VALUE, Parts, Piece, ScrapNames, Stash


class Category(StrEnum):
    SHARDS = "shards"
    METALS = "metals"
    COMPONENTS = "components"


class Mix(StrEnum):
    MOSTLY_NON_TECH = "mostly non-tech"
    MOSTLY_TECH = "mostly tech"
    ALL_TECH = "all tech"


class Fight(StrEnum):
    EASY = "easy"
    STANDARD = "standard"
    DIFFICULT = "difficult"
    VERY_DIFFICULT = "very difficult"


class Row(Model):
    stock: int
    faces: list[Piece]

    @property
    def pieces(self) -> list[Piece]:
        return list(dict.fromkeys(self.faces))


class _Tables(Model):
    categories: dict[Category, Row]
    rewards: dict[Mix, dict[Fight, tuple[int, int, int]]]


_TABLES = load_table("scrap", _Tables)
TABLE, REWARDS = _TABLES.categories, _TABLES.rewards
# A piece's lowest face, which is its worth unless it was rolled on a higher one.
VALUES = {piece: row.faces.index(piece) + 1 for row in TABLE.values() for piece in row.pieces}

_TERM = re.compile(r"(?:([0-9]{1,5})\s*[x×]?\s+)?(relics?\s*:)?\s*(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class PartsChanged(Fact):
    who: str
    parts: Parts
    gained: bool


class Label(NamedTuple):
    """A name that people can type, and the piece it means. A Relic has no piece."""

    name: str
    piece: Piece | None = None

    def times(self, count: int) -> Parts:
        return Parts(pieces={self.piece: count}) if self.piece else Parts(relics={self.name: count})


_USUAL = [Label(piece, piece) for piece in Piece]  # these can always be typed, so they stay reserved


def labels(world: World) -> list[Label]:
    names = world.one(ScrapNames)
    return [Label(names.of(piece), piece) for piece in Piece]


def labels_in(world: World, parts: Parts) -> list[Label]:
    return [label for label in labels(world) if label.piece in parts.pieces] + [*map(Label, parts.relics)]


def find_label(world: World, typed: str, among: Parts | None = None) -> Label:
    """A piece by this table's name for it, its usual name or a plural, or one of the Relics in `among`."""
    own = labels(world) + [Label(name) for name in (among.relics if among else ())]
    word = typed.lower()
    for spelling in (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)):
        if found := named(spelling, own + _USUAL):
            return found
    return find(typed, own, "piece of Scrap")


def find_piece(world: World, typed: str) -> Piece:
    piece = find_label(world, typed).piece
    assert piece  # no Relics were offered
    return piece


def relic(world: World, name: str) -> Label:
    """A new Relic's name, which must not be mistaken for a piece or a list."""
    if not fold(name) or "," in name:
        raise RuleError("A Relic needs a name with no commas, such as “Warden Core”.")
    if named(name, labels(world) + _USUAL):
        raise RuleError(f"“{name}” is on the Scrap table. Give the Relic a name of its own.")
    return Label(name)


def read_parts(world: World, typed: str) -> Parts:
    """Read a list such as "2 gear, 1 copper, relic: Warden Core"."""
    parts = Parts()
    for term in filter(None, map(tidy_name, typed.split(","))):
        match = _TERM.fullmatch(term)
        if not match or not int(match[1] or 1):
            raise RuleError(f"“{term[:40]}” needs a count of 1 or more, as in “2 gear”.")
        label = relic(world, match[3]) if match[2] else find_label(world, match[3])
        parts = combined(parts, label.times(int(match[1] or 1)))
    if not value_of(parts):
        raise RuleError("Name some Scrap, as in “2 gear, 1 copper, relic: Warden Core”.")
    return parts


def _relics(parts: Parts, like: Parts) -> Counter[str]:
    """The Relics in `parts`, spelled as `like` spells them."""
    spellings = {fold(name): name for name in like.relics}
    counts: Counter[str] = Counter()
    for name, count in parts.relics.items():
        counts[spellings.setdefault(fold(name), name)] += count
    return counts


def worths(parts: Parts, piece: Piece) -> Counter[int]:
    """How many of a piece are worth each number of Credits, from the least."""
    faces = Counter(parts.faces.get(piece, {}))
    faces[VALUES[piece]] += parts.pieces.get(piece, 0) - faces.total()
    return +Counter(dict(sorted(faces.items())))


def _of_worths(pieces: dict[Piece, Counter[int]], relics: Counter[str]) -> Parts:
    faces = {piece: {w: n for w, n in held.items() if w != VALUES[piece]} for piece, held in pieces.items()}
    return Parts(
        pieces={piece: held.total() for piece, held in pieces.items() if held},
        relics=relics,
        faces={piece: held for piece, held in faces.items() if held},
    )


def rolled_parts(faces: dict[Category, tuple[int, ...]]) -> Parts:
    pieces: dict[Piece, Counter[int]] = {}
    for category, rolled in faces.items():
        for face in rolled:
            pieces.setdefault(TABLE[category].faces[face - 1], Counter())[face] += 1
    return _of_worths(pieces, Counter())


def combined(one: Parts, other: Parts) -> Parts:
    pieces = {piece: worths(one, piece) + worths(other, piece) for piece in one.pieces | other.pieces}
    return _of_worths(pieces, Counter(one.relics) + _relics(other, one))


def _picked(parts: Parts, wanted: Parts, dearest: bool = False) -> Parts:
    """As much of what is wanted as `parts` holds, the cheapest copies first."""
    pieces: dict[Piece, Counter[int]] = {}
    for piece, count in wanted.pieces.items():
        taken = pieces[piece] = Counter()
        for worth, held in sorted(worths(parts, piece).items(), reverse=dearest):
            taken += Counter({worth: min(held, count - taken.total())})
    return _of_worths(pieces, Counter(parts.relics) & _relics(wanted, parts))


def without(parts: Parts, taken: Parts, dearest: bool = False) -> Parts:
    taken = _picked(parts, taken, dearest)
    pieces = {piece: worths(parts, piece) - worths(taken, piece) for piece in parts.pieces}
    return _of_worths(pieces, Counter(parts.relics) - Counter(taken.relics))


def lacking(have: Parts, need: Parts) -> Parts:
    return without(need, have)


def value_of(parts: Parts) -> int:
    """In Credits. It is 0 only when there are no parts."""
    pieces = sum(worth * count for piece in parts.pieces for worth, count in worths(parts, piece).items())
    return pieces + RELIC_VALUE * sum(parts.relics.values())


def price_of_one(parts: Parts, label: Label, dearest: bool) -> int:
    return value_of(_picked(parts, label.times(1), dearest))


def spelled(world: World, parts: Parts) -> list[str]:
    names = world.one(ScrapNames)
    pieces = [f"{names.of(piece)} ×{parts.pieces[piece]}" for piece in Piece if piece in parts.pieces]
    return pieces + [f"{name} (Relic) ×{count}" for name, count in parts.relics.items()]


def take_from(
    world: World, holder: str, have: Parts, need: Parts, dearest: bool = False
) -> tuple[Parts, Parts]:
    """What is taken, and what is left.

    Not even the GM can overrule a shortfall, since that would make value from nothing.
    """
    if missing := spelled(world, lacking(have, need)):
        raise RuleError(f"{holder} lacks {', '.join(missing)}.")
    return _picked(have, need, dearest), without(have, need, dearest)


def add_parts(world: World, character: Character, parts: Parts) -> None:
    stash = world.of(Stash, character)
    stash.parts = combined(stash.parts, parts)
    world.report(PartsChanged(character.name, parts, gained=True))


def remove_parts(world: World, character: Character, parts: Parts, dearest: bool = False) -> Parts:
    """Returns the very copies that went, with their faces."""
    stash = world.of(Stash, character)
    taken, stash.parts = take_from(world, character.name, stash.parts, parts, dearest)
    world.report(PartsChanged(character.name, taken, gained=False))
    return taken


def sell(world: World, character: Character, parts: Parts) -> Parts:
    sold = remove_parts(world, character, parts, dearest=True)
    earn(world, character, value_of(sold))
    return sold


def give(world: World, giver: Character, taker: Character, parts: Parts) -> None:
    if giver is taker:
        raise RuleError(f"That Scrap is already {taker.name}'s. Name another character.")
    add_parts(world, taker, remove_parts(world, giver, parts))


def rename_piece(world: World, piece: Piece, name: str | None) -> None:
    """With no name, the piece gets its usual one back."""
    names = world.one(ScrapNames).names
    if name is None:
        names.pop(piece, None)
        return
    if "," in name or ":" in name or name[0].isdigit():
        raise RuleError("A piece's name can't start with a digit, or hold a comma or a colon.")
    taken = labels(world) + _USUAL
    taken += [Label(held) for stash in world.all(Stash) for held in stash.parts.relics]
    if named(name, (label for label in taken if label.piece is not piece)):
        raise RuleError(f"“{name}” already means other Scrap. Pick another name.")
    names[piece] = name
