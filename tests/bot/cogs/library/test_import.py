"""Reading weapons, armor and adversaries from files, and using what came in."""

import csv
import io
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import define_armor, define_weapon
from mechanics.library.contents import CONTENTS
from mechanics.library.reading import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, read_file
from mechanics.library.writing import Format, write_rows
from tests.helpers import Memory, ScriptedDice, refused, shows, state

FILES = {path.name: path.read_bytes() for path in sorted((Path(__file__).parents[3] / "library").iterdir())}
SHEETS = ["weapons.csv", "armor.csv", "adversaries.csv"]
ARMOR = "Name,Tier,Base Thresholds,Base Score\n"


def items(data, kind=None):
    data = data.encode() if isinstance(data, str) else data
    return read_file(data, [content for content in CONTENTS if kind in (None, content.name)]).items


def upload(table, name):
    return table.gm("/library import", file=(name, FILES[name]))


def test_weapons_keep_their_numbers_and_features():
    hook, epee, lantern, pole = items(FILES["weapons.csv"])
    assert (hook.die, hook.bonus, hook.range, hook.two_handed) == (8, 1, "very close", True)
    assert (epee.name, epee.tier, epee.either_type, epee.features[0].only_text) == (
        "Épée of Dusk",
        2,
        True,
        True,
    )
    assert (lantern.secondary, lantern.damage_type, lantern.features) == (True, "magic", [])
    assert pole.features[0].modifiers == {"finesse": -1}


def test_adversaries_read_the_same_from_csv_and_json():
    king, midge, eels = found = items(FILES["adversaries.csv"])
    assert found == items(FILES["adversaries.json"])
    assert (king.name, king.attack.modifier, king.attack.direct) == ("King of Herons", "2d4", True)
    assert (king.resists, [e.bonus for e in king.experiences]) == (["magic"], [3, 2])
    assert (midge.major, midge.severe, midge.attack.damage, midge.attack.modifier) == (None, None, "2", "-3")
    assert (eels.horde, eels.major, eels.severe, eels.attack.direct) == (5, 4, None, True)


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_file_as_people_save_it_reads_like_a_clean_one(name, delimiter):
    header, *rows = csv.reader(io.StringIO(FILES[name].decode()))
    out = io.StringIO()
    out.write(f"sep={delimiter}\r\nOur things, so far\r\n\r\n")
    writer = csv.writer(out, delimiter=delimiter)
    writer.writerow(["Notes", *(f" {cell.upper()} " for cell in reversed(header))])
    for row in rows:
        writer.writerows([["x", *(f" {cell.replace('-3', '−3')} " for cell in reversed(row))], ["", " "]])
    assert items(out.getvalue().encode("utf-8-sig")) == items(FILES[name])


def test_unused_feature_cells_may_be_left_out():
    assert items(FILES["armor.csv"].replace(b"3,,", b"3")) == items(FILES["armor.csv"])


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("format", Format)
def test_what_is_exported_reads_back(name, format):
    content, found = read_file(FILES[name], CONTENTS)
    found[0].name = "=Sum"
    assert items(write_rows([row for item in found for row in content.rows(item)], format)) == found


def test_a_plain_list_keeps_its_commas():
    content, found = read_file(
        b"Bells, at night\n\nA well; dry\n", [c for c in CONTENTS if c.name == "rumors"]
    )
    assert [content.label(item) for item in found] == ["Bells, at night", "A well; dry"]


@pytest.mark.parametrize("date", ["11-May", "May-11", "5/11/2026", "2026-05-11", "11. Mai", "46153"])
def test_a_threshold_turned_into_a_date_is_named(date):
    with pytest.raises(RuleError, match=r"Row 3, column Base Thresholds: .* into a date"):
        items(f"{ARMOR}\nVest,1,{date},3")


