"""The same content in each format, and files that are too large or not what they seem."""

import json
import zipfile

import pytest
import yaml

from mechanics.core.errors import RuleError
from mechanics.library.contents import CONTENTS
from mechanics.library.limits import MOST_FILES, MOST_ROWS, MOST_SHEETS, MOST_UNPACKED
from mechanics.library.reading import read_upload
from mechanics.library.records import plain_number
from mechanics.library.sheets import Sheet, read_sheets
from mechanics.library.writing import Format, write_rows
from tests.books import ods, xlsx, zipped

ARMOR = [["Name", "Tier", "Base Thresholds", "Base Score"], ["Vest", 1, "5/11", 3]]
ARMOR_CSV = "Name,Tier,Base Thresholds,Base Score\nVest,1,5/11,3\n"
TOAD = """\
name: Mire Toad
difficulty: 11
thresholds: 7/12
hp: 4
stress: 2
atk: +1
damage: 1d8+1 phy
feats:
  - name: Gulp - Action
    text: It swallows a [[Gear/Lantern|lantern]].
"""


def read(data, name=""):
    return read_upload(data.encode() if isinstance(data, str) else data, name, CONTENTS)


def rows(haul):
    return {kind.name: [row for item in items for row in kind.rows(item)] for kind, items in haul.readings}


def grid(template):
    headers = list(dict.fromkeys(header for row in template for header in row))
    return [headers, *([row.get(header, "") for header in headers] for row in template)]


TEMPLATES = {content.name: content.template for content in CONTENTS}
PACKS = {
    "all.xlsx": lambda: xlsx({name: grid(template) for name, template in TEMPLATES.items()}),
    "all.ods": lambda: ods({name: grid(template) for name, template in TEMPLATES.items()}),
    "all.zip": lambda: zipped({f"{n}.csv": write_rows(rows, Format.CSV) for n, rows in TEMPLATES.items()}),
    "all.json": lambda: json.dumps({"name": "Ours", "description": "So far", **TEMPLATES}),
    "all.yaml": lambda: yaml.safe_dump({"library": json.loads(json.dumps(TEMPLATES))}, sort_keys=False),
}


@pytest.mark.parametrize("name", PACKS)
def test_every_kind_in_one_file_reads_as_it_does_alone(name):
    alone = {}
    for template in TEMPLATES.values():
        alone |= rows(read(write_rows(template, Format.CSV)))
    haul = read(PACKS[name](), name)
    assert (rows(haul), haul.faults, haul.skipped) == (alone, [], [])


@pytest.mark.parametrize("kind", ["items", "consumables", "ancestries", "communities"])
def test_a_sheets_name_tells_what_its_columns_cannot(kind):
    sheet = [
        ["Name", "Description", "Feat 1 Name", "Feat 1 Text"],
        ["Fenborn", "Damp.", "Wade", "Walk in mud."],
    ]
    haul = read(xlsx({f"Our {kind}": sheet, "Friends": sheet}))
    assert ([content.name for content, _ in haul.readings], len(haul.skipped)) == ([kind], 1)


def test_one_list_can_mix_kinds():
    mixed = [*TEMPLATES["adversaries"], *TEMPLATES["armor"], *TEMPLATES["environments"][:1]]
    assert read(json.dumps(mixed)).counts == "1 set of armor, 1 adversary and 1 environment"


def test_a_stat_block_that_lacks_a_column_is_not_taken_for_another_kind():
    short = {key: cell for key, cell in TEMPLATES["adversaries"][0].items() if key != "Damage"}
    short |= {"Name": "Newt", "Feat 2 Name": "Slick", "Feat 2 Text": "It is hard to hold."}
    with pytest.raises(RuleError, match=r"For adversaries, .* must include Damage"):
        read(write_rows([short], Format.CSV))
    haul = read(json.dumps([*TEMPLATES["adversaries"], short]))
    assert (haul.counts, haul.faults[0].problem) == ("1 adversary", "Entry 2, column Damage: It is empty.")


@pytest.mark.parametrize("book", [xlsx, ods])
@pytest.mark.parametrize("tier", [1, 1.0, "1.0", "1,00", "1E+00", "1.00E+00", "１"])
def test_a_spreadsheets_number_is_a_number(book, tier):
    assert rows(read(book({"A": [ARMOR[0], ["Vest", tier, "5/11", 3.0]]}))) == rows(read(ARMOR_CSV))


