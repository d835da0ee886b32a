"""What the bot's pictures say, on a host with the fonts and on one without."""

from itertools import combinations

import pytest

from bot.cogs.faction.web import web_card
from bot.ui.canvas import Canvas
from bot.ui.card import Menu, Picture
from bot.ui.lettering import SCALE
from mechanics.faction.factions import Faction, relate
from tests.bot.ui.names import LONG, NAMES
from tests.helpers import agreed, shows


@pytest.fixture
def written(monkeypatch):
    """Every line that is drawn, less its direction marks."""
    rows, draw = [], Canvas.text

    def record(canvas, at, text, *more, **named):
        rows.append(text.translate(dict.fromkeys(map(ord, "\u200e\u200f\u2068\u2069"))))
        draw(canvas, at, text, *more, **named)

    monkeypatch.setattr(Canvas, "text", record)
    return rows


def has(rows, name):
    return name.replace(" ", "") in "".join(rows).replace(" ", "")


async def factions(table, names, secret=()):
    for name in [*names, *secret]:
        await table.gm("/faction create", name=name, secret=name in secret)
    return "/faction web"


async def points(table, names, secret=()):
    await table.gm("/campaign set setting: travel value: pointcrawl")
    for name in [*names, *secret]:
        await table.gm("/point add", name=name)
    for name in names[1:]:
        await agreed(table.gm, await table.gm("/point reveal", point=name))
    await table.gm("/travel start", at=names[0])
    return "/map show"


async def hexes(table, names, secret=()):
    for n, name in enumerate([*names, *secret]):
        hex = f"0{1 + n // 4}0{1 + n % 4}"
        await table.gm(f"/map set hex: {hex} habitat: forest")
        await table.gm(f"/map place add hex: {hex}", name=name, secret=name in secret)
        await table.gm(f"/map reveal hex: {hex}")
    return "/map show"


@pytest.mark.parametrize("build", [factions, points, hexes])
async def test_with_the_fonts_every_name_is_drawn(noto, table, written, build):
    card = await table.mira(await build(table, NAMES))
    assert [name for name in NAMES if not has(written, name)] == []
    assert "#1" not in card.text


@pytest.mark.parametrize("build", [factions, points, hexes])
async def test_without_them_the_card_has_a_key_that_keeps_secrets(bare, table, written, build):
    card = await table.mira(await build(table, NAMES, secret=["秘密"]))
    shows(card, *(f"#{n} {name}" for n, name in enumerate(NAMES, 1)))
    assert {f"#{n}" for n in range(1, 11)} <= set(written)
    assert not any(has(written, name) for name in NAMES)
    assert "秘密" not in card.text and "#11" not in card.text and "#11" not in written


async def test_the_gms_key_numbers_hidden_places_too(bare, table, written):
    await hexes(table, ["龙骨"], secret=["秘密"])
    shows(await table.gm("/map show key: True"), "#1 龙骨", "#2 秘密")
    assert "#2" in written


async def test_the_point_map_cuts_no_name(table, written):
    card = await table.mira(await points(table, ["Mill", LONG, "W" * 100]))
    assert has(written, LONG) and not has(written, "…")
    assert "#1" in written
    shows(card, "#1 " + "W" * 100)


async def test_a_defeated_colossus_offers_no_climb(table, written):
    await table.gm("/colossus sample which: ashwalker")
    await table.gm("/colossus reveal colossus: Ashwalker")
    assert "Climb on here" in written
    await agreed(table.gm, await table.gm("/colossus defeat colossus: Ashwalker"))
    written.clear()
    shows(await table.mira("/colossus show colossus: Ashwalker"), "Defeated")
    assert "Torso" in written and "Climb on here" not in written


@pytest.mark.parametrize(("count", "every"), [(25, 7), (25, 1), (50, 20), (50, 1)])
def test_a_large_web_comes_in_pages_that_fit_a_phone(world, written, monkeypatch, count, every):
    houses = [world.add(Faction(name=f"House of Thorn {n:02}")) for n in range(count)]
    ties = list(combinations(houses, 2))[::every]
    for n, pair in enumerate(ties):
        relate(world, *pair, n % 7 - 3)
    monkeypatch.setattr("PIL.ImageDraw.ImageDraw.text", lambda *_, **__: None)  # the slow part
    monkeypatch.setattr(Canvas, "png", lambda canvas: canvas._image.size)
    for page in range(1, count + 1):
        blocks = web_card(world, False, None, page).blocks
        width, height = next(block for block in blocks if isinstance(block, Picture)).draw()
        assert width == 900 * SCALE and height < 1.7 * width
        assert all(len(block.choices) <= 25 for block in blocks if isinstance(block, Menu))
        if not any(b.label.startswith("Next") for row in blocks if isinstance(row, list) for b in row):
            break
    for house in houses:  # once as a heading, and once under each faction that it is tied to
        assert "".join(written).count(house.name) == 1 + sum(house in tie for tie in ties)


async def test_a_large_web_turns_and_jumps_and_keeps_its_secrets(table, written):
    await factions(table, [f"House {n:02}" for n in range(30)], secret=["Cabal"])
    await table.gm("/faction relate faction: House 29 other: Cabal rank: 2")
    card = shows(await table.gm("/faction web share: True"), "9 of 30 factions")
    await table.gm.tap(card, "Next")
    assert "House 09" in written and "House 29" not in written
    await table.gm.pick(card, "From House 27")
    assert "House 29" in written and not has(written, "Cabal")
    await table.gm.tap(shows(await table.gm("/faction web"), "of 31 factions"), "Next")
    assert "Cabal (secret)" in written


async def test_one_faction_with_many_ties_takes_one_page(table, written):
    names = [f"House {n:02}" for n in range(12)]
    await factions(table, ["Crown", *names])
    for name in names:
        await table.gm("/faction relate faction: Crown rank: -3", other=name)
    card = await table.mira("/faction web faction: Crown")
    assert not card.buttons and written.count("−3 Nemeses") == 1
    assert all(has(written, name) for name in names)


async def test_no_pan_button_reads_like_a_move(table):
    await table.gm("/map generate width: 9 height: 9")
    await table.gm("/map reveal hex: 0505 radius: 8")
    await agreed(table.gm, await table.gm("/travel start at: 0505"))
    pans = (await table.mira("/map show size: 3")).buttons
    assert pans == ["Pan west", "Pan north", "Pan south", "Pan east"]
    assert not set(pans) & set((await table.mira("/travel show")).buttons)


async def test_a_colossus_has_a_key_too(bare, table, written):
    await table.gm("/colossus sample which: ashwalker")
    await table.gm("/colossus segment add colossus: Ashwalker name: 尾 adjacent: Torso")
    shows(await table.gm("/colossus show colossus: Ashwalker"), "#1 尾")
    assert "#1" in written
