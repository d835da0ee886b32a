"""What a call does inside its transactions: check, run the handler, settle."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import discord
from pydantic import ValidationError

from bot.pipeline import questions
from bot.pipeline.calls import Call
from bot.pipeline.clock import sent_at
from bot.pipeline.context import Context
from bot.pipeline.handlers import Command
from bot.pipeline.later import Later
from bot.pipeline.registry import Registry
from bot.pipeline.render import render, render_form
from bot.pipeline.settle import Act, Outgoing, Settled, settle
from bot.sampling import SeededDice
from bot.ui.card import Card, Form, note
from mechanics.core.dice.source import WatchedDice
from mechanics.core.errors import LimitError, OvertakenError, RuleError, UnconfirmedError
from mechanics.core.remedies import Remedy
from mechanics.core.state.bounds import refusal_for


@dataclass(frozen=True)
class Paused:
    """A call between its two transactions, while its heavy work runs."""

    later: Later[Any]
    campaign: int | None
    read: dict[str, int]
    touches_secret: bool
    used_up: set[str]


Result = Settled | Paused | discord.ui.Modal | None


class Turn:
    def __init__(self, call: Call, registry: Registry, interaction: discord.Interaction) -> None:
        self._asked, self._call, self.handler = call, call, call.handler(registry)
        self._interaction = interaction.id
        self._at = int(sent_at(interaction))

    def begin(self, ctx: Context) -> Result:
        """It may be run again from the start, if another process got there first."""
        return self._run(ctx, self._asked)

    def _run(self, ctx: Context, call: Call) -> Result:
        self._call, self.handler = call, call.handler(ctx.registry)
        ctx.check(self.handler.access)
        # A second tap is rehearsed, since one that would be refused or change nothing needs no question.
        rehearsal = not self.handler.reads and questions.is_second_tap(ctx, self._call, self._at)
        if rehearsal:
            ctx.rehearse(WatchedDice(SeededDice()))
        with self._running(ctx):
            try:
                reply = self.handler.function(ctx, **self._call.arguments(ctx))
            except OvertakenError as error:
                reply = note(str(error))
        if isinstance(reply, Call):  # the answer to a question
            return self._run(ctx, reply)
        if rehearsal and (ctx.dice.drawn or ctx.world.edits()):
            raise UnconfirmedError(questions.AGAIN, "Do it again")
        if isinstance(reply, Later):
            read = ctx.world.revisions_read() if ctx.located else {}
            campaign = ctx.campaign.id if ctx.located else None
            return Paused(reply, campaign, read, ctx.touches_secret, ctx.used_up)
        if isinstance(reply, Form):
            return render_form(reply, ctx)
        return self._settle(ctx, reply, self.handler.reads)

    def resume(self, paused: Paused, done: object, ctx: Context) -> Result:
        ctx.check(self.handler.access)
        moved = (ctx.campaign.id if ctx.located else None) != paused.campaign
        if moved or (paused.later.writes and paused.read and ctx.world.has_changed_since(paused.read)):
            raise RuleError("The campaign changed while I was working, so nothing was done. Try again.")
        ctx.touches_secret, ctx.used_up = paused.touches_secret, paused.used_up
        with self._running(ctx):
            card = paused.later.finish(ctx, done)
        return self._settle(ctx, card, not paused.later.writes)

    def ask(self, question: UnconfirmedError, ctx: Context) -> Result:
        card = questions.ask(ctx, self._call, question, self._interaction)
        return Settled([Outgoing(render(card, ctx), private=True)])

    def _settle(self, ctx: Context, card: Card, reads: bool) -> Settled:
        card.replaces |= bool(self._call.confirmed)  # a private reply takes the question's place
        return settle(ctx, Act(self.handler.name, reads, self._interaction, self._at, self._call.tap), card)

    @contextmanager
    def _running(self, ctx: Context) -> Iterator[None]:
        if self._call.confirmed:
            ctx.world.confirmed = set(self._call.confirmed)
        try:
            yield
        except ValidationError as error:
            raise refusal_for(error) from None
        except LimitError as limit:
            if ctx.is_gm and isinstance(self.handler, Command) and self.handler.overrulable:
                limit.remedies += (Remedy.OVERRULE,)
            raise
