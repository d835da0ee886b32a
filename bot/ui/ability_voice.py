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
    "picked": "that card's level",
} | {trait.value: f"{{my}} {trait.title()}" for trait in Trait}  # fmt: skip
_NOUNS = {
    "hp": ("HP",),
    "armor": ("Armor Slot", "Armor Slots"),
    "gold": ("handful of gold", "handfuls of gold"),
}
_OWNERS = {"it": "its", "you": "your", "they": "their"}
_PLURAL = {"is": "are", "has": "have", "was": "were", "does": "do", "misses": "miss", "doesn't": "don't"}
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


def agreed(who: str, deed: str) -> str:
    """A deed is written for “it”, as in “takes damage”. This is its form after `who`."""
    if who not in ("you", "they"):
        return deed
    return re.sub(
        r"^(next |no longer )?([\w']+)",
        lambda m: (m[1] or "") + _PLURAL.get(m[2], m[2].removesuffix("s")),
        deed,
    )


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
        return (self.pile,)

    def of(self, amount: str, what: str) -> str:
        """So much of a track, or of the tokens."""
        return self.some(amount, *self.nouns(what))

    def plain(self, amount: str) -> str:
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
        if noun and _VARIABLE.fullmatch(amount):
            return f"{noun} equal to {meanings[0]}"
        if names == ["proficiency"] and re.fullmatch(r"\{proficiency\}d[0-9]+([+-][0-9]+)?", amount):
            return joined(amount.removeprefix("{proficiency}"), noun, f"using {meanings[0]}", by=" ")
        letters = dict(zip(names, "XYZWVUTSRQPMLKJHGFEDCBA", strict=False))
        key = ", ".join(f"{letters[name]} = {meaning}" for name, meaning in zip(names, meanings, strict=True))
        amount = _VARIABLE.sub(lambda name: letters[name[1]], amount).replace("*", "×")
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
