"""Sharing one message between lists that could each fill it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from bot.ui.markup import bold, clip, lines, small, to_markdown
from mechanics.core.text import listed

_NAME, _MORE = 40, 20  # the room for a name in a list, and for saying how many lines are left out


@dataclass(frozen=True)
class Section:
    title: str
    lines: Sequence[str]
    whole: bool = False  # short of room, every line is shortened and none is left out
    weight: int = 1  # its claim on the room, against the others'
    most: int = 12  # lines, even where there is room for more


def some(names: Iterable[str], most: int | None = 4) -> str:
    """A few names and a count of the rest. With no limit, all of them in full."""
    if most is None:
        return listed(names)
    names = list(names)
    shown = names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"]
    return listed(clip(name, _NAME) for name in shown)


def fitted(sections: Iterable[Section], room: int) -> list[str]:
    """A block for each section that has lines. One that needs less than its share leaves it to the rest."""
    filled = [section for section in sections if section.lines]
    needs = [_size(_title(s)) + sum(_sizes(s)) + _MORE * (len(s.lines) > s.most) for s in filled]
    shares = _shares(needs, [section.weight for section in filled], room)
    return [
        lines(_title(section), *_lines(section, share - _size(_title(section))))
        for section, share in zip(filled, shares, strict=True)
    ]


def _title(section: Section) -> str:
    return small(bold(section.title.upper())) if section.title else ""  # unlike the bold labels under it


def _size(line: str) -> int:
    """As Discord counts it, with its line break."""
    return len(to_markdown(line).encode("utf-16-le")) // 2 + 1


def _shares(needs: Sequence[int], weights: Sequence[int], room: int) -> list[int]:
    shares, claims = [0] * len(needs), sum(weights)
    for n in sorted(range(len(needs)), key=lambda n: needs[n] / weights[n]):
        shares[n] = min(needs[n], room * weights[n] // claims)
        room, claims = room - shares[n], claims - weights[n]
    return shares


def _shortened(line: str, room: int) -> str:
    while (size := _size(line)) > room and len(line) > 1:
        line = clip(line, max(1, min(len(line) - 1, len(line) * room // size)))
    return line


def _sizes(section: Section) -> list[int]:
    return [_size(line) for line in section.lines[: None if section.whole else section.most]]


def _lines(section: Section, room: int) -> Sequence[str]:
    sizes, count = _sizes(section), len(section.lines)
    if len(sizes) == count and sum(sizes) <= room:
        return section.lines
    if section.whole or count == 1:
        return list(map(_shortened, section.lines, _shares(sizes, [1] * count, room)))
    kept = max(1, sum(total <= room - _MORE for total in accumulate(sizes)))
    shown = [_shortened(line, room - _MORE) for line in section.lines[:kept]]
    return [*shown, small(f"And {count - kept} more.")]
