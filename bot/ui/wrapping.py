"""Text broken into lines that fit a picture."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence

import regex

from bot.ui.direction import direction_mark, in_a_list
from bot.ui.lettering import clusters, text_width

_NOTE = regex.compile(r" \([a-z]{1,8}\)$")
# Japanese and Chinese have no spaces, and break between any letters but beside some punctuation.
_WORD = regex.compile(
    r"""[ ]? (?:
        \p{lb=OP}* (?: (?:(?=[\p{Katakana}ー])\X)+ | (?=\p{lb=ID})\X )
        [\p{lb=CL}\p{lb=CP}\p{lb=NS}\p{lb=CJ}\p{lb=EX}\p{lb=IS}]*
        | (?: (?![ ]|\p{lb=OP}*\p{lb=ID}) \X )+
        | \X
    )""",
    regex.VERBOSE,
)
# Some Thai and Lao vowels are written before or after their consonant, and must stay with it.
_SYLLABLE = regex.compile(r"\p{Logical_Order_Exception}?\X[ะาๆະາ]*")


def words(text: str) -> list[str]:
    """The pieces between which a line may break, each with the space before it."""
    return _WORD.findall(unicodedata.normalize("NFC", " ".join(text.split())))


def _pieces(text: str, size: int, width: float, bold: bool) -> Iterator[str]:
    for word in words(text):
        yield from _SYLLABLE.findall(word) if text_width(word.strip(), size, bold) > width else [word]


def _rows(text: str, size: int, width: float, bold: bool) -> list[str]:
    """Each keeps the space that it broke at, so that they can be joined again."""
    mark = direction_mark(text)
    rows = [mark]
    for piece in _pieces(text, size, width, bold):
        if rows[-1] != mark and text_width(rows[-1] + piece, size, bold) > width:
            rows[-1] += " " * piece.startswith(" ")
            rows.append(mark)
        rows[-1] += piece.lstrip() if rows[-1] == mark else piece
    return rows


def all_lines(text: str, size: int, width: float, bold: bool = False) -> list[str]:
    """The whole text. A word is broken only if it is wider than a line."""
    return [row.rstrip() for row in _rows(text, size, width, bold)]


def wrapped(text: str, size: int, width: float, most_lines: int, bold: bool = False) -> list[str]:
    """What does not fit these lines becomes an ellipsis, but a closing “(note)” stays."""
    rows = _rows(text, size, width, bold)
    if len(rows) > most_lines:
        note, mark = "".join(_NOTE.findall(text)), direction_mark(text)
        rest = clusters((rows[most_lines - 1] + rows[most_lines].removeprefix(mark)).removesuffix(note))

        def cut(length: int) -> str:
            return f"{''.join(rest[:length]).rstrip()}…{note}"

        kept = bisect(range(1, len(rest) + 1), width, key=lambda n: text_width(cut(n), size, bold))
        rows[most_lines - 1 :] = [cut(kept)]
    return [row.rstrip() for row in rows]


def listed_lines(names: Sequence[str], size: int, width: float) -> list[str]:
    """Names from left to right, whichever way each runs. One is broken only if it is wider than a line."""
    rows: list[str] = []
    room = 0.0
    for n, name in enumerate(names, 1):
        parts = [in_a_list(part) for part in all_lines(name, size, width - text_width(";", size))]
        parts[-1] += ";" * (n < len(names))
        needed = text_width(" " + parts[0], size)
        if len(parts) == 1 and needed <= room:
            rows[-1] += " " + parts[0]
            room -= needed
        else:
            rows += parts
            room = width - text_width(parts[-1], size)
    return rows


def fitted(
    text: str, sizes: tuple[int, ...], width: float, most_lines: int, bold: bool = False
) -> tuple[list[str], int]:
    """All its lines, at the first size that needs no more than these and breaks no word, or else the last."""
    for size in sizes:
        rows = all_lines(text, size, width, bold)
        if len(rows) <= most_lines and all(text_width(w.strip(), size, bold) <= width for w in words(text)):
            break
    return rows, size
