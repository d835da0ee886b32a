"""Battle Points: a fight's budget, and what its adversaries cost."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from mechanics.core.characters.party import party, party_tier
from mechanics.core.fights.bestiary import stat_block
from mechanics.core.fights.standard import AdversaryType as Type
from mechanics.core.state.world import World
from mechanics.encounter.encounter import Encounter, Pitch

USUAL_PARTY = 4  # until there are characters
COSTS = {
    **dict.fromkeys((Type.SOCIAL, Type.SUPPORT), 1),
    **dict.fromkeys((Type.HORDE, Type.RANGED, Type.SKULK, Type.STANDARD), 2),
    Type.LEADER: 3,
    Type.BRUISER: 4,
    **dict.fromkeys((Type.SOLO, Type.COLOSSUS), 5),
}
_SOLOS = (Type.SOLO, Type.COLOSSUS)
_HEAVY = (Type.BRUISER, Type.HORDE, Type.LEADER, *_SOLOS)


class Adjustment(StrEnum):
    EASIER = "an easier or shorter fight"
    SOLOS = "two or more Solos"
    FIERCE = "extra damage"
    LOWER_TIER = "a lower tier"
    LIGHT = "no Bruiser, Horde, Leader or Solo"
    HARDER = "a harder or longer fight"

    @property
    def points(self) -> int:
        return _POINTS[self]


_POINTS = dict(zip(Adjustment, (-1, -2, -2, 1, 1, 2), strict=True))


class Rank(NamedTuple):
    """Some like adversaries, as far as Battle Points care."""

    type: Type
    tier: int
    number: int


class Tally(NamedTuple):
    party: int
    tier: int
    pitch: Pitch
    fierce: bool
    ranks: Sequence[Rank]

    def _how_many(self, *types: Type) -> int:
        return sum(rank.number for rank in self.ranks if rank.type in types)

    @property
    def base(self) -> int:
        return 3 * self.party + 2

    @property
    def adjustments(self) -> list[Adjustment]:
        holds = {
            Adjustment.EASIER: self.pitch is Pitch.EASIER,
            Adjustment.SOLOS: self._how_many(*_SOLOS) > 1,
            Adjustment.FIERCE: self.fierce,
            Adjustment.LOWER_TIER: any(rank.tier < self.tier for rank in self.ranks),
            Adjustment.LIGHT: bool(self.ranks) and not self._how_many(*_HEAVY),
            Adjustment.HARDER: self.pitch is Pitch.HARDER,
        }
        return [adjustment for adjustment, so in holds.items() if so]

    @property
    def budget(self) -> int:
        return self.base + sum(adjustment.points for adjustment in self.adjustments)

    @property
    def for_minions(self) -> int:
        """Minions of all kinds are counted together, and a part of a group costs as a whole one."""
        return -(-self._how_many(Type.MINION) // self.party)

    @property
    def spent(self) -> int:
        return self.for_minions + sum(COSTS.get(rank.type, 0) * rank.number for rank in self.ranks)

    @property
    def left(self) -> int:
        return self.budget - self.spent

    def plus(self, rank: Rank) -> "Tally":
        return self._replace(ranks=[*self.ranks, rank])


def tally(world: World, encounter: Encounter) -> Tally:
    blocks = ((group, stat_block(world, group.name)) for group in encounter.groups)
    ranks = [Rank(block.type, group.tier or block.tier, group.count) for group, block in blocks if block]
    size = encounter.party or len(party(world)) or USUAL_PARTY
    return Tally(size, party_tier(world), encounter.pitch, encounter.fierce, ranks)
