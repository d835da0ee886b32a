"""A colossus as plain data, with names in place of keys and nothing of a fight in it."""

from functools import cache
from typing import Any

from pydantic import Field

from mechanics.colossus import building
from mechanics.colossus.colossus import MOST_SEGMENTS, Colossus, parts
from mechanics.core.creatures.creature import Experience
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, AdversaryAttack
from mechanics.core.fights.bestiary import Stats
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType, Tier
from mechanics.core.text import Name, Text, find, fold, namesake


class _PartPlan(Model):
    """The fields that a part's plan and its adversary hold alike."""

    description: Text = ""
    experiences: list[Experience] = Field([], max_length=20)
    features: list[AdversaryFeature] = Field([], max_length=20)
    resists: list[DamageType] = []
    immune_to: list[DamageType] = []


class SegmentPlan(_PartPlan):
    name: Name = Field(min_length=1)
    difficulty: int = Field(ge=0, le=99)
    hp: int = Field(ge=1, le=999)
    adjacent: list[Name] = []  # naming a pair from either side is enough
    climbable: bool = True
    weak_point: bool = False
    attack: AdversaryAttack | None = None  # with none, a new segment takes its tier's typical attack


class ColossusPlan(_PartPlan):
    name: Name = Field(min_length=1)
    tier: Tier = 1
    size: Name = ""
    major: int = Field(ge=1, le=999)
    severe: int | None = Field(None, ge=1, le=999)
    stress: int = Field(6, ge=0, le=99)
    motives: Text = ""
    segments: list[SegmentPlan] = Field([], max_length=MOST_SEGMENTS)


class _Samples(Model):
    colossi: list[ColossusPlan]


@cache
def samples() -> list[ColossusPlan]:
    return load_table("colossi", _Samples).colossi


def _shared(source: _PartPlan | Adversary) -> dict[str, Any]:
    copy = source.model_copy(deep=True)
    return {field: getattr(copy, field) for field in _PartPlan.model_fields}


def _fill(part: Adversary, plan: _PartPlan) -> None:
    for field, value in _shared(plan).items():
        setattr(part, field, value)


def build_colossus(world: World, plan: ColossusPlan) -> Colossus:
    """Make a colossus, or update the one of that name. Segments that stay keep their wounds and riders."""
    if len({fold(wanted.name) for wanted in plan.segments}) < len(plan.segments):
        raise RuleError(f"Two of {plan.name}'s segments share a name. Give each its own.")
    stats = Stats(
        tier=plan.tier, major=plan.major, severe=plan.severe or 0, stress=plan.stress, motives=plan.motives
    )
    colossus = namesake(plan.name, world.all(Colossus)) or building.create_colossus(world, plan.name, stats)
    if not plan.segments and not colossus.secret:
        raise RuleError(f"{colossus.name} is on the field, so it needs at least one segment.")
    building.edit_colossus(world, colossus, stats, plan.name)
    colossus.size = plan.size
    _fill(world.need(Adversary, colossus.framework), plan)
    for old in [s for s in colossus.segments if not namesake(s.label, plan.segments)]:
        world.remove(world.need(Adversary, old.adversary))
    built = []
    for wanted in plan.segments:
        segment = namesake(wanted.name, colossus.segments) or building.add_segment(
            world, colossus, wanted.name, Stats()
        )
        building.rename_segment(world, colossus, segment, wanted.name)
        segment.climbable, segment.weak_point, segment.adjacent = wanted.climbable, wanted.weak_point, []
        body = world.need(Adversary, segment.adversary)
        body.difficulty, body.attack = wanted.difficulty, (wanted.attack or body.attack).model_copy()
        body.hp.resize(wanted.hp)
        _fill(body, wanted)
        built.append(segment)
    colossus.segments = built
    for segment, wanted in zip(built, plan.segments, strict=True):
        already = [other for other in built if other.adversary in segment.adjacent]
        building.set_adjacent(
            colossus, segment, already + [find(n, built, "segment") for n in wanted.adjacent]
        )
    return colossus


def plan_of(world: World, colossus: Colossus) -> ColossusPlan:
    framework, *bodies = parts(world, colossus)
    segments = [
        SegmentPlan(
            name=segment.label,
            difficulty=body.difficulty,
            hp=body.hp.slots,
            adjacent=[other.label for other in colossus.segments if other.adversary in segment.adjacent],
            climbable=segment.climbable,
            weak_point=segment.weak_point,
            attack=body.attack.model_copy(),
            **_shared(body),
        )
        for segment, body in zip(colossus.segments, bodies, strict=True)
    ]
    return ColossusPlan(
        name=colossus.name,
        tier=framework.tier,
        size=colossus.size,
        major=framework.major or 1,
        severe=framework.severe,
        stress=framework.stress.slots,
        motives=framework.motives,
        segments=segments,
        **_shared(framework),
    )
