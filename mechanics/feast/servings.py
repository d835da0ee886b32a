"""Finding an ingredient by what people type, where two of one name may differ in flavor."""

from collections.abc import Iterable
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.text import NAME_LENGTH, find, find_several, listed, namesake, spelling
from mechanics.feast.flavors import flavor_words
from mechanics.feast.ingredients import Ingredient


class _Label(NamedTuple):
    name: str
    ingredient: Ingredient


def in_full(ingredient: Ingredient) -> str:
    """Its name and flavors, short enough to type in an option."""
    flavors = f": {flavor_words(ingredient.flavors)}"
    return ingredient.name[: NAME_LENGTH - len(flavors)] + flavors


def alike(one: Ingredient, other: Ingredient) -> bool:
    return spelling(one.name) == spelling(other.name) and one.flavors == other.flavors


def labels(ingredients: Iterable[Ingredient]) -> list[str]:
    """What to type for each: its name, and its flavors too if the name is not enough."""
    kinds: dict[str, dict[str, Ingredient]] = {}
    for ingredient in ingredients:
        kinds.setdefault(spelling(ingredient.name), {})[spelling(in_full(ingredient))] = ingredient
    return [in_full(one) if len(same) > 1 else one.name for same in kinds.values() for one in same.values()]


def _typable(typed: str, ingredients: list[Ingredient]) -> list[_Label]:
    spelled_out = [_Label(in_full(one), one) for one in ingredients] if ":" in typed else []
    return [_Label(one.name, one) for one in ingredients] + spelled_out


def _require_clear(name: str, meant: list[Ingredient]) -> None:
    if len(options := labels(meant)) > 1:
        raise RuleError(f"Which {name}? Type {listed((f'“{option}”' for option in options[:5]), 'or')}.")


def which(typed: str, ingredients: list[Ingredient], noun: str) -> Ingredient:
    options = _typable(typed, ingredients)
    found = find(typed, options, noun)
    _require_clear(found.name, [option.ingredient for option in options if namesake(found.name, [option])])
    return found.ingredient


def which_several(typed: str, ingredients: list[Ingredient], noun: str) -> list[Ingredient]:
    """The servings in a comma-separated list. A name given twice means two servings."""
    left, chosen = _typable(typed, ingredients), []
    wanted = find_several(typed, left, noun)
    # Those spelled out go first, which may leave no doubt about the others.
    for label in sorted(dict.fromkeys(w.name for w in wanted), key=lambda name: ":" not in name):
        count = sum(w.name == label for w in wanted)
        meant = [option.ingredient for option in left if namesake(label, [option])]
        if count > len(meant):
            raise RuleError(f"There are not that many servings of {label}.")
        if count < len(meant):
            _require_clear(label, meant)
        chosen += meant[:count]
        left = [option for option in left if all(option.ingredient is not one for one in chosen)]
    return chosen
