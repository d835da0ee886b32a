"""Trying a control on a copy of the campaign, so that the panel offers only what its own handler accepts."""

from copy import copy

from pydantic import ValidationError

from bot.cogs.play.picks import call_for
from bot.pipeline.calls import Call
from bot.pipeline.context import Context
from bot.sampling import SeededDice
from bot.ui.card import Button
from mechanics.core.characters.party import take_seat
from mechanics.core.dice.source import WatchedDice
from mechanics.core.errors import RuleError, UnconfirmedError


def works(ctx: Context, button: Button, value: str | None = None) -> bool:
    """Whether a tap, or a menu's `value`, would be taken. One that would ask first counts.

    The copy is thrown away, so the handler must change nothing but its `World`.
    """
    ctx.world.pause()
    trial = copy(ctx)
    trial.announcements, trial.asides, trial.used_up = [], [], set()
    trial.rehearse(WatchedDice(SeededDice()))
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
