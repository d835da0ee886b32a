import pytest
from pydantic import ValidationError

from mechanics.travel.doom import DoomTrack
from tests.helpers import refused, seen_by, shows

BELL = "track: Bell"


def offered(post):
    return [int(option["value"]) for menu in post.menus for option in menu["options"]]


async def pick(table, post, number):
    label = next(o["label"] for o in post.menus[0]["options"] if o["value"] == str(number))
    return await table.gm.pick(post, label)


async def ended(table):
    public, offer = (await table.gm("/session end")).posts
    assert offer.private and not public.private
    return offer


async def test_one_box_is_marked_per_game_session_and_announced(table):
    assert (await table.gm("/doom create name: Bell sample: True")).private
    offer = await ended(table)
    assert offered(offer) == [1, 2]
    await table.restart()
    await pick(table, offer, 1)
    assert offer.menus == []
    shows(await table.mira("/doom show"), "brackish")
    seen = seen_by(table, table.mira)
    assert "Doom draws nearer" in seen and "tolling" not in seen and "barley" not in seen
    assert "tolling" not in (await table.mira("/journal")).text
    assert offered(await ended(table)) == [2, 3]


async def test_pace_and_old_menus(table):
    await table.gm("/doom create name: Bell sample: True")
    await table.gm(f"/doom pace {BELL} boxes: 2")
    old, offer = await ended(table), await ended(table)
    await refused(table, pick(table, old, 1), "another game session")
    await pick(table, offer, 1)
    assert offered(offer) == [2, 3]
    await table.gm(f"/doom mark {BELL} box: 3")
    await refused(table, pick(table, offer, 2), "pace of 2 boxes")
    await table.gm(f"/doom pace {BELL} boxes: 0")
    assert len((await table.gm("/session end")).posts) == 1


async def test_tier_and_nesting_limit_marks(table):
    await table.gm("/doom create name: Bell sample: True")
    await refused(table, table.gm(f"/doom mark {BELL} box: 3"), "nested under box 1")
    await refused(table, table.gm(f"/doom mark {BELL} box: 6"), "party is tier 1")
    await refused(table, table.gm(f"/doom mark {BELL} box: 99"), "no box 99")
    await refused(table, table.gm(f"/doom mark {BELL} box: wells"), "whole number")
    await refused(table, table.mira(f"/doom mark {BELL} box: 1"), "Only the GM")
    await table.gm(f"/doom mark {BELL} box: 12 overrule: True")
    for box in (1, 3):
        await table.gm(f"/doom mark {BELL} box: {box}")
    await refused(table, table.gm(f"/doom mark {BELL} box: 1"), "already marked")
    await refused(table, table.gm(f"/doom unmark {BELL} box: 1"), "Box 3 is nested")
    await table.mira("/character set level: 2")
    assert offered(await ended(table)) == [2, 5, 6]
    shows(await table.gm(f"/doom unmark {BELL} box: 3"), "▷ 3", "□ 5")


async def test_a_secret_track_shows_nothing_until_revealed(table):
    nothing = (await table.mira("/doom show")).text
    await table.gm("/doom create name: Bell sample: True secret: True")
    await pick(table, await ended(table), 1)
    assert (await table.mira("/doom show")).text == nothing
    assert await table.mira.suggestions("doom show", "track") == []
    assert "Bell" not in seen_by(table, table.mira) and "brackish" not in seen_by(table, table.mira)
    await table.gm(f"/doom reveal {BELL}")
    assert "brackish" in seen_by(table, table.mira) and "tolling" not in seen_by(table, table.mira)
    assert await table.mira.suggestions("doom mark", "box", track="Bell") == []
    await refused(table, table.gm(f"/doom reveal {BELL}"), "already known")
    await table.gm(f"/doom remove {BELL}")
    assert (await table.mira("/doom show")).text == nothing


async def test_writing_boxes(table):
    await table.gm("/doom create name: Bell")
    await table.gm(f"/doom box add {BELL} text: Smoke tier: 2")
    await table.gm(f"/doom box add {BELL} text: Fire under: 1")
    [fire] = await table.gm.suggestions("doom box add", "under", "fire", track="Bell")
    shows(await table.gm(f"/doom box add {BELL} text: Ash", under=fire), "Tier 2", "3 Ash (under 2)")
    await refused(table, table.gm(f"/doom box edit {BELL} box: 1 under: 3"), "under itself")
    shows(await table.gm(f"/doom box remove {BELL} box: 2"), "3 Ash (under 1)")
    shows(await ended(table), "No box is left")
    shows(await table.gm(f"/doom box edit {BELL} box: 3 text: Soot tier: 1 under: none"), "▷ 3 Soot")
    await table.gm(f"/doom box remove {BELL} box: 3")
    shows(await table.gm(f"/doom box add {BELL} text: Embers"), "Box 4 is added")


async def test_a_long_track_has_pages(table):
    await table.gm("/doom create name: Bell sample: True")
    card = await table.gm(f"/doom box add {BELL} text: Silence tier: 4")
    assert "Silence" not in card.text
    await table.gm.tap(card, "Next")
    shows(card, "13 Silence")


@pytest.mark.parametrize("links", [[(1, None), (1, None)], [(1, 5)], [(1, 1)], [(1, 2), (2, 3), (3, 2)]])
def test_a_badly_nested_track_cannot_be_built(links):
    with pytest.raises(ValidationError):
        DoomTrack(name="Bell", boxes=[{"number": n, "parent": up, "text": "Woe"} for n, up in links])
