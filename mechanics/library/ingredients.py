"""Ingredients as rows."""

from typing import NamedTuple

from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, TEXT_LENGTH, find
from mechanics.feast.flavors import read_flavors
from mechanics.feast.ingredients import CustomIngredient, Ingredient, Special, define_ingredient
from mechanics.library.cells import by_name
from mechanics.library.records import Content, Record, column_key


class Listed(NamedTuple):
    ingredient: Ingredient
    record: Record = Record("", {})


def _read(name: str, record: Record) -> Listed:
    feature = record.limited(TEXT_LENGTH, "Feature")
    special = next((known for known in Special if column_key(known) == column_key(feature)), None)
    written = [] if special else [feature]
    with record.blaming("Text"):
        ingredient = Ingredient(
            name=name,
            flavors=record.read(read_flavors, "Flavors", "Flavours"),
            feature=special,
            written=": ".join(filter(None, [*written, record.text("Text")])),
            detail=record.limited(NAME_LENGTH, "Detail"),
        )
    return Listed(ingredient, record)


def _store(world: World, entries: list[Listed]) -> int:
    new = 0
    for ingredient, record in entries:
        new += world.namesake(CustomIngredient, ingredient.name) is None
        with record.blaming("Name"):
            define_ingredient(world, ingredient)
    return new


def _rows(entry: Listed) -> list[dict[str, str]]:
    ingredient = entry.ingredient
    return [
        {
            "Name": ingredient.name,
            "Flavors": ", ".join(f"{flavor.title()} ({n})" for flavor, n in ingredient.flavors.items()),
            "Feature": (ingredient.feature or "").title(),
            "Text": ingredient.written,
            "Detail": ingredient.detail,
        }
    ]


INGREDIENTS = Content[Listed](
    name="ingredients",
    nouns=("ingredient", "ingredients"),
    signature=(("Flavors",), ("Flavours",)),
    parse=lambda records: [_read(*pair) for pair in by_name(records, "Name", "Ingredient").items()],
    store=_store,
    held=lambda world: [Listed(custom.ingredient) for custom in world.all(CustomIngredient)],
    label=lambda entry: entry.ingredient.name,
    remove=lambda world, entry: world.remove(
        find(entry.ingredient.name, world.all(CustomIngredient), "ingredient")
    ),
    rows=_rows,
    template=[
        {"Name": "Ember Pepper", "Flavors": "Bitter (1), Savory (2)", "Feature": "Spicy", "Text": ""},
        {"Name": "Moon Plum", "Flavors": "Sweet (2)", "Text": "Diners glow until dawn.", "Detail": "Cold"},
    ],
)
