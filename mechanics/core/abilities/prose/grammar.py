"""Patterns over plain text, with shorthand for the game's phrases. Each is compiled when first needed."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, Generic, TypeVar

from mechanics.core.stats import Trait

Data = dict[str, Any]  # part of an ability, before it is validated
Found = re.Match[str]
H = TypeVar("H")

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: place for place, word in enumerate(_COUNTS, 1)} | {
    "a": 1, "an": 1, "once": 1, "twice": 2, "thrice": 3, "twenty": 20,
}  # fmt: skip
# "@" stands for the feature's owner.
_SHORTHAND = {
    "n": rf"[0-9]{{1,2}}|twenty|{'|'.join(_COUNTS)}|an?",
    "dice": r"[0-9]{0,2}d[0-9]{1,3}(?:[-+][0-9]{1,3})?",
    "amount": "{dice}|{n}",
    "type": "physical|magic",
    "damage": r"(?:{dice}|[0-9]{1,3})(?: direct)?(?: {type} damage| {type}| damage)",
    "times": "once|twice|thrice|{n} times?",
    "trait": "|".join(Trait),
    "traits": "{trait}(?:(?:,|,? or) {trait}){0,5}",
    "state": "hidden|restrained|vulnerable",
    "edge": "advantage|disadvantage",
    "can": "can|may",
    "cannot": "can't|cannot|(?:is|are) (?:not able|unable) to",
    "is": "is|are",
    "has": "has|have",
    "when": "when|whenever|if|each time|every time|after",
    "their": "their|its|his|her|@'s",
    "it": "@|they|it",
    "range": "(?:melee|very close|close|very far|far)(?: range)?",
    "foe": "targets?|creatures?|pcs?|characters?|enemy|enemies|foes?",
    "where": (
        r" (?:with)?in {range}(?: of (?:@|them|it|(?:that|this|the) [a-z]+))?| up to {range}"
        r"| in front of (?:@|them|it)| (?:with)?in (?:this|that|the) area| within (?:{their} )?range"
        r"| in {their} path(?: when they move)?| in the scene| in a line| hit by the [a-z]+"
        r"| who (?:moves?|tries to move) (?:into|within) {range} of @"
    ),
    "picked": (
        "(?:all(?: other)?|each|every|any number of|(?:up to )?{amount})(?: {state})? {foe}"
        "(?: @ has restrained)?{where}{0,3}|(?:targets|creatures|pcs|enemies){where}{1,3}"
    ),
    "known": "the attacker|(?:the|that|these|those) {foe}|them|they|targets?",
    "whom": "{picked}|{known}",
    "pay": "spend (?:{n} )?fear(?: per pc(?: in the party)?)?|mark (?:{n} )?(?:stress|hp)",
    "end": r"(?=$|,| and | but | then | as (?:they|the|it) )",
}


class UnreadError(Exception):
    """The text says something that the grammar can't be sure of."""


def need(sure: object) -> None:
    if not sure:
        raise UnreadError


def _expanded(source: str) -> str:
    return re.sub(r"\{([a-z]+)\}", lambda name: f"(?:{_expanded(_SHORTHAND[name[1]])})", source)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Only for patterns written in the code: the cache never forgets."""
    return re.compile(_expanded(source))


def fits(source: str, text: str) -> Found | None:
    return pattern(source).fullmatch(text)


def starts(source: str, text: str) -> Found | None:
    return pattern(source).match(text)


def holds(source: str, text: str) -> Found | None:
    return pattern(source).search(text)


class Phrases(Generic[H]):
    """Patterns and their handlers, tried in the order written."""

    def __init__(self, ending: str = "") -> None:
        self._ending = ending
        self._entries: list[tuple[str, H]] = []

    def __call__(self, *sources: str) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self._entries += [(f"(?:{source}){self._ending}", handler) for source in sources]
            return handler

        return add

    def at(self, text: str) -> Iterator[tuple[H, Found]]:
        for source, handler in self._entries:
            if found := pattern(source).match(text):
                yield handler, found


def amount(words: str | None) -> str:
    """A number or dice. "Gain Fear", with neither, means one."""
    words = words or "1"
    return f"1{words}" if words.startswith("d") else str(_NUMBERS.get(words, words))


def number(words: str) -> int:
    return int(amount(words.split()[0]))


def damage(words: str) -> str:
    dice, *rest = words.split()
    short = {"direct": "direct", "physical": "phy", "magic": "mag"}
    return " ".join([amount(dice), *(short[word] for word in rest if word in short)])


def traits(words: str) -> list[str]:
    return pattern("{trait}").findall(words)


def damage_types(words: str) -> list[str]:
    """Damage of no named type is both."""
    return pattern("{type}").findall(words) or ["physical", "magic"]
