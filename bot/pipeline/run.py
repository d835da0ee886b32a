"""An interaction's whole journey: check, run in one transaction, answer."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import discord
from sqlalchemy import Connection

from bot.pipeline.calls import Call
from bot.pipeline.context import Caller, Context
from bot.pipeline.delivery import Delivery, logged, tell
from bot.pipeline.handlers import Command
from bot.pipeline.options import Option
from bot.pipeline.rate import RateLimit
from bot.pipeline.registry import Registry
from bot.pipeline.respond import ExpiredError, Responder
from bot.pipeline.settle import Settled
from bot.pipeline.turn import Paused, Result, Turn
from mechanics.core.dice.source import Dice
from mechanics.core.errors import DamagedError, RuleError, UnconfirmedError
from storage.database import Database
from storage.errors import StorageError, UnconfirmedCommitError

if TYPE_CHECKING:
    from bot.pipeline.cog import SystemCog

log = logging.getLogger(__name__)


class Pipeline:
    def __init__(self, client: discord.Client, database: Database, dice: Dice, per_minute: int) -> None:
        self.registry = Registry()
        self._database = database
        self._dice = dice
        self._rate = RateLimit(per_minute)
        self._delivery = Delivery(client, database)
        self._under_way: set[int] = set()
        self._workers: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._idle = asyncio.Event()
        self._idle.set()

    def add(self, cog: "SystemCog") -> None:
        self.registry = Registry([*self.registry.cogs, cog])

    def remove(self, cog: "SystemCog") -> None:
        self.registry = Registry([other for other in self.registry.cogs if other is not cog])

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
        def work(connection: Connection) -> list[str]:
            ctx = self._context(interaction, connection)
            ctx.check(command.access)
            return option.suggestions(ctx, typed[: option.longest], dict(iter(interaction.namespace)))

        try:
            async with self._database.reading() as connection:
                return await connection.run_sync(work)
        except (RuleError, StorageError):
            return []

    def _context(self, interaction: discord.Interaction, connection: Connection) -> Context:
        return Context(self.registry, connection, Caller.of(interaction), self._dice, interaction.id)

    async def _handle(self, interaction: discord.Interaction, call: Call) -> None:
        if interaction.id in self._under_way:
            return
        self._under_way.add(interaction.id)
        self._idle.clear()
        responder = Responder(interaction)
        try:
            self._rate.spend(interaction.user.id)
            result = await self._carry_out(interaction, responder, Turn(call, self.registry, interaction))
            if isinstance(result, Settled):
                await self._delivery.send(
                    interaction,
                    responder,
                    result,
                    self.registry,
                    lambda sync: self._context(interaction, sync),
                )
            elif isinstance(result, discord.ui.Modal):
                await responder.open_form(result)
        except RuleError as refusal:
            if isinstance(refusal, DamagedError):
                log.warning("%s is damaged, on server %s", refusal.key, interaction.guild_id)
            await tell(responder, self.registry.narrator.refusal(refusal))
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
        except ExpiredError:
            log.warning("An interaction expired before it could be answered; nothing was saved")
        except Exception as error:
            await tell(
                responder, f"Something went wrong, and nothing was changed. Reference: {logged(error)}."
            )
        finally:
            responder.stop()
            self._under_way.discard(interaction.id)
            if not self._under_way:
                self._idle.set()

    async def _carry_out(self, interaction: discord.Interaction, responder: Responder, turn: Turn) -> Result:
        try:
            result = await self._transact(interaction, responder, turn.handler.reads, turn.begin)
            if isinstance(result, Paused):
                # One piece of heavy work per server at a time, so that no table can fill the worker threads.
                async with self._workers.setdefault(interaction.guild_id, asyncio.Lock()):
                    done = await result.later.run()
                resume = partial(turn.resume, result, done)
                result = await self._transact(interaction, responder, not result.later.writes, resume)
        except UnconfirmedError as question:
            return await self._transact(interaction, responder, False, partial(turn.ask, question))
        return result

    async def _transact(
        self,
        interaction: discord.Interaction,
        responder: Responder,
        reads: bool,
        step: Callable[[Context], Result],
    ) -> Result:
        def work(connection: Connection) -> Result:
            ctx = self._context(interaction, connection)
            return None if ctx.located and ctx.located.repeated else step(ctx)

        async with (
            self._database.reading()
            if reads
            else self._database.writing(interaction.guild_id or 0) as connection
        ):
            result = await connection.run_sync(work)
            if result:
                await responder.confirm_alive()
        return result
