"""Fighting a colossus: climbing it, the spotlight, and bringing it down."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechanics.colossus.colossus import Colossus, Segment, part_of
from mechanics.colossus.power import count_defeat
from mechanics.colossus.remedies import Remedy
from mechanics.core.abilities.ability import Kind
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.party import present
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_mobile
from mechanics.core.fights.adversary import Adversary, Combatant, segments_of
from mechanics.core.fights.damage import Hit
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.fights.targeting import Aim
from mechanics.core.state.world import Alert, World
from mechanics.core.text import listed


@dataclass(frozen=True)
class MayReact(Alert):
    hit: Hit
    reactions: list[AdversaryFeature]


@dataclass(frozen=True)
class Toppled(About):
    pass


def in_the_field(world: World) -> list[Colossus]:
    return [colossus for colossus in world.known(Colossus) if not colossus.defeated]


def require_part(world: World, part: Adversary) -> tuple[Colossus, Segment | None]:
    found = part_of(world, part)
    if found is None:
        raise RuleError(f"{part.name} is not part of a colossus.")
    if found[0].defeated:
        raise RuleError(f"{found[0].name} has been defeated.")
    return found


def require_segment(world: World, part: Adversary) -> tuple[Colossus, Segment]:
    colossus, segment = require_part(world, part)
    if segment is None:
        raise RuleError(f"Name one of {colossus.name}'s segments.")
    return colossus, segment


def perch_of(world: World, character: Character) -> Segment | None:
    segments = (segment for colossus in world.all(Colossus) for segment in colossus.segments)
    return next((segment for segment in segments if character.key in segment.riders), None)


def riders_of(world: World, segment: Segment) -> list[Character]:
    """A campaign saved in format 1 may still list someone who has left the party."""
    return present(world, segment.riders) if segment.riders else []


def put_on(world: World, character: Character, segment: Segment | None) -> None:
    if segment and world.need(Adversary, segment.adversary).secret:
        raise RuleError("Nobody can stand on a colossus that is still secret.", Remedy.REVEAL)
    if perch := perch_of(world, character):
        perch.riders.remove(character.key)
    if segment:
        segment.riders.append(character.key)


def ways_from(colossus: Colossus, perch: Segment | None) -> list[Segment]:
    """Where one can go from a segment, or from the ground."""
    return [s for s in colossus.segments if (s.adversary in perch.adjacent if perch else s.climbable)]


def require_landing(world: World, character: Character, part: Adversary) -> tuple[Colossus, Segment]:
    """Check any move onto a segment."""
    colossus, segment = require_segment(world, part)
    require_mobile(world, character)
    if perch_of(world, character) is segment:
        raise RuleError(f"{character.name} is already there.")
    return colossus, segment


def needs_a_leap(world: World, character: Character, part: Adversary) -> bool:
    """Check a climb onto a segment, and say whether it takes an action roll."""
    colossus, segment = require_landing(world, character, part)
    perch = perch_of(world, character)
    ways = ways_from(colossus, perch)
    start = f"the {perch.label}" if perch else "the ground"
    onward = f"Try the {listed((way.label for way in ways), 'or')}." if ways else "No segment can."
    world.limit(
        any(way is segment for way in ways), f"The {segment.label} can't be reached from {start}. {onward}"
    )
    return perch is not None


def require_change(world: World, part: Adversary, broken: bool) -> Segment:
    _, segment = require_segment(world, part)
    if part.defeated:
        raise RuleError(f"{part.name} is Destroyed, which is past breaking or mending.", Remedy.CLEAR_HP)
    if segment.broken == broken:
        raise RuleError(f"{part.name} is {'already' if broken else 'not'} Broken.")
    return segment


def set_broken(world: World, part: Adversary, broken: bool) -> None:
    require_change(world, part, broken).broken = broken


def add_footing(world: World, attacker: Character, aims: Sequence[Aim]) -> None:
    perch = perch_of(world, attacker) if aims else None
    for target, plan in aims:
        if perch and target.key == perch.adversary:
            plan.advantages.append(f"standing on the {perch.label}")


def require_working(world: World, part: Adversary) -> None:
    """For any adversary to act."""
    found = part_of(world, part)
    if found and found[0].defeated:
        raise RuleError(f"{found[0].name} has been defeated.")
    if part.defeated and found:
        raise RuleError(f"{part.name} is Destroyed, and can't use any of its features.")
    if part.defeated:
        raise RuleError(f"{part.name} is defeated. Clear some of its HP if it rises again.")
    if found and found[1]:
        world.limit(
            not found[1].broken, f"{part.name} is Broken, and can't act or react.", Remedy.MEND_SEGMENT
        )


def require_reach(world: World, part: Adversary, targets: Sequence[Combatant]) -> None:
    if (found := part_of(world, part)) and (segment := found[1]):
        riding = [target.name for target in targets if target.key in segment.riders]
        world.limit(
            not riding, f"{part.name} can't use its standard attack on {listed(riding)}, who stands on it."
        )


def require_actor(world: World, part: Adversary) -> None:
    require_part(world, part)
    require_working(world, part)


def _reactions(part: Adversary) -> list[AdversaryFeature]:
    """Those that are only text, and so can't tell for themselves whether they are triggered."""
    return [feature for feature in part.features if feature.kind is Kind.REACTION and not feature.runs]


def after_hit(world: World, hit: Hit, part: Adversary) -> None:
    found = part_of(world, part)
    if not found or not hit.marked or _spent(world, found[0]) or not (segment := found[1]):
        return
    own = [] if segment.broken or part.defeated else _reactions(part)
    if reactions := _reactions(world.need(Adversary, found[0].framework)) + own:
        world.report(MayReact(hit, reactions))


def after_destruction(world: World, part: Adversary) -> None:
    if found := part_of(world, part):
        topple_if_spent(world, found[0])


def _spent(world: World, colossus: Colossus) -> bool:
    """Whether a weak point, or every segment, is Destroyed."""
    lost = [s for s in colossus.segments if world.need(Adversary, s.adversary).defeated]
    return bool(lost) and (lost == colossus.segments or any(s.weak_point for s in lost))


def topple_if_spent(world: World, colossus: Colossus) -> None:
    if not colossus.defeated and _spent(world, colossus):
        defeat(world, colossus)


def defeat(world: World, colossus: Colossus) -> None:
    if colossus.defeated:
        raise RuleError(f"{colossus.name} has already been defeated.")
    colossus.defeated = True
    framework = world.need(Adversary, colossus.framework)
    for part in (framework, *segments_of(world, framework)):
        part.hp.marked = part.hp.slots
    for segment in colossus.segments:
        segment.riders = []
    world.report(Toppled(framework))
    if not colossus.final:
        count_defeat(world)
