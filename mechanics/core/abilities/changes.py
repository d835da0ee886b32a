"""Effects that change a plan for a roll, for damage or for a hit, or that simply hold while they apply."""

from typing import Annotated, Literal

from mechanics.core.abilities.terms import ONE_OR_MORE, Amount, DamageText, Edge, Names, Term
from mechanics.core.stats import DamageType, Stat, Trait

Rolls = Literal["attacks", "actions", "reactions", "all", "attacks against", "rolls against"]
Barred = Literal[
    "move", "act", "gain hope", "spend hope", "clear hp", "clear stress", "use armor", "cast", "use weapons"
]
OnASheet = (
    Literal["thresholds", "traits", "hp slots", "stress slots", "hope slots", "loadout", "moves"]
    | Stat
    | Trait
)


class Change(Term):
    pass


class Raise(Change):
    bonus: Literal["difficulty", "attacks", "actions", "reactions", "all", "spellcast"] | OnASheet
    amount: Amount


class Tilt(Change):
    edge: Edge
    rolls: Rolls


class DualityDie(Change):
    die: Literal["hope", "fear", "help"]
    sides: Literal[4, 6, 8, 10, 12, 20]


class Critical(Change):
    critical_from: Literal[15, 16, 17, 18, 19]


class Resist(Change):
    resist: Annotated[list[DamageType], ONE_OR_MORE]


class Immune(Change):
    immune: Annotated[list[DamageType], ONE_OR_MORE]


class Shrug(Change):
    shrugs: Names  # conditions, or "all"


class Cannot(Change):
    cannot: Annotated[list[Barred], ONE_OR_MORE]


class Spotlights(Change):
    spotlights: Amount


class Toll(Change):
    toll: Amount  # Fear to spotlight it at all


class Overflow(Change):
    overflow: Amount  # damage that fells one more Minion


class Reach(Change):
    reach: Amount  # targets of one attack


class Ammo(Change):
    ammo: Amount


class Rope(Change):
    rope: Literal[True]


class Returns(Change):
    returns: Literal[True]  # a thrown weapon


class Bite(Change):
    curse: Literal["vampire", "wolf"]


class Casts(Change):
    casts: Literal["habitat"]


class Deal(Change):
    deal: Literal[
        "more", "less", "instead", "half", "double", "direct", "mixed", "extra die", "hp more",
        "proficiency", "exploding", "reroll", "ones", "die", "best die", "combo",
    ]  # fmt: skip
    amount: DamageText = "1"


class Amend(Change):
    """A change to a roll that has been thrown."""

    amend: Literal[
        "add", "reroll", "reroll hope", "reroll fear", "advantage", "disadvantage", "swap",
        "succeed", "miss", "critical", "with hope", "with fear",
    ]  # fmt: skip
    amount: Amount = "1"


class Take(Change):
    take: Literal["less", "more", "half", "double", "nothing", "hp more", "hp fewer", "over"]
    amount: Amount = "1"
