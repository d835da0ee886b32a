"""The meal on the fire."""

from enum import StrEnum
from typing import ClassVar

from pydantic import Field

from mechanics.core.state.entities import Entity, Key, Model
from mechanics.feast.flavors import Profile, combined, flavor_pool
from mechanics.feast.ingredients import Ingredient, Special
from mechanics.feast.remedies import Remedy

MOST_DICE = 100
SPICY_FROM = 8


class Stage(StrEnum):
    FILLING = "filling"
    COOKING = "cooking"
    SERVED = "served"
    CLEARED = "cleared"


class Contribution(Model):
    ingredient: Ingredient
    giver: Key | None = None


class CookingRoll(Model):
    dice: list[tuple[int, int]]  # sides and face
    sets: list[int]  # the face of each
    discarded: int | None = None  # sides
    token: bool = False

    @property
    def owes_discard(self) -> bool:
        return not self.sets and self.discarded is None and not self.token


class Portion(Model):
    hp: int = Field(0, ge=0)
    stress: int = Field(0, ge=0)
    hope: int = Field(0, ge=0)


class Meal(Entity, kind="meal"):
    personal: ClassVar[tuple[str, ...]] = ("contributions", "diners", "eaten")
    unique_names: ClassVar[bool] = False
    gone: ClassVar[str] = "That meal is over."
    gone_remedy: ClassVar[Remedy] = Remedy.START_ANOTHER_MEAL

    opener: int
    chef: Key | None = None  # None while the GM cooks
    stage: Stage = Stage.FILLING
    contributions: list[Contribution] = Field([], max_length=MOST_DICE)
    diners: list[Key] = []
    pool: list[int] = []  # the dice still to cook, by sides
    tokens: int = Field(0, ge=0)
    rolls: list[CookingRoll] = []
    last_drop: tuple[int, int] | None = None  # sides and face
    rating: int | None = Field(None, ge=0, le=9999)
    recipe: Key | None = None
    eaten: dict[Key, Portion] = {}

    @property
    def ingredients(self) -> list[Ingredient]:
        return [contribution.ingredient for contribution in self.contributions]

    @property
    def profile(self) -> Profile:
        return combined(ingredient.flavors for ingredient in self.ingredients)

    @property
    def cookable(self) -> bool:
        """A lone die has nothing to match, and is rolled only for Last Drop."""
        return len(flavor_pool(self.profile)) > 1 or self.has(Special.LAST_DROP)

    @property
    def sets(self) -> list[int]:
        return [face for roll in self.rolls for face in roll.sets]

    @property
    def owes_discard(self) -> bool:
        return self.stage is Stage.COOKING and bool(self.rolls) and self.rolls[-1].owes_discard

    @property
    def too_spicy(self) -> bool:
        return self.has(Special.SPICY) and any(face >= SPICY_FROM for face in self.sets)

    def has(self, feature: Special) -> bool:
        return any(ingredient.feature is feature for ingredient in self.ingredients)
