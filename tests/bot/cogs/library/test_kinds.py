import csv
import io
import json

import pytest

from mechanics.library.contents import CONTENTS
from tests.helpers import refused, shows, state

KINDS = [content.name for content in CONTENTS]


async def file_of(table, line, channel=None):
    reply = await table.gm(line, channel)
    assert reply.private
    (file,) = reply.files.items()
    return file


def load(table, text, kind=""):
    return table.gm("/library import" + f" kind: {kind}" * bool(kind), file=("mine.csv", text.encode()))


def stored(table, kind, campaign=1):
    rows = state(table).items()
    return [json.loads(body) for (of, key), body in rows if of == campaign and key.startswith(kind + ":")]


def by_name(table, kind, campaign=1):
    return {body["name"]: body for body in stored(table, kind, campaign)}


async def copy_elsewhere(table, kind, format="csv"):
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.gm("/campaign create name: Elsewhere", elsewhere)
    line = f"/library export kind: {kind} format: {format}"
    file = await file_of(table, line)
    shows(await table.gm("/library import", elsewhere, file=file), "Imported", "0 updated")
    assert (await file_of(table, line, elsewhere))[1] == file[1]
    return file[1]


@pytest.mark.parametrize("kind", KINDS)
async def test_a_second_import_stores_nothing_and_a_copy_stores_the_same(table, kind):
    template = await file_of(table, f"/library template kind: {kind}")
    shows(await table.gm("/library import", file=template), "Imported", "0 updated")
    before = state(table)
    shows(await table.gm("/library import", file=template), "0 new")
    assert state(table) == before
    await copy_elsewhere(table, kind)
    for entity in (
        "ingredient",
        "faction",
        "blueprint",
        "doom_track",
        "rumor_list",
        "prompt_list",
        "bestiary",
    ):
        assert by_name(table, entity, 2) == by_name(table, entity)


@pytest.mark.parametrize("kind", KINDS)
async def test_everything_listed_can_be_removed(table, kind):
    await table.gm("/library import", file=await file_of(table, f"/library template kind: {kind}"))
    names = await table.gm.suggestions("library remove", "name", kind=kind)
    assert shows(await table.gm(f"/library list kind: {kind}"), *names).private and names
    assert not await table.mira.suggestions("library remove", "name", kind=kind)
    for name in reversed(names):
        assert shows(await table.gm(f"/library remove kind: {kind}", name=name), "is removed").private
    await refused(table, table.gm(f"/library export kind: {kind}"), "has no")


@pytest.mark.parametrize("line", ["list", "export kind: factions", "template kind: colossi"])
async def test_players_are_refused(table, line):
    await refused(table, table.mira(f"/library {line}"), "GM")


async def test_a_list_gains_what_is_missing(table):
    await table.gm("/map rumor add text: Owls, they say")
    texts = [f"Tale {n:02}" for n in range(20)]
    shows(await load(table, "\n".join(["owls, they say", *texts]), "rumors"), "20 new")
    assert stored(table, "rumor_list")[0]["texts"] == ["Owls, they say", *texts]


async def test_a_long_rumor_is_removed_by_its_suggestion(table):
    await load(table, "Far " * 60, "rumors")
    (name,) = await table.gm.suggestions("library remove", "name", kind="rumors")
    shows(await table.gm("/library remove kind: rumors", name=name), "is removed")


async def test_formulas_stay_text(table):
    texts = ["=1+1", "+2 swords", "-3 oxen", "@dawn", "'=quoted", "'Tis só, they say"]
    for text in texts:
        await table.gm("/map rumor add", text=text)
    data = await copy_elsewhere(table, "rumors")
    assert data.startswith(b"\xef\xbb\xbf")
    cells = [cell for (cell,) in csv.reader(io.StringIO(data.decode("utf-8-sig")))]
    assert cells == ["Rumor", *("'" + text for text in texts[:5]), texts[5]]
    assert stored(table, "rumor_list", 2)[0]["texts"] == texts


