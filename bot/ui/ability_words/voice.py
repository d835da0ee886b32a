"""Who an ability's words speak of, and how they say its amounts."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mechanics.core.abilities.terms import SEVERITIES
from mechanics.core.stats import Trait
from mechanics.core.text import listed
from mechanics.core.written_damage import TYPE_WORDS

# In templates {me} and {my} stand for whoever has the rule, and {them} for its target.
VARIABLES = {
    "last": "that number", "marked": "the HP marked", "damage": "that damage", "tokens": "{my} {tokens}",
    "targets": "the number of targets", "pcs": "the number of characters", "fear": "the GM's Fear",
    "allies": "the number of {my} allies", "kin": "the number of {my} kind", "tier": "{my} tier",
    "level": "{my} level", "scars": "{my} scars", "hp_marked": "{my} marked HP",
    "hp_free": "{my} unmarked HP", "stress_marked": "{my} marked Stress", "armor_score": "{my} Armor Score",
    "armor_free": "{my} unmarked Armor Slots", "target_hope": "the target's Hope",
    "target_hp_marked": "the target's marked HP", "target_stress_marked": "the target's marked Stress",
    "spellcast": "{my} Spellcast trait", "proficiency": "{my} Proficiency", "hope": "{my} Hope",
    "stress_free": "{my} unmarked Stress", "armor_marked": "{my} marked Armor Slots",
    "total": "the roll's total", "hope_die": "the Hope Die", "fear_die": "the Fear Die",
    "picked": "the level or bonus of what you picked",
} | {trait.value: f"{{my}} {trait.title()}" for trait in Trait}  # fmt: skip
_NOUNS = {
    "hp": ("HP",),
    "armor": ("Armor Slot", "Armor Slots"),
    "gold": ("handful of gold", "handfuls of gold"),
}
_OWNERS = {"it": "its", "you": "your", "they": "their"}
_PLURAL = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go", "flies": "fly"}
_STATE = re.compile(
    r"(?:[\w-]+(?:ed|en|ing|ble|al|ous|less)|Asleep|Ablaze|Airborne|Stuck|Bound)(?: Out| [Uu]p)?|(?:On|In) .+"
)
HALF = re.compile(r"\(\{\w+\}\+1\)/2")
_PER_POINT = re.compile(r"\{(\w+)\}(d[0-9]+(?:[+-][0-9]+)?)")
_TERMS = re.compile(
    "|".join([*Trait, "hope|stress|evasion|difficulty|armor score|proficiency|major|severe|hp|spellcast"])
)
_VARIABLE = re.compile(r"\{(\w+)\}")


def capitalised(words: str) -> str:
    return _TERMS.sub(lambda term: "HP" if term[0] == "hp" else term[0].title(), words)


def either(words: Iterable[str]) -> str:
    return listed(words, "or")


def joined(*parts: object, by: str = ", ") -> str:
    return by.join(part for part in parts if part and isinstance(part, str))


def opened(words: str) -> str:
    return words if words[:1] == "d" and words[1:2].isdigit() else words[:1].upper() + words[1:]


def punctuated(parts: Iterable[str]) -> str:
    return " ".join(opened(part) + "." * (part.rstrip("”")[-1:] not in ".!?") for part in parts if part)


def a(words: str) -> str:
    return f"{'an' if words[0] in 'AEIOUaeiou' else 'a'} {words}"


def is_a_state(condition: str) -> bool:
    """Whether its name can follow “is”, as Vulnerable can and Wall of Flame can't."""
    return bool(_STATE.fullmatch(condition))


def _plain_verb(verb: re.Match[str]) -> str:
    return _PLURAL.get(verb[0]) or re.sub("(?:(?<=sh|ch|ss)e)?s$", "", verb[0])


def agreed(who: str, deed: str) -> str:
    """A deed is written for “it”, as in “takes damage”. This is its form after `who`."""
    if who not in ("you", "they"):
        return deed
    return re.sub(r"(?:^|(?<=^next )|(?<= and )(?!its |this )(?=\w+ ))[a-z']+s\b", _plain_verb, deed)


def whose(who: str) -> str:
    return _OWNERS.get(who, f"{who}'s")


def whom(who: str) -> str:
    return "them" if who == "they" else who


