"""Words for the parts of an ability that hold no others: amounts, triggers, tests, endings and changes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mechanics.core.abilities import changes
from mechanics.core.abilities.terms import SEVERITIES, Given, When
from mechanics.core.stats import Trait
from mechanics.core.text import listed
from mechanics.core.written_damage import TYPE_WORDS

# In these tables {me} and {my} stand for whoever has the rule, {them} for its target and {} for the value.
VARIABLES = {
    "last": "that number", "marked": "the HP marked", "damage": "that damage", "tokens": "{my} tokens",
    "targets": "the number of targets", "pcs": "the number of characters", "fear": "the GM's Fear",
    "allies": "the number of {my} allies", "kin": "the number of {my} kind", "tier": "{my} tier",
    "level": "{my} level", "scars": "{my} scars", "hp_marked": "{my} marked HP",
    "hp_free": "{my} unmarked HP", "stress_marked": "{my} marked Stress", "armor_score": "{my} Armor Score",
    "armor_free": "{my} unmarked Armor Slots", "target_hope": "the target's Hope",
    "target_hp_marked": "the target's marked HP", "target_stress_marked": "the target's marked Stress",
}  # fmt: skip
TRIGGERS = {
    When.USED: "uses this", When.ALWAYS: "is present", When.DEALING_DAMAGE: "would deal {damage}",
    When.TAKING_DAMAGE: "would take {damage}", When.ARRIVES: "arrives", When.SPOTLIGHT: "is spotlighted",
    When.ATTACKS: "attacks", When.HITS: "hits", When.MISSES: "misses", When.DEALS_DAMAGE: "deals {damage}",
    When.ATTACKED: "is attacked", When.IS_HIT: "is hit", When.IS_MISSED: "is missed",
    When.DAMAGED: "takes {damage}", When.MARKS_HP: "marks HP", When.MARKS_STRESS: "marks Stress",
    When.MARKS_ARMOR: "marks an Armor Slot", When.CLEARS_HP: "clears HP", When.CLEARS_STRESS: "clears Stress",
    When.GAINS_HOPE: "gains Hope", When.SPENDS_HOPE: "spends Hope", When.GAINS_CONDITION: "gains a condition",
    When.DEFEATED: "is defeated", When.ROLLS: "makes an action roll", When.REACTS: "makes a reaction roll",
    When.RESTS: "rests", When.COUNTDOWN: "{countdown} triggers",
}  # fmt: skip
# A pair is the wording for true and for false.
TESTS: dict[str, str | tuple[str, str]] = {
    "ask": "the answer to “{}” is yes", "declared": "{} was declared", "weapon": "using {} weapon",
    "melee": ("within Melee", "beyond Melee"), "attack": ("from an attack", "not from an attack"),
    "standard": ("by the standard attack", "not by the standard attack"), "result": "the roll is {}",
    "trait": "the roll uses {}", "type": "the damage is {}", "severity": "the damage is {}",
    "severity_below": "the damage is below {}", "marked": "{} or more HP were marked",
    "marked_below": "fewer than {} HP were marked", "targets": "there are {} or more targets",
    "hp_marked": "{me} has marked at least {} HP", "hp_marked_below": "{me} has marked less than {} HP",
    "stress_marked": "{me} has marked at least {} Stress", "tokens": "{me} has {} or more tokens",
    "stress_marked_below": "{me} has marked less than {} Stress", "fear": "the GM has {} or more Fear",
    "tokens_below": "{me} has fewer than {} tokens", "has": "{me} is {}", "lacks": "{me} is not {}",
    "target": "{them} is {}", "target_named": "{them} is any {}", "target_has": "{them} is {}",
    "target_lacks": "{them} is not {}", "target_hope_below": "{them} has less than {} Hope",
    "target_stress_full": ("{them} has marked all their Stress", "{them} can still mark Stress"),
    "present": "any {} is present", "countdown": "the countdown is {}", "running": "{} is counting down",
    "stopped": "{} is not counting down", "rest": "the rest is {}",
    "blight": ("the party is in blight", "the party is out of blight"),
}  # fmt: skip
ENDINGS = {
    "next roll": "its bearer next rolls", "next attack": "its bearer next attacks",
    "spotlight": "its bearer is next spotlighted", "success": "its bearer succeeds on a roll",
    "roll with hope": "its bearer rolls with Hope", "roll with fear": "its bearer rolls with Fear",
    "any roll with hope": "anyone rolls with Hope", "any roll with fear": "anyone rolls with Fear",
    "damaged": "its bearer takes damage", "clears hp": "its bearer clears HP",
    "clears stress": "its bearer clears Stress", "source spotlight": "its source is next spotlighted",
    "source damaged": "its source takes damage", "source major": "its source takes Major or Severe damage",
    "source severe": "its source takes Severe damage", "source defeated": "its source is defeated",
}  # fmt: skip
_ROLLS = {
    "attacks": "{my} attacks", "actions": "{my} action rolls", "reactions": "{my} reaction rolls",
    "all": "all {my} rolls", "attacks against": "attacks against {me}", "rolls against": "rolls against {me}",
}  # fmt: skip
_DAMAGE_CHANGES = {
    "instead": "{damage} instead", "half": "half damage",
    "double": "double damage", "direct": "the damage is direct", "nothing": "no damage",
    "mixed": "the damage is both physical and magic", "hp more": "{more} HP marked",
    "extra die": "roll an extra damage die and drop the lowest", "hp fewer": "{less} HP marked",
    "over": "{me} takes the damage instead",
}  # fmt: skip
_TERMS = re.compile(
    "|".join([*Trait, "hope|stress|evasion|difficulty|armor score|proficiency|major|severe|hp"])
)
_VARIABLE = re.compile(r"\{(\w+)\}")
_PLAINER = {
    "fewer than 1 tokens": "no tokens", "1 or more tokens": "a token", "less than 1 Hope": "no Hope",
    "fewer than 1 HP": "no HP", "at least all": "all", "1 or more HP": "any HP",
}  # fmt: skip


def capitalised(words: str) -> str:
    return _TERMS.sub(lambda term: "HP" if term[0] == "hp" else term[0].title(), words)


def either(words: Iterable[str]) -> str:
    return listed(words, "or")


class Voice(NamedTuple):
    """How the rule being described refers to people, and what its {amount} is."""

    amount: str = ""
    me: str = "it"
    them: str = ""  # empty where the target goes without saying

    @property
    def my(self) -> str:
        return "its" if self.me == "it" else f"{self.me}'s"

    def fill(self, template: str, *values: object, **named: str) -> str:
        return template.format(*values, me=self.me, my=self.my, them=self.them or "the target", **named)

    def plain(self, amount: str) -> str:
        return amount.replace("{amount}", self.amount or "X").replace("{count}", "N")

    def some(self, amount: str, noun: str = "", plural: str = "") -> str:
        """As in "2 Stress", "Stress equal to its tokens" and "1d4+X Stress [X = its tokens]"."""
        amount = self.plain(amount)
        noun = noun if amount == "1" else plural or noun
        names = list(dict.fromkeys(_VARIABLE.findall(amount)))
        meanings = [self.fill(VARIABLES.get(name, name)) for name in names]
        if noun and _VARIABLE.fullmatch(amount):
            return f"{noun} equal to {meanings[0]}"
        letters = dict(zip(names, "XYZWVUTSRQPMLKJHGFEDCBA", strict=False))
        key = ", ".join(f"{letters[name]} = {meaning}" for name, meaning in zip(names, meanings, strict=True))
        amount = _VARIABLE.sub(lambda name: letters[name[1]], amount).replace("*", "×")
        return " ".join(filter(None, [amount, noun, key and f"[{key}]"]))

    def signed(self, amount: str, noun: str = "") -> str:
        amount = self.plain(amount)
        return self.some(amount if amount.startswith(("+", "-")) else f"+{amount}", noun)

    def damage(self, text: str) -> str:
        words = self.plain(text).split()
        kinds = " and ".join(dict.fromkeys(TYPE_WORDS[w.lower()] for w in words if w.lower() in TYPE_WORDS))
        noun = " ".join(filter(None, ["direct" * ("direct" in words), kinds, "damage"]))
        dice = " ".join(w for w in words if w.lower() not in {*TYPE_WORDS, "direct", "and", "damage"})
        return self.some(dice.title() if dice in SEVERITIES else dice, noun)


def severity_words(severity: str) -> str:
    return {"minor": "Minor or worse", "major": "Major or Severe"}.get(severity, "Severe")


def result_words(results: Iterable[str]) -> str:
    outcome = " ".join(word for word in ("critical", "success", "failure") if word in results)
    die = "".join(f" with {word.title()}" for word in ("hope", "fear") if word in results)
    return f"a {outcome}{die}" if outcome else die.strip()


def given_words(given: Given, voice: Voice, said: Iterable[str] = ()) -> str:
    """The tests that must hold, but for those already `said`."""
    tests = []
    for field, about in Given.model_fields.items():
        value, words = getattr(given, field), TESTS[field]
        if value == about.default or field in said:
            continue
        if isinstance(words, tuple):
            words = words[not value]
        elif field == "result":
            value = result_words(value)
        elif field.startswith("severity"):
            value = severity_words(value) if field == "severity" else value.title()
        elif isinstance(value, list):
            value = either(word.title() if field == "trait" else word for word in value)
        elif field in ("weapon", "target") or "_marked" in field:
            plainer = {"pc": "a character", "adversary": "an adversary", "primary": "the primary"}
            plainer["beside"] = "the primary"
            value = (plainer | {"half": f"half {voice.my}", "all": f"all {voice.my}"}).get(value, value)
        tests.append(voice.fill(words, value))
    return re.sub("|".join(_PLAINER), lambda clumsy: _PLAINER[clumsy[0]], " and ".join(tests))


def change_words(change: changes.Change, voice: Voice, bearer: Voice) -> str:
    """The `bearer` is whom it applies to, who may not be the one that has the rule."""
    match change:
        case changes.Raise(bonus=what):
            raised = _ROLLS.get(what, f"{{my}} {capitalised(what)}")
            return voice.signed(change.amount, f"to {bearer.fill(raised)}")
        case changes.Tilt():
            return f"{change.edge} on {bearer.fill(_ROLLS[change.rolls])}"
        case changes.DualityDie():
            return f"{bearer.my} {change.die.title()} Die is a d{change.sides}"
        case changes.Critical():
            return f"{bearer.my} attacks are critical on {change.critical_from}–20"
        case changes.Resist():
            return f"{bearer.me} resists {listed(change.resist)} damage"
        case changes.Immune():
            return f"{bearer.me} is immune to {listed(change.immune)} damage"
        case changes.Shrug(shrugs=names):
            return bearer.me + (" ignores all conditions" if "all" in names else f" is never {either(names)}")
        case changes.Cannot():
            return f"{bearer.me} can't {capitalised(either(change.cannot))}"
        case changes.Spotlights():
            return f"up to {voice.some(change.spotlights, 'spotlight', 'spotlights')} in a GM turn"
        case changes.Toll():
            return f"spotlighting {bearer.me} costs {voice.some(change.toll, 'Fear')}"
        case changes.Overflow():
            return f"every {voice.some(change.overflow, 'damage')} defeats another Minion"
        case changes.Reach():
            return f"one attack can be aimed at {voice.some(change.reach, 'target', 'targets')} in range"
        case changes.Ammo():
            return f"holds {voice.some(change.ammo, 'shot', 'shots')}"
        case changes.Rope():
            return "can rope its target"
        case changes.Bite():
            return f"{bearer.my} bite can pass on the {change.curse}'s curse"
        case changes.Casts():
            return f"{bearer.me} casts whichever spell the habitat fuels"
        case changes.Deal(deal=how) | changes.Take(take=how):
            amount = voice.plain(change.amount)
            if how in ("more", "less"):
                return voice.damage(f"{'+' if how == 'more' else '−'}{amount}")
            more, less = voice.some(f"+{amount}"), voice.some(f"−{amount}")
            return voice.fill(_DAMAGE_CHANGES[how], more=more, less=less, damage=voice.damage(amount))
    raise NotImplementedError(type(change))
