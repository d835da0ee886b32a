"""The small words of an ability: its triggers, tests, costs and amounts."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
)

from mechanics.core.dice.expression import parse
from mechanics.core.dice.source import SystemDice
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Model
from mechanics.core.stats import DamageType, Trait
from mechanics.core.text import Name
from mechanics.core.written_damage import read_written

VARIABLES = frozenset(
    {
        *("amount", "count", "last", "marked", "damage", "targets", "tokens"),
        *("pcs", "allies", "kin", "fear", "tier", "level", "scars"),
        *("hp_marked", "hp_free", "stress_marked", "armor_score", "armor_free"),
        *("target_hope", "target_hp_marked", "target_stress_marked"),
        *(*Trait, "spellcast", "proficiency", "hope", "stress_free", "armor_marked"),
        *("total", "hope_die", "fear_die", "picked"),
    }
)
SEVERITIES = {"minor": 1, "major": 2, "severe": 3}
_VARIABLE = re.compile(r"\{([^{}]*)\}")


class Term(Model):
    """Built-in terms are shared by every campaign, so none may change."""

    model_config = ConfigDict(frozen=True)

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """Within something else that is copied, or as a default, it can be shared."""
        return super().__deepcopy__() if memo is None else self

    @model_serializer(mode="wrap")
    def _without_defaults(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {field: value for field, value in dump(self).items() if field in self.model_fields_set}


def filled(text: str, value_of: Callable[[str], int]) -> str:
    """A number of dice is never negative, and no dice come to nothing."""

    def number(found: re.Match[str]) -> str:
        value = value_of(found[1])
        return str(value) if value >= 0 else "0" if text[found.end() :].startswith("d") else f"(0{value})"

    done, found = _VARIABLE.subn(number, text)
    return re.sub(r"\b0d[0-9]+[a-z0-9<>!]*", "0", done) if found else done


def has_dice(text: str) -> bool:
    return "d" in text and re.search("d[0-9]", text) is not None


@lru_cache(maxsize=1024)
def flat(text: str) -> int:
    """What an amount comes to where no die may be rolled. One that has dice counts for nothing."""
    return 0 if has_dice(text) else parse(text).roll(SystemDice()).total


def _filled(text: str) -> str:
    if unknown := {name.removeprefix("source_") for name in _VARIABLE.findall(text)} - VARIABLES:
        raise ValueError(f"There is no variable {min(unknown)}")
    return filled(text, lambda _: 2)


def _amount(text: str) -> str:
    try:
        if text != "all" and parse(_filled(text)).label:
            raise ValueError(f"{text} is more than dice and numbers")
    except RuleError as refusal:
        raise ValueError(str(refusal)) from None
    return text


def _damage(text: str) -> str:
    try:
        if text.removeprefix("direct ") not in ("standard", "weapon", *SEVERITIES):
            read_written(_filled(text)).dealt_as()
    except RuleError as refusal:
        raise ValueError(str(refusal)) from None
    return text


_AS_TEXT = BeforeValidator(lambda value: str(value) if type(value) is int else value)
ONE_OR_MORE = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Amount = Annotated[str, Field(max_length=100), AfterValidator(_amount), _AS_TEXT]
DamageText = Annotated[str, Field(max_length=100), AfterValidator(_damage), _AS_TEXT]
Words = Annotated[str, Field(max_length=400)]
Small = Annotated[int, Field(ge=0, le=99)]
Names = Annotated[list[Name], ONE_OR_MORE]
Traits = Annotated[list[Trait], ONE_OR_MORE]
Severity = Literal["minor", "major", "severe"]
Edge = Literal["advantage", "disadvantage"]


class When(StrEnum):
    USED = "used"
    ALWAYS = "always"
    DEALING_DAMAGE = "dealing damage"  # before it lands
    TAKING_DAMAGE = "taking damage"  # before thresholds
    ARRIVES = "arrives"
    SPOTLIGHT = "spotlight"
    ATTACKS = "attacks"
    HITS = "hits"
    MISSES = "misses"
    DEALS_DAMAGE = "deals damage"
    ATTACKED = "attacked"
    IS_HIT = "is hit"
    IS_MISSED = "is missed"
    DAMAGED = "damaged"
    MARKS_HP = "marks hp"
    MARKS_STRESS = "marks stress"
    MARKS_ARMOR = "marks armor"
    CLEARS_HP = "clears hp"
    CLEARS_STRESS = "clears stress"
    GAINS_HOPE = "gains hope"
    SPENDS_HOPE = "spends hope"
    GAINS_CONDITION = "gains condition"
    DEFEATED = "defeated"
    ROLLS = "rolls"  # an action roll
    REACTS = "reacts"
    RESTS = "rests"
    COUNTDOWN = "countdown"
    ROLLING = "rolling"  # a character's dice are thrown, and the roll does not count yet
    BEING_HIT = "being hit"  # an adversary's roll would hit
    HELPS = "helps"
    GAINED = "gained"  # the ability itself
    SCENE_ENDS = "scene ends"
    SESSION_STARTS = "session starts"
    SESSION_ENDS = "session ends"


class Whose(StrEnum):
    """Whom a rule watches, or applies to."""

    SELF = "self"
    SOURCE = "source"  # of a condition
    PC = "pc"
    ALLY = "ally"
    FOE = "foe"  # any adversary, to a character


class Whom(StrEnum):
    TARGET = "target"
    SELF = "self"
    SOURCE = "source"
    ATTACKER = "attacker"
    PARTY = "party"
    ALLIES = "allies"
    KIN = "kin"  # allies of the same stat block


class Per(StrEnum):
    TURN = "turn"
    SCENE = "scene"
    REST = "rest"
    LONG_REST = "long rest"
    SESSION = "session"
    EVER = "ever"


class Given(Term):
    """Tests that must all hold."""

    ask: Words = ""  # a question that only the table can answer
    declared: Name = ""  # an option that the player names before rolling
    # "beside" is the primary, from the other hand
    weapon: Literal["this", "primary", "beside", "any"] | None = None
    melee: bool | None = None
    attack: bool | None = None
    standard: bool | None = None
    result: Annotated[
        list[Literal["hope", "fear", "success", "failure", "unsuccessful", "critical"]], ONE_OR_MORE
    ] = []
    trait: Traits = []
    type: DamageType | None = None
    severity: Severity | None = None
    severity_below: Severity | None = None
    marked: Small | None = None
    marked_below: Small | None = None
    targets: Small | None = None
    hp_marked: Small | Literal["half"] | None = None
    hp_marked_below: Small | Literal["half"] | None = None
    stress_marked: Small | Literal["all"] | None = None
    stress_marked_below: Small | Literal["all"] | None = None
    tokens: Small | None = None
    tokens_below: Small | None = None
    fear: Small | None = None
    has: Names = []
    lacks: Names = []
    target: Literal["pc", "adversary"] | None = None
    target_named: Names = []
    target_has: Names = []
    target_lacks: Names = []
    mine: bool = False  # those two count only the conditions that it imposed
    target_hope_below: Small | None = None
    target_stress_full: bool | None = None
    present: Names = []
    countdown: Name = ""
    running: Name = ""
    stopped: Name = ""
    rest: Literal["short", "long"] | None = None
    blight: bool | None = None
    spell: bool | None = None
    reaction: bool | None = None
    experience: bool | None = None
    consumable: bool | None = None
    die: Small | None = None
    hope_die: Small | None = None
    hits: Small | None = None  # of attacks whose damage is combined
    last: Small | None = None
    last_below: Small | None = None
    armored: bool | None = None
    unarmed: bool | None = None
    formed: bool | None = None
    hope: Small | None = None
    hope_below: Small | None = None
    hp_free_below: Small | None = None
    armor_free_below: Small | None = None
    level: Small | None = None
    level_below: Small | None = None
    cards: Name = ""  # a domain that at least four cards of the loadout have
    target_beaten: bool | None = None
    target_hp_free_below: Small | None = None
    target_difficulty_below: Small | None = None

    @property
    def about_target(self) -> bool:
        return any(field.startswith("target") and field != "targets" for field in self.model_fields_set)


class Cost(Term):
    fear: Amount = "0"
    stress: Amount = "0"
    hp: Amount = "0"
    hope: Amount = "0"
    tokens: Amount = "0"
    armor: Amount = "0"
    gold: Amount = "0"  # handfuls


# The tests that look only at whoever has the rule, so that a sheet can apply them.
OF_THE_BEARER = frozenset(
    {
        *("ask", "has", "lacks", "tokens", "tokens_below", "hp_marked", "hp_marked_below", "stress_marked"),
        *("stress_marked_below", "armored", "unarmed", "formed", "hope", "hope_below", "hp_free_below"),
        *("armor_free_below", "level", "level_below", "cards"),
    }
)
ANYTIME, FREE = Given(), Cost()
