"""An interaction's whole journey: check, run on a snapshot, commit, answer."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import discord

from bot.pipeline.calls import Call
from bot.pipeline.clock import Ages
from bot.pipeline.context import Caller, Context
from bot.pipeline.delivery import Delivery, tell
from bot.pipeline.doubt import UncertainError
from bot.pipeline.faults import logged
from bot.pipeline.handlers import Command
from bot.pipeline.options import Option
from bot.pipeline.rate import RateLimit
from bot.pipeline.registry import Registry
from bot.pipeline.respond import ExpiredError, Responder
from bot.pipeline.settle import Settled
from bot.pipeline.shared_cards import Place, SharedCards
from bot.pipeline.turn import Paused, Result, Turn
from mechanics.core.dice.source import Dice
from mechanics.core.errors import DamagedError, RuleError, UnconfirmedError
from storage.database import Database
from storage.errors import StorageError, UnconfirmedCommitError
from storage.session import Session

if TYPE_CHECKING:
    from bot.pipeline.cog import SystemCog

log = logging.getLogger(__name__)

CROWD = 250  # commands waiting to run, past which a new one is acknowledged first
SLOW_SECONDS = 0.25
Transact = Callable[[bool, Callable[[Context], Result]], Awaitable[Result]]


class Pipeline:
    def __init__(self, client: discord.Client, database: Database, dice: Dice, per_minute: int) -> None:
        self.registry = Registry()
        self._database = database
        self._dice = dice
        self._rate = RateLimit(per_minute)
        self._ages = Ages()
        self._cards = SharedCards(client, database)
        self._under_way: dict[int, float] = {}  # when each began, oldest first
        self._waiting = 0
        self._workers: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._idle = asyncio.Event()
        self._idle.set()

    def add(self, cog: "SystemCog") -> None:
        self.registry = Registry([*self.registry.cogs, cog])

    def remove(self, cog: "SystemCog") -> None:
        self.registry = Registry([other for other in self.registry.cogs if other is not cog])

    def has_slow_work(self) -> bool:
        now = time.monotonic()
        return now - next(iter(self._under_way.values()), now) > SLOW_SECONDS

    async def drain(self) -> None:
        """Wait until every interaction that has begun is answered."""
        await self._idle.wait()

    async def command(
        self, interaction: discord.Interaction, command: Command, sent: Mapping[str, Any]
    ) -> None:
        await self._handle(interaction, Call(command=command.name, sent=dict(sent)))

    async def component(self, interaction: discord.Interaction) -> None:
        await self._handle(interaction, Call.of_component(interaction))

    async def suggest(
        self, interaction: discord.Interaction, command: Command, option: Option, typed: str
    ) -> list[str]:
        def work(session: Session) -> list[str]:
            ctx = self._context(interaction, session)
            ctx.check(command.access)
            return option.suggestions(ctx, typed[: option.longest], dict(iter(interaction.namespace)))

        try:
            return await self._database.view(interaction.guild_id, work)
        except (RuleError, StorageError):
            return []

    def _context(self, interaction: discord.Interaction, session: Session) -> Context:
        return Context(self.registry, session, Caller.of(interaction), self._dice, interaction.id)

    async def _handle(self, interaction: discord.Interaction, call: Call) -> None:
        if interaction.id in self._under_way:
            return
        self._under_way[interaction.id] = time.monotonic()
        self._idle.clear()
        responder = Responder(interaction, self._ages.of(interaction))
        with_notices: set[int] = set()
        try:
            result = await self._answerable(interaction, responder, call, with_notices)
            if isinstance(result, Settled):
                await self._delivery(interaction, responder, result.campaign).send(result, self.registry)
            for campaign in with_notices if not isinstance(result, discord.ui.Modal) else ():
                await self._delivery(interaction, responder, campaign).send_notices()
        except StorageError as fault:
            log.warning("%s", fault)
        except Exception as error:
            logged(error)
        finally:
            responder.stop()
            del self._under_way[interaction.id]
            if not self._under_way:
                self._idle.set()

    def _delivery(self, interaction: discord.Interaction, responder: Responder, campaign: int) -> Delivery:
        place = Place(interaction.guild_id or 0, campaign, partial(self._context, interaction))
        return Delivery(interaction, responder, self._database, self._cards, place)

    async def _answerable(
        self, interaction: discord.Interaction, responder: Responder, call: Call, with_notices: set[int]
    ) -> Result:
        """Run a call. Whatever goes wrong before the commit is explained here, and changes nothing."""
        try:
            self._rate.spend(interaction.user.id)
            transact = partial(self._transact, interaction, responder, with_notices)
            result = await self._carry_out(
                interaction, responder, Turn(call, self.registry, interaction), transact
            )
            if isinstance(result, discord.ui.Modal):
                await responder.open_form(result)
            return result
        except RuleError as refusal:
            if isinstance(refusal, DamagedError):
                log.warning("%s is damaged, on server %s", refusal.key, interaction.guild_id)
            await tell(responder, call.handed_back(self.registry.narrator.refusal(refusal)))
        except UnconfirmedCommitError as fault:
            log.warning("%s", fault)
            await tell(
                responder, f"{fault} Check /journal before you try again, since it may have been saved."
            )
        except StorageError as fault:
            log.warning("%s", fault)
            await tell(
                responder,
                f"{fault} Nothing was changed. Try again, and tell whoever runs this bot if it lasts.",
            )
        except (ExpiredError, UncertainError):
            log.warning("An interaction expired before it could be answered; nothing was saved")
        except Exception as error:
            await tell(
                responder, f"Something went wrong, and nothing was changed. Reference: {logged(error)}."
            )
        return None

    async def _carry_out(
        self, interaction: discord.Interaction, responder: Responder, turn: Turn, transact: Transact
    ) -> Result:
        try:
            result = await transact(turn.handler.reads, turn.begin)
            if isinstance(result, Paused):
                # One piece of heavy work per server at a time, so that no table can fill the worker threads.
                worker = self._workers.setdefault(interaction.guild_id, asyncio.Lock())
                done = await result.later.run(worker, responder.show_progress)
                result = await transact(not result.later.writes, partial(turn.resume, result, done))
        except UnconfirmedError as question:
            return await transact(False, partial(turn.ask, question))
        return result

    async def _transact(
        self,
        interaction: discord.Interaction,
        responder: Responder,
        with_notices: set[int],
        reads: bool,
        step: Callable[[Context], Result],
    ) -> Result:
        def work(session: Session) -> Result:
            ctx = self._context(interaction, session)
            if ctx.located and ctx.located.repeated:
                return None
            if ctx.located and ctx.located.notices:
                with_notices.add(ctx.campaign.id)
            result = step(ctx)
            responder.require_alive()
            return result

        if reads or interaction.guild_id is None:  # nothing is stored outside a server
            return await self._database.view(interaction.guild_id, work)
        await responder.get_ready(crowded=self._waiting > CROWD)
        self._waiting += 1
        try:
            return await self._database.change(interaction.guild_id, work)
        finally:
            self._waiting -= 1
