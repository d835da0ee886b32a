"""What another tool's file says of a character: names, and numbers before any gear or ability."""

from dataclasses import dataclass, field

from mechanics.core.creatures.creature import Experience
from mechanics.core.gear.catalogue import Gear
from mechanics.core.lore.lore import Lore
from mechanics.core.stats import Trait
from mechanics.play.growth.advancements import TERMS, Advancement

TRAITS = {trait.value: trait for trait in Trait}


@dataclass
class Mention:
    """A piece of lore. `given` is the file's own version, if it has more than a name."""

    name: str
    given: Lore | None = None
    stage: int = 1
    vaulted: bool = False
    count: int = 1
    only: str = ""  # the one feature that a mixed ancestry takes from it
    added: list[str] = field(default_factory=list)  # features that the other table wrote


@dataclass
class Piece:
    name: str
    given: Gear | None = None
    equipped: bool = True
    secondary: bool = False


@dataclass
class Taken:
    """One level-up."""

    level: int
    advancements: list[Advancement] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    experience: str = ""
    honed: list[str] = field(default_factory=list)
    upgraded: list[int] = field(default_factory=list)  # 0 for the first subclass, and 1 for the second
    cards: list[str] = field(default_factory=list)
    traded: str = ""

    def add(self, advancement: Advancement) -> None:
        """One that fills two boxes may be listed for each."""
        if TERMS[advancement].cost == 1 or advancement not in self.advancements:
            self.advancements.append(advancement)


@dataclass
class Outline:
    """Its numbers include what its level-ups added."""

    name: str
    level: int
    settled: int  # any level above this is still owed
    traits: dict[Trait, int] = field(default_factory=dict)
    proficiency: int = 1
    more_hp: int = 0
    more_stress: int = 0
    more_evasion: int = 0
    hope_slots: int = 6
    experiences: list[Experience] = field(default_factory=list)
    levels: list[Taken] = field(default_factory=list)
    chosen: list[str] = field(default_factory=list)  # lore whose once-only gift those numbers hold

    classes: list[Mention] = field(default_factory=list)
    subclasses: list[Mention] = field(default_factory=list)
    second_domain: str = ""
    ancestries: list[Mention] = field(default_factory=list)
    communities: list[Mention] = field(default_factory=list)
    cards: list[Mention] = field(default_factory=list)
    features: list[Mention] = field(default_factory=list)  # that belong to none of those
    transformation: str = ""

    weapons: list[Piece] = field(default_factory=list)
    armor: list[Piece] = field(default_factory=list)
    items: list[Mention] = field(default_factory=list)
    consumables: list[Mention] = field(default_factory=list)
    coins: int | None = None  # None from a tool that keeps no purse or inventory

    hp: int = 0
    stress: int = 0
    hope: int = 2
    armor_marked: int = 0
    scars: int = 0
    conditions: list[str] = field(default_factory=list)

    automated: list[str] = field(default_factory=list)  # whatever changes numbers by the tool's own means
    left_out: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def times(self, advancement: Advancement) -> int:
        return sum(taken.advancements.count(advancement) for taken in self.levels)

    def raised(self, trait: Trait) -> int:
        return sum(taken.traits.count(trait) for taken in self.levels)
