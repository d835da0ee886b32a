"""The Discord client."""

import asyncio
import logging
from contextlib import suppress

import discord
import yarl

from bot.config import Config
from bot.pipeline.run import Pipeline
from bot.pipeline.tree import build_tree, register
from mechanics.core.dice import Dice, SystemDice
from storage.database import Database

log = logging.getLogger(__name__)

DRAIN_SECONDS = 8  # inside the 10 that Docker allows after SIGTERM
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class Hearthward(discord.AutoShardedClient):
    def __init__(self, config: Config, dice: Dice) -> None:
        super().__init__(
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
        self.tree = build_tree(self, self.pipeline)

    async def setup_hook(self) -> None:
        await self.database.open()
        if 0 in (self.shard_ids or [0]):  # one process is enough
            await register(self.tree)
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
        )
        log.info("Invite the bot to a server: %s", invite)

    async def launch_shards(self) -> None:
        self._connected = True
        await super().launch_shards()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Buttons, menus and forms are routed by custom_id alone, so they outlive any restart.
        ours = interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if ours and await self.tree.interaction_check(interaction):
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
    """Build the bot. Starting it migrates the database and registers the commands."""
    return Hearthward(config, dice or SystemDice())
