import io
import json
from itertools import combinations, pairwise, product

import pytest
from PIL import Image, ImageChops

from bot.cogs.travel.cards.maps import key_map, players_map
from bot.cogs.travel.pictures.hexmap import draw_map, links, listed_places
from bot.cogs.travel.pictures.legend import legend
from bot.cogs.travel.pictures.symbols import LOOKS, OCEAN, Pen
from bot.ui.canvas import Canvas
from bot.ui.card import Picture
from mechanics.travel.atlas import Habitat, Hex, MapSheet, Place, put_hex, sheet_id
from mechanics.travel.grid import Coord, read_coord
from mechanics.travel.journey import Journey
from mechanics.travel.window import key_window, players_window
from tests.helpers import query, refused, shows, visible_text


def square(first, last):
    return [Coord(*pair) for pair in product(range(first, last + 1), repeat=2)]


def plant(table, name, **fields):
    """Change or add a hex in the database."""
    key = f"map_sheet:{sheet_id(read_coord(name))}"
    found = query(table, "SELECT body FROM entities WHERE key = ?", key)
    body = json.loads(found[0][0]) if found else {"hexes": {}}
    body["hexes"].setdefault(name, {}).update(fields)
    query(table, "UPDATE entities SET body = ? WHERE key = ?", MapSheet(**body).model_dump_json(), key)
    assert found, "use /map set for a new sheet"


async def png(post):
    (attachment,) = post.message.attachments
    return await attachment.read()


async def everything(post):
    pictures = [await attachment.read() for attachment in post.message.attachments]
    return pictures, post.private, [(visible_text(part), part.get("custom_id")) for part in post.components]


@pytest.fixture
async def mapped(table):
    """Hexes 0101 to 0505, with the party in the middle."""
    await table.gm("/map set hex: 0303 habitat: forest")
    for coord in square(1, 5):
        plant(table, str(coord), terrain=2)
    await table.gm("/travel start at: 0303")
    return table


SECRETS = [
    ("0303", {"note": "A buried bell"}),
    ("0303", {"places": [{"name": "Smugglers' cave", "hidden": True}]}),
    ("0304", {"encounters": [{"text": "Wolves"}]}),
    ("0302", {"encounters": [{"text": "An ambush", "hidden": True}]}),
    ("0303", {"region": 7}),
    ("0305", {"ocean": True}),
    ("0301", {"river": True, "road": True}),
    ("0101", {"habitat": "frozen", "blight": 2, "sanctuary": True, "places": [{"name": "Far Tower"}]}),
    ("0606", {}),
]


async def test_nothing_hidden_alters_the_players_map(mapped):
    plant(mapped, "0302", river=True, road=True)
    plant(mapped, "0304", river=True)
    lines = ["/map show", "/map show size: 3", "/map show around: 0505 size: 15"]
    before = [await everything(await mapped.mira(line)) for line in lines]
    key = await png(await mapped.gm("/map show key: True"))
    for name, fields in SECRETS:
        plant(mapped, name, **fields)
        assert await everything(await mapped.mira(lines[0])) == before[0], fields
        key, earlier = await png(await mapped.gm("/map show key: True")), key
        assert key != earlier, f"the key does not show {fields}"
    for far in "0903", "9999":
        await mapped.gm(f"/map set hex: {far} habitat: badlands")
    assert [await everything(await mapped.gm(line)) for line in lines] == before
    plant(mapped, "0305", revealed=True)
    assert await png(await mapped.mira("/map show")) not in before[0][0]


@pytest.mark.parametrize("hex", ["0603", "4040"])
async def test_around_does_not_tell_whether_a_hex_exists(mapped, hex):
    before = await mapped.mira(f"/map show around: {hex}")
    await mapped.gm(f"/map set hex: {hex} habitat: frozen")
    after = await mapped.mira(f"/map show around: {hex}")
    assert await everything(after) == await everything(before)


async def test_the_map_is_public_and_the_key_is_the_gms_alone(mapped):
    public = shows(await mapped.gm("/map show"), "Hexes 0202 to 0404", "The party is at 0303")
    key = shows(await mapped.gm("/map show key: True"), "Hexes 0101 to 0505")
    assert (public.private, key.private, public.buttons, key.buttons) == (False, True, [], [])
    await refused(mapped, mapped.mira("/map show key: True"), "Only the GM")
    await refused(mapped, mapped.mira("/map show around: north"), "not a hex")
    await refused(mapped, mapped.gm("/map show key: True around: 5050"), "no hexes around 5050")


async def test_an_unseen_map_is_as_blank_as_none(table):
    await refused(table, table.gm("/map show key: True"), "/map generate")
    before = await refused(table, table.mira("/map show"), "blank")
    await table.gm("/map set hex: 4040 habitat: frozen")
    assert (await table.mira("/map show")).text == before.text
    shows(await table.gm("/map show key: True"), "Hex 4040")


async def test_the_travel_card_opens_the_players_map(mapped):
    opened = await mapped.gm.tap(await mapped.gm("/travel show"), "Map")
    assert not opened.private
    assert await png(opened) == await png(await mapped.mira("/map show"))


