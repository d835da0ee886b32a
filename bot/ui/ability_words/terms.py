"""Words for when an ability applies: its triggers, tests, costs and endings."""

import re
from collections.abc import Iterable

from bot.ui.ability_words.voice import Voice, either, is_a_state, joined
from mechanics.core.abilities.effects import Count, Impose, Rule
from mechanics.core.abilities.terms import Cost, Given, Per, When, Whose
from mechanics.core.stats import Until

# Verbs are written for “it”, and {} stands for a test's value.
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
    When.ROLLING: "has just rolled", When.BEING_HIT: "would be hit", When.HELPS: "Helps an Ally",
    When.GAINED: "gains this", When.SCENE_ENDS: "the scene ends",
    When.SESSION_STARTS: "a game session starts", When.SESSION_ENDS: "a game session ends",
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
    "stress_marked": "{me} has marked at least {} Stress", "tokens": "{me} has {} or more {tokens}",
    "stress_marked_below": "{me} has marked less than {} Stress", "fear": "the GM has {} or more Fear",
    "tokens_below": "{me} has fewer than {} {tokens}", "has": "{me} is {}", "lacks": "{me} is not {}",
    "target": "{them} is {}", "target_named": "{them} is any {}", "target_has": "{them} is {}",
    "target_lacks": "{them} is not {}", "target_hope_below": "{them} has less than {} Hope",
    "mine": ("the condition is {my} own", "the condition is anyone's"),
    "target_stress_full": ("{them} has marked all their Stress", "{them} can still mark Stress"),
    "present": "any {} is present", "countdown": "the countdown is {}", "running": "{} is counting down",
    "stopped": "{} is not counting down", "rest": "the rest is {}",
    "blight": ("the party is in blight", "the party is out of blight"),
    "spell": ("it is a spell", "it is not a spell"),
    "reaction": ("it is a reaction roll", "it is not a reaction roll"),
    "experience": ("the roll used an Experience", "the roll used no Experience"),
    "consumable": ("a consumable did it", "no consumable did it"), "die": "either Duality Die shows {}",
    "hope_die": "the Hope Die shows {}", "last": "that number is {} or more",
    "hits": "at least {} of the attacks hit",
    "last_below": "that number is below {}", "armored": ("{me} wears armor", "{me} wears no armor"),
    "unarmed": ("{me} holds no weapon", "{me} holds a weapon"),
    "formed": ("{me} is in a beastform", "{me} is not in a beastform"), "hope": "{me} has {} or more Hope",
    "hope_below": "{me} has less than {} Hope", "hp_free_below": "{me} has fewer than {} HP left",
    "armor_free_below": "{me} has fewer than {} Armor Slots left", "level": "{me} is level {} or higher",
    "level_below": "{me} is below level {}", "cards": "{my} loadout has 4 or more {} cards",
    "target_beaten": ("the roll meets the target's Difficulty", "the roll is below the target's Difficulty"),
    "target_hp_free_below": "{them} has fewer than {} HP left",
    "target_difficulty_below": "the target's Difficulty is below {}",
}  # fmt: skip
# For a condition whose name is a thing.
_CONDITIONS = {
    "has": "{} is active", "lacks": "{} is not active", "target_has": "{them} is under {}",
    "target_lacks": "{them} is not under {}",
}  # fmt: skip
ENDINGS = {
    "next roll": "{me} next rolls", "next attack": "{me} next attacks",
    "spotlight": "{me} is next spotlighted", "success": "{me} succeeds on a roll",
    "roll with hope": "{me} rolls with Hope", "roll with fear": "{me} rolls with Fear",
    "any roll with hope": "anyone rolls with Hope", "any roll with fear": "anyone rolls with Fear",
    "damaged": "{me} takes damage", "clears hp": "{me} clears HP",
    "clears stress": "{me} clears Stress", "source spotlight": "{source} is next spotlighted",
    "source damaged": "{source} takes damage", "source major": "{source} takes Major or Severe damage",
    "source severe": "{source} takes Severe damage", "source defeated": "{source} is defeated",
    "next reaction": "{me} next makes a reaction roll", "next hit": "{me} next hits",
    "next damage": "{me} next deals damage", "deals severe": "{me} deals Severe damage",
    "attacked": "{me} is attacked", "is hit": "{me} is hit", "marks hp": "{me} marks HP",
    "defeated": "{me} is defeated", "long rest": "{me} takes a long rest", "session": "the game session ends",
    "source rest": "{source} rests",
}  # fmt: skip
_UNTIL = {
    Until.REST: "{me} rests", Until.SCENE: "the scene ends", Until.HEALED: ENDINGS["clears hp"],
    Until.HOPE_SPENT: "{me} spends Hope", Until.DAMAGED: ENDINGS["damaged"],
    Until.SEVERE_DAMAGE: "{me} takes Severe damage",
}  # fmt: skip
_COUNTS = {
    "kin": "how many of {my} kind stand", "stress": "{my} free Stress", "fear": "the GM's Fear",
    "tokens": "{my} {tokens}", "hope": "{my} Hope", "armor": "{my} free Armor Slots",
}  # fmt: skip
CHOICES = {
    "beastform": "a beastform of {my} tier or lower", "card": "a card in {my} loadout",
    "vaulted card": "a card in {my} vault", "experience": "one of {my} Experiences",
}  # fmt: skip
WATCHED = {
    Whose.SOURCE: "{source}",
    Whose.PC: "a character",
    Whose.ALLY: "an ally",
    Whose.FOE: "an adversary",
}
_THEM = {Whose.PC: "that character", Whose.ALLY: "that ally", Whose.FOE: "that adversary"}
OF_THE_TABLE = {When.SCENE_ENDS, When.SESSION_STARTS, When.SESSION_ENDS}
_AT_IT = {
    When.ATTACKED,
    When.IS_HIT,
    When.IS_MISSED,
    When.DAMAGED,
    When.MARKS_HP,
    When.DEFEATED,
    When.BEING_HIT,
}
_PLAINER = {
    "fewer than 1 ": "no ", "1 or more tokens": "a token", "less than 1 ": "no ",
    "at least all": "all", "1 or more HP": "any HP", "fewer than 2 HP left": "1 HP left",
    "marked less than all": "not marked all",
    "marked at least 1 ": "marked any ",
}  # fmt: skip


