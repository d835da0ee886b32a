"""The Discord client."""

import logging

import discord

from bot.config import Config
from bot.pipeline.run import Pipeline
from bot.pipeline.tree import build_tree
from mechanics.core.dice import Dice, SystemDice
from storage.database import Database

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class Hearthward(discord.Client):
    def __init__(self, config: Config, dice: Dice) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.database = Database(config.database_url)
        self.pipeline = Pipeline(self, self.database, dice, config.commands_per_minute)
        self.tree = build_tree(self, self.pipeline)

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.tree.sync()
        invite = discord.utils.oauth_url(
            self.application_id or 0, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
        )
        log.info("Invite the bot to a server: %s", invite)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # Buttons, menus and forms are routed by custom_id alone, so they outlive any restart.
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.pipeline.component(interaction)

    async def close(self) -> None:
        await super().close()
        await self.database.close()


def create_bot(config: Config, dice: Dice | None = None) -> Hearthward:
    """Build the bot. Starting it migrates the database and registers the commands."""
    return Hearthward(config, dice or SystemDice())