@pytest.mark.parametrize("cell", ["1.000", "1.5", "1E-01", "1E+99", "²"])
def test_what_may_not_be_a_whole_number_is_left_alone(cell):
    assert plain_number(cell) == cell


def test_a_formula_gives_its_saved_result_and_an_error_is_not_a_blank():
    cells = '<row><c><f>1+1</f><v>7</v></c><c r="B1" t="e"><f>A0</f><v>#REF!</v></c></row>'
    assert read_sheets(xlsx({"A": cells})) == [Sheet("A", [["7", "#REF!"]])]


def test_sheets_keep_their_places():
    assert read_sheets(xlsx({"A": '<row r="2"><c r="B2"><v>1</v></c></row>'}))[0].rows == [
        ["", ""],
        ["", "1"],
    ]
    assert read_sheets(b"a;b, c\n\nd;'=e\n")[0].rows == [["a", "b, c"], [], ["d", "=e"]]


NOTES = [
    f"```yaml\n{TOAD}```".replace(" ", "\xa0"),
    f"---\ntags: [swamp]\n{TOAD}---\n# Notes\nIt croaks.",
    f"---\ntags: [swamp]\n---\n```dataview\nlist: x\n```\n```statblock\n{TOAD}```\n",
    f"[[Swamp]]\n\n~~~yaml\n{TOAD}~~~".replace("\n", "\r\n"),
    "> [!note]\n" + "".join(f"> {line}\n" for line in f"```daggerheart\n{TOAD}```".splitlines()),
    f"---\n{TOAD.removeprefix('name: Mire Toad')}---\n",
]


@pytest.mark.parametrize("note", NOTES)
def test_a_note_reads_like_its_yaml(note):
    haul = read(note, "Mire Toad.md")
    assert rows(haul) == rows(read(TOAD.replace("[[Gear/Lantern|lantern]]", "lantern"), "toad.yml"))
    assert not haul.skipped


def test_yaml_keeps_words_as_typed_and_follows_an_alias():
    text = "- &vest {name: No, thresholds: 5/11, score: 010}\n- {<<: *vest, name: 1:30}"
    assert [(a.name, a.score) for a in read(text, "a.yaml").readings[0].items] == [("No", 10), ("1:30", 10)]


def test_a_zip_says_what_it_passed_over():
    files = {
        "a.csv": ARMOR_CSV,
        "b.xlsx": xlsx({"Armor": ARMOR, "Old": ARMOR, "Dues": [["Who", "Owes"]]}, hidden=["Old"]),
        "c.csv": ARMOR_CSV.replace(",3", ",4"),
        "d.json": "[{",
        "map.png": b"\x89PNG",
        "more.zip": zipped({"a.csv": ARMOR_CSV}),
        "rumors.txt": "Bells, at night\n",
        "__MACOSX/._a.csv": b"\0",
    }
    haul = read(zipped(files), "ours.zip")
    assert haul.counts == "1 set of armor and 1 rumor"
    assert [fault.problem[:47] for fault in haul.faults] == [
        "c.csv, Vest (tier 1): a.csv gives it differentl"
    ]
    assert {place: str(why)[:16] for place, why in haul.skipped} == {
        "b.xlsx, sheet Armor": "1 set of armor c",
        "b.xlsx, sheet Old": "It is hidden.",
        "b.xlsx, sheet Dues": "I can't tell wha",
        "d.json": "That JSON breaks",
        "map.png": "I don't read tha",
        "more.zip": "A zip inside a z",
    }


def test_a_long_cell_matters_only_in_a_column_that_is_used():
    haul = read(f"Name,Thresholds,Score,Lore\nVest,5/11,3,{'x' * 30_000}\nCoat,{'5' * 30_000},3,")
    assert (haul.counts, haul.unused) == ("1 set of armor", {"armor": ["Lore"]})
    assert "Row 3, column Thresholds: It is over" in haul.faults[0].problem


def test_a_bad_row_takes_its_whole_group_with_it():
    haul = read("Track,Box,Text\nFlood,1,Rain\n,two,Mud\n,3,Boats\nFire,1,Smoke")
    assert [row["Track"] for row in rows(haul)["doom tracks"]] == ["Fire"]


