"""An interaction's whole journey: check, run in one transaction, answer."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import discord
from pydantic import ValidationError
from sqlalchemy import Connection

from bot.pipeline.context import Caller, Context
from bot.pipeline.custom_id import Tap
from bot.pipeline.delivery import Delivery, logged, tell
from bot.pipeline.handlers import Command, Handler
from bot.pipeline.later import Later
from bot.pipeline.options import Option
from bot.pipeline.rate import RateLimit
from bot.pipeline.registry import Registry
from bot.pipeline.render import render_form
from bot.pipeline.respond import ExpiredError, Responder
from bot.pipeline.settle import Settled, settle
from bot.ui.card import Card, Form
from mechanics.core.dice.source import Dice
from mechanics.core.errors import LimitError, RuleError
from mechanics.core.remedies import Remedy
from mechanics.core.state.world import refusal_for
from mechanics.core.text import tidy_text
from storage.database import Database
from storage.errors import StorageError, UnconfirmedCommitError

if TYPE_CHECKING:
    from bot.pipeline.cog import SystemCog

log = logging.getLogger(__name__)

Arguments = Callable[[Context], dict[str, Any]]


@dataclass(frozen=True)
class _Paused:
    """An interaction between its two transactions, while its heavy work runs."""

    handler: Handler
    later: Later[Any]
    campaign: int | None
    read: dict[str, int]
    touches_secret: bool

    def resumed(self, done: object) -> tuple[Handler, Arguments]:
        def finish(ctx: Context) -> Card:
            moved = (ctx.campaign.id if ctx.located else None) != self.campaign
            if moved or (self.later.writes and self.read and ctx.world.has_changed_since(self.read)):
                raise RuleError("The campaign changed while I was working, so nothing was done. Try again.")
            ctx.touches_secret = self.touches_secret
            return self.later.finish(ctx, done)

        return replace(self.handler, function=finish, reads=not self.later.writes), lambda _: {}


_Result = Settled | _Paused | discord.ui.Modal | None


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
        await self._handle(interaction, lambda: (command, lambda ctx: command.arguments(ctx, sent)))

    async def component(self, interaction: discord.Interaction) -> None:
        data: Mapping[str, Any] = interaction.data or {}

        def route() -> tuple[Handler, Arguments]:
            tap = Tap.decode(data["custom_id"], self.registry.actions)
            sent = {"values": data.get("values", []), "answers": _answers(data)}
            return tap.action, lambda ctx: tap.arguments(ctx, sent)

        await self._handle(interaction, route)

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

    async def _handle(
        self, interaction: discord.Interaction, route: Callable[[], tuple[Handler, Arguments]]
    ) -> None:
        if interaction.id in self._under_way:
            return
        self._under_way.add(interaction.id)
        self._idle.clear()
        responder = Responder(interaction)
        try:
            self._rate.spend(interaction.user.id)
            result = await self._transact(interaction, responder, *route())
            if isinstance(result, _Paused):
                # One piece of heavy work per server at a time, so that no table can fill the worker threads.
                async with self._workers.setdefault(interaction.guild_id, asyncio.Lock()):
                    done = await result.later.run()
                result = await self._transact(interaction, responder, *result.resumed(done))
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

    async def _transact(
        self, interaction: discord.Interaction, responder: Responder, handler: Handler, arguments: Arguments
    ) -> _Result:
        def work(connection: Connection) -> _Result:
            ctx = self._context(interaction, connection)
            if ctx.located and ctx.located.repeated:
                return None
            ctx.check(handler.access)
            try:
                reply = handler.function(ctx, **arguments(ctx))
            except ValidationError as error:
                raise refusal_for(error) from None
            except LimitError as limit:
                if ctx.is_gm and isinstance(handler, Command) and handler.overrulable:
                    raise RuleError(str(limit), *limit.remedies, Remedy.OVERRULE) from None
                raise
            if isinstance(reply, Later):
                read = ctx.world.revisions_read() if ctx.located else {}
                return _Paused(
                    handler, reply, ctx.campaign.id if ctx.located else None, read, ctx.touches_secret
                )
            if isinstance(reply, Form):
                return render_form(reply, ctx)
            return settle(ctx, handler, reply, interaction)

        async with (
            self._database.reading()
            if handler.reads
            else self._database.writing(interaction.guild_id or 0) as connection
        ):
            result = await connection.run_sync(work)
            if result:
                await responder.confirm_alive()
        return result


def _answers(data: Mapping[str, Any]) -> dict[str, str]:
    fields = [label["component"] for label in data.get("components", []) if "component" in label]
    return {f["custom_id"]: tidy_text(f.get("value") or "".join(f.get("values") or [])) for f in fields}
