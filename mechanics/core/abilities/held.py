"""An ability in someone's hands, and the moment at which it is tried."""

from typing import Annotated, Any, NamedTuple

from pydantic import Field

from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.effects import End, Ending, Rule
from mechanics.core.abilities.terms import Given, Per, When, Whose
from mechanics.core.state.entities import Model
from mechanics.core.stats import DamageType, Trait
from mechanics.core.text import Name

UNARMED = "Unarmed"


class Held(NamedTuple):
    name: str  # as the table sees it
    ability: Ability
    giver: Any = None  # the feature or condition
    item: Any = None  # the gear that has that feature
    own_amount: str = ""

    @property
    def amount(self) -> str:
        return self.own_amount or self.ability.amount


class Moment(Model):
    """What is going on, as far as a rule's tests and amounts care."""

    attack: bool = False
    standard: bool = False
    result: list[str] = Field(default_factory=list)
    trait: Trait | None = None
    weapon: str = ""
    primary: bool = False
    melee: bool = False
    declared: list[str] = Field(default_factory=list)
    practice: bool = False
    blight: bool = False
    types: list[DamageType] = Field(default_factory=list)
    damage: int = 0
    severity: int = 0
    marked: int = 0
    softenable: str = ""  # a hit that an Armor Slot may yet lower
    countdown: str = ""
    rest: str = ""
    count: int = 1
    last: int = 0
    missed: bool = False  # it is about those whom the roll failed against
    spell: bool = False
    reaction: bool = False
    experience: bool = False
    consumable: bool = False
    total: int = 0  # of the roll
    hope_die: int = 0
    fear_die: int = 0
    choice: str = ""  # what was picked
    picked: int = 0  # its level

    @property
    def armed(self) -> bool:
        """Whether it is an attack with a weapon, or with a strike that stands for one."""
        return not self.spell and (self.primary or self.weapon not in ("", UNARMED))

    def but(self, **changes: Any) -> "Moment":
        return self.quick_copy(changes)


NO_MOMENT = Moment()  # shared, since a moment is only ever copied


class Usage(Model):
    """All that using abilities leaves on a creature."""

    tokens: int = 0
    spent: dict[Per, dict[str, int]] = {}
    switches: list[str] = []
    piles: dict[Name, Annotated[int, Field(ge=0, le=999)]] = Field({}, max_length=60)  # a character's tokens


def _ends(when: When, whose: Whose = Whose.SELF, **given: Any) -> Rule:
    return Rule(when=[when], whose=whose, given=Given(**given), do=[End(end=["this"])])


ENDINGS: dict[Ending, Rule] = {
    "next roll": _ends(When.ROLLS),
    "next attack": _ends(When.ATTACKS),
    "spotlight": _ends(When.SPOTLIGHT),
    "success": _ends(When.ROLLS, result="success"),
    "roll with hope": _ends(When.ROLLS, result="hope"),
    "roll with fear": _ends(When.ROLLS, result="fear"),
    "any roll with hope": _ends(When.ROLLS, Whose.PC, result="hope"),
    "any roll with fear": _ends(When.ROLLS, Whose.PC, result="fear"),
    "damaged": _ends(When.DAMAGED),
    "clears hp": _ends(When.CLEARS_HP),
    "clears stress": _ends(When.CLEARS_STRESS),
    "source spotlight": _ends(When.SPOTLIGHT, Whose.SOURCE),
    "source damaged": _ends(When.DAMAGED, Whose.SOURCE),
    "source major": _ends(When.DAMAGED, Whose.SOURCE, severity="major"),
    "source severe": _ends(When.DAMAGED, Whose.SOURCE, severity="severe"),
    "source defeated": _ends(When.DEFEATED, Whose.SOURCE),
    "next reaction": _ends(When.REACTS),
    "next hit": _ends(When.HITS),
    "next damage": _ends(When.DEALS_DAMAGE),
    "deals severe": _ends(When.DEALS_DAMAGE, severity="severe"),
    "attacked": _ends(When.ATTACKED),
    "is hit": _ends(When.IS_HIT),
    "marks hp": _ends(When.MARKS_HP),
    "defeated": _ends(When.DEFEATED),
    "long rest": _ends(When.RESTS, rest="long"),
    "session": _ends(When.SESSION_ENDS),
    "source rest": _ends(When.RESTS, Whose.SOURCE),
}
