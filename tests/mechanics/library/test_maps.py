"""Reading and writing hex maps, with no campaign."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.errors import RuleError
from mechanics.core.text import fold, tidy_name
from mechanics.library.maps.draft import Layout
from mechanics.library.maps.files import read_map, write_map
from mechanics.travel.atlas import Encounter, Ground, Habitat, Hex, Land, Place, Region
from mechanics.travel.grid import Coord, read_coord
from tests.books import ods, xlsx


def read(text):
    return read_map(text.encode())


def at(draft, name):
    return draft.hexes[read_coord(name)]


def having(draft, field):
    return {str(coord) for coord, hex in draft.hexes.items() if getattr(hex, field)}


def block(columns, rows):
    return "".join(f"{column:02}{row:02} grass\n" for column in columns for row in rows)


@pytest.mark.parametrize(
    ("words", "habitat"),
    [
        ("dark-green fir-forest", "forest"),
        ("light-grey forest-hill", "rolling"),
        ("white mountains cliff2", "mountain"),
        ("green forest-mountains", "mountain"),
        ("dust hill", "rolling"),
        ("grey swamp2", "wetland"),
        ("soil keep", "grassland"),
        ("dark-grey tower", "wetland"),
        ("light-green lake", "aquatic"),
        ("hill cave", "rolling"),
        ("cave", "underground"),
        ("Jungle", "tropical"),
        ("tundra", "frozen"),
        ("sand", "drylands"),
    ],
)
def test_an_icon_outranks_its_colour(words, habitat):
    assert at(read(f"0101 {words}"), "0101").habitat == habitat


def test_labels_become_places_and_drawing_is_passed_over():
    draft = read(
        '# The fens\r\n01.01 marsh thorp “Eel Stairs” 30 "Weir &amp; Mill" 20 rotate(15)\r\n'
        '0102 sea\n0103 soil large-town\n0103 fields\n0104 hill name="Knoll" omen="crows"\n010401 rock\n'
        'reeds attributes fill="#484"\nreeds path M 1,2 3,4\n<g id="x"></g>\ninclude https://example.com/t.txt\n'
    )
    assert [place.name for place in at(draft, "0101").places] == ["Eel Stairs", "Weir & Mill"]
    assert (at(draft, "0103").places, at(draft, "0104").note) == ([Place(name="Large town")], "omen: crows")
    assert (having(draft, "ocean"), draft.faults, len(draft.hexes)) == ({"0102"}, [], 4)
    assert [*draft.unused] == ["Lower levels", "Drawing", "Includes, which are never fetched"]


def test_only_the_map_in_an_obsidian_note_is_read():
    draft = read("Our valley\n```text-mapper\n0101 hill\n0102 gloop\n```\n1066 was a wet year")
    assert (len(draft.hexes), draft.faults[0][:6], [*draft.unused]) == (1, "Line 4", ["The note"])


def test_lines_fill_the_hexes_between_their_stops_and_may_run_off_the_map():
    ways = '0101-0403 trail "Salt Way" 30%\n01.03-01.05 river\n0201-0203 border'
    draft = read(block(range(1, 5), range(1, 4)) + ways)
    assert having(draft, "road") == {"0101", "0201", "0302", "0402", "0403"}
    assert (having(draft, "river"), len(draft.hexes)) == ({"0103"}, 12)
    assert draft.unused == {"Names of lines": {"Salt Way": None}, "Lines": {"border": None}}


@pytest.mark.parametrize("left", [-3, -2, 0, 1, 2, 98, 201])
@pytest.mark.parametrize("options", ["", "swap-even-odd", "horizontal", "horizontal swap-even-odd"])
def test_every_hex_keeps_the_neighbours_that_it_was_drawn_with(left, options):
    def centre(x, y):
        x, y = (y, x) if "horizontal" in options else (x, y)
        return complex(x * 3**0.5 / 2, y - (x + ("swap" in options)) % 2 / 2)

    def two(n):
        return f"{'-' * (n < 0)}{abs(n):02}"

    points = [(x, y) for x in range(left, left + 4) for y in range(-1, 3)]
    lines = [f'{two(x)}.{two(y)} hill "{n}"' for n, (x, y) in enumerate(points)]
    draft = read("\n".join(lines + [f"option {option}" for option in options.split()]))
    drawn = {coord: centre(*points[int(hex.places[0].name)]) for coord, hex in draft.hexes.items()}
    assert len(drawn) == 16 and all(coord.on_the_grid for coord in drawn)
    assert all((a.distance(b) == 1) == (0 < abs(drawn[a] - drawn[b]) < 1.1) for a in drawn for b in drawn)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("0101 hill\n0102 gloop", "Line 2: “gloop” is no terrain"),
        ('0101 hill\n\n0102 hill Old Fort"', "Line 3: A label's quotation mark"),
        ("0101 hill\n102 hill", "Line 2: “102 hill” is not a hex"),
        ("0101 hill\n0101-02 road\n", "Line 2"),
        ('0101 hill\n0102 hill "a" "b" "c" "d" "e" "f"', "Line 2: A hex has room for 5"),
        (
            "Hex,Habitat,Terrain\n0101,hill,1\n0102,hill,7",
            "Row 3, column Terrain: “7” should be 1, 2, 3 or 4",
        ),
        ("Hex,Biome\n0101,hill\n0102,gloop", "Row 3, column Biome: “gloop”"),
        ("Hex,Biome\n0101,hill\n101,bog", "Row 3: Row 2 is for the same hex"),
        ("Hex,Biome\n0101,hill\nnorth,bog", "Row 3, column Hex"),
        ("Hex,Note\n0101,a\n0102,wet, cold", "Row 3: It has more cells"),
        ("Hex,Region,Rumor\n0101,1,Owls\n0102,1,Bats", "Row 3, column Rumor"),
        ("hill,gloop", "Cell B1: “gloop”"),
        ("hill 2,hill 9", "Cell B1: “9” is not a terrain"),
        (",1\n1,hill,bog", "Cell C2: Its column has no number"),
    ],
)
def test_what_cannot_be_read_names_its_place_and_spares_the_rest(text, fault):
    draft = read(text)
    assert len(draft.faults) == len(draft.hexes) == 1 and fault in draft.faults[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Name,Tier\nForest Bow,1\nAxe,2\nPike,1", "can't find a map"),
        ("0101,forest\n0102,hill", "header row"),
        ("<svg>\n0101 hill", "drawing"),
        ("Hex,Habitat\n", "no hex"),
        ("01.01 hill\n200.01 hill", "does not fit"),
        pytest.param("0101 hill\n" + "0000.0000-9999.9999 road\n" * 900, "cross more than", id="roads"),
        pytest.param("0101 hill\n" * 60_000, "50000 lines", id="lines"),
        pytest.param("0101 hill\n" + "?\n" * 2000, "More than 1000", id="faults"),
        pytest.param(("hill," * 400 + "\n") * 400, "more than a map can", id="cells"),
        pytest.param("Hex" + ",Note" * 200 + "\n0101", "100 columns", id="columns"),
    ],
)
def test_a_file_with_no_usable_map_is_refused(text, cause):
    with pytest.raises(RuleError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "Hex,Habitat,Places\n0102,forest,Mill\n0110,hills,",
        "\ufeffOur valley\r\n\r\nNAME;Terrain;hex\r\nMill;Forest;102\r\n;;\r\n;Hills;110.0\r\n",
        "Hex\tBiome\tLabel\n0102\tforest\tMill\n0110\thills",
        "Hex,Terrain,Name\n1.02,forest,Mill\n1.1,hills,",
        "Hex,Terrain,Name\nA2,forest,Mill\nA10,hills,",
        "X,Y,Terrain,Name\n1,2,forest,Mill\n1.0,10,hills,",
        'Our valley,\n,01\n02,"forest ""Mill"""\n10,hills',
        '\nforest "Mill"' + "\n" * 8 + "hills",
    ],
)
def test_spreadsheets_as_people_keep_them(text):
    draft = read(text)
    assert not draft.faults
    assert draft.hexes == {
        Coord(1, 2): Hex(habitat="forest", places=[Place(name="Mill")]),
        Coord(1, 10): Hex(habitat="rolling"),
    }


