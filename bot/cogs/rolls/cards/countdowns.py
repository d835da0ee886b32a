"""Countdowns, and what is said when they move."""

from bot.cogs.rolls.cards.rolls import breakdown
from bot.ui.card import Accent, Button, Card, Choice, Menu, note, page_of
from bot.ui.markup import bold, dotted, lines, pips, small
from bot.ui.words import Words
from mechanics.core.rolls.countdowns import Countdown, LongTermTickOffered, Loop, Ticked, Undecided, long_term
from mechanics.core.state.world import World

words = Words()

_LOOPS = {Loop.SAME: "loops", Loop.INCREASING: "loops, one longer", Loop.DECREASING: "loops, one shorter"}


def reading(countdown: Countdown) -> str:
    return f"{bold(countdown.name)} {countdown.left}/{countdown.start}"


def entry(countdown: Countdown) -> str:
    about = dotted(
        countdown.type,
        countdown.loop and _LOOPS[countdown.loop],
        countdown.dice and f"starts at {countdown.dice}",
        "secret" * countdown.secret,
        "triggered" * (not countdown.left),
    )
    return lines(f"{reading(countdown)} {pips(countdown.left, countdown.start)}".strip(), small(about))


def listing(world: World, secret: bool, page: int) -> Card:
    """The public countdowns, or the secret ones."""
    wanted = [countdown for countdown in world.all(Countdown) if countdown.secret == secret]
    shown, turns = page_of(wanted, page, 12, "countdown.page", secret)
    return Card(
        "Secret countdowns" if secret else "Countdowns",
        lines(*map(entry, shown)) or "None to show. The GM starts one with /countdown create.",
        turns,
        accent=Accent.SECRET if secret else Accent.PLAIN,
        private=secret,
    )


def long_term_menu(world: World, page: int) -> Card:
    shown, turns = page_of(long_term(world), page, 25, "countdown.offer_page")
    if not shown:
        return note("No long-term countdown is running. /countdown create starts one.", private=True)
    choices = [Choice(c.name, c.key, dotted(f"{c.left}/{c.start}", "secret" * c.secret)) for c in shown]
    menu = Menu("Pick a countdown", choices, "countdown.rested")
    return note("The time that passed lets you tick one long-term countdown.", menu, turns, private=True)


@words.describe
def _ticked(fact: Ticked, world: World) -> str:
    countdown = fact.countdown
    if not fact.triggered:
        return reading(countdown)
    if countdown.left:
        return lines(
            f"{bold(countdown.name)} has triggered, and starts again at {countdown.start}.",
            small(f"Rolled {breakdown(fact.rolled)}") if fact.rolled else None,
        )
    return f"{reading(countdown)} has triggered."


@words.describe
def _undecided(fact: Undecided, world: World) -> str:
    return small("With no Difficulty, the GM calls it.")


@words.next_steps
def _verdicts(fact: Undecided, world: World) -> list[Button]:
    return [
        Button("Success (GM)", "roll.judge", fact.roll, True),
        Button("Failure (GM)", "roll.judge", fact.roll, False),
    ]


@words.describe
def _offered(fact: LongTermTickOffered, world: World) -> str:
    if fact.secret:
        return "The time that passed lets you tick one long-term countdown, with /countdown tick."
    return small("The GM may tick one long-term countdown.")


@words.next_steps
def _offer(fact: LongTermTickOffered, world: World) -> list[Button]:
    return [Button("Tick a countdown (GM)", "countdown.offer")]
