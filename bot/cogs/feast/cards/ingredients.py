"""Ingredients, pantries and harvests."""

from collections import Counter
from collections.abc import Iterable

from bot.ui.buttons import travel_on
from bot.ui.card import Accent, Button, Card, Choice, Menu, Style, note, page_of
from bot.ui.markup import bold, clip, dotted, lines, small, struck
from mechanics.core.characters.character import Character
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.feast.flavors import flavor_words
from mechanics.feast.harvest import Foraged, Spoils
from mechanics.feast.ingredients import Ingredient, Special
from mechanics.feast.pantry import Pantry, carrying_limit
from mechanics.feast.pot import takes_more

FEATURES = {
    Special.BUILT_FOR_SPEED: "Built for Speed: whoever eats has +1 Agility until their next rest.",
    Special.LAST_DROP: "Last Drop: a lone die left at the end is rolled into the Meal Rating.",
    Special.SPICY: "Spicy: a set of 8 or higher stops the meal from clearing Stress.",
    Special.RISKY: "Risky: with no set at all, the chef and the diners clear all HP and Stress "
    "and gain 3 Hope. With any set, they each make a death move.",
}


def pool(dice: Iterable[int]) -> str:
    return " + ".join(f"{count}d{sides}" for sides, count in sorted(Counter(dice).items(), reverse=True))


def feature(ingredient: Ingredient) -> str:
    return dotted(FEATURES[ingredient.feature] if ingredient.feature else "", ingredient.written)


def entry(ingredient: Ingredient, plain: bool = False) -> str:
    aside = dotted(ingredient.detail.capitalize(), feature(ingredient))
    name = ingredient.name if plain else bold(ingredient.name)
    return lines(f"{name}: {flavor_words(ingredient.flavors)}", small(aside))


def load(world: World, character: Character) -> str:
    return f"Pantry {len(world.of(Pantry, character).ingredients)}/{carrying_limit(character)}"


def stocked(world: World, character: Character, verb: str, ingredient: Ingredient) -> Card:
    told = lines(f"{character.name} {verb} {entry(ingredient)}", small(load(world, character)))
    return Card("", told, accent=Accent.HEARTH)


def foraged(world: World, character: Character, found: Foraged) -> Card:
    die = f"Hope Die {found.hope_die}" if found.hope_die else ""
    told = lines(entry(found.ingredient), small(dotted(die, load(world, character))))
    return Card(
        f"{character.name} forages",
        told,
        [Button("Put it in the pot", "pot.toss", character, found.ingredient.id)] * takes_more(world),
        accent=Accent.HEARTH,
    )


def pantries(world: World, characters: list[Character], page: int) -> Card:
    shown, turns = page_of(characters, page, 6, "pantry.page")
    held = [
        lines(
            dotted(bold(character.name), load(world, character)),
            *(entry(ingredient, plain=True) for ingredient in world.of(Pantry, character).ingredients),
        )
        for character in shown
    ]
    return Card("Pantry", *held or ["Nobody is in the party."], turns, accent=Accent.HEARTH)


def spoils_card(world: World, spoils: Spoils) -> Card:
    entries, buttons = [], []
    for position, cut in enumerate(spoils.cuts):
        if cut.taken:
            taker = world.get(Character, cut.taker)
            entries.append(f"{struck(cut.ingredient.name)} taken" + (f" by {taker.name}" if taker else ""))
            continue
        entries.append(entry(cut.ingredient))
        label = f"Take {clip(cut.ingredient.name.removeprefix(spoils.name + ' '), 30)}"
        twins = sum(other.ingredient.name == cut.ingredient.name for other in spoils.cuts[:position])
        label += f" ({twins + 1})" if twins else ""
        buttons.append(Button(label, "spoils.take", spoils, position, style=Style.PRIMARY))
    handles = [Button("Edit (GM)", "spoils.edit", spoils), Button("Leave the rest", "spoils.close", spoils)]
    return Card(
        f"{spoils.name}: {counted(len(spoils.cuts), 'ingredient')}",
        lines(*entries, small("The rest was left behind.") if spoils.closed and buttons else None),
        *([buttons, handles] if spoils.open else [[Button("Make a feast", "pot.open"), *travel_on(world)]]),
        accent=Accent.HEARTH,
        follows=spoils,
    )


def swap_menu(world: World, character: Character, spoils: Spoils, position: int) -> Card:
    held, wanted = world.of(Pantry, character).ingredients, spoils.cuts[position].ingredient
    choices = [Choice(i.name, i.id, flavor_words(i.flavors)) for i in held]
    return note(
        f"{character.name} can carry {counted(len(held), 'ingredient')}, and has no room for "
        f"{bold(wanted.name)}. Cook one, or drop one for it.",
        Menu("Drop…", choices, "spoils.swap", spoils, position, character),
        [Button("Make a feast", "pot.open")],
        private=True,
    )
