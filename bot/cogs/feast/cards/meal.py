"""The pot, from the first ingredient to the last mouthful."""

from collections import Counter

from bot.cogs.feast.cards.ingredients import FEATURES, pool
from bot.cogs.feast.cards.odds import discard_button, pot_advice
from bot.cogs.rests.cards import outside_a_rest
from bot.ui.buttons import travel_on
from bot.ui.card import PLAY, Accent, Button, Card, Choice, Form, Menu, Question, Style, note
from bot.ui.markup import bold, dotted, lines, mention, small
from bot.ui.words import Words
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import open_rest
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import keeps_sheets
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.feast.cookbook import Recipe, recipes_like, tokens_for
from mechanics.feast.cooking import LONE_DIE
from mechanics.feast.eating import Ate
from mechanics.feast.flavors import flavor_pool, flavor_words
from mechanics.feast.ingredients import Ingredient, Special
from mechanics.feast.meal import CookingRoll, Meal, Portion, Stage
from mechanics.feast.pantry import MOST_CARRIED
from mechanics.feast.pot import MealCarried, TableCleared, hungry, missing
from mechanics.feast.restaurant import OrdersTakenBack
from mechanics.feast.servings import in_full

words = Words()

_ROLLS_SHOWN = 8


def _name(world: World, key: str | None) -> str:
    return character.name if (character := world.get(Character, key)) else ""


def _people(world: World, meal: Meal) -> str:
    diners = ", ".join(_name(world, diner) for diner in meal.diners)
    return small(
        dotted(f"Chef: {_name(world, meal.chef) or mention(meal.opener)}", diners and f"Joined: {diners}")
    )


def _features(meal: Meal) -> str:
    built_in = [text for feature, text in FEATURES.items() if meal.has(feature)]
    written = dict.fromkeys(f"{i.name}: {i.written}" for i in meal.ingredients if i.written)
    return small(lines(*built_in, *written))


def roll_line(number: int, roll: CookingRoll) -> str:
    by_size: dict[int, list[str]] = {}
    for sides, face in roll.dice:
        by_size.setdefault(sides, []).append(bold(face) if face in roll.sets else str(face))
    faces = dotted(*(f"d{sides}: {' '.join(showing)}" for sides, showing in by_size.items()))
    if roll.sets:
        result = f"matched {listed(f'{face}s' for face in roll.sets)}"
    else:
        result = "no match" + (
            ", token spent" if roll.token else f", d{roll.discarded} discarded" * bool(roll.discarded)
        )
    return f"Roll {number}: {faces} → {result}"


def _rolls(meal: Meal) -> str:
    told = [roll_line(number, roll) for number, roll in enumerate(meal.rolls, 1)]
    earlier = len(told) - _ROLLS_SHOWN
    last_drop = "Last Drop: d{} {}".format(*meal.last_drop) if meal.last_drop else ""
    return lines(
        small(f"{counted(earlier, 'earlier roll')}: see /pot rolls") * (earlier > 0),
        *told[-_ROLLS_SHOWN:],
        last_drop,
    )


def _tokens(count: int) -> str:
    return counted(count, "token") if count else ""


def _filling(world: World, meal: Meal) -> tuple[list[str], list[list[Button]]]:
    given = [
        dotted(f"{bold(c.ingredient.name)}: {flavor_words(c.ingredient.flavors)}", _name(world, c.giver))
        for c in meal.contributions
    ]
    known = recipes_like(world, meal.profile)
    recipe = world.get(Recipe, meal.recipe)
    lacking = "; ".join(map(in_full, missing(meal, recipe.ingredients))) if recipe else ""
    state = lines(
        dotted(
            bold(f"Flavor pool {pool(flavor_pool(meal.profile))}"), _tokens(tokens_for(world, meal.profile))
        )
        if given
        else "The pot is empty.",
        small(f"The same flavors as {known[0].name}.") if known else None,
        LONE_DIE if given and not meal.cookable else None,
        lacking and f"The recipe still needs: {lacking}",
        bold("Anyone who won't take the risk must leave before the first roll.") * meal.has(Special.RISKY),
    )
    table = [
        Button("Add ingredients", "pot.pantry", meal, style=Style.PLAIN if meal.cookable else Style.PRIMARY),
        Button("Forage for 1 Hope", "harvest.forage"),
        Button("Join", "pot.join", meal),
        Button("Leave", "pot.leave", meal),
    ]
    return [lines(*given), state], [table, [*(_stove(meal) if meal.cookable else []), PLAY]]


def _stove(meal: Meal) -> list[Button]:
    all_at_once = Button("Cook it all", "pot.cook", meal)
    if not meal.owes_discard:
        return [Button("Roll", "pot.roll", meal, style=Style.PRIMARY), all_at_once]
    discards = [discard_button(meal, sides) for sides in Counter(meal.pool)]
    return [
        *discards,
        *([discard_button(meal, None)] if meal.tokens else []),
        all_at_once,
    ]


