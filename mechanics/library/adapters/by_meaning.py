"""Stat blocks and gear from a tool that has no adapter of its own, by what their keys mean."""

import re
from collections.abc import Iterator
from itertools import islice

from mechanics.library.adapters.entry import Entry
from mechanics.library.adapters.features import experiences, feature
from mechanics.library.adapters.values import each, filled, numbered, quoted, text, with_bonus, words
from mechanics.library.aliases import FEATURE_LISTS, GROUPS, canonical
from mechanics.library.records import column_key

_DEEPEST, _MOST = 4, 200  # past these, the entry is left to the limits on any file
_MODIFIER = re.compile(r"[+−–-]? ?[0-9]{1,2}|[+−–-] ?[0-9]d[0-9]{1,2}")
_NONE = ("", "0", "none", "null", "-", "—", "n/a")
_NOT_OURS = {"colossus", "segment", "evasionbonus", "examples", "advantageon", "advantages"}
_LAYOUTS = {"daggerheartadversary": "adversaries", "daggerheartenvironment": "environments"}
_KIND_WORDS = ("adversary", "environment", "weapon", "armor")

Leaves = list[tuple[str, object]]


def _leaves(value: dict[str, object], above: str = "", depth: int = 0) -> Iterator[tuple[str, object]]:
    for name, held in value.items():
        header = f"{above} {str(name)[:100]}".strip()
        key = column_key(header)
        if isinstance(held, list) and len(held) == 1 and isinstance(held[0], dict) and key == "attacks":
            header, held = "attack", held[0]
        whole = key in FEATURE_LISTS or canonical("adversaries", key) == "experience"
        if isinstance(held, dict) and not whole and depth < _DEEPEST:
            yield from _leaves(held, "" if key in GROUPS else header, depth + 1)
        else:
            yield header, held


def _kind(leaves: Leaves) -> str:
    keys = {column_key(header) for header, _ in leaves}

    def has(kind: str, *columns: str) -> bool:
        return {canonical(kind, key) for key in keys} >= {"name", *columns}

    if keys & _NOT_OURS or keys >= {"cost", "features"}:
        return ""
    if has("adversaries", "difficulty", "hp"):
        return "adversaries"
    if has("environments", "impulses") or has("environments", "difficulty", "potentialadversaries"):
        return "environments"
    if has("weapons", "trait", "range", "damage"):
        return "weapons"
    return (
        "armor" if has("armor", "basescore", "major") or has("armor", "basescore", "basethresholds") else ""
    )


def _is_plain(kind: str, entry: dict[str, object]) -> bool:
    """Whether it is already in the shape of our own files."""
    for name, held in entry.items():
        key = column_key(str(name))
        if canonical(kind, key) != key or key in ("major", "damagetype", "damagebonus", "horde", "dicecount"):
            return False
        if key in ("feats", "features") and isinstance(held, list):
            if not all(isinstance(f, dict) and f.keys() <= {"name", "text"} for f in held):
                return False
        elif isinstance(held, dict | list) or (key == "attack" and _MODIFIER.fullmatch(text(held))):
            return False
    return True


def _features(key: str, held: object, unused: dict[str, str]) -> list[tuple[str, str]]:
    if isinstance(held, dict) and not any(column_key(str(part)) in ("name", "title") for part in held):
        found = []
        for name, inner in islice(held.items(), _MOST):
            if isinstance(inner, list):  # grouped, as under `actions` and `reactions`
                form = FEATURE_LISTS.get(column_key(str(name)), "")
                found += [feature(one, form, unused) for one in inner[:_MOST]]
            else:
                whole = {"name": name} | inner if isinstance(inner, dict) else {name: inner}
                found.append(feature(whole, FEATURE_LISTS[key], unused))
        return found
    listed = held if isinstance(held, list) else [held]
    found = []
    for one in listed[:_MOST]:
        group = each(one, "entries")[:_MOST]  # under a heading, such as {"name": "Actions", "entries": […]}
        form = FEATURE_LISTS.get(column_key(text(one, "name")), "") if group else FEATURE_LISTS[key]
        found += [feature(member, form, unused) for member in group or [one]]
    return found


