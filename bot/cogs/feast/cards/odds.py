"""A dish's odds: on the pot's card, and in full."""

from functools import partial

from bot.cogs.feast.cards.ingredients import pool
from bot.cogs.feast.pictures import draw_chart
from bot.sampling import SeededDice
from bot.ui.card import Accent, Advice, Advised, Button, Card, Picture
from bot.ui.markup import bold, dotted, lines, small
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.feast.meal import Meal, Stage
from mechanics.odds.dish import SAMPLES, Dish, Forecast, best_discard, dish_of, forecast
from mechanics.odds.exact import MOST_EXACT_DICE
from mechanics.odds.menu import Suggestion, Suggestions


def expected(odds: Forecast) -> str:
    if odds.margin is None:
        return f"Expected rating {odds.mean:.2f}"
    return f"Expected rating {odds.mean:.1f} ± {max(odds.margin, 0.1):.1f} (sampled)"


def _percent(chance: float) -> str:
    return "under 0.01%" if 0 < chance < 0.0001 else f"{chance:.2%}"


def _goes_well(odds: Forecast) -> str:
    return (
        "" if odds.goes_well is None else f"Chance that the Risky dish goes well {_percent(odds.goes_well)}"
    )


def discard_button(meal: Meal, sides: int | None) -> Button:
    """With no die, a token is spent in its place."""
    return Button(f"Discard d{sides}" if sides else "Spend a token", "pot.discard", meal, sides or 0)


def _advise(dish: Dish, meal: Meal) -> Advised:
    odds = forecast(dish, SeededDice())
    told = _goes_well(odds) or expected(odds)
    if not dish.owes_discard:
        return Advised(small(told))
    sides = best_discard(dish)
    choice = discard_button(meal, sides)
    certain = dish.risky or len(dish.pool) <= MOST_EXACT_DICE
    return Advised(small(dotted(f"{'Best' if certain else 'Likely best'}: {choice.label}", told)), choice)


def pot_advice(world: World, meal: Meal) -> Advice | None:
    if (
        meal.stage not in (Stage.FILLING, Stage.COOKING)
        or not meal.cookable
        or not world.one(Settings).advice
    ):
        return None
    return Advice(partial(_advise, dish_of(world, meal), meal))


def _suggestion(title: str, suggestion: Suggestion, odds: str) -> str:
    by_owner: dict[str, list[str]] = {}
    for owner, ingredient in suggestion.ingredients:
        by_owner.setdefault(owner, []).append(ingredient.name)
    tokens = counted(suggestion.dish.tokens, "token") * bool(suggestion.dish.tokens)
    return lines(
        bold(title),
        *(f"{owner}: {', '.join(names)}" for owner, names in by_owner.items()),
        small(dotted(pool(suggestion.dish.pool), tokens, odds)),
    )


def menu_card(found: Suggestions, need: int) -> Card:
    best, fewest, gamble = found.best, found.fewest, found.gamble
    thrifty = f"No dish is likely to rate {need}." if need and best else ""
    if fewest:
        thrifty = _suggestion(
            f"The fewest likely to rate {need}", fewest, f"{fewest.odds.at_least(need):.0%} to get there"
        )
    return Card(
        "What should we cook?",
        _suggestion("The best dish", best, expected(best.odds))
        if best
        else "The party carries nothing safe to cook.",
        thrifty,
        _suggestion("The gamble", gamble, _goes_well(gamble.odds)) if gamble else None,
        small("Each owner puts in their own, with /feast.") if best or gamble else None,
        accent=Accent.HEARTH,
    )


def odds_card(dish: Dish, odds: Forecast) -> Card:
    about = dotted(
        pool(dish.pool), counted(dish.tokens, "token") * bool(dish.tokens), "Last Drop" * dish.last_drop
    )
    method = (
        "Exact, under best play."
        if odds.margin is None
        else f"From {SAMPLES:,} sampled meals; the margin holds 19 times in 20."
    )
    chart = Picture(
        partial(draw_chart, odds.chances, odds.mean), "ratings.png", "The chance of each Meal Rating"
    )
    return Card(
        expected(odds),
        lines(
            about,
            f"Chance of a rating of 0: {bold(_percent(odds.chances[0]))}",
            _goes_well(odds),
            small(method),
        ),
        chart if len(odds.chances) > 1 else None,
        accent=Accent.HEARTH,
    )