async def test_a_faction_keeps_its_countdown_and_its_secrets(table):
    await load(table, 'Faction,Secret,Assets,Objectives\nMoths,yes,Silk \\| wool|B|C|D,"Spy (5, secret)"')
    await table.gm("/faction objective tick faction: Moths goal: Spy amount: 2")
    await load(table, "Faction,Objectives,Relationships\nMoths,Spy (6),Owls: Opposed\nOwls,,")
    (objective,), moths = stored(table, "objective"), by_name(table, "faction")["Moths"]
    assert (objective["length"], objective["left"], objective["secret"]) == (6, 4, True)
    assert moths["secret"] and moths["assets"] == ["Silk | wool", "B", "C", "D"]
    await copy_elsewhere(table, "factions")
    assert [pair["rank"] for pair in stored(table, "relationship", 2)] == [-2]


async def test_marks_survive_renumbering_and_rewording(table):
    await load(table, "Track,Box,Text\nFrost,1,Rime\n,2,Snow\n,3,Ice")
    for box in (1, 3):
        await table.gm(f"/doom mark track: Frost box: {box}")
    await load(table, "Track,Box,Text\nFrost,1,Chill\n,2,Rime\n,3,Thick ice\n,4,Snow")
    assert [box["text"] for box in stored(table, "doom_track")[0]["boxes"] if box["marked"]] == [
        "Rime",
        "Thick ice",
    ]


async def test_upgrades_go_in_after_their_prerequisites_and_come_out_whole(table):
    await load(
        table,
        "Name,Cost,Features,Requires\n"
        'Fork,"2 gear, relic: Old Core","Versatile: Presence, Melee, d10+2 | Reliable | Hum: Sings.",Grip\n'
        "Grip,1 coil,Reliable,",
    )
    fork = by_name(table, "blueprint")["Fork"]
    assert fork["cost"] == {"pieces": {"gear": 2}, "relics": {"Old Core": 1}, "faces": {}}
    assert fork["feature"]["modifiers"] == {"attack rolls": 1} and fork["feature"]["alternate"]["die"] == 10
    await copy_elsewhere(table, "upgrades")
    assert by_name(table, "blueprint", 2) == by_name(table, "blueprint")


async def test_a_colossus_built_by_command_is_copied_whole(table):
    await table.gm("/colossus sample")
    await copy_elsewhere(table, "colossi")
    here, there = (
        {name: part | {"framework": None} for name, part in by_name(table, "adversary", n).items()}
        for n in (1, 2)
    )
    assert here == there and "Ashwalker Head" in there


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("Name,Flavors\nFig,Sweet\nKelp,Briny", "Row 3, column Flavors"),
        ("Name,Flavors\nFig,Sweet\nfig,Sour", "Row 3, column Name"),
        ("Faction,Objectives\nMoths,Spy", "Row 2, column Objectives"),
        ("Faction,Relationships\nMoths,Nobody: 1", "Row 2, column Relationships"),
        ("Faction,Relationships\nMoths,Owls: 1\nOwls,Moths: 2", "Row 3, column Relationships"),
        ("Name,Cost,Features\nA,1 cheese,Reliable", "Row 2, column Cost"),
        ("Name,Cost,Features,Requires\nA,1 gear,Quick,B\nB,1 gear,Quick,A", "column Requires"),
        ("Track,Box,Text,Under\nFrost,1,Rime,\n,2,Snow,7", "Row 3, column Under"),
        ("Colossus,Segment,Major,Difficulty,HP\nOx,Head,5-Nov,12,3", "Row 2, column Major"),
        ("Colossus,Segment,Major,Difficulty,HP,Adjacent\nOx,Head,5,12,3,Tail", "Row 2, column Adjacent"),
        ("Rumor\n" + "\n".join(f"Tale {n}" for n in range(101)), "Row 102, column Rumor"),
    ],
    ids=lambda value: value[:25],
)
async def test_a_fault_names_its_row_and_column(table, text, place):
    await refused(table, load(table, text), place, "Nothing was imported")
