"""Text as the terms that a search compares."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_APOSTROPHE = re.compile(r"(?<=\w)['’]s\b|['’\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_DICE = re.compile(r"[0-9]*d[0-9]+\w*")
_ENDINGS = (
    (re.compile(r"(?<=..)ie[sd]$"), "y"),
    (re.compile(r"(?<=..[^su])s$"), ""),
    (re.compile(r"^(.*[aeiouy].+)(?:ing|(?<!e)ed)$"), r"\1"),
    (re.compile(r"(?<=...)e$"), ""),
    (re.compile(r"(?<=..)([b-df-hj-np-rt-z])\1$"), r"\1"),
)
_IRREGULAR = {"used": "use", "using": "use", "does": "do", "goes": "go", "died": "died", "not": "no"}


class Term(NamedTuple):
    stem: str
    sense: str  # shared by words that mean the same


def words(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHE.sub("", unicodedata.normalize("NFKD", text).casefold()))


def stem(word: str) -> str:
    """The same for "move", "moves" and "moving", and for any dice but the Duality Dice."""
    if _DICE.fullmatch(word) and word != "2d12":
        return "d20"
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    for ending, replacement in _ENDINGS:
        word = ending.sub(replacement, word)
    return word


class Thesaurus:
    def __init__(self, same: Mapping[str, Iterable[str]]) -> None:
        self._senses = {
            tuple(map(stem, words(other))): stem(word) for word, others in same.items() for other in others
        }
        self._longest = max(map(len, self._senses))

    def terms(self, stems: list[str]) -> list[Term]:
        """A run of words with one sense, such as "hit points", is one term."""
        found, at = [], 0
        while at < len(stems):
            runs = (tuple(stems[at : at + size]) for size in range(self._longest, 1, -1))
            run = next((run for run in runs if run in self._senses), (stems[at],))
            found.append(Term(" ".join(run), self._senses.get(run, run[0])))
            at += len(run)
        return found
