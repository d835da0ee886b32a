"""What people type back: the names that they were shown, and dice."""

import re

import pytest

from bot.cogs.help.topics import TOPICS
from bot.demo.table import as_read
from tests.helpers import state
from tests.walks.scenes import commands_in, scene_for, snapshots

pytestmark = pytest.mark.walk

UNKNOWN = re.compile("There is no .+ called|I don't know “|is not a (hex|direction)|has no hex or place")

# A card that lists things in bold, and a command that is given each of them.
LISTS = {
    "/party": "/character show character: {}",
    "/adversary show": "/adversary show adversary: {}",
    "/colossus show": "/colossus break segment: {}",
    "/countdown show": "/countdown show countdown: {}",
    "/faction show": "/faction show faction: {}",
    "/cookbook list": "/cookbook show recipe: {}",
    "/cookbook show recipe: Ferry chowder": "/pantry add name: {} overrule: True",
    "/gear list": "/gear show item: {}",
    "/iconic upgrades": "/iconic upgrades blueprint: {}",
    "/point list": "/point edit point: {} danger: 2",
    "/bonfire show": "/bonfire remove name: {}",
}
NOT_NAMES = re.compile("Meal Rating|Passive|Reaction|Action|Foes")


@pytest.mark.parametrize("listing", LISTS)
async def test_every_name_on_a_card_is_accepted_when_typed(sample, listing):
    await sample.gm("/character switch character: Mira")
    card = await sample.gm(listing)
    names = [as_read(name) for name in re.findall(r"(?m)^\*\*(.+?)\*\*", card.markdown)]
    names = [name for name in names if not NOT_NAMES.search(name)]
    assert names
    for name in names:
        reply = await sample.gm(LISTS[listing].format(name))
        assert not sample.was_refused(), reply.text


@pytest.mark.parametrize("topic", TOPICS)
async def test_every_option_knows_the_names_that_it_suggests(sample, topic):
    scenes = await snapshots(sample, topic)
    for command in commands_in(topic):
        options = [
            option.name for option in command.options if option.suggests and option.name != "character"
        ]
        if not options or "@" in command.usage:
            continue
        scene, _, _ = await scene_for(sample, scenes, command)
        filled = sample.parse(command.usage)[1]
        for option in options:
            scene.restore()
            others = {key: value for key, value in filled.items() if key != option}
            for name in (await sample.gm.suggestions(command.name, option, "", **others))[-1:]:
                reply = await sample.gm(command.usage, **{option: name})
                unknown = sample.was_refused() and UNKNOWN.search(reply.text) and f"“{name}”" in reply.text
                assert not unknown, f"{command.name} {option}: {reply.text}"


@pytest.mark.parametrize("topic", TOPICS)
async def test_no_word_of_dice_or_damage_is_dropped(sample, topic):
    takers = [
        (command, option.name)
        for command in commands_in(topic)
        for option in command.options
        if option.type is str and re.search(r"like .*\b[0-9]*d[0-9]", option.description, re.IGNORECASE)
    ]
    scenes = await snapshots(sample, topic) if takers else []
    for command, option in takers:
        scene, before, _ = await scene_for(sample, scenes, command)
        for typed in ("d8 quux", "d8 quux + 2", "d8+2 [quux]"):
            scene.restore()
            reply = await sample.gm(command.usage, **{option: typed})
            kept = state(sample) == before if sample.was_refused() else "quux" in reply.text
            assert kept, f"{command.name} {option}={typed}: {reply.text}"
