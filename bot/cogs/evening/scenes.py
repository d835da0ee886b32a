"""Taking each step, and the cards that it puts on the table."""

from collections.abc import Callable

from bot.cogs.evening.cards.table import passage
from bot.cogs.notes.replies import written
from bot.cogs.rests.cards import rest_ended
from bot.pipeline.context import Context
from bot.ui.card import Card
from mechanics.play.evening import standing, steps
from mechanics.play.evening.adventure import adventure
from mechanics.play.evening.progress import Step


def _hook(ctx: Context) -> list[Card]:
    return [passage(Step.HOOK)]


def _roll(ctx: Context) -> list[Card]:
    call = steps.call_the_roll(ctx.world)
    return [passage(Step.ROLL), ctx.shared_card(call).journalled_as("A roll is called for.")]


def _fight(ctx: Context) -> list[Card]:
    turn, fight = standing.roll_turn(ctx.world), steps.start_fight(ctx.world)
    return [passage(Step.FIGHT, turn), ctx.shared_card(fight).journalled_as("A fight begins.")]


def _harvest(ctx: Context) -> list[Card]:
    turn, haul = standing.fight_turn(ctx.world), steps.bring_in_the_haul(ctx.world, ctx.user)
    told = passage(Step.HARVEST, turn, adventure().catch.text * bool(haul.catch))
    return [told, *map(ctx.shared_card, (*haul.fallen, *haul.catch))]


def _feast(ctx: Context) -> list[Card]:
    rest, meal, woken = steps.lay_the_table(ctx.world, ctx.user)
    resting = [ctx.shared_card(rest).journalled_as("The party rests.")] if rest else []
    told = passage(Step.FEAST, coda=adventure().waking * bool(woken))
    return [told, *resting, ctx.shared_card(meal).journalled_as("The pot is on the fire.")]


def _night(ctx: Context) -> list[Card]:
    rest = steps.end_the_rest(ctx.world)
    return [*([rest_ended(ctx.world, rest)] if rest else []), passage(Step.NIGHT)]


def _ending(ctx: Context) -> list[Card]:
    ending = steps.end_the_adventure(ctx.world)
    return [passage(Step.ENDING), ctx.shared_card(ending.hoard), written(ctx, ending.quest)]


SCENES: dict[Step, Callable[[Context], list[Card]]] = {
    Step.HOOK: _hook,
    Step.ROLL: _roll,
    Step.FIGHT: _fight,
    Step.HARVEST: _harvest,
    Step.FEAST: _feast,
    Step.NIGHT: _night,
    Step.ENDING: _ending,
}
