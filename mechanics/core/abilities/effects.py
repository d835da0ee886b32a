"""What an ability can do, and the rules that say when. Each effect is known by its first field."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, Union

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, TypeAdapter, model_validator

from mechanics.core.abilities.changes import Amend, Change, Deal, Take
from mechanics.core.abilities.terms import (
    ANYTIME,
    FREE,
    OF_THE_BEARER,
    ONE_OR_MORE,
    Amount,
    Cost,
    DamageText,
    Edge,
    Given,
    Names,
    Per,
    Small,
    Term,
    Traits,
    When,
    Whom,
    Whose,
    Words,
)
from mechanics.core.stats import Modifier, Modifiers, Trait, Until
from mechanics.core.text import Name

Ending = Literal[
    "next roll",
    "next attack",
    "spotlight",
    "success",
    "roll with hope",
    "roll with fear",
    "any roll with hope",
    "any roll with fear",
    "damaged",
    "clears hp",
    "clears stress",
    "source spotlight",
    "source damaged",
    "source major",
    "source severe",
    "source defeated",
    "next reaction",
    "next hit",
    "next damage",
    "deals severe",
    "attacked",
    "is hit",
    "marks hp",
    "defeated",
    "long rest",
    "session",
    "source rest",
]
Picks = Literal["one", "several", "ally", "allies"]
Count = Literal["kin", "stress", "fear", "tokens", "hope", "armor"]


class Step(Term):
    """An effect that happens once."""

    to: Whom = Whom.TARGET


class OwnStep(Step):
    to: Whom = Whom.SELF


class Attack(Step):
    attack: Literal["standard", "roll"]  # "roll" deals only what `hit` says
    edge: Edge | None = None
    modifier: Modifier | None = None  # in place of its own
    plus: Modifier = 0
    extra: Amount = "0"  # on a standard attack's damage
    times: Amount = "1"
    combine: bool = False
    hit: "Effects" = []
    miss: "Effects" = []


class Call(Step):
    call: Traits  # the best of them counts; with none, the player picks
    difficulty: Small | None = None
    action: bool = False
    edge: Edge | None = None
    fail: "Effects" = []
    success: "Effects" = []


class Try(Step):
    """A character's own roll."""

    attempt: Annotated[list[Literal["spellcast", "weapon"] | Trait], ONE_OR_MORE]  # the best of them counts
    difficulty: Small | None = None  # in place of each target's
    reaction: bool = False
    edge: Edge | None = None
    plus: Amount = "0"
    success: "Effects" = []
    fail: "Effects" = []


class Damage(Step):
    damage: DamageText
    half: bool = False
    times: Amount = "1"
    wounded: "Effects" = []


class Mark(Step):
    mark: Literal["hp", "stress", "armor"]
    amount: Amount = "1"
    otherwise: "Effects" = []


class Clear(OwnStep):
    clear: Literal["hp", "stress", "armor"]
    amount: Amount = "1"


class LoseHope(Step):
    lose_hope: Amount
    otherwise: "Effects" = []


class GainHope(Step):
    gain_hope: Amount


class GainFear(OwnStep):
    gain_fear: Amount


class LoseFear(OwnStep):
    lose_fear: Amount


class Impose(Step):
    condition: Name
    counts_as: Annotated[list[Literal["hidden", "restrained", "vulnerable"]], ONE_OR_MORE] = []
    until: Until = Until.TEMPORARY
    cure: Name = ""
    escape: Traits = []
    difficulty: Small | None = None
    ends: Annotated[list[Ending], ONE_OR_MORE] = []
    modifiers: Modifiers = {}
    stacks: Amount = "0"  # tokens that each imposing adds
    rules: list["Rule"] = Field([], max_length=8)
    group: Name = ""  # its imposer keeps up only one of these at a time

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, fields: Any) -> Any:
        """`gives` is short for the rules that make those changes, with no tests."""
        if not isinstance(fields, dict) or not isinstance(gives := fields.get("gives"), list):
            return fields
        times = {"deal": When.DEALING_DAMAGE, "take": When.TAKING_DAMAGE}
        rules = [{"when": times.get(_tag(change) or "", When.ALWAYS), "do": [change]} for change in gives]
        return {k: v for k, v in fields.items() if k != "gives"} | {
            "rules": [*rules, *fields.get("rules", [])]
        }

    @model_validator(mode="after")
    def _cured_somehow(self) -> Self:
        if (self.until is Until.CURE) != bool(self.cure):
            raise ValueError("“cure” and “until: cure” go together")
        return self


class End(OwnStep):
    end: Names  # conditions, or "this", "all" or "newest"
    mine: bool = False  # only those that it imposed


class AddTokens(OwnStep):
    add_tokens: Amount
    most: Amount = "99"


class RemoveTokens(OwnStep):
    remove_tokens: Amount


class Start(Step):
    countdown: Name
    start: Amount
    ticks: Literal["by rule", "standard", "progress", "consequence", "long-term"] = "by rule"
    loop: Literal["same", "increasing", "decreasing"] | None = None


class Tick(OwnStep):
    tick: Name
    amount: Amount = "1"
    up: bool = False


class Stop(OwnStep):
    stop: Name


class Summon(OwnStep):
    summon: Name
    amount: Amount = "1"
    spotlit: bool = False


class Spotlight(OwnStep):
    spotlight: Literal[True]


class Leave(OwnStep):
    leave: Literal[True]


class DeathMove(Step):
    death_move: Literal[True]


class Soften(OwnStep):
    soften: Amount  # HP taken back from the latest hit


class Regain(OwnStep):
    regain: Name  # a use of that ability, or of "this"


class Gold(OwnStep):
    gain_gold: Amount  # handfuls


class Give(OwnStep):
    give: Name  # an item
    amount: Amount = "1"


