"""Checks that walk the whole command tree, so a new command is covered without being listed."""

import re

import discord
import pytest

from bot.cogs.help.topics import TOPICS
from bot.pipeline.context import Access
from bot.pipeline.options import Between
from tests.declared import COMMANDS, MESSAGE_COMMANDS
from tests.helpers import state, visible_text
from tests.shortcuts import Snapshot
from tests.strict import unchecked
from tests.walks.scenes import (
    PLANTED,
    PLANTED_WHERE_POSSIBLE,
    SECRET,
    commands_in,
    play,
    scene_for,
    snapshots,
)

pytestmark = pytest.mark.walk
by_topic = pytest.mark.parametrize("topic", TOPICS)


def visible(reply, public_only=False):
    posts = [post for post in reply.posts if not (public_only and post.private)]
    files = [(a.filename, a.size) for post in posts for a in post.message.attachments]
    text = "\n".join(visible_text(part) for post in posts for part in post.components)
    return re.sub("<t:[0-9]+:f>", "", text), [post.private for post in posts], files


def _size(node):
    own = len(node["name"]) + len(node.get("description", "")) + len(str(node.get("value", "")))
    return own + sum(map(_size, node.get("options", []) + node.get("choices", [])))


def _check_limits(node):
    assert re.fullmatch("[a-z0-9_-]{1,32}", node["name"])
    assert 3 < len(node["description"]) <= 100, node
    options = node.get("options", [])
    assert len(options) <= 25 and len(node.get("choices", [])) <= 25
    assert all(choice["value"] == choice["value"].lower() for choice in node.get("choices", [])), node
    required = [option.get("required", False) for option in options]
    assert required == sorted(required, reverse=True), node["name"]
    for option in options:
        _check_limits(option)


async def test_the_tree_fits_discords_limits(sample):
    tree = sample.env.bot.tree
    payload = [command.to_dict(tree) for command in tree.get_commands(type=discord.AppCommandType.chat_input)]
    assert len(payload) <= 100
    for command in payload:
        _check_limits(command)
        assert _size(command) <= 8000, command["name"]
    leaves = {c.qualified_name for c in tree.walk_commands() if isinstance(c, discord.app_commands.Command)}
    assert leaves == set(COMMANDS)
    for command in COMMANDS.values():
        assert command.topic in TOPICS
        assert 3 < len(command.description) <= 100, command.name  # discord.py would cut it silently
        assert all(len(option.description) <= 100 for option in command.options), command.name


async def test_the_context_menu_fits_discords_limits_and_enforces_access(sample):
    menus = sample.env.bot.tree.get_commands(type=discord.AppCommandType.message)
    assert {menu.name for menu in menus} == set(MESSAGE_COMMANDS) and len(menus) <= 5
    stranger, before = sample.add_person("Stranger"), state(sample)
    message = await stranger.member.send(sample.channel, "Hello")
    for name, command in MESSAGE_COMMANDS.items():
        assert len(name) <= 32 and name[0].isupper() and command.topic in TOPICS and command.description
        if command.access in (Access.PLAYER, Access.GM):
            assert (await stranger.apps(message, name)).private and sample.was_refused(), name
    assert state(sample) == before


@by_topic
async def test_access_is_enforced_as_declared(sample, topic):
    stranger = sample.add_person("Stranger")
    elsewhere = sample.guild.create_text_channel("elsewhere")
    before = state(sample)
    for command in commands_in(topic):
        tries = {
            Access.GM: [(sample.mira, None, "Only the GM")],
            Access.PLAYER: [(stranger, None, "need a character")],
        }.get(command.access, [])
        if command.access is not Access.ANYONE:
            tries.append((sample.gm, elsewhere, "no campaign"))
        for person, channel, words in tries:
            reply = await person(command.usage, channel)
            assert reply.private and words in reply.text, command.name
    assert state(sample) == before


@by_topic
async def test_junk_gets_a_private_sentence_or_is_kept_as_text(sample, topic):
    scenes = await snapshots(sample, topic)
    hostile = "# `@everyone` <@1> [a](https://b.example) **'; --"
    for command in commands_in(topic):
        scene, before, _ = await scene_for(sample, scenes, command)
        scene.restore()
        for option in command.options:
            if between := option.mark(Between):
                junk = [between.low, between.high]
            elif option.choices or not (option.type is str or option.suggests):
                continue
            else:
                junk = [hostile, "\u200b\x07 ", "9" * (option.longest + 1)]
            for value in junk:
                reply = await unchecked(sample, command.usage, option.name, value)
                said = f"{command.name} {option.name}={value!r:.30}: {reply.text}"
                if sample.was_refused():
                    assert reply.private and reply.text.endswith((".", "?")) and state(sample) == before, said
                    continue
                assert value in junk[: 2 if between else 1], said
                assert not any(re.search(r"(?<!\\)(<@1>|\[a\]|`@)", post.markdown) for post in reply.posts), (
                    said
                )
                scene.restore()


@by_topic
async def test_campaigns_that_differ_only_in_secrets_look_the_same_to_players(sample, topic):
    scenes, planted = await snapshots(sample, topic), {}
    for scene in scenes:
        scene.restore()
        await play(sample, PLANTED)
        await play(sample, PLANTED_WHERE_POSSIBLE, strictly=False)
        planted[scene] = Snapshot(sample)

    async def as_a_player(command, snapshot):
        seen = []
        names = [option.name for option in command.options if option.suggests]
        for probe in [
            {},
            *({name: SECRET.upper()} for name in names),
            *({name: SECRET[:3]} for name in names),
        ]:
            snapshot.restore()
            seen.append(visible(await sample.mira(command.usage, **probe)))
            if command.access is Access.GM:
                break
        filled = sample.parse(command.usage)[1] if "@" not in command.usage else {}
        for name in names:
            others = {key: value for key, value in filled.items() if key != name}
            seen.append(await sample.mira.suggestions(command.name, name, "", **others))
        sample.was_refused()
        return seen

    for command in commands_in(topic):
        scene, _, _ = await scene_for(sample, scenes, command)
        assert await as_a_player(command, scene) == await as_a_player(command, planted[scene]), command.name

        planted[scene].restore()
        told = visible(await sample.gm(command.usage), public_only=True)[0]
        assert SECRET not in told + (await sample.mira("/journal")).text, command.name
        sample.was_refused()
