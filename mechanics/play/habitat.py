"""An Enviromancer's seven spells, and which one the land around the party fuels."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from mechanics.colossus.colossus import part_of
from mechanics.core.abilities.changes import Casts
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import (
    FROSTBITTEN,
    NAUSEATED,
    RESTRAINED,
    About,
    add_condition,
    end_conditions,
)
from mechanics.core.creatures.creature import Condition
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_targets
from mechanics.core.fights.adversary import (
    Adversary,
    Combatant,
    bring_on,
    change_stress,
    whole_of,
    with_whole,
)
from mechanics.core.fights.damage import DamagePlan, roll_damage
from mechanics.core.fights.harm import deal
from mechanics.core.fights.scope import standing
from mechanics.core.fights.targeting import begin_attack
from mechanics.core.remedies import Remedy
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Stat, Trait, Until
from mechanics.play.abilities.resolving import resolve
from mechanics.play.adversary_attack import (
    AdversaryRoll,
    harm_from,
    require_able_to_attack,
    roll_to_hit,
)
from mechanics.play.attempt import Attempt
from mechanics.play.reactions import react, suffer_stress
from mechanics.travel.atlas import Habitat
from mechanics.travel.journey import party_hex, travel_rules
from mechanics.travel.pointcrawl import party_point


class Spell(StrEnum):
    HEAT = "heat"
    OVERGROWTH = "overgrowth"
    WIND = "wind"
    ICE = "ice"
    POISON = "poison"
    STONE = "stone"
    WATER = "water"


@dataclass(frozen=True)
class Blast:
    """What a spell does to the targets that it catches."""

    reach: str
    reaction: Trait | None = None  # with none, the adversary attacks
    die: int = 0  # rolled once per tier
    type: DamageType = DamageType.MAGIC
    direct: bool = False
    stress: int = 0
    stress_per_tier: int = 0
    condition: Condition | None = None
    push: str = ""
    characters_only: bool = False


ENTANGLED = RESTRAINED.model_copy(
    update={"source": "Overgrowth", "cure": "a successful Strength Roll", "escape_with": Trait.STRENGTH}
)
WINDCLOAKED = Condition(name="Windcloaked", until=Until.DAMAGED, effects=["elusive"])
STONESKIN = "Stoneskin"

BLASTS = {
    Spell.HEAT: Blast("within Very Close range", Trait.INSTINCT, 6, direct=True, stress=1),
    Spell.OVERGROWTH: Blast("within Close range", Trait.AGILITY, 8, DamageType.PHYSICAL, condition=ENTANGLED),
    Spell.WIND: Blast("within Close range", Trait.STRENGTH, 8, push="as far as Far range"),
    Spell.ICE: Blast(
        "in front of it within Close range", die=10, condition=FROSTBITTEN, characters_only=True
    ),
    Spell.POISON: Blast(
        "within Close range", Trait.STRENGTH, 6, direct=True, condition=NAUSEATED, characters_only=True
    ),
    Spell.WATER: Blast(
        "within Very Close range", stress_per_tier=1, push="a Close distance from where they stood"
    ),
}
_FUELS = {
    Habitat.DRYLANDS: Spell.HEAT,
    Habitat.FOREST: Spell.OVERGROWTH,
    Habitat.TROPICAL: Spell.OVERGROWTH,
    Habitat.GRASSLAND: Spell.WIND,
    Habitat.ROLLING: Spell.WIND,
    Habitat.FROZEN: Spell.ICE,
    Habitat.WETLAND: Spell.POISON,
    Habitat.MOUNTAIN: Spell.STONE,
    Habitat.BADLANDS: Spell.STONE,
    Habitat.UNDERGROUND: Spell.STONE,
    Habitat.AQUATIC: Spell.WATER,
}


@dataclass(frozen=True)
class Pushed(About):
    how_far: str  # empty for a colossus, which nothing moves


def local_spell(world: World) -> Spell:
    habitat = None
    if hex := party_hex(world):
        habitat = Habitat.AQUATIC if hex.ocean else hex.habitat
    elif travel_rules(world) is TravelRules.POINTCRAWL and (point := party_point(world)):
        habitat = point.habitat
    if habitat is None:
        raise RuleError("The party is in no known habitat. Name a “spell”, or set the habitat on the map.")
    return _FUELS[habitat]


def cast(
    world: World, caster: Adversary, spell: Spell | None, targets: Sequence[Combatant], difficulty: int
) -> tuple[Spell, AdversaryRoll | None]:
    """Cast the named spell or the local one. Returns it, and its attack roll if it has one."""
    require_able_to_attack(world, caster, targets, wounding=False)
    world.limit(
        bool(standing(world, caster, Casts)),
        f"{caster.name} is no Enviromancer.",
        Remedy.ADD_FEATURE,
    )
    if not whole_of(world, caster).stress.free:
        raise RuleError(f"A spell costs 1 Stress, and {caster.name} has no room to mark it.")
    spell, roll = spell or local_spell(world), None
    bring_on(world, caster)
    change_stress(world, caster, 1)
    for body in with_whole(world, caster):
        end_conditions(world, body, lambda held: held.name == STONESKIN)
    if spell is Spell.STONE:
        bonus: dict[Trait | Stat, int] = {Stat.MAJOR: caster.tier, Stat.SEVERE: caster.tier}
        add_condition(world, caster, Condition(name=STONESKIN, until=Until.SEVERE_DAMAGE, modifiers=bonus))
        return spell, None
    blast = BLASTS[spell]
    _check_targets(spell, targets)
    require_targets(world, targets, wounding=bool(blast.die))
    if trait := blast.reaction:
        caught = [t for t in targets if not react(world, t, trait, difficulty, not caster.shown).succeeded]
        begin_attack(world, caster, targets)
    else:
        roll = roll_to_hit(world, caster, targets, Attempt())
        caught = roll.hit
    _strike(world, caster, blast, caught, roll)
    resolve(world)
    if spell is Spell.WIND:
        add_condition(world, caster, WINDCLOAKED)
    return spell, roll


def _check_targets(spell: Spell, targets: Sequence[Combatant]) -> None:
    blast = BLASTS[spell]
    if not targets:
        who = "every character" if blast.characters_only else "everyone"
        raise RuleError(f"The {spell.title()} Spell needs a “target”. Name {who} {blast.reach}.")
    if blast.characters_only and not all(isinstance(target, Character) for target in targets):
        raise RuleError(f"The {spell.title()} Spell affects only characters. Leave the adversaries out.")


def _strike(
    world: World, caster: Adversary, blast: Blast, caught: Sequence[Combatant], roll: AdversaryRoll | None
) -> None:
    plan = DamagePlan(dice=f"{caster.tier}d{blast.die or 6}", type=blast.type, direct=blast.direct)
    harm = harm_from(world, caster, plan, caught, roll)
    damage = roll_damage(world, harm.plan, bool(harm.critical_on)) if caught and blast.die else None
    for target in caught:
        if stress := blast.stress + blast.stress_per_tier * caster.tier:
            suffer_stress(world, target, stress)
        if damage:
            deal(world, harm, damage, target)
        if blast.condition:
            add_condition(world, target, blast.condition)
        if blast.push:
            colossal = isinstance(target, Adversary) and part_of(world, target)
            world.report(Pushed(target, "" if colossal else blast.push))
