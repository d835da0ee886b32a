"""Whether a file's words describe a built-in ability.

The published sentences are not ours to hold, so the two are compared by their facts: dice, numbers, costs,
limits and game terms. Each fact of the text must be somewhere in the data or its notes, and each fact that
the data acts on must be in the text.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from mechanics.core.abilities.ability import Ability, stock
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.stats import Range, Trait
from mechanics.core.text import fold, straighten

Fact = tuple[str, str]  # its sort and its value, such as ("hope", "2")

_NUMBERS = {
    **dict.fromkeys(("a", "an", "one", "once", "another", "first"), "1"),
    **dict.fromkeys(("two", "twice", "second", "double", "both", "pair"), "2"),
    **dict.fromkeys(("three", "third", "triple"), "3"),
    **{word: str(n) for n, word in enumerate(("four", "five", "six", "seven", "eight", "nine", "ten"), 4)},
}
_COUNT = rf"[0-9]{{1,4}}|{'|'.join(_NUMBERS)}"
_DICE = re.compile(r"(?<![a-z0-9])([0-9]{0,3})d([0-9]{1,3})(?: ?([+-]) ?([0-9]{1,3})\b(?!d))?")
_PAID = re.compile(
    rf"(?<![+-])\b({_COUNT}) (?:additional |extra |more )?(hope|stress|fear|hp|armor)\b"
    r"(?! (?:di|score|feat|remaining))(?:(?<=armor)|(?! slot))"
)
_LIMIT = re.compile(
    rf"\b(once|twice|(?:{_COUNT}) times) (?:each )?(?:per|an?) (long rest|rest|scene|session)"
)
_SIGNED = re.compile(r"(?<![\w#}])[+-][0-9]+\b(?!#)")
_EXAMPLE = re.compile(
    r"for example,[^.]{0,300}|\((?:such as|e\.g\.)[^()]{0,300}\)|(?<=\n)[0-9]\. ", re.IGNORECASE
)
_MEASURE = re.compile(r"\b[0-9]{1,4}[ -](?:f[eo]+t|inch|mile|minute|hour|day|week|year|second|pound)")
_QUESTION = re.compile(r"(?:^|(?<=[.?!\n]))[^.?!\n0-9]{1,300}\?")
_TERMS = {
    **{trait.value: rf"(?:^|your |to ){trait}\b|\b{trait}(?:,| or | roll| reaction| \()" for trait in Trait},
    "long rest": r"\blong rest",
    "evasion": r"\bevasion\b",
    "advantage": r"\badvantage\b(?! di)",
    "disadvantage": r"\bdisadvantage\b",
    "vulnerable": r"\bvulnerable\b",
    "restrained": r"\brestrain",
    "physical": r"\bphy\b|\bphysical(?: (?:or|and) magic)? damage",
    "magic": r"\bmag\b|\bmagic(?:al)?(?: (?:or|and) physical)? damage",
    "direct": r"^direct$|\bdirect (?:phy|mag|damage|minor|major|severe|standard)",
}
# A text may leave the trait or the type of damage unsaid, but may not name another.
_FAMILIES = ({("term", trait.value) for trait in Trait}, {("term", "physical"), ("term", "magic")})
_AT_MOST = re.compile(r"\b([0-9]{1,3})(?= or (?:fewer|less|lower|below))")
_BY_ONE = {"amend", "hone", "take"}
_UNLIMITED = "99"
_RANGES = re.compile(rf"\b(?:{'|'.join(Range)})\b")
_RESOURCES = ("hope", "stress", "fear", "hp", "armor")
_WORDS = {"note", "manual", "ask", "say", "move", "offer", "cure"}
_BOUNDS = {"most", "spotlit"}  # often ours, where the text has no limit or says it in words
_NAMES = {"pile", "countdown", "tick", "stop", "group", "like", "improves", "replaces", "summon", "give"}
# An effect is there only if the text has one of these.
_VERBS = {
    "clear": "clear|heal|regain|recover|restor|repair|without marking|n't mark|not mark|instead|reduc|negat",
    "summon": "summon|appear|replace|arriv|split|call|reveal|introduc|bring|becom|join|rise|turn",
    "resist": "resist|half|halve",
    "immune": "immun",
}


def _plain(text: str) -> str:
    plain = " ".join(straighten(text).lower().split())
    return re.sub(r"hit points?", "hp", plain).replace("short rest", "rest")


def _dice(text: str) -> Iterator[Fact]:
    for count, sides, sign, bonus in _DICE.findall(text):
        yield "dice", f"{'' if count == '1' else count}d{sides}{sign}{bonus}"


def _stated(text: str) -> set[Fact]:
    """What a text says outright."""
    found = set(_dice(text))
    found |= {("term", term) for term, pattern in _TERMS.items() if re.search(pattern, text)}
    text = _MEASURE.sub("", _DICE.sub("#", text))
    text = _AT_MOST.sub(lambda most: str(int(most[1]) + 1), text)  # the data says "below"
    found |= {("number", number) for number in re.findall("[0-9]+", text)}
    found |= {
        (resource, _NUMBERS.get(count, count)) for count, resource in _PAID.findall(text) if count != "0"
    }
    found |= {("signed", signed) for signed in _SIGNED.findall(text)}
    for times, period in _LIMIT.findall(text):
        count = times.removesuffix(" times")
        found.add(("limit", f"{_NUMBERS.get(count, count)} per {period}"))
    return found


def _implied(text: str) -> set[Fact]:
    """What it says in words, or in passing. These bear out the other side's facts, and need no match."""
    numbers = {_NUMBERS[word] for word in re.findall("[a-z]+", text) if word in _NUMBERS}
    numbers |= set(re.findall("[0-9]+", _DICE.sub("#", text)))
    numbers |= {sides for _, sides, sign, _ in _DICE.findall(text) if not sign}
    numbers |= {"2"} if re.search("another|additional|half|halve", text) else set()
    found = {("number", number) for number in numbers} | {("range", r) for r in _RANGES.findall(text)}
    found |= {("verb", verb) for verb, pattern in _VERBS.items() if re.search(pattern, text)}
    return found | {("term", word) for word in ("physical", "magic", *Trait) if word in text}