def test_regions_go_by_number_or_name_and_a_lone_rumor_makes_one():
    draft = read("Hex,Region,Rumour,Owner\n0101,Mere,,Jo\n4001,mere,Eels\n0102,1,\n0103,,Bats\n0104,,")
    assert [hex.region for hex in draft.hexes.values()] == [2, 2, 1, 3, None]
    assert draft.regions == {
        1: Region(),
        2: Region(name="Mere", rumor="Eels"),
        3: Region(rumor="Bats"),
    }
    assert draft.unused == {"Columns": {"Owner": None}}


names = (
    st.text(" =+-@'\"“”|\\&#;,<>()é龍a1", min_size=1, max_size=12)
    .map(tidy_name)
    .filter(lambda t: t not in "-")
)
hexes = st.builds(
    Hex,
    habitat=st.sampled_from(Habitat),
    blight=st.integers(0, 2),
    terrain=st.integers(1, 4),
    ground=st.none() | st.sampled_from(Ground),
    encounter_die=st.sampled_from([4, 6, 8]),
    places=st.lists(
        st.builds(Place, name=names, hidden=st.booleans()), max_size=5, unique_by=lambda p: fold(p.name)
    ).map(lambda places: sorted(places, key=lambda place: place.hidden)),
    encounters=st.lists(st.builds(Encounter, text=names), max_size=2),
    note=st.lists(names | st.just("0101 hill"), max_size=2).map("\n".join),
    region=st.sampled_from([None, 7]),
    **dict.fromkeys(("road", "river", "ocean", "sanctuary", "entered", "revealed"), st.booleans()),
)
maps = st.dictionaries(st.builds(Coord, st.integers(2, 5), st.integers(96, 99)), hexes, min_size=1)


@pytest.mark.parametrize("layout", Layout)
@given(hexes=maps, rumor=names)
def test_an_export_reads_back_as_the_same_map(layout, hexes, rumor):
    regions = {h.region: Region(name=rumor, rumor=rumor, rumor_told=True) for h in hexes.values() if h.region}
    data = write_map(hexes, regions, layout)
    draft = read_map(data)
    held = None if layout is Layout.ROWS else {*Land.model_fields, "encounter_die", "places"}
    assert (draft.layout, draft.faults, draft.moved) == (layout, [], None)
    assert {c: h.model_dump(include=held) for c, h in draft.hexes.items()} == {
        c: h.model_dump(include=held) for c, h in hexes.items()
    }
    assert draft.regions == (regions if layout is Layout.ROWS else {})
    assert "Words" not in draft.unused
    if layout is not Layout.TEXT_MAPPER:
        cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


@pytest.mark.parametrize("book", [xlsx, ods])
def test_a_workbooks_largest_map_is_read(book):
    draft = read_map(book({"Cover": [["My marsh"]], "Land": [["forest", "hills"]]}))
    assert {at: hex.habitat for at, hex in draft.hexes.items()} == {
        Coord(1, 1): "forest",
        Coord(2, 1): "rolling",
    }