def severity_words(severity: str) -> str:
    return {"minor": "Minor or worse", "major": "Major or Severe"}.get(severity, "Severe")


def result_words(results: Iterable[str]) -> str:
    outcome = " ".join(word for word in ("critical", "success", "failure") if word in results)
    die = "".join(f" with {word.title()}" for word in ("hope", "fear") if word in results)
    if "unsuccessful" in results:
        return joined("short of a success", die.strip())
    return f"a {outcome}{die}" if outcome else die.strip()


def given_words(given: Given, voice: Voice, said: Iterable[str] = ()) -> str:
    """The tests that must hold, but for those already `said`."""
    tests = []
    for field, about in Given.model_fields.items():
        value, words = getattr(given, field), TESTS[field]
        if value == about.default or field in said:
            continue
        if field == "mine" and (given.target_has or given.target_lacks):
            continue
        if isinstance(words, tuple):
            words = words[not value]
        elif field in ("target_has", "target_lacks") and given.mine:
            whose = (
                "the source's" if voice.me == "the bearer" else "{my}"
            )  # in a condition, it is the imposer
            words, value = _CONDITIONS[field].replace("{}", whose + " own {}"), either(value)
        elif field in _CONDITIONS and voice.to_a_player and not all(map(is_a_state, value)):
            words, value = _CONDITIONS[field], either(value)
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
    return re.sub(r"\b" + r"|\b".join(_PLAINER), lambda clumsy: _PLAINER[clumsy[0]], " and ".join(tests))


def costs(cost: Cost, voice: Voice) -> list[str]:
    fields = ("stress", "hp", "hope", "fear", "tokens", "armor", "gold")
    return [voice.of(getattr(cost, field), field) for field in fields if getattr(cost, field) != "0"]


def times(uses: int) -> str:
    return {1: "once", 2: "twice"}.get(uses, f"{uses} times")


def limit_words(rule: Rule) -> str:
    return f"{times(rule.uses)} {'only' if rule.per is Per.EVER else f'per {rule.per}'}" * bool(rule.uses)


def count_words(count: Count, voice: Voice, up_to: str = "all") -> str:
    most = f" (at most {voice.some(up_to)})" * (up_to != "all")
    return f"pick N up to {voice.fill(_COUNTS[count])}{most}"


def other_side(rule: Rule) -> str:
    """What a rule calls the target of its trigger."""
    return _THEM.get(
        rule.whose, "the attacker" if {*rule.when} <= {*_AT_IT, When.TAKING_DAMAGE} else "the target"
    )


def endings(step: Impose, bearer: Voice) -> list[str]:
    return [bearer.fill(end) for end in (*map(ENDINGS.get, step.ends), _UNTIL.get(step.until)) if end]
