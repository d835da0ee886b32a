"""What characters and adversaries share: HP, Stress, Experiences and conditions."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from mechanics.core.abilities.ability import Ability, StockId, stock
from mechanics.core.abilities.effects import Ending, Rule
from mechanics.core.abilities.held import ENDINGS, Held, Usage
from mechanics.core.abilities.terms import Given, Whose
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, DamageType, Modifier, Modifiers, Stat, Trait, Until
from mechanics.core.text import Name, fold


class Track(Model):
    """Slots that are marked and then cleared."""

    marked: int = Field(0, ge=0)
    slots: int = Field(ge=0, le=999)

    @model_validator(mode="after")
    def _within_slots(self) -> Self:
        if self.marked > self.slots:
            raise ValueError("More slots are marked than exist")
        return self

    @property
    def free(self) -> int:
        return self.slots - self.marked

    def resize(self, slots: int) -> None:
        self.slots, self.marked = slots, min(self.marked, slots)


class Experience(Model):
    name: Name
    bonus: Modifier = 2


MOST_CONDITIONS = 25


class Condition(Model):
    """A condition or temporary effect. The same one from two sources is held twice and counts once."""

    name: Name
    until: Until = Until.TEMPORARY
    cure: Name = ""
    escape_with: Trait | None = None  # the one trait that a roll to end it may use
    escapes: list[Trait] = []  # or the several
    difficulty: int | None = None  # of that roll
    source: Name = ""
    holder: Key | None = None  # a character who may roll to keep it in place
    imposer: Key | None = None  # whose feature imposed it
    effects: list[StockId] = []
    modifiers: Modifiers = {}
    rules: list[Rule] = Field([], max_length=8)
    ends: list[Ending] = []
    tokens: int = Field(0, ge=0, le=99)
    group: Name = ""  # its imposer keeps up only one of these
    since: int = 0  # the step it began at, so that a rest spares what was gained during it

    @property
    def escape_traits(self) -> list[Trait]:
        return [self.escape_with] if self.escape_with else self.escapes or list(Trait)

    def goes_with(self, ended: "Condition") -> bool:
        """Conditions that one feature imposed together are escaped together."""
        together = all(
            getattr(self, f) == getattr(ended, f) for f in ("imposer", "since", "escape_with", "escapes")
        )
        return self == ended or bool(
            ended.imposer and together and self.until is ended.until is Until.TEMPORARY
        )

    def abilities(self, repeated: bool) -> list[Held]:
        """One that is held already from another source adds only what concerns its own."""
        own = [rule for rule in self.rules if not repeated or rule.whose is Whose.SOURCE]
        own += [ENDINGS[ending] for ending in self.ends]
        found = [*(stock()[id] for id in self.effects), *([Ability(also=own)] if own else [])]
        return [Held(self.name, ability, self) for ability in found]


class Creature(Entity):
    is_pc: ClassVar[bool] = False
    fights: ClassVar[bool] = True
    takes_part: ClassVar[bool] = False  # in scenes, unlike a stat block that is only kept
    memo: ClassVar[Any] = None  # see `hold_steady`

    hp: Track = Track(slots=6)
    stress: Track = Track(slots=6)
    experiences: list[Experience] = Field([], max_length=20)
    conditions: list[Condition] = Field([], max_length=MOST_CONDITIONS)
    resists: list[DamageType] = []
    immune_to: list[DamageType] = []
    usage: Usage = Field(default_factory=Usage)

    @classmethod
    def may_watch(cls, body: str) -> bool:
        """Whether a stored one could have a rule about others. It spares a roll from reading every sheet."""
        return '"conditions":[]' not in body or ('"features":[{' in body and not cls.is_pc)

    @property
    def in_scene(self) -> bool:
        return True

    @property
    def stock_name(self) -> str:
        """The name of its stat block."""
        return self.name

    @property
    def stressed_out(self) -> bool:
        return bool(self.stress.slots) and not self.stress.free

    def fits(self, given: Given) -> bool:
        """The tests that only a character's sheet can answer."""
        return True

    def bodies(self, world: World) -> Sequence["Creature"]:
        """Itself, and any other whose abilities it shares."""
        return [self]

    def abilities(self) -> list[Held]:
        found, names = [], set()
        for condition in self.conditions:
            found += condition.abilities(repeated=fold(condition.name) in names)
            names.add(fold(condition.name))
        if self.stressed_out:
            found.append(Held("Vulnerable", stock()["vulnerable"], Condition(name="Vulnerable")))
        return found

    def stamp(self) -> tuple[object, ...]:
        """All that its abilities depend on and that a fight can change, but for the vault."""
        stress = self.stress
        return stress.marked >= stress.slots, *map(id, self.conditions)

    def abilities_out_of_hand(self, weapon: str) -> list[Held]:
        """Those of a weapon that it has attacked with, and holds no longer."""
        return []

    def variable(self, name: str) -> int:
        """What an amount's variable comes to. Those that don't apply to it are 0."""
        tracks = {"hp_marked": self.hp.marked, "hp_free": self.hp.free, "stress_marked": self.stress.marked}
        tracks["stress_free"] = self.stress.free
        return int(tracks.get(name, getattr(self, name, 0)))

    def bonuses(self, stat: Trait | Stat) -> list[Bonus]:
        """What is added to a number just now, by source."""
        if not self.conditions:
            return []
        # Of two with one name the later counts, unless the other is one that nobody can simply replace.
        held = sorted(self.conditions, key=lambda condition: condition.until is Until.LIFTED)
        sources = {fold(c.name): c for c in held if c.modifiers.get(stat)}
        return [Bonus(condition.name, condition.modifiers[stat]) for condition in sources.values()]

    def counting_as(self, name: str) -> list[str]:
        """Its conditions that have this name, or that do what the standard one of that name does."""
        id = fold(name)
        ids = {id, stock()[id].like} if id in stock() else set()
        names = [held.name for held in self.conditions if fold(held.name) == id or ids & {*held.effects}]
        return list(dict.fromkeys(names + ["Vulnerable"] * (id == "vulnerable" and self.stressed_out)))

    def has(self, names: Iterable[str], imposer: Key | None = None) -> bool:
        if imposer:
            ids = set(map(fold, names))
            return any(held.imposer == imposer and fold(held.name) in ids for held in self.conditions)
        return any(map(self.counting_as, names))
