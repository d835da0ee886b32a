"""A dish's odds: on the pot's card, and in full."""

from functools import partial

from bot.cards.card import Accent, Advice, Advised, Card, Picture
from bot.cards.ingredients import pool
from bot.cards.markup import bold, dotted, lines, small
from bot.pictures.chart import draw_chart
from bot.sampling import SeededDice
from mechanics.core.settings import Settings
from mechanics.core.text import counted
from mechanics.core.world import World
from mechanics.feast.meal import Meal, Stage
from mechanics.odds.dish import SAMPLES, Dish, Forecast, best_discard, dish_of, forecast
from mechanics.odds.exact import MOST_EXACT_DICE


def expected(odds: Forecast) -> str:
    if odds.margin is None:
        return f"Expected rating {odds.mean:.2f}"
    return f"Expected rating {odds.mean:.1f} ± {max(odds.margin, 0.1):.1f} (sampled)"


def _goes_well(odds: Forecast) -> str:
    return "" if odds.goes_well is None else f"Chance that the Risky dish goes well {odds.goes_well:.2%}"


def _advise(dish: Dish) -> Advised:
    odds = forecast(dish, SeededDice())
    told = _goes_well(odds) or expected(odds)
    if not dish.owes_discard:
        return Advised(small(told))
    sides = best_discard(dish)
    choice = f"Discard d{sides}" if sides else "Spend a token"
    certain = dish.risky or len(dish.pool) <= MOST_EXACT_DICE
    return Advised(small(dotted(f"{'Best' if certain else 'Likely best'}: {choice}", told)), choice)


def pot_advice(world: World, meal: Meal) -> Advice | None:
    if (
        meal.stage not in (Stage.FILLING, Stage.COOKING)
        or not meal.contributions
        or not world.one(Settings).advice
    ):
        return None
    return Advice(partial(_advise, dish_of(world, meal)))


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
            f"Chance of a rating of 0: {bold(f'{odds.chances[0]:.2%}')}",
            _goes_well(odds),
            small(method),
        ),
        chart if len(odds.chances) > 1 else None,
        accent=Accent.HEARTH,
    )