def _cooking(world: World, meal: Meal) -> tuple[list[str], list[list[Button]]]:
    state = dotted(bold(f"So far {sum(meal.sets)}"), f"Left {pool(meal.pool)}", _tokens(meal.tokens))
    chef = _name(world, meal.chef) or "The chef"
    prompt = f"{chef} must discard a die{' or spend a token' * bool(meal.tokens)} before rolling again."
    return [_rolls(meal), lines(state, prompt * meal.owes_discard)], [_stove(meal)]


def _served(world: World, meal: Meal) -> tuple[list[str], list[list[Button]]]:
    points = [*meal.sets, *(meal.last_drop[1:] if meal.last_drop else ())]
    ruined = meal.has(Special.RISKY) and meal.sets
    eaten = ", ".join(_name(world, diner) for diner in meal.eaten)
    state = lines(
        bold(f"Meal Rating {meal.rating}")
        + (f" ({' + '.join(map(str, points))})" if len(points) > 1 and sum(points) == meal.rating else ""),
        "The Risky dish went wrong." if ruined else None,
        "Too Spicy to clear any Stress." * meal.too_spicy,
        eaten and small(f"Eaten by {eaten}"),
    )
    buttons = [
        Button("Eat", "pot.eat", meal, style=Style.PRIMARY),
        *[Button("Choose my split", "pot.split", meal)] * bool(meal.rating),
    ]
    if all(character.key in meal.eaten for character in party(world)):
        buttons = []
    if recipe := world.get(Recipe, meal.recipe):
        buttons.append(Button("Write it up", "recipe.write", recipe))
    return [_rolls(meal), state], [[*buttons, PLAY] if meal.stage is Stage.SERVED else []]


def meal_card(world: World, meal: Meal) -> Card:
    if meal.stage is Stage.FILLING:
        texts, rows = _filling(world, meal)
    elif meal.stage is Stage.COOKING:
        texts, rows = _cooking(world, meal)
    elif meal.rating is not None:
        texts, rows = _served(world, meal)
    else:
        texts, rows = ["The pot was put away before the dish was cooked."], []
    title = meal.name or "A feast"
    uneaten = meal.stage is not Stage.CLEARED and (not meal.eaten or hungry(world, meal))
    by_the_book = outside_a_rest(world, "a feast") if uneaten and world.one(Settings).feasts else ("", [])
    return Card(
        title,
        _people(world, meal),
        *texts,
        pot_advice(world, meal),
        _features(meal),
        by_the_book[0],
        *rows,
        by_the_book[1],
        accent=Accent.HEARTH,
        follows=meal,
    ).as_spent(meal.stage is Stage.CLEARED and meal.rating is None)


def pantry_menu(meal: Meal, character: Character, ingredients: list[Ingredient]) -> Card:
    choices = [
        Choice(i.name, i.id, dotted(flavor_words(i.flavors), i.feature and i.feature.title()))
        for i in ingredients[:MOST_CARRIED]
    ]
    menu = Menu("Pick one or more", choices, "pot.add", meal, character, most=len(choices))
    return note(f"What does {bold(character.name)} put in?", menu, private=True)


def split_form(meal: Meal, character: Character, suggested: Portion) -> Form:
    questions = [
        Question("hp", "Hit Points to clear", str(suggested.hp), required=False, length=6),
        Question("stress", "Stress to clear", str(suggested.stress), required=False, length=6),
        Question("hope", "Hope to gain", str(suggested.hope), required=False, length=6),
    ]
    return Form(f"Split {counted(meal.rating or 0, 'point')}", questions, "pot.portion", meal, character)


def _after_the_meal(world: World, meal: Meal) -> list[Button]:
    if hungry(world, meal):
        return []
    rest = open_rest(world)
    return [Button("Back to the rest", "rest.show", rest)] if rest else travel_on(world)


def eaten(world: World, meal: Meal) -> Card:
    """Facts tell the rest."""
    return Card("", _after_the_meal(world, meal), accent=Accent.HEARTH)


@words.describe
def _ate(fact: Ate, world: World) -> str:
    character, meal, advice = fact.character, fact.meal, ""
    if meal.eaten[character.key] == Portion() and meal.rating:
        if not keeps_sheets(world):
            tracks = "HP and Hope" if meal.too_spicy else "HP, Stress and Hope"
            advice = f"Split {meal.rating} over {tracks} on your sheet."
        elif character.hp.marked or character.stress.marked or character.hope < character.most_hope:
            advice = "They take nothing from it." if fact.chosen else "It can do nothing for them."
        else:
            advice = "They needed none of it."
    written = dict.fromkeys(ingredient.written for ingredient in meal.ingredients)
    return lines(f"{character.name} eats {bold(meal.name)}. {advice}".strip(), *written)


@words.describe
def _carried(fact: MealCarried, world: World) -> str:
    price = f", and takes a move from {listed(fact.diners)}" * bool(fact.diners)
    return small(f"The meal carries into this rest{price}.")


@words.describe
def _taken_back(fact: OrdersTakenBack, world: World) -> str:
    undo = "" if keeps_sheets(world) else " Take what it gave off your sheet."
    return f"{fact.who}'s restaurant order is taken back.{undo}"


@words.describe
def _cleared(fact: TableCleared, world: World) -> str:
    if fact.stage is Stage.FILLING:
        return small("The pot is put away, and its ingredients go back to their owners.")
    return small("What was left of the last meal is cleared away.")
