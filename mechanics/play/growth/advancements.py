"""The advancements, their slots, and which of them a character may still take."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from mechanics.core.characters.character import MOST_SLOTS, Character
from mechanics.core.characters.growth import Growth
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.stats import Trait, tier_of

EACH_LEVEL = 2


class Advancement(StrEnum):
    TRAITS = "+1 to two traits"
    HP = "+1 HP slot"
    STRESS = "+1 Stress slot"
    EXPERIENCES = "+1 to two Experiences"
    CARD = "An extra domain card"
    EVASION = "+1 Evasion"
    DIE = "A larger class die"
    SUBCLASS = "The next subclass card"
    PROFICIENCY = "+1 Proficiency"
    MULTICLASS = "A second class"


class Terms(NamedTuple):
    times: int  # in each tier
    from_tier: int = 2
    cost: int = 1


TERMS = {
    Advancement.TRAITS: Terms(3),
    Advancement.HP: Terms(2),
    Advancement.STRESS: Terms(2),
    Advancement.EXPERIENCES: Terms(1),
    Advancement.CARD: Terms(1),
    Advancement.EVASION: Terms(1),
    Advancement.DIE: Terms(1),
    Advancement.SUBCLASS: Terms(1, from_tier=3),
    Advancement.PROFICIENCY: Terms(1, from_tier=3, cost=2),
    Advancement.MULTICLASS: Terms(1, from_tier=3, cost=2),
}


def opens_tier(level: int) -> bool:
    return tier_of(level) > tier_of(level - 1)


def marked_traits(growth: Growth, level: int) -> list[Trait]:
    """Each new tier clears them."""
    return [trait for past in growth.levels if tier_of(past.level) == tier_of(level) for trait in past.traits]


def growing_die(character: Character) -> str:
    """The pile that holds its size, if a class of theirs has one."""
    return next((perk.lore.grows for perk in character.perks_of(Sort.CLASS) if perk.lore.grows), "")


def upgradable(character: Character, pending: Sequence[str] = ()) -> list[tuple[Perk, int]]:
    """Each subclass that has a further card, with that card's stage."""
    stages = ((perk, perk.stage + 1 + pending.count(perk.name)) for perk in character.perks_of(Sort.SUBCLASS))
    return [(perk, stage) for perk, stage in stages if stage <= 3]


def times_left(
    character: Character, growth: Growth, level: int, pending: Sequence[Advancement]
) -> dict[Advancement, int]:
    """Slots of lower tiers stay open. `pending` holds what has been picked for this level."""
    taken = [name for past in growth.levels for name in past.advancements] + list(pending)
    tiers = {kind: max(0, tier_of(level) + 1 - terms.from_tier) for kind, terms in TERMS.items()}
    left = {kind: terms.times * tiers[kind] - taken.count(kind) for kind, terms in TERMS.items()}
    # These two cross each other out within a tier. The sheet is counted, since it may predate the record.
    second_classes = len(character.perks_of(Sort.CLASS)[1:])
    upgrades = sum(perk.stage - 1 for perk in character.perks_of(Sort.SUBCLASS))
    shared = tiers[Advancement.SUBCLASS] - second_classes - upgrades - pending.count(Advancement.SUBCLASS)
    left[Advancement.SUBCLASS], left[Advancement.MULTICLASS] = shared, min(shared, 1 - second_classes)
    for kind, track in ((Advancement.HP, character.hp), (Advancement.STRESS, character.stress)):
        left[kind] = min(left[kind], MOST_SLOTS - track.slots - pending.count(kind))
    budget = EACH_LEVEL - sum(TERMS[kind].cost for kind in pending)
    return {kind: times for kind, times in left.items() if times > 0 and TERMS[kind].cost <= budget}
