"""Filling an encounter's budget with adversaries that belong together."""

from mechanics.core.dice.source import Dice, choose
from mechanics.core.errors import RuleError
from mechanics.core.fights.environment import adversaries_at, environment_named
from mechanics.core.fights.standard import AdversaryType as Type
from mechanics.core.state.world import World
from mechanics.encounter.browsing import Listing, Sieve, listings
from mechanics.encounter.encounter import MOST_FOES, Encounter, add_foes
from mechanics.encounter.points import COSTS, Rank, Tally, tally

_TRIES = 12
_ENOUGH_KINDS = 3
_ONE_OF_A_KIND = (Type.LEADER, Type.SOLO)
_CHOICE = 6  # stat blocks, short of which other tiers are scaled to the party's
_MOST_WEIGHED = 150


def _rank(listing: Listing, plan: Tally) -> Rank:
    return Rank(listing.type, plan.tier, plan.party if listing.type is Type.MINION else 1)


def _fits(listing: Listing, plan: Tally) -> bool:
    """One Leader or Solo at most, and two groups of Minions."""
    rank = _rank(listing, plan)
    if listing.type in _ONE_OF_A_KIND and any(other.type in _ONE_OF_A_KIND for other in plan.ranks):
        return False
    more = plan.plus(rank)
    crowded = listing.type is Type.MINION and more.for_minions > 2
    return more.left >= 0 and not crowded and sum(rank.number for rank in more.ranks) <= MOST_FOES


def _next(dice: Dice, fitting: list[Listing], cast: list[Listing], homes: dict[str, set[str]]) -> Listing:
    """A heavy one leads. Its family follows, or else those from the same places."""
    if not cast:
        return choose(dice, [one for one in fitting if COSTS.get(one.type, 0) > 2] or fitting)
    families = {word for one in cast for word in one.name.split()[:1]}
    again = [one for one in fitting if one in cast and len(set(cast)) >= _ENOUGH_KINDS]
    family = [one for one in fitting if one.name.split()[0] in families]
    near = [one for one in fitting if homes[one.name] & homes[cast[0].name]]
    return choose(dice, again or (family if len(family) > 1 else near) or fitting)


def _pool(world: World, encounter: Encounter, sieve: Sieve, tier: int) -> list[Listing]:
    pool = [one for one in listings(world, sieve) if one.type not in (Type.SOCIAL, Type.COLOSSUS)]
    if sieve == Sieve() and (place := environment_named(world, encounter.environment)):
        native = adversaries_at(world, place)
        pool = [one for one in pool if one.name in native] or pool
    reach = next((n for n in range(3) if sum(abs(one.tier - tier) <= n for one in pool) >= _CHOICE), 3)
    pool = [one for one in pool if abs(one.tier - tier) <= reach]
    return pool[:: len(pool) // _MOST_WEIGHED + 1]


def fill_budget(world: World, encounter: Encounter, sieve: Sieve) -> None:
    """It keeps what is there, never overspends, and comes as close as it can in a few tries."""
    start = tally(world, encounter)
    if start.left < 1:
        raise RuleError(f"{encounter.name} has no Battle Points left to spend.")
    pool, present = _pool(world, encounter, sieve, start.tier), {group.name for group in encounter.groups}
    there = [one for one in listings(world, Sieve()) if one.name in present] if present else []
    homes, tries = {one.name: set(one.habitats) for one in (*pool, *there)}, []
    for _ in range(_TRIES):
        plan, added = start, list[Listing]()
        while plan.left and (fitting := [one for one in pool if _fits(one, plan)]):
            world.pause()
            added.append(_next(world.screened_dice, fitting, there + added, homes))
            plan = plan.plus(_rank(added[-1], plan))
        tries.append((plan.left, added))
        if not plan.left:
            break
    if not (best := min(tries, key=lambda tried: tried[0])[1]):
        raise RuleError("No stat block like that fits what is left of the budget.")
    for one in best:
        add_foes(world, encounter, one.name, _rank(one, start).number, start.tier)
