"""The words among typed dice: where they end, and which of them were meant as notation."""

import re

from mechanics.core.errors import RuleError

_DIE = r"[0-9]*[dD](?:[0-9]|%|[fF]\b)"
_NUMBER = r"[0-9]+(?![0-9]|st\b|nd\b|rd\b|th\b)"
# A sign carries the sum on, unless it is part of a word, as in “goblin-2” or “day 1/2”.
_GOES_ON = re.compile(
    rf"[-+*/][-+(\s]*{_DIE}|(?:\+|(?<![0-9])[*/]|(?<!\w)-|[-*/](?=\s))[-+(\s]*{_NUMBER}",
)
_QUOTED = re.compile(r"\[[^\]]*\]|(?<=\s)(?:#|!(?=\s+\S|[^\W\d]{2})).*", re.DOTALL)
_LETTERS = "k[hl]?|d[hl]?|p[hl]?|i?e|i?r|r[roa]|m[ia]|min|max|c[sf]|xo?|[tfb]"
_ANYWHERE = rf"""
    (?<![\w-])(?:[0-9]+[dD]|d)(?:[0-9]+|%|[fF]\b)\S*
  | (?<![\w-])(?:{_LETTERS})[<>=]*[0-9]+(?:[a-z]{{1,2}}[<>=]*[0-9]+)*\b
  | (?<![-=])[<>]=?\s*[0-9]+
  | (?<!\S)(?:adv|dis|k[hl]|d[hl])(?!\S)
  | \b(?:keep|drop)\s+(?:the\s+)?(?:highest|lowest|[0-9]+$)
"""
_NOTATION = re.compile(_ANYWHERE, re.VERBOSE)
# Straight after the dice, capitals and spacing make no difference. Later, “room B2” is only a room.
_OPENING_NOTATION = re.compile(
    rf"{_ANYWHERE} | (?:{_LETTERS})\s+[0-9]+\b | [!=%^]+\s*[0-9<>]\S* | !+p?(?!\S) | [0-9]",
    re.VERBOSE | re.IGNORECASE,
)


def end_of_words(text: str, start: int, in_brackets: bool) -> int:
    """Where the words from `start` give way to more of the sum. Notation among them is refused."""
    position, depth, loose = start, 0, ""
    while position < len(text):
        if quoted := _QUOTED.match(text, position):
            position, loose = quoted.end(), loose + "[]"
            continue
        letter = text[position]
        if not depth and (_GOES_ON.match(text, position) or (letter == ")" and in_brackets)):
            break
        if letter == ")":
            depth = max(0, depth - 1)
        elif letter == "(" and ")" in text[position:]:
            depth += 1
        position, loose = position + 1, loose + letter
    loose = loose.strip()
    if found := _OPENING_NOTATION.match(loose) or _NOTATION.search(loose):
        raise RuleError(
            f"“{found[0]}” looks like dice notation, and I can't apply it there. Join dice with +, "
            "and keep or count them like 4d6kh3 or 6d10 t7. If it is only a label, put it in [brackets]."
        )
    return position
