"""Adversaries: the stat blocks that a table keeps, and the ones in play."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from pydantic import Field

from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About, end_conditions
from mechanics.core.characters.resources import Meter, is_blocked
from mechanics.core.creatures.creature import Creature, Experience, Track
from mechanics.core.creatures.sources import happen, scene_changed
from mechanics.core.dice.expression import DiceText
from mechanics.core.errors import RuleError
from mechanics.core.fights.features import Featured
from mechanics.core.fights.standard import AdversaryType
from mechanics.core.state.entities import Concealable, Key, Model
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, DamageType, Range, Stat, Until
from mechanics.core.text import Name, Text
from mechanics.core.written_damage import WrittenDamage


class AdversaryAttack(Model):
    name: Name = "Attack"
    modifier: DiceText = "0"  # usually a number, but it may be dice
    range: Range = Range.MELEE
    damage: DiceText = "1d6"
    damage_type: DamageType = DamageType.PHYSICAL
    direct: bool = False
    mixed: bool = False  # physical and magic at once

    def set_damage(self, written: WrittenDamage, type: DamageType | None = None) -> None:
        """What is not given stays as it is."""
        self.damage, self.direct = written.dice, self.direct or written.direct
        if types := written.dealt_as(type):
            self.damage_type, self.mixed = types[0], len(types) > 1


class StatBlock(Featured):
    type: AdversaryType = AdversaryType.STANDARD
    horde: int | None = Field(None, ge=1, le=999)  # creatures per HP
    description: Text = ""
    motives: Text = ""
    difficulty: int = Field(12, ge=0, le=99)
    major: int | None = Field(None, ge=1, le=999)  # with none, any damage defeats it
    severe: int | None = Field(None, ge=1, le=999)
    hp: Track = Track(slots=4)
    stress: Track = Track(slots=3)
    attack: AdversaryAttack = AdversaryAttack()
    edible: bool = True
    prize: Name = ""  # the special ingredient that a Leader or Solo yields

    @property
    def yields_special(self) -> bool:
        return self.type in (AdversaryType.LEADER, AdversaryType.SOLO)

    @property
    def damage_types(self) -> tuple[DamageType, ...]:
        """Those of its standard attack."""
        mixed = self.attack.mixed or any(feature.power == "mixed damage" for feature in self.features)
        return tuple(DamageType) if mixed else (self.attack.damage_type,)


class BestiaryEntry(StatBlock, kind="bestiary"):
    """A stat block kept for later, from which adversaries are added by name."""

    noun: ClassVar[str] = "stat block"
    most: ClassVar[int] = 2000
    referable: ClassVar[bool] = True

    @property
    def hidden(self) -> bool:
        return True


class Adversary(Concealable, StatBlock, kind="adversary"):
    most: ClassVar[int] = 200
    referable: ClassVar[bool] = True
    takes_part: ClassVar[bool] = True
    gone: ClassVar[str] = "That adversary has left the campaign."

    block: Name = ""  # the stat block that it was copied from
    shown: bool = False  # players may see its numbers
    engaged: bool = False  # it has attacked or been attacked
    harvested: bool = False
    framework: Key | None = None  # a colossus's segment shares this adversary's thresholds and Stress

    @property
    def defeated(self) -> bool:
        return not self.hp.free

    @property
    def in_scene(self) -> bool:
        return not (self.secret or self.defeated)

    @property
    def stock_name(self) -> str:
        return self.block or kind_name(self.name)

    def bodies(self, world: World) -> Sequence[Creature]:
        return with_whole(world, self) if self.framework else (self,)

    @property
    def aliases(self) -> list[str]:
        """A segment's name is its colossus's and then its own, which is all that the diagram prints."""
        words = self.name.split() if self.framework else []
        return [" ".join(words[start:]) for start in range(1, len(words))]

    @property
    def in_view(self) -> object:
        numbers = (self.hp, self.stress, self.difficulty, self.major, self.severe, self.tier)
        return None if self.secret else (self.name, self.defeated, self.conditions, self.shown and numbers)

    @property
    def harvestable(self) -> bool:
        return self.defeated and self.edible and not self.harvested and not self.secret


Combatant = Character | Adversary
C = TypeVar("C", bound=Combatant)


@dataclass(frozen=True)
class AdversaryChanged(About):
    creature: Adversary
    hp: int = 0  # as dealt, so that a hidden total is not given away
    stress: int = 0


@dataclass(frozen=True)
class Defeated(About):
    creature: Adversary


def kind_name(name: str) -> str:
    """“Wolf” for “Wolf 2”."""
    return re.sub(r" [0-9]+$", "", name)


def arrive(world: World, foe: Creature) -> None:
    scene_changed(world)
    happen(world, When.ARRIVES, foe)


def bring_on(world: World, foe: Adversary) -> None:
    """Reveal it, if it is secret."""
    if foe.secret:
        foe.secret = False
        arrive(world, foe)


def whole_of(world: World, adversary: Adversary) -> Adversary:
    return world.get(Adversary, adversary.framework) or adversary


def with_whole(world: World, creature: C) -> list[C | Adversary]:
    """A creature, and for a segment the framework whose conditions and Experiences it shares."""
    whole = world.get(Adversary, creature.framework) if isinstance(creature, Adversary) else None
    return [creature, whole] if whole else [creature]


def experiences_of(world: World, adversary: Adversary) -> list[Experience]:
    return [experience for body in with_whole(world, adversary) for experience in body.experiences]


def bonuses_of(world: World, adversary: Adversary, stat: Stat) -> list[Bonus]:
    if not (adversary.conditions or adversary.framework):
        return []
    return list(dict.fromkeys(bonus for body in with_whole(world, adversary) for bonus in body.bonuses(stat)))


def segments_of(world: World, framework: Adversary) -> list[Adversary]:
    key = framework.key
    return [part for part in world.all(Adversary) if part.framework == key]


def require_woundable(world: World, target: Combatant) -> None:
    if isinstance(target, Adversary) and (segments := segments_of(world, target)):
        raise RuleError(f"Damage goes to one of {target.name}'s segments, such as {segments[0].name}.")


def in_danger(world: World) -> bool:
    return any(foe.engaged and not foe.defeated for foe in world.known(Adversary))


def combatants(world: World, to_gm: bool = False) -> list[Combatant]:
    return [*world.known(Adversary, to_gm), *world.all(Character)]


def combatants_at(world: World, keys: Iterable[Key]) -> list[Combatant]:
    return [found for key in keys if isinstance(found := world.get(Creature, key), Character | Adversary)]


def change_hp(
    world: World,
    adversary: Adversary,
    by: int,
    told: bool = False,
    dealer: Creature | None = None,
    hit: Moment | None = None,
) -> None:
    """Mark HP, or clear it when `by` is negative. `told` says that a hit has reported the amount."""
    if by < 0 and not adversary.secret and is_blocked(world, adversary, Meter.HP):
        return
    was_defeated, dealers = adversary.defeated, [dealer] if dealer else []
    if by:
        happen(
            world,
            When.MARKS_HP if by > 0 else When.CLEARS_HP,
            adversary,
            dealers,
            hit or Moment(marked=abs(by)),
        )
    adversary.hp.marked = max(0, min(adversary.hp.slots, adversary.hp.marked + by))
    if by < 0:
        end_conditions(world, adversary, lambda held: held.until is Until.HEALED)
    if not told:
        world.report(AdversaryChanged(adversary, hp=by))
    if adversary.defeated and not was_defeated:
        world.report(Defeated(adversary))
        happen(world, When.DEFEATED, adversary, dealers, hit)


def change_stress(world: World, adversary: Adversary, by: int) -> None:
    """Mark Stress, or clear it when `by` is negative. As for characters, what does not fit costs 1 HP."""
    whole = whole_of(world, adversary)
    overflows, fits = by > whole.stress.free, min(by, whole.stress.free)
    whole.stress.marked = max(0, min(whole.stress.slots, whole.stress.marked + by))
    world.report(AdversaryChanged(whole, stress=by))
    if by:
        happen(
            world,
            When.MARKS_STRESS if by > 0 else When.CLEARS_STRESS,
            whole,
            moment=Moment(last=max(0, fits)),
        )
    if overflows and not segments_of(world, adversary):
        change_hp(world, adversary, 1)
