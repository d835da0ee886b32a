"""The bot as a discord.py author meets it."""

import discord
import pytest
import simcord
from discord import app_commands
from discord.ext import commands

from bot import Config, create_bot
from bot.client import COGS
from bot.cogs.hunt import Hunts
from bot.cogs.transformation import Transformations
from bot.demo.table import Table
from tests.declared import COMMANDS
from tests.helpers import shows


def names(bot):
    return {c.qualified_name for c in bot.tree.walk_commands() if isinstance(c, app_commands.Command)}


def test_each_system_is_a_cog_that_holds_its_own_commands():
    bot = create_bot(Config())
    assert [type(cog) for cog in bot.cogs.values()] == list(COGS)
    assert names(bot) == set(COMMANDS)
    feasts = bot.get_cog("Feasts")
    assert {"harvest", "feast", "pot", "odds dish"} <= {c.qualified_name for c in feasts.get_app_commands()}
    assert "pot eat" in [command.qualified_name for command in feasts.walk_app_commands()]


async def test_a_cog_leaves_one_bot_and_comes_back_with_no_trace_on_another():
    bot, other = create_bot(Config()), create_bot(Config())
    await bot.remove_cog("Transformations")
    assert {"adversary bite", "transformation gain"} <= names(other) - names(bot)
    assert "adversary add" in names(bot) and "wolf.shift" not in bot.pipeline.registry.actions
    await bot.add_cog(Transformations(bot))
    assert names(bot) == names(other)


async def test_a_name_cannot_be_declared_twice():
    class MoreHunts(Hunts):
        pass

    bot = create_bot(Config())
    with pytest.raises(ValueError, match="hunt is declared twice"):
        await bot.add_cog(MoreHunts(bot))


class Knock(discord.ui.View):
    @discord.ui.button(label="Knock", custom_id="door")
    async def knock(self, interaction, button):
        await interaction.response.send_message("Come in.")


class Door(commands.Cog):
    @app_commands.command(description="Find a door")
    async def door(self, interaction: discord.Interaction):
        await interaction.response.send_message("A door.", view=Knock(timeout=None))


async def test_a_hosts_own_cog_answers_its_commands_and_buttons(tmp_path, faults):
    config = Config(database_url=f"sqlite:///{tmp_path / 'table.db'}")
    bot = create_bot(config)
    await bot.add_cog(Door())
    async with simcord.run(bot) as env:
        table = Table(env, config, None)
        await env.settle()
        door = await table.gm.member.slash(table.channel, "door")
        knocked = await table.gm.member.click(door.response, custom_id="door")
        assert (knocked.response.content, knocked.followups) == ("Come in.", [])
        shows(await table.gm("/dice expression: 7"), "Total 7")
    await bot.close()
