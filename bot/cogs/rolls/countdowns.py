"""/countdown, and the tick that a long rest offers."""

from typing import Annotated

from bot.cogs.rolls.cards import countdowns as cards
from bot.cogs.rolls.cards.rolls import breakdown
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, OneOf, Page
from bot.ui.card import Card, note
from bot.ui.markup import bold, lines, small
from mechanics.core.dice.expression import parse
from mechanics.core.errors import RuleError
from mechanics.core.rolls import countdowns as rules
from mechanics.core.rolls.countdowns import LONGEST, Countdown, CountdownKind, Loop, Unjudged
from mechanics.play.verdict import judge

handlers = Handlers("Conditions and countdowns")
handlers.group("countdown", "Countdowns that rolls, rests and the GM tick")

Which = Annotated[Countdown, "Which countdown"]
Start = Annotated[int | None, "The number it counts down from", Between(1, LONGEST)]
_KINDS = "Standard ticks on each action roll, progress and consequence by its outcome, long-term at rests"
_LOOPS = "After triggering, start again at the same number, one higher or one lower"


@handlers.command("countdown create", Access.GM, "name: The bridge burns start: 4")
def create(
    ctx: Context,
    name: Annotated[str, "What it counts down to"],
    start: Start = None,
    kind: Annotated[CountdownKind, _KINDS] = CountdownKind.STANDARD,
    secret: Annotated[bool, "Hide it from players until you reveal it"] = False,
    loop: Annotated[Loop | None, _LOOPS] = None,
    roll: Annotated[str | None, "Dice to roll in place of a start, like 1d6+2"] = None,
) -> Card:
    """Start a countdown, which triggers at 0."""
    working = ""
    if roll and not start:
        expression = parse(roll)
        if expression.label:
            raise RuleError("“roll” takes only dice and numbers, like 1d6+2.")
        rolled = expression.roll(ctx.dice)
        start, working = rules.start_from(rolled), f"Rolled {breakdown(rolled)}"
    elif roll or not start:
        raise RuleError("Give either a “start”, like 4, or dice to “roll”, like 1d6+2.")
    countdown = Countdown(name=name, type=kind, start=start, left=start, dice=roll, loop=loop, secret=secret)
    return note(lines(cards.entry(ctx.world.add(countdown)), small(working)), private=secret)


@handlers.command("countdown show", Access.TABLE, reads=True)
def show(ctx: Context, countdown: Annotated[Countdown | None, "One countdown; otherwise all"] = None) -> Card:
    """Show the countdowns. The GM also sees the secret ones, privately."""
    if countdown:
        return note(cards.entry(countdown))
    if ctx.is_gm and any(other.secret for other in ctx.world.all(Countdown)):
        ctx.asides.append(cards.listing(ctx.world, True, 1))
    return cards.listing(ctx.world, False, 1)


@handlers.action("countdown.page", Access.TABLE, reads=True)
def turn(ctx: Context, secret: bool, page: Page) -> Card:
    if secret:
        ctx.require_gm("see those")
    return cards.listing(ctx.world, secret, page).in_place()


@handlers.command("countdown tick", Access.GM, "countdown: The tide turns")
def tick(
    ctx: Context,
    countdown: Which,
    amount: Annotated[int, "Steps closer; a negative number winds it back", Between(-LONGEST, LONGEST)] = 1,
) -> Card:
    """Move a countdown down, or back up."""
    if not amount:
        raise RuleError("An amount of 0 changes nothing. Leave it out to tick by 1.")
    rules.tick(ctx.world, countdown, amount)
    return note()


@handlers.command("countdown edit", Access.GM, "countdown: The tide turns start: 8")
def edit(
    ctx: Context,
    countdown: Which,
    rename: Annotated[str | None, "A new name"] = None,
    start: Start = None,
    left: Annotated[int | None, "Where it stands now", Between(0, LONGEST)] = None,
    kind: Annotated[CountdownKind | None, _KINDS] = None,
    secret: Annotated[bool | None, "Hide it from players, or show it without an announcement"] = None,
    loop: Annotated[str | None, _LOOPS, OneOf((*Loop, "none"))] = None,
) -> Card:
    """Change a countdown. A new start sets it going from the top, unless you say what is left."""
    before = countdown.model_copy()
    ctx.world.rename(countdown, rename or countdown.name)
    rules.reset(countdown, start, left)
    countdown.type = kind or countdown.type
    countdown.secret = countdown.secret if secret is None else secret
    if loop:
        countdown.loop = None if loop == "none" else Loop(loop)
    if countdown == before:
        raise RuleError("That changes nothing. Fill in the options that you want to change.")
    return note(cards.entry(countdown), private=countdown.secret)


@handlers.command("countdown reveal", Access.GM, "countdown: The ambush is sprung")
def reveal(ctx: Context, countdown: Which) -> Card:
    """Make a secret countdown known, and announce it."""
    if not countdown.secret:
        raise RuleError(f"{countdown.name} is already known.")
    countdown.secret = False
    ctx.announce(Card("A countdown comes to light", cards.entry(countdown)))
    return note(f"{bold(countdown.name)} is revealed.", private=True)


@handlers.command("countdown remove", Access.GM, "countdown: The tide turns")
def remove(ctx: Context, countdown: Which) -> Card:
    """Remove a countdown."""
    ctx.world.remove(countdown)
    return note(f"The countdown {bold(countdown.name)} is removed.")


@handlers.action("roll.judge", Access.GM)
def call_it(ctx: Context, roll: Unjudged, success: bool) -> Card:
    ctx.use_up("roll.judge")
    called = judge(ctx.world, roll, success).value
    return note(f"The GM calls it: {bold(called)}.", private=ctx.caller.on_private_card)


@handlers.action("countdown.offer", Access.GM, reads=True)
def offer(ctx: Context) -> Card:
    rules.require_long_term_tick(ctx.world)
    ctx.use_up("countdown.offer")
    return cards.long_term_menu(ctx.world, 1)


@handlers.action("countdown.offer_page", Access.GM, reads=True)
def turn_offer(ctx: Context, page: Page) -> Card:
    return cards.long_term_menu(ctx.world, page).in_place()


@handlers.action("countdown.rested", Access.GM)
def rested(ctx: Context, values: list[str]) -> Card:
    countdown = ctx.world.need(Countdown, values[0])
    rules.take_long_term_tick(ctx.world, countdown)
    if not countdown.secret:
        ctx.announce(note())
    return note("The tick is used.", private=True).in_place()