class _Data:
    """The facts of some abilities."""

    def __init__(self) -> None:
        self.needed: set[Fact] = set()  # the text must have these
        self.allowed: set[Fact] = {("number", "0"), ("number", "1")}  # and may have these

    def words(self, text: str) -> None:
        self.allowed |= _stated(plain := _plain(text)) | _implied(plain)

    def _amount(self, resource: str, amount: object, needed: bool) -> None:
        if str(amount).isdigit():
            (self.needed if needed else self.allowed).add((resource, str(amount)))
        else:
            self.allowed.add((resource, "1"))  # as in "a Stress for each"

    def _signs(self, node: dict[str, Any]) -> None:
        """A bonus has its sign. Any other number may be printed with either."""
        amounts = [node.get("amount", 1), *node.get("amounts", [])]
        if "bonus" in node or "deal" in node:
            found = [int(by) for amount in amounts for by in re.findall("-?[0-9]+", str(amount))]
            self.allowed |= {("signed", f"{-by if node.get('deal') == 'less' else by:+}") for by in found}
        else:
            values = [*node.values(), *node.get("amounts", []), *[1] * bool(node.keys() & _BY_ONE)]
            sizes = [str(value).lstrip("-") for value in values if isinstance(value, str | int)]
            self.allowed |= {("signed", sign + size) for size in sizes if size.isdigit() for sign in "+-"}

    def _effect(self, node: dict[str, Any]) -> None:
        amount = node.get("amount", "1")
        for resource, paid in node.get("cost", {}).items():
            if resource in _RESOURCES:
                self._amount(resource, paid, needed=True)
        for verb in ("mark", "clear"):
            if verb in node:
                self._amount(node[verb], amount, needed=str(amount) != "1" and "{" not in str(amount))
        for resource in ("hope", "fear"):
            for verb in {f"gain_{resource}", f"lose_{resource}"} & node.keys():
                self._amount(resource, node[verb], needed=False)
        if node.get("deal") in ("die", "combo"):
            self.allowed.add(("dice", f"d{amount}"))
        if "toll" in node:
            self._amount("fear", node["toll"], needed=True)
        if "cards" in node:
            self.allowed.add(("number", "4"))
        if node.get("amend") == "add":
            self.allowed.add(("term", "evasion"))
        if str(node.get("deal") or node.get("take")).startswith("hp"):
            self._amount("hp", amount, needed=False)
        if node.get("uses"):
            limit = ("limit", f"{node['uses']} per {node.get('per', 'scene')}")
            self.allowed.add(limit)
            if node.get("per") in ("rest", "long rest", "session"):
                self.needed.add(limit)
        if node.get("rest") == "long":
            self.needed.add(("term", "long rest"))
        self._signs(node)
        self.needed |= {("verb", verb) for verb in _VERBS if verb in node}

    def read(self, node: object, field: str = "") -> None:
        if isinstance(node, dict):
            self._effect(node)
            for key, child in node.items():
                if field in ("choose", "results", "modifiers"):
                    self.words(key)
                self.read(child, key)
        elif isinstance(node, list):
            for child in node:
                self.read(child, field)
        elif isinstance(node, str | int) and not isinstance(node, bool):
            self._value(str(node), field)

    def _value(self, value: str, field: str) -> None:
        self.words(value)
        if field == "note":
            self.needed |= {("range", r.lower()) for r in re.findall(r"^Within ((?:Very )?\w+)\.", value)}
        if field in _RESOURCES:
            self.allowed.add((field, value))
        if field in _WORDS | _NAMES or value == _UNLIMITED:
            return
        plain = re.sub(r"\{\w+\}|k[hl][0-9]", "", _plain(value))
        self.words(plain)
        for sort, fact in _stated(plain):
            if (
                sort == "dice"
                or (sort == "number" and int(fact) > 1 and field not in _BOUNDS)
                or (
                    sort == "term"
                    and field in ("damage", "call", "attempt", "bonus", "condition", "counts_as", "edge")
                )
            ):
                self.needed.add((sort, fact))
        if field == "sides":
            self.allowed.add(("dice", f"d{value}"))


