"""No table can read, change or hold up another."""

import pytest

from tests.bot.pipeline.test_pipeline import Overlap
from tests.declared import COMMANDS
from tests.helpers import query, state

SAMPLE_NAMES = (
    "Salt Guild",
    "Marsh wolf",
    "Ferry chowder",
    "Ashwalker",
    "Tin Stall",
    "Old Mill",
    "Tobin",
    "Glowcap",
)


@pytest.mark.walk
async def test_a_neighbours_names_are_never_offered_or_reached(sample):
    theirs = state(sample)
    neighbour, sample.channel = sample.add_person("Neighbour"), sample.guild.create_text_channel("next-door")
    await neighbour("/campaign create name: Next Door")
    await neighbour("/character create name: Solo")
    for command in COMMANDS.values():
        for option in (option for option in command.options if option.suggests):
            offered = await neighbour.suggestions(command.name, option.name)
            assert not any(name in " ".join(offered) for name in (*SAMPLE_NAMES, "Salt Road")), command.name
    for command in COMMANDS.values():
        if any(name in command.example for name in SAMPLE_NAMES):
            await neighbour(command.usage)
    assert {key: body for key, body in state(sample).items() if key[0] == 1} == theirs


async def test_a_flood_from_one_server_does_not_put_another_at_the_back(table):
    flooded = table.channel
    table.guild = table.env.create_guild("Quiet")
    table.channel, quiet = table.guild.create_text_channel("table"), table.add_person("Quiet")
    await quiet("/campaign create name: Quiet")
    async with Overlap(table):
        for _ in range(60):
            await table.mira("/gold gain", flooded)
        await quiet("/fear gain")
    order = [campaign for (campaign,) in query(table, "SELECT campaign FROM journal ORDER BY rowid")][-61:]
    assert order.index(2) < 10
