import pytest

from bot.cogs.colossus.cards.colossus import colossus_card
from bot.cogs.colossus.pictures import upright
from bot.ui.card import Menu, Picture
from mechanics.colossus import building
from mechanics.colossus.colossus import parts
from mechanics.colossus.plans import build_colossus, plan_of, samples
from mechanics.core.fights.adversary import Adversary
from tests.helpers import refused, shows

ASH = "colossus: Ashwalker"


async def test_a_colossus_is_built_in_secret_and_revealed_whole(table):
    shows(await table.gm("/colossus create name: Crag major: 9 severe: 18 stress: 5"), "9/18", "Stress 0/5")
    await refused(table, table.gm("/colossus reveal colossus: Crag"), "no segments")
    await table.gm("/colossus segment add colossus: Crag name: Leg difficulty: 12 hp: 3")
    head = "/colossus segment add colossus: Crag name: Head difficulty: 17 climbable: False weak_point: True"
    shows(await table.gm(head), "Difficulty 17 · Thresholds", "No climb reaches Head")
    joined = await table.gm("/colossus segment edit colossus: Crag segment: Head adjacent: Leg")
    assert "No climb" not in joined.text
    for line in ("/colossus show", "/adversary show"):
        assert "Crag" not in (await table.mira(line)).text
    await refused(table, table.gm("/colossus show colossus: Crag share: True"), "still secret")
    await table.gm("/adversary reveal adversary: Crag Leg")
    shows(await table.mira("/adversary show"), "Crag Head", "Crag Leg")
    seen = await table.mira("/colossus show")
    assert seen.menus
    assert not any(word in seen.text for word in ("Difficulty", "HP", "weak"))
    await table.gm("/colossus reveal colossus: Crag numbers: True")
    shows(await table.mira("/colossus show"), "Difficulty 12", "HP 0/3", "weak point")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"/colossus segment add {ASH} name: head", "already has"),
        (f"/colossus segment add {ASH} name: Tail adjacent: Wing", "no segment"),
        (f"/colossus segment edit {ASH} segment: Head adjacent: Head", "itself"),
        (f"/colossus edit {ASH} rename: {'x' * 98}", "Shorten"),
        ("/colossus sample", "already"),
        ("/adversary hp adversary: Ashwalker amount: 1", "segments"),
        ("/adversary edit adversary: Ashwalker hp: 3", "segments"),
        ("/adversary edit adversary: Ashwalker Head major: 3", "/colossus edit"),
        ("/adversary keep adversary: Ashwalker Head", "bestiary"),
    ],
)
async def test_bad_input_changes_nothing(field, line, words):
    await refused(field, field.gm(line), words)


async def test_renaming_carries_to_every_segment(field):
    await field.gm(f"/colossus edit {ASH} rename: Kiln")
    listing = await field.gm("/adversary show")
    shows(listing, "Kiln Head", "Kiln Right Leg")
    assert "Ashwalker" not in listing.text
    assert "HP 0/1" not in listing.text


async def test_clearing_leaves_no_half_colossus(field):
    await field.gm("/colossus sample which: mirebell")
    await field.gm("/adversary hp adversary: Ashwalker Left Arm amount: 3")
    await field.gm("/adversary clear")
    shows(await field.mira("/colossus show"), "Left Arm · Destroyed")
    await field.gm("/adversary clear all: True")
    assert await field.gm.suggestions("colossus show", "colossus") == ["Mirebell"]


async def test_removing_a_segment_and_then_the_colossus(field):
    assert "Right Arm ·" not in (await field.gm(f"/colossus segment remove {ASH} segment: Right Arm")).text
    await field.gm(f"/colossus remove {ASH}")
    shows(await field.gm("/adversary show"), "none in sight")
    await field.gm("/undo")
    shows(await field.gm("/colossus show"), "Left Arm")


async def test_the_fullest_colossus_fits_a_card(table):
    await table.gm("/colossus create name: Crag", description="d" * 400, motives="m" * 200, size="s" * 100)
    for n in range(20):
        await table.gm("/adversary feature add adversary: Crag", name=f"{n}{'f' * 30}", text="t" * 900)
    for n in range(16):
        reply = await table.gm("/colossus segment add colossus: Crag", name=f"{n}{'x' * 90}", attack="a" * 99)
    shows(reply, "is added", "Secret until")
    await refused(table, table.gm("/colossus segment add colossus: Crag name: More"), "room for 16")


@pytest.mark.parametrize("plan", samples(), ids=lambda plan: plan.name)
def test_a_plan_updates_in_place(world, plan):
    colossus = build_colossus(world, plan)
    assert not building.unreachable(colossus)
    assert all(
        (a.adversary in b.adjacent) == (b.adversary in a.adjacent)
        for a in colossus.segments
        for b in colossus.segments
    )
    first = parts(world, colossus)[1]
    first.hp.marked = 2
    changed = plan_of(world, colossus)
    dropped = changed.segments.pop().name
    for segment in changed.segments:
        segment.hp = 9
        segment.adjacent = [name for name in segment.adjacent if name != dropped]
    assert build_colossus(world, changed) is colossus
    assert plan_of(world, colossus) == changed
    assert (first.hp.marked, first.hp.slots) == (2, 9)
    assert len(world.all(Adversary)) == len(plan.segments)


def test_hidden_numbers_alter_nothing_that_players_see(world):
    colossus = build_colossus(world, samples()[0])
    building.reveal(world, colossus, None)

    def seen(to_gm):
        card = colossus_card(world, colossus, to_gm)
        drawn = [(b.draw(), b.description) for b in card.blocks if isinstance(b, Picture)]
        return drawn, card.text, [b.choices for b in card.blocks if isinstance(b, Menu)]

    players, gm = seen(False), seen(True)
    for segment, body in zip(colossus.segments, parts(world, colossus)[1:], strict=True):
        segment.weak_point = not segment.weak_point
        body.difficulty, body.hp.slots, body.hp.marked = 30, 100, 7
    assert seen(False) == players
    assert seen(True)[0] != gm[0]


def test_the_diagram_puts_the_head_up_and_the_legs_down():
    head, torso, _, _, *legs = upright([False] * 4 + [True] * 2, [(1, n) for n in (0, 2, 3, 4, 5)])
    assert all(head[1] < torso[1] < leg[1] for leg in legs)


async def test_a_destroyed_segment_is_not_offered_for_harvest(field):
    await field.gm("/campaign set setting: feasts value: on")
    await field.gm("/adversary add name: Boar hp: 1")
    assert "Harvest Boar" in (await field.gm("/adversary hp adversary: Boar amount: 1")).buttons
    reply = await field.gm("/adversary hp adversary: Ashwalker Left Arm amount: 3")
    assert not any("Harvest" in label for label in reply.buttons)