def _cell(column: str, held: object) -> str | None:
    """None for what one cell can't hold."""
    if column == "experience":
        return experiences(held)
    if not isinstance(held, dict | list):
        return text(held)
    if isinstance(held, dict) or any(isinstance(inner, dict | list) for inner in held):
        return None
    between = "/" if column in ("thresholds", "basethresholds", "damagetype") else ", "
    return between.join(text(inner) for inner in each(held))


def _settle(kind: str, cells: dict[str, str]) -> None:
    """Join what the tool keeps apart."""
    if "minor" in cells and "severe" not in cells:  # named for the damage that lies below each
        cells["major"], cells["severe"] = cells.pop("minor"), cells.get("major", "")
    joined = "basethresholds" if kind == "armor" else "thresholds"
    if joined not in cells and cells.keys() & {"major", "severe"}:
        major, severe = (cells.pop(key, "") for key in ("major", "severe"))
        both = f"{major}/{'None' if severe.lower() in _NONE else severe}"
        neither = major.lower() in _NONE and severe.lower() in _NONE
        cells[joined] = "None" if neither else both
    if dice := cells.get("damage"):
        if count := cells.pop("dicecount", ""):
            dice = f"{count}d{dice}" if dice.isdigit() else count + dice if dice[0] in "dD" else dice
        if not re.search("[+-]", dice):
            dice = with_bonus(dice, cells.pop("damagebonus", ""))
        typed = re.search("phy|mag|tech", dice, re.IGNORECASE)
        if kind == "adversaries" and "damagetype" in cells and not typed:
            dice = f"{dice} {cells.pop('damagetype')}"
        cells["damage"] = dice
    if kind == "adversaries":
        if "atk" not in cells and _MODIFIER.fullmatch(cells.get("attack", "")):
            cells["atk"] = cells.pop("attack")
        if "weapon" in cells and "attack" not in cells:
            cells["attack"] = cells.pop("weapon")
        if (size := cells.pop("horde", "")) and cells.get("type", "").lower() == "horde":
            cells["type"] = f"Horde ({size}/HP)"
        if "thresholds" not in cells and cells.get("hp") == "1":
            cells["thresholds"] = "None"


def adapt(entry: dict[str, object]) -> list[Entry] | None:
    leaves = list(islice(_leaves(entry), _MOST + 1))
    # Fantasy Statblocks' layout tells the kind of a block that lacks a column, so its refusal can name it.
    laid_out = _LAYOUTS.get(column_key(text(entry, "layout")[:100]), "") if "name" in entry else ""
    if len(leaves) > _MOST or not (kind := (told := _kind(leaves)) or laid_out):
        return None
    if told and _is_plain(kind, entry):
        return None
    cells: dict[str, str] = {}
    headers: dict[str, str] = {}
    features, unused, clashes = [], dict[str, str](), []
    # A tracker's `hp` is what is marked, and its `hpMax` is the stat block's. Then our own name wins.
    for header, held in sorted(leaves, key=lambda leaf: _rank(kind, column_key(leaf[0]))):
        key = column_key(header)
        column = canonical(kind, key)
        if key in FEATURE_LISTS and isinstance(held, dict | list):
            features += _features(key, held, unused)
        elif (cell := _cell(column, held)) is None:
            clashes.append(f"The column {quoted(header)} was left out: it holds more than one cell can.")
        elif not cell or (column == "type" and cell.lower() in _KIND_WORDS):
            continue
        elif column not in cells:
            cells[column], headers[column] = cell, header if column == key else words(column)
        elif cells[column] != cell and not (column in ("hp", "stress") and key == column):
            clashes.append(f"The column {quoted(header)} was left out, since another gives the same fact.")
    _settle(kind, cells)
    if kind in ("weapons", "armor"):
        features = [(re.sub(" - (Passive|Action|Reaction)$", "", name), said) for name, said in features]
    clashes += [f"The column {quoted(header)} was not used." for header in unused]
    named = {headers.get(column, column.title()): cell for column, cell in cells.items()}
    return [Entry(kind, filled(named | numbered("Feat", features)), tuple(clashes))]


def _rank(kind: str, key: str) -> int:
    return 0 if "max" in key else 1 if canonical(kind, key) == key else 2