class Vault(OwnStep):
    vault: Literal["this", "picked"]


class Recall(OwnStep):
    recall: Literal["picked"]
    swap: Name = ""  # the card that makes room, once its player has said which


class Become(OwnStep):
    become: Literal["picked", "none"]  # a beastform


class Hone(OwnStep):
    hone: Amount  # on the picked Experience, for good


class Move(Step):
    move: Words  # follows the target's name


class Say(OwnStep):
    say: Words


class Check(Step):
    check: Given
    then: "Effects" = []
    otherwise: "Effects" = []


def _faces(results: Any) -> Any:
    if not isinstance(results, dict):
        return results
    if not all(re.fullmatch("[0-9]{1,3}(-[0-9]{1,3})?", str(span)) for span in results):
        raise ValueError("A result is a number or a span, like 4-6")
    return {str(span): effects for span, effects in results.items()}


class Chance(Step):
    roll: Amount
    results: Annotated[dict[str, "Effects"], BeforeValidator(_faces)]
    each: bool = False  # every die has its own result


class Choose(Step):
    choose: dict[Annotated[Name, Field(max_length=60)], "Effects"] = Field(min_length=2, max_length=12)
    by: Literal["gm", "target"] = "gm"


class Perhaps(Step):
    offer: Annotated[Name, Field(max_length=60)]
    cost: Cost = FREE
    targets: Picks | None = None
    most: Amount = "all"
    count: Count | None = None
    then: "Effects"


_STEPS = (
    *(Attack, Call, Damage, Mark, Clear, LoseHope, GainHope, GainFear, LoseFear, Impose, End, AddTokens),
    *(
        RemoveTokens,
        Start,
        Tick,
        Stop,
        Summon,
        Spotlight,
        Leave,
        DeathMove,
        Move,
        Say,
        Check,
        Chance,
        Choose,
        Perhaps,
    ),
    *(Try, Soften, Regain, Gold, Give, Vault, Recall, Become, Hone),
)
_ALL: list[type[Term]] = [*_STEPS, *Change.__subclasses__()]
EFFECTS = {next(field for field in cls.model_fields if field != "to"): cls for cls in _ALL}
_TAGS = {cls: tag for tag, cls in EFFECTS.items()}


def _tag(effect: Any) -> str | None:
    if isinstance(effect, dict):
        return next((field for field in effect if field in EFFECTS), None)
    return _TAGS.get(type(effect))


@cache
def _reader() -> TypeAdapter[Any]:
    members = (Annotated[cls, Tag(tag)] for tag, cls in EFFECTS.items())
    union: Any = Annotated[Union[*members], Discriminator(_tag)]
    return TypeAdapter(union)


if TYPE_CHECKING:
    Effect = Step | Change
else:
    # Read through one shared union. Written in place, every model that can hold a rule would copy it.
    Effect = Annotated[Any, AfterValidator(lambda effect: _reader().validate_python(effect))]
Effects = Annotated[list[Effect], Field(max_length=20)]


class Rule(Term):
    when: Annotated[list[When], ONE_OR_MORE] = [When.USED]
    whose: Whose = Whose.SELF
    given: Given = ANYTIME
    cost: Cost = FREE
    optional: bool = False
    uses: Small = 0
    per: Per = Per.SCENE
    targets: Picks | None = None
    most: Amount = "all"
    count: Count | None = None  # a number to pick, up to that many
    up_to: Amount = "all"  # and no more than this
    picks: Literal["beastform", "card", "vaulted card", "experience"] | None = None
    pile: Name = ""  # a character's tokens go by this name, or else by the ability's
    do: Effects = []

    @model_validator(mode="after")
    def _at_the_right_time(self) -> Self:
        for effect in self.do:
            if isinstance(effect, Deal | Take):
                fits = [When.DEALING_DAMAGE if isinstance(effect, Deal) else When.TAKING_DAMAGE]
            elif isinstance(effect, Amend):
                fits = [When.BEING_HIT if When.BEING_HIT in self.when else When.ROLLING]
            elif isinstance(effect, Change):
                fits = [When.ALWAYS]
            else:
                fits = [when for when in self.when if when is not When.ALWAYS]
            if self.when != fits:
                raise ValueError(f"“{_tag(effect)}” does not go with “when: {self.when[0]}”")
        if any(isinstance(inner, Change) for effect in self.do for inner in within(effect)):
            raise ValueError("A change to rolls or damage goes directly under a rule's “do”")
        return self

    @property
    def is_a_choice(self) -> bool:
        return bool(
            self.optional
            or self.cost.model_fields_set
            or self.given.ask
            or self.targets
            or self.count
            or self.picks
        )

    @property
    def is_constant(self) -> bool:
        return (
            self.when == [When.ALWAYS]
            and self.whose is Whose.SELF
            and self.given.model_fields_set <= OF_THE_BEARER
        )

    @property
    def raises_the_fallen(self) -> bool:
        """Whether it is meant for defeated allies too."""
        return any(
            isinstance(effect, Clear) and effect.clear == "hp" and effect.to is Whom.TARGET
            for effect in self.do
        )


def branches(effect: Effect) -> Iterator[list[Effect]]:
    """A condition's own rules are not among them."""
    for held in vars(effect).values():
        for branch in held.values() if isinstance(held, dict) else [held]:
            if isinstance(branch, list) and branch and isinstance(branch[0], Step | Change):
                yield branch


def within(effect: Effect) -> Iterator[Effect]:
    return every_effect(chain.from_iterable(branches(effect)))


def every_effect(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Each one, followed by all that its branches hold."""
    for effect in effects:
        yield effect
        yield from within(effect)


def softens(rule: Rule) -> bool:
    return any(isinstance(effect, Soften) for effect in every_effect(rule.do))
