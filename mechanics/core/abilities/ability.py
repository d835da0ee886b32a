"""An ability, and the built-in ones that campaigns refer to by id."""

from enum import StrEnum
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, Field

from mechanics.core.abilities.effects import Rule
from mechanics.core.abilities.terms import DamageText, Words
from mechanics.core.state.tables import load_yaml
from mechanics.core.text import Name


class Kind(StrEnum):
    PASSIVE = "passive"
    ACTION = "action"
    REACTION = "reaction"
    EVOLUTION = "evolution"


class Ability(Rule):
    """Most are a single rule, so an ability is written as its first."""

    kind: Kind = Kind.PASSIVE
    like: Name = ""  # the id of a stock ability, whose rules it has too
    amount: DamageText = "0"  # what those rules call {amount}
    also: list[Rule] = Field([], max_length=10)
    amounts: list[DamageText] = Field([], max_length=4)  # in place of `amount`, by its bearer's tier
    improves: Name = ""  # another ability of theirs, which takes this one's `amount` and `uses`
    replaces: Name = ""
    strike: bool = False  # the attack that they make when they name no weapon
    note: Words = ""  # what only the fiction decides
    manual: Words = ""  # what the rules here leave for the GM to do by hand

    @property
    def rules(self) -> list[Rule]:
        """Buttons refer to a rule by its place here."""
        shared = stock()[self.like].rules if self.like else []
        if self.improves:
            return list(self.also)
        own = bool(self.do) or self.is_a_choice or (self.kind is not Kind.PASSIVE and not shared + self.also)
        return [*[self] * own, *self.also, *shared]


@cache
def stock() -> dict[str, Ability]:
    """Those that many things share. Campaigns store these ids, so none may be renamed."""
    return {id: Ability.model_validate(data) for id, data in load_yaml("abilities.yaml").items()}


def _in_stock(id: str) -> str:
    if id not in stock():
        raise ValueError(f"There is no ability {id}")
    return id


StockId = Annotated[str, AfterValidator(_in_stock)]
