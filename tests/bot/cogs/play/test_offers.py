"""Whatever a panel offers works, for everyone and in every scene."""

import random

import pytest

from bot.demo.table import Reply
from tests.helpers import agreed, state
from tests.shortcuts import Snapshot
from tests.walks.scenes import PLANTED, SECRET, play
from tests.walks.test_commands import visible

SCENES = {
    "a fight": "/fight show\n/call trait: agility difficulty: 12",
    "a rest with a pot": "/rest short\nTobin /feast ingredients: Mushroom caps, Ooze marrow",
    "everything at once": """
        /harvest creature: Boar hp: 6
        /loot
        /character level
        /scrap gather shards: 2
        Tobin /group action trait: strength difficulty: 12
        /call trait: agility difficulty: 12
        /hp set character: Tobin amount: 7
    """,
}


def controls(post):
    for part in post.components:
        if "options" in part:
            yield from ((part["custom_id"], option) for option in part["options"])
        elif "custom_id" in part:
            yield part["custom_id"], part


async def use(person, panel, custom_id, control):
    if "value" in control:
        return Reply(await person.member.select(panel.message, [control["value"]], custom_id=custom_id))
    return Reply(await person.member.click(panel.message, custom_id=custom_id))


async def try_everything(table, person, channel=None):
    panel, start = await person("/play", channel), Snapshot(table)
    assert panel.private and len(panel.posts) == 1
    message = table.env.backend.get_message((channel or table.channel).id, panel.message.id)
    drawn, labels = message.components, []
    for custom_id, control in list(controls(panel)):
        reply = await use(person, panel, custom_id, control)
        assert not table.was_refused(), f"{control['label']}: {reply.text}"
        labels.append(control["label"])
        start.restore()
        message.components = drawn
    return labels


@pytest.mark.parametrize("scene", SCENES)
async def test_nothing_offered_is_refused(sample, scene):
    await play(sample, SCENES[scene])
    for person in (sample.gm, sample.tobin, sample.add_person("Stranger")):
        assert len(await try_everything(sample, person)) > 8


async def test_nothing_offered_is_refused_with_every_system_and_no_sheets(sample):
    welcome = await sample.gm("/campaign welcome")
    systems = [
        o["label"] for o in welcome.menus[0]["options"] if o["label"] not in ("Hexploration", "Point crawl")
    ]
    await sample.gm.pick(welcome, *systems)
    await play(sample, "/campaign set setting: sheets value: off\n/colossus remove colossus: Ashwalker")
    await play(sample, "/adversary remove adversary: Marsh wolf")
    assert {"Travel card", "Tin Stall", "South"} <= set(await try_everything(sample, sample.mira))
    assert "Hope" not in (await sample.mira("/play")).text
    assert "Gather Scrap" in await try_everything(sample, sample.gm)


async def test_a_prep_channel_offers_only_what_belongs_there(sample):
    prep = sample.guild.create_text_channel("prep")
    await sample.gm("/campaign bind campaign: The Salt Road prep: True", prep)
    labels = await try_everything(sample, sample.gm, prep)
    assert {"Encounters", "Faction tick", "Start Toll at the ford"} <= set(labels)
    assert not {"Short rest", "Call for a roll", "Roll loot"} & set(labels)
    intruder = await sample.mira("/play", prep)
    assert intruder.private and intruder.buttons == ["Help"] and "Salt Road" not in intruder.text


async def test_looking_changes_nothing_and_draws_no_dice(sample, dice):
    await play(sample, SCENES["everything at once"])
    before = state(sample)
    with dice.rolling(""):
        for person in (sample.gm, sample.mira, sample.tobin):
            await person("/play")
    assert state(sample) == before


async def test_secrets_change_nothing_on_a_players_panel(sample):
    await play(sample, "/colossus remove colossus: Ashwalker")
    start, seen = Snapshot(sample), []
    for secrets in ("", PLANTED):
        start.restore()
        await play(sample, f"{secrets}/adversary remove adversary: Marsh wolf")
        await sample.mira("/hope gain")
        panel = await sample.mira("/play")
        routes = await sample.mira.pick(panel, "Routes", menu=-1)
        seen.append((visible(panel), visible(routes)))
    assert seen[0] == seen[1] and SECRET not in str(seen)


@pytest.mark.parametrize(("rules", "start"), [("hexploration", "0202"), ("pointcrawl", "Old Mill")])
async def test_tapping_at_random_is_never_refused(sample, rules, start):
    await play(sample, "/colossus remove colossus: Ashwalker\n/adversary remove adversary: Marsh wolf")
    await play(sample, f"/campaign set setting: travel value: {rules}\n/travel start at: {start}")
    chance = random.Random(1)
    for _ in range(40):
        person = chance.choice([sample.gm, sample.mira, sample.tobin])
        panel = await person("/play")
        above_the_menus = [pair for pair in controls(panel) if "|play.pick|" not in pair[0]][:-1]
        custom_id, control = chance.choice(above_the_menus or list(controls(panel)))
        reply = await use(person, panel, custom_id, control)
        assert not sample.was_refused(), f"{control['label']}: {reply.text}"
        await agreed(person, reply)
