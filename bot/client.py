"""The Discord client."""

import asyncio
import logging
import sys
from contextlib import suppress
from typing import Any, Self

import discord
import yarl
from discord.ext import commands

from bot.cogs.campaign import Campaigns
from bot.cogs.characters import Characters
from bot.cogs.colossus import Colossi
from bot.cogs.encounter import Encounters
from bot.cogs.evening import Evening
from bot.cogs.faction import Factions
from bot.cogs.fairy_tale import FairyTales
from bot.cogs.feast import Feasts
from bot.cogs.fights import Fights
from bot.cogs.gear import Gear
from bot.cogs.grimdark import Grimdark
from bot.cogs.help import Help
from bot.cogs.hunt import Hunts
from bot.cogs.library import Library
from bot.cogs.lore import Lorebook
from bot.cogs.memory import Memory
from bot.cogs.notes import Notes
from bot.cogs.play import Play
from bot.cogs.rests import Rests
from bot.cogs.rolls import Rolls
from bot.cogs.school import School
from bot.cogs.tech import Tech
from bot.cogs.transformation import Transformations
from bot.cogs.travel import Travel
from bot.config import Config
from bot.pipeline.custom_id import is_ours
from bot.pipeline.reach import PERMISSIONS
from bot.pipeline.run import Pipeline
from bot.pipeline.tree import Tree, learn_ids, register
from mechanics.core.dice.source import Dice, SystemDice
from storage.database import Database

log = logging.getLogger(__name__)

SWITCH_SECONDS = 0.0005
DRAIN_SECONDS = 8  # inside the 10 that Docker allows after SIGTERM
# A cog comes after any whose group it adds commands to.
COGS = (
    Rolls,
    Gear,
    Rests,
    Characters,
    Fights,
    Feasts,
    Factions,
    Travel,
    Tech,
    Colossi,
    Grimdark,
    School,
    FairyTales,
    Hunts,
    Transformations,
    Encounters,
    Campaigns,
    Notes,  # after the aftermath, which may reveal what a note is about
    Memory,
    Help,
    Library,
    Lorebook,
    Evening,
    Play,
)


class Hearthward(commands.AutoShardedBot):
    tree: Tree

    def __init__(self, config: Config, dice: Dice) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=config.shard_count,
            shard_ids=config.shard_ids or list(range(config.shard_count)),
        )
        # discord.py keeps both addresses for the whole process.
        discord.http.Route.BASE = config.api_url.rstrip("/")
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(config.gateway_url)
        self._connected = False
        self.database = Database(config.database_url)
        self.pipeline = Pipeline(self, self.database, dice, config.commands_per_minute)

    async def setup_hook(self) -> None:
        # A busy worker thread keeps the interpreter this long each time that the event loop wants it back.
        sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_SECONDS))
        await self.database.open()
        if 0 in (self.shard_ids or [0]):  # one process is enough
            await register(self.tree)
        else:
            await learn_ids(self.tree)
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
        )
        log.info("Invite the bot to a server: %s", invite)

    async def launch_shards(self) -> None:
        self._connected = True
        await super().launch_shards()

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        # Buttons, menus and forms are routed by custom_id alone, so they outlive any restart.
        # A listener for every interaction would cost each slash command a task.
        if event_name == "interaction" and is_ours((args[0].data or {}).get("custom_id", "")):
            super().dispatch("hearthward_tap", *args)
        super().dispatch(event_name, *args, **kwargs)

    async def on_hearthward_tap(self, interaction: discord.Interaction[Self]) -> None:
        if await self.tree.interaction_check(interaction):
            await self.pipeline.component(interaction)

    def is_listening(self) -> bool:
        return sum(not shard.is_closed() for shard in self.shards.values()) == len(self.shard_ids or [0])

    async def stop_listening(self) -> None:
        """Take no new interactions, or a busy bot would never finish. Answers go over HTTP."""
        leaving = asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        with suppress(TimeoutError):
            await asyncio.wait_for(leaving, 1)

    async def close(self) -> None:
        """Finish what is under way, then let go of Discord and the database."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.pipeline.drain(), DRAIN_SECONDS)
        if self._connected:
            await super().close()
        else:  # the sharded client can't close until it has tried to connect
            await discord.Client.close(self)
        await self.database.close()


def create_bot(config: Config, dice: Dice | None = None) -> Hearthward:
    """Build the bot, which takes further cogs. Starting it migrates the database and registers commands."""
    bot = Hearthward(config, dice or SystemDice())
    for cog in COGS:
        # `add_cog` is a coroutine, but ours wait on nothing, so one step runs it with no event loop.
        with suppress(StopIteration):
            bot.add_cog(cog(bot)).send(None)
            raise RuntimeError(f"{cog.__name__} waits while loading. Add it in setup_hook.")
    return bot