class Voice(NamedTuple):
    """How the rule being described refers to people, and what its {amount} is."""

    amount: str = ""
    me: str = "it"
    them: str = ""  # empty where the target goes without saying
    pile: str = ""
    source: str = "the source"  # of a condition
    name: str = ""  # of the ability
    stacks: str = ""  # a condition's tokens, if they never change

    @property
    def my(self) -> str:
        return whose(self.me)

    @property
    def to_a_player(self) -> bool:
        return "you" in (self.me, self.source)

    def fill(self, template: str, *values: object, **named: str) -> str:
        people = {"me": self.me, "them": self.them or "the target", "source": self.source}
        template = re.sub(
            r"\{(me|them|source)\} (.+?)(?=\{|$)",
            lambda m: f"{{{m[1]}}} {agreed(people[m[1]], m[2])}",
            template,
        )
        tokens = self.nouns("tokens")[-1]
        return template.format(*values, **people, my=self.my, on_me=whom(self.me), tokens=tokens, **named)

    def nouns(self, what: str) -> tuple[str, ...]:
        """The singular, and any plural."""
        if what != "tokens":
            return _NOUNS.get(what, (what.title(),))
        if not self.pile:
            return "token", "tokens"
        if self.pile.endswith(("Dice", "Die")):
            stem = self.pile.removesuffix("Dice").removesuffix("Die")
            return f"{stem}Die", f"{stem}Dice"
        if re.search("[^su]s$", self.pile):
            return self.pile[:-1], self.pile
        return (f"{self.pile} token", f"{self.pile} tokens") if " " in self.pile else (self.pile,)

    def of(self, amount: str, what: str) -> str:
        """So much of a track, or of the tokens."""
        return self.some(amount, *self.nouns(what))

    def plain(self, amount: str) -> str:
        amount = re.sub("source_(?=count|amount)", "", amount)
        if self.stacks and not self.pile:
            amount = amount.replace("{tokens}", self.stacks)
        return amount.replace("{amount}", self.amount or "X").replace("{count}", "N")

    def meaning(self, variable: str) -> str:
        own = variable.removeprefix("source_")
        voice = self if own == variable else self._replace(me=self.source)
        return voice.fill(VARIABLES.get(own, own))

    def some(self, amount: str, noun: str = "", plural: str = "") -> str:
        """As in "2 Stress", "Stress equal to its tokens" and "1d4+X Stress [X = its tokens]"."""
        amount = self.plain(amount)
        noun = noun if amount == "1" else plural or noun
        names = list(dict.fromkeys(_VARIABLE.findall(amount)))
        meanings = list(map(self.meaning, names))
        if (noun or self.to_a_player) and _VARIABLE.fullmatch(amount):
            return joined(noun, meanings[0], by=" equal to ")
        if self.to_a_player and HALF.fullmatch(amount):
            return joined(noun, f"half {meanings[0]} (rounded up)", by=" equal to ")
        if self.to_a_player and (dice := _PER_POINT.fullmatch(amount)):
            if dice[1] in ("proficiency", "spellcast", *Trait):
                return joined(dice[2], noun, f"using {meanings[0]}", by=" ")
            if dice[1] == "tokens" and dice[2][1:].isdigit():
                return joined(f"1{dice[2]}", noun, f"for each {self.nouns('tokens')[0]}", by=" ")
        letters = dict(zip(names, "XYZWVUTSRQPMLKJHGFEDCBA", strict=False))
        key = ", ".join(f"{letters[name]} = {meaning}" for name, meaning in zip(names, meanings, strict=True))
        amount = _VARIABLE.sub(lambda name: letters[name[1]], amount).replace("*", "×")
        if self.to_a_player:
            amount = re.sub(r"^([+−]?)(\w+d[0-9]+)kh1$", r"\1the highest of \2", amount).replace("-", "−")
            amount = re.sub(r"^\+?0−", "−", amount).replace("+the", "the")
            return joined(amount, noun, key and f"({key.replace(' = ', ' is ')})", by=" ")
        return joined(amount, noun, key and f"[{key}]", by=" ")

    def signed(self, amount: str, noun: str = "") -> str:
        amount = self.plain(amount)
        return self.some(amount if amount.startswith(("+", "-")) else f"+{amount}", noun)

    def damage(self, text: str) -> str:
        words = self.plain(text).split()
        kinds = " and ".join(dict.fromkeys(TYPE_WORDS[w.lower()] for w in words if w.lower() in TYPE_WORDS))
        noun = joined("direct" * ("direct" in words), kinds, "damage", by=" ")
        dice = " ".join(w for w in words if w.lower() not in {*TYPE_WORDS, "direct", "and", "damage"})
        if dice == "weapon":
            return f"{self.my} weapon's {noun}"
        return self.some(dice.title() if dice in SEVERITIES else dice, noun)
