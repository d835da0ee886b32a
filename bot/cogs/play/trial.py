"""Trying a control on a copy of the campaign, so that the panel offers only what its own handler accepts."""

from pydantic import ValidationError

from bot.cogs.play.picks import call_for
from bot.pipeline.calls import Call
from bot.pipeline.context import Context
from bot.sampling import SeededDice
from bot.ui.card import Button
from mechanics.core.characters.party import take_seat
from mechanics.core.dice.source import WatchedDice
from mechanics.core.errors import RuleError, UnconfirmedError

# These answer with a panel, whose own trials could lead back to this one without end.
_REDRAWS = {"play.as", "play.open"}


def works(ctx: Context, button: Button, value: str | None = None) -> bool:
    """Whether a tap, or a menu's `value`, would be taken. One that would ask first counts."""
    if button.action in _REDRAWS:
        return True
    ctx.world.pause()
    trial = ctx.understudy(WatchedDice(SeededDice()))
    if character := ctx.own_character:  # the switch to them may not be saved yet
        take_seat(trial.world, ctx.user, character)
    reply: object = call_for(ctx, button, value)
    try:
        while isinstance(reply, Call):
            handler = reply.handler(ctx.registry)
            trial.check(handler.access)
            reply = handler.function(trial, **reply.arguments(trial))
    except UnconfirmedError:
        return True
    except (RuleError, ValidationError):
        return False
    return True