async def test_players_pan_only_toward_what_they_know(mapped):
    plant(mapped, "0503", revealed=True)
    card = await mapped.mira("/map show size: 3")
    first = await png(card)
    assert card.buttons == ["Pan east"]
    await mapped.tobin.tap(card, "Pan east")
    shows(card, "Hexes 0302 to 0504")
    assert card.buttons == ["Pan west"] and await png(card) != first


async def test_the_key_pans_in_private(mapped):
    card = await mapped.gm("/map show key: True size: 3")
    assert card.buttons == ["Pan west", "Pan north", "Pan south", "Pan east"]
    await mapped.gm.tap(card, "Pan south")
    shows(card, "Hexes 0203 to 0405")
    assert card.private and "Pan south" not in card.buttons


async def test_a_point_crawl_shows_its_own_map(table):
    await table.gm("/campaign set setting: travel value: pointcrawl")
    await table.gm("/point add name: Old Mill")
    await table.gm("/travel start at: Old Mill")
    before = await refused(table, table.mira("/map show around: Lantern Rock"))
    await table.gm("/point add name: Lantern Rock")
    assert (await table.mira("/map show around: Lantern Rock")).text == before.text
    assert not shows(await table.mira("/map show"), "Old Mill").private
    key = await table.gm("/map show key: True around: Lantern Rock")
    assert key.private and await png(key) and "Hex" not in key.text
    await refused(table, table.mira("/map show key: True"), "Only the GM")


@pytest.mark.parametrize("card", [players_map, key_map])
def test_only_the_windows_rows_are_read(memory, card):
    with memory.action() as world:
        for coord in square(1, 99):
            put_hex(world, coord, Hex(revealed=True))
        world.one(Journey).trail = ["5252"]
    world = memory.world()
    (picture,) = (block for block in card(world).blocks if isinstance(block, Picture))
    assert Image.open(io.BytesIO(picture.draw())).width < 950
    # Rows and columns 49 to 55 are one sheet; finding where to pan needs the eight around it.
    sheets = {key for key in world.revisions_read() if key.startswith("map_sheet")}
    assert sheets <= {f"map_sheet:{column}.{row}" for column, row in square(5, 7)}


@pytest.mark.parametrize(("around", "first"), [("0101", 1), ("1010", 7), ("2020", 14)])
def test_a_window_at_the_edge_is_still_full(world, around, first):
    for coord in square(1, 20):
        put_hex(world, coord, Hex())
    assert list(key_window(world, read_coord(around)).in_view) == square(first, first + 6)


def test_habitats_differ_in_grey_and_in_shape():
    looks = [LOOKS[habitat] for habitat in Habitat] + [OCEAN]
    greys = sorted(Image.new("RGB", (1, 1), look.color).convert("L").getpixel((0, 0)) for look in looks)
    assert all(lighter - darker >= 10 for darker, lighter in pairwise(greys)), greys
    shapes = []
    for look in looks:
        canvas = Canvas(70, 70)
        look.symbol(Pen(canvas, (35, 35)))
        shapes.append(Image.open(io.BytesIO(canvas.png())).convert("L"))
    for one, other in combinations(shapes, 2):
        assert sum(ImageChops.difference(one, other).histogram()[30:]) > 300


def test_everything_that_players_know_shows_in_grey(world):
    changes = [{}, {"places": [Place(name="Брод")]}, {"places": [Place(name="Брёд")]}]
    changes += [{flag: True} for flag in ("road", "river", "ocean", "sanctuary")]
    changes += [{"terrain": n} for n in (2, 3, 4)] + [{"blight": n} for n in (1, 2)]
    hexes = set()
    for change in changes:
        put_hex(world, Coord(1, 1), Hex(revealed=True, **change))
        image = Image.open(io.BytesIO(draw_map(players_window(world))))
        hexes.add(image.convert("L").crop((0, 0, image.width, 160)).point(lambda n: n // 64).tobytes())
    assert len(hexes) == len(changes)


def test_the_legend_and_list_hold_only_what_is_in_view(world):
    long = "Обсерватория Серебряной Луны près de l'Étang"
    places = [Place(name=long), Place(name="Cache", hidden=True)]
    put_hex(world, Coord(1, 1), Hex(habitat="forest", river=True, revealed=True, note="x", places=places))
    put_hex(world, Coord(1, 4), Hex(habitat="frozen", road=True, revealed=True))
    players, key = players_window(world, size=3), key_window(world, size=3)
    assert [name for name, _ in legend(players)] == ["Forest", "Terrain 1–4", "River"]
    assert [name for name, _ in legend(key)][3:] == ["Note", "Hidden place"]
    assert " ".join(listed_places(players, 600)) == f"0101: {long}"
    assert " ".join(listed_places(key, 600)) == f"0101: {long}; Cache (hidden)"


def test_roads_meet_from_both_sides_and_reach_every_hex(world):
    for coord in square(1, 4):
        put_hex(world, coord, Hex(road=True))
    window = key_window(world)
    joins = {(c, c.neighbours[n]) for c in window.hexes for n in links(window, c, lambda hex: hex.road)}
    assert joins == {(end, start) for start, end in joins}
    reached = {Coord(1, 1)}
    for _ in window.hexes:
        reached |= {end for start, end in joins if start in reached}
    assert reached == set(square(1, 4))
