"""Putting a colossus together, changing it, and bringing it onto the field."""

from dataclasses import replace
from typing import NamedTuple

from mechanics.colossus.colossus import MOST_SEGMENTS, Colossus, Segment, parts
from mechanics.colossus.fight import topple_if_spent
from mechanics.colossus.remedies import Remedy
from mechanics.core.characters.party import party_tier
from mechanics.core.creatures.creature import Track
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, AdversaryAttack
from mechanics.core.fights.bestiary import Stats, apply_stats
from mechanics.core.fights.scaling import BENCHMARKS
from mechanics.core.fights.standard import AdversaryType
from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, find, find_several, fold, namesake

_USUAL_STRESS, _USUAL_HP = 6, 4


def _part(name: str, tier: int, hp: int, stress: int) -> Adversary:
    typical = BENCHMARKS[tier]
    return Adversary(
        name=name,
        tier=tier,
        type=AdversaryType.COLOSSUS,
        difficulty=typical.difficulty,
        hp=Track(slots=hp),
        stress=Track(slots=stress),
        attack=AdversaryAttack(modifier=str(typical.modifier), damage=typical.dice),
        edible=False,
        secret=True,
    )


def _part_name(colossus: Colossus, label: str) -> str:
    name = f"{colossus.name} {label}"
    if len(name) > NAME_LENGTH:
        raise RuleError(
            f"A colossus's name and a segment's must fit in {NAME_LENGTH - 1} characters together. "
            "Shorten one."
        )
    return name


def create_colossus(world: World, name: str, stats: Stats, size: str = "") -> Colossus:
    """A framework with no segments yet, secret until it takes the field."""
    if other := namesake(name, world.all(Colossus)):
        raise RuleError(f"There is already a colossus called {other.name}. Pick another name.")
    tier = stats.tier or party_tier(world)
    # An adversary with no free HP counts as defeated, so the framework holds one that is never shown.
    framework = _part(name, tier, hp=1, stress=_USUAL_STRESS)
    if not (stats.major or stats.severe):
        stats = replace(stats, major=BENCHMARKS[tier].major)
    apply_stats(framework, stats)
    return world.add(Colossus(name=name, framework=world.add(framework).key, size=size))


def edit_colossus(world: World, colossus: Colossus, stats: Stats, name: str | None = None) -> None:
    framework, *bodies = parts(world, colossus)
    apply_stats(framework, stats)
    for body in bodies:
        body.tier = framework.tier
    if name and name != colossus.name:
        world.rename(colossus, name)
        for part in (framework, *bodies):
            part.name = ""  # a part's new name may be another's old one
        world.rename(framework, name)
        for segment, body in zip(colossus.segments, bodies, strict=True):
            world.rename(body, _part_name(colossus, segment.label))


def remove_colossus(world: World, colossus: Colossus) -> None:
    world.remove(*parts(world, colossus), colossus)


class _Called(NamedTuple):
    """A segment goes by its own name, or by its adversary's."""

    name: str
    aliases: list[str]
    segment: Segment


def _called(colossus: Colossus) -> list[_Called]:
    return [_Called(s.label, [f"{colossus.name} {s.label}"], s) for s in colossus.segments]


def find_segment(colossus: Colossus, label: str) -> Segment:
    return find(label, _called(colossus), "segment").segment


def find_segments(colossus: Colossus, typed: str) -> list[Segment]:
    if fold(typed) == "none":
        return []
    return [found.segment for found in find_several(typed, _called(colossus), "segment")]


def _check_label(colossus: Colossus, label: str, own: Segment | None = None) -> None:
    if fold(label) == "none":
        raise RuleError("“None” stands for no segment. Pick another name.")
    if (other := namesake(label, colossus.segments)) and other is not own:
        raise RuleError(f"{colossus.name} already has a segment called {other.label}. Pick another name.")


def add_segment(world: World, colossus: Colossus, label: str, stats: Stats) -> Segment:
    _check_label(colossus, label)
    if len(colossus.segments) >= MOST_SEGMENTS:
        raise RuleError(f"A colossus has room for {MOST_SEGMENTS} segments. Remove one first.")
    framework = world.need(Adversary, colossus.framework)
    body = _part(_part_name(colossus, label), framework.tier, hp=_USUAL_HP, stress=0)
    body.framework, body.secret, body.shown = framework.key, colossus.secret, framework.shown
    apply_stats(body, stats)
    segment = Segment(adversary=world.add(body).key, label=label)
    colossus.segments.append(segment)
    return segment


def rename_segment(world: World, colossus: Colossus, segment: Segment, label: str) -> None:
    _check_label(colossus, label, segment)
    world.rename(world.need(Adversary, segment.adversary), _part_name(colossus, label))
    segment.label = label


def set_adjacent(colossus: Colossus, segment: Segment, neighbors: list[Segment]) -> None:
    """Make these, and no others, adjacent to the segment, in both directions."""
    wanted = {other.adversary for other in neighbors}
    if segment.adversary in wanted:
        raise RuleError(f"{segment.label} can't be adjacent to itself. Name other segments.")
    for other in colossus.segments:
        kept = set(other.adjacent) - {segment.adversary}
        if other is segment:
            kept = wanted
        elif other.adversary in wanted:
            kept.add(segment.adversary)
        other.adjacent = [s.adversary for s in colossus.segments if s.adversary in kept]


def remove_segment(world: World, colossus: Colossus, segment: Segment) -> None:
    if len(colossus.segments) == 1 and not colossus.secret:
        raise RuleError(f"That is {colossus.name}'s last segment.", Remedy.REMOVE_COLOSSUS)
    world.remove(world.need(Adversary, segment.adversary))
    topple_if_spent(world, colossus)


def unreachable(colossus: Colossus) -> list[Segment]:
    """The segments that no climb from the ground leads to."""
    reached = {s.adversary for s in colossus.segments if s.climbable}
    for _ in colossus.segments:
        reached |= {key for s in colossus.segments if s.adversary in reached for key in s.adjacent}
    return [s for s in colossus.segments if s.adversary not in reached]


def set_secret(world: World, colossus: Colossus, secret: bool) -> None:
    if not secret and not colossus.segments:
        raise RuleError(f"{colossus.name} has no segments yet.", Remedy.ADD_SEGMENT)
    colossus.secret = secret
    for part in parts(world, colossus):
        part.secret = secret
    for segment in colossus.segments if secret else ():
        segment.riders = []


def reveal(world: World, colossus: Colossus, numbers: bool | None) -> bool:
    """It takes the field; or, if it is there already, its numbers are shown. True if they now are."""
    everything = parts(world, colossus)
    shown = (everything[0].shown or not colossus.secret) if numbers is None else numbers
    if not colossus.secret and all(part.shown == shown for part in everything):
        raise RuleError(
            f"{colossus.name} is on the field, with its numbers already {'shown' if shown else 'hidden'}."
        )
    set_secret(world, colossus, False)
    for part in everything:
        part.shown = shown
    return shown