REFUSALS = {
    "Row 2, column Base Score: The row stops": ARMOR + "Vest,1,5/11",
    "Row 2, column 5: It has no header": ARMOR + "Vest, red,1,5/11,3",
    "Row 3: It repeats row 2": ARMOR + "Vest,1,5/11,3\n" * 2,
    "Row 3, column Name: It repeats row 2": ARMOR + "Vest,1,5/11,3\nvest,1,6/12,3",
    "Row 1, column TIER: Two columns": "Name,Tier,TIER,Thresholds,Score\n",
    "Row 2, column Tier: It must be from 1 to 4": ARMOR + "Vest,5,5/11,3",
    "Row 2: A cell never ends": ARMOR + '"Vest,1,5/11,3\nCoat,1,5/11,3\n',
    "Row 3, column Tier: It is empty": ARMOR + "Vest,2,5/11,3\nCoat,,5/11,3",
    "not “about 1”. Nothing": ARMOR + "Vest,about 1,5/11,3",
    "other text around it": '// ours\n[{"name": "Vest"}]',
    "can't be below": ARMOR + "Vest,1,11/5,3",
    "must include Damage": "Name,Trait,Range\nHook,Agility,Melee",
    "no sets of armor": ARMOR,
    "save it as CSV": b"PK\x03\x04rest",
    "not UTF-8": (ARMOR + "Épaulet,1,5/11,3").encode("cp1252"),
    "CSV UTF-8": ARMOR.encode("utf-16-le"),
    "is empty": "",
    "line 1, column 10": '[{"name":',
    "Entry 1, column name: Two columns": '[{"name": "A", "name": "B"}]',
    "nested": "[" * 100_000,
    "levels deep": '[{"a": [[[[[1]]]]]}]',
    "10 MB": b" " * (MOST_BYTES + 1),
    "2000 rows": ARMOR + "Vest,1,5/11,3\n" * (MOST_ROWS + 1),
    "100 columns": ARMOR.strip() + ",x" * MOST_COLUMNS,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_wrong_file_is_refused_with_its_cause(cause):
    with pytest.raises(RuleError, match=cause):
        items(REFUSALS[cause])


@st.composite
def damaged(draw):
    samples = [write_rows(content.template, format) for content in CONTENTS for format in Format]
    data = draw(st.sampled_from([*FILES.values(), *samples]))
    bits = st.sampled_from([b",", b'"', b"\n", b"\r", b"[", b"0", b"999", b"-", b"/", b"d", b"\\ud800"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = (
            data[:at]
            + draw(bits | st.text(max_size=3).map(str.encode))
            + data[at + draw(st.integers(0, 5)) :]
        )
    return data


@given(st.binary() | damaged(), st.sampled_from([CONTENTS] * 9 + [[content] for content in CONTENTS]))
def test_any_bytes_give_a_result_or_a_refusal(data, kinds):
    with suppress(RuleError), Memory(ScriptedDice()).action() as world:
        content, found = read_file(data, kinds)
        assert 0 <= content.store(world, found) <= len(found) > 0


@pytest.mark.parametrize(("name", "define"), [("weapons.csv", define_weapon), ("armor.csv", define_armor)])
def test_storing_in_one_pass_matches_defining_each(name, define):
    content, found = read_file(FILES[name], CONTENTS)
    together, singly = Memory(ScriptedDice()), Memory(ScriptedDice())
    with together.action() as world:
        content.store(world, found)
    with singly.action() as world:
        for item in found:
            define(world, item)
    assert together.rows == singly.rows


async def test_importing_again_updates_and_an_import_is_one_undo(table):
    before = state(table)
    reply = shows(await upload(table, "weapons.csv"), "4 weapons", "4 new, 0 updated", "apply: Humming.")
    assert reply.private
    await table.gm("/undo")
    assert state(table) == before
    await upload(table, "weapons.csv")
    changed = FILES["weapons.csv"].replace(b"d8+1", b"d12+1")
    shows(await table.gm("/library import kind: weapons", file=("w.csv", changed)), "0 new, 4 updated")
    assert len(state(table)) == len(before) + 4
    assert any('"die":12' in body for body in state(table).values())


async def test_imported_things_work_in_a_fight(table, dice):
    await upload(table, "weapons.csv")
    shows(await upload(table, "adversaries.json"), "3 adversaries")
    await table.gm("/adversary add name: King of Herons")
    await table.mira("/gear give item: Boathook")
    with dice.rolling("d12=7,4 d8=8"):  # 11 + 2 Agility + 1 meets 14, and 8 + 1 meets the Major threshold
        shows(
            await table.mira("/attack target: King of Herons"), "Total 14", "Reliable +1", "Damage 9", "Major"
        )


async def test_a_refused_import_changes_nothing(table):
    await refused(table, table.mira("/library import", file=("a.csv", FILES["armor.csv"])), "GM")
    for rows, cause in [
        ("Vest,1,5/11,3\nCoat,1,11-May,3", "Row 3"),
        ("Vest,1,5/11,3\nCleaver,1,5/11,3", "another kind of gear"),
        ("\n".join(f"Vest {n},1,5/11,3" for n in range(501)), "room for 500"),
    ]:
        await refused(table, table.gm("/library import", file=("a.csv", (ARMOR + rows).encode())), cause)
