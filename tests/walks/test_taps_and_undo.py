"""Every command's example, and every button and menu that it brings: tapped, tapped again, undone, redone."""

import pytest

from bot.cogs.help.topics import TOPICS
from bot.demo.table import Reply
from tests.declared import ACTIONS
from tests.helpers import agreed, state
from tests.shortcuts import Snapshot
from tests.walks.scenes import commands_in, scene_for, snapshots

pytestmark = pytest.mark.walk
BEYOND_UNDO = ("undo", "redo", "redo.tap", "rewind.confirm", "campaign.delete")


async def check_undo_and_redo(table, before, what):
    """Leaves the campaign as the action did."""
    after = state(table)
    if after != before and what not in BEYOND_UNDO:
        await agreed(table.gm, await table.gm("/undo"))
        assert state(table) == before, f"undoing {what}"
        redone = await table.gm("/redo")
        assert state(table) == after, f"redoing {what}: {redone.text}"


async def use(person, post, control):
    """Tap a button, or pick a menu's first entry."""
    if "options" in control:
        values = [control["options"][0]["value"]]
        return Reply(await person.member.select(post.message, values, custom_id=control["custom_id"]))
    return Reply(await person.member.click(post.message, custom_id=control["custom_id"]))


async def check_control(table, post, message, control, offered):
    """A card is for the whole table, so it is enough that one of those who see it can use the control."""
    action, backend = ACTIONS[control["custom_id"].split("|")[1]], table.env.backend
    drawn, refusals = message.components, []

    def put_back():
        backend.messages[table.channel.id][message.id], message.components = message, drawn

    for person in [table.gm] if post.private else [table.gm, table.tobin]:
        offered.restore()
        put_back()
        before = state(table)
        reply = await use(person, post, control)
        if table.was_refused():
            refusals.append(reply.text)
            continue
        await agreed(person, reply)
        once = state(table)
        put_back()  # the second tap left before the card was redrawn or taken down
        if once != before:
            tapped = Snapshot(table)
            await use(person, post, control)
            table.was_refused()
            assert state(table) == once, f"{action.name} acted twice"
            tapped.restore()
            await check_undo_and_redo(table, before, action.name)
        put_back()
        return
    pytest.fail(f"{action.name} is offered on “{post.text}”, and refuses: {refusals}")


@pytest.mark.parametrize("topic", TOPICS)
async def test_examples_and_their_controls_work_once_and_undo_and_redo(sample, topic):
    scenes, tried = await snapshots(sample, topic), set()
    for command in commands_in(topic):
        _, before, reply = await scene_for(sample, scenes, command)
        offered = Snapshot(sample)
        stored = sample.env.backend.messages[sample.channel.id]
        for post, message, parts in [(p, stored[p.message.id], p.components) for p in reply.posts]:
            for control in [part for part in parts if "custom_id" in part]:
                if (kind := (command.name.split()[0], control["custom_id"].split("|")[1])) not in tried:
                    tried.add(kind)
                    await check_control(sample, post, message, control, offered)
        offered.restore()
        await check_undo_and_redo(sample, before, command.name)