class _Allowances(Model):
    features: dict[str, list[str]]


@cache
def _allowances() -> dict[str, list[str]]:
    return {fold(name): facts for name, facts in load_table("allowances", _Allowances).features.items()}


def differences(
    name: str, text: str, abilities: Iterable[Ability], notes: str = "", numbers: str = ""
) -> list[Fact]:
    """Where they disagree. `notes` are more of our own words, and `numbers` are those that we act on."""
    data = _Data()
    for ability in abilities:
        data.read(ability.model_dump(mode="json"))
        if ability.like:
            data.read(stock()[ability.like].model_dump(mode="json"))
    data.words(f"{notes}. {numbers}")
    data.needed |= _stated(_plain(numbers))
    plain = _plain(_EXAMPLE.sub("", _QUESTION.sub("", text)))
    stated, implied = _stated(plain), _implied(plain)
    for family in _FAMILIES:
        if not family & stated:
            data.needed -= family
    for resource in ("hp", "armor"):  # "a Hit Point" is as often part of a trigger as an amount
        if not any(sort == resource for sort, _ in data.allowed | data.needed):
            stated.discard((resource, "1"))
    if not any(sort == "limit" for sort, _ in stated):  # "it refills on a long rest"
        data.needed = {
            fact for fact in data.needed if fact[0] != "limit" or fact[1].split(" per ")[1] not in plain
        }
    apart = (stated - data.needed - data.allowed) | (data.needed - stated - implied)
    return sorted(fact for fact in apart if " ".join(fact) not in _allowances().get(fold(name), ()))