def test_any_number_of_bad_rows_are_all_found():
    haul = read("Name,Flavors\nSalt,salty 1\n" + "".join(f"Dust {n},gritty\n" for n in range(300)))
    assert (haul.counts, len(haul.faults)) == ("1 ingredient", 300)


ONE = '<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="{}"/>'
BLANKS = '<table:table-cell table:number-columns-repeated="16000"/><table:table-cell/>'


def row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def test_formatting_to_the_edge_of_a_sheet_costs_nothing():
    [sheet] = read_sheets(ods({"A": row(ONE.format(2) + BLANKS) * 100 + row(BLANKS, 1_000_000)}))
    assert sheet.rows == [["1", "1"]] * 100


SPACES = '<table:table-cell office:value-type="string"><text:s text:c="2000000000"/></table:table-cell>'
LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))
REFUSED = [
    ("row 1048576", "xlsx", lambda: xlsx({"A": '<row><c r="XFD1048576"><v>1</v></c></row>'})),
    ("500,000 cells", "xlsx", lambda: xlsx({"A": ARMOR}, '<sst uniqueCount="99999999999"/>')),
    (
        "32 MB of text",
        "xlsx",
        lambda: xlsx({"A": '<c t="s"><v>0</v></c>' * 999}, f"<sst><si><t>{'a' * 10**5}</t></si></sst>"),
    ),
    ("damaged", "xlsx", lambda: xlsx({"A": ARMOR}, '<!DOCTYPE a [<!ENTITY b "c">]><sst/>')),
    ("B2 holds a formula", "xlsx", lambda: xlsx({"A": '<row><c r="B2"><f>1+1</f><v/></c></row>'})),
    ("50 sheets", "xlsx", lambda: xlsx({f"S{n}": [] for n in range(MOST_SHEETS + 1)})),
    ("Save it as XLSX", "xls", lambda: b"\xd0\xcf\x11\xe0"),
    ("500,000 cells", "ods", lambda: ods({"A": row(ONE.format(16_000), 1_000_000)})),
    ("500,000 cells", "ods", lambda: ods({"A": row(BLANKS, 10**9) + row(ONE.format(1))})),
    ("blank cells", "ods", lambda: ods({"A": row(BLANKS.replace("/>", "></table:table-cell>")) * 99})),
    ("32 MB of text", "ods", lambda: ods({"A": row(SPACES)})),
    ("32 MB unpacked", "zip", lambda: zipped({"a.csv": b"a" * (MOST_UNPACKED + 1)})),
    ("5000 files", "zip", lambda: zipped({f"{n}.png": "" for n in range(MOST_FILES + 1)})),
    ("ordinary zip", "zip", lambda: zipped({"a.csv": ARMOR_CSV}, zipfile.ZIP_BZIP2)),
    ("nothing to import", "zip", lambda: zipped({"a.png": "", "b.md": "# Day one"})),
    (
        "5000 rows in all",
        "zip",
        lambda: zipped({f"{n}.csv": "Rumor\n" + "Bells\n" * MOST_ROWS for n in range(3)}),
    ),
    ("cells or values", "json", lambda: "[" + "[]," * 10**6),
    ("40 levels", "json", lambda: "[" * 50 + "]" * 50),
    ("“armor” is given twice", "json", lambda: '{"armor": [{"a": 1}], "armor": [{"a": 2}]}'),
    ("cells or values", "yaml", lambda: LAUGHS),
    ("40 levels", "yaml", lambda: "[" * 50 + "]" * 50),
    ("starts with *", "yaml", lambda: "&a [*a]"),
    ("tags aren't read", "yaml", lambda: "!!python/name:builtins.len"),
    ("line 4 .*holds a colon", "md", lambda: "# Toad\n```yaml\nname: Toad\ntext: Slow: very\n```"),
    ("no stat block", "md", lambda: "---\ntags: [swamp]\n---\nIt rained."),
]


@pytest.mark.parametrize(("cause", "suffix", "make"), REFUSED)
def test_a_file_past_a_limit_or_unsafe_is_refused(cause, suffix, make):
    with pytest.raises(RuleError, match=cause):
        read(make(), f"ours.{suffix}")
