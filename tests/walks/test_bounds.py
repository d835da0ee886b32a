"""Seeded runs of commands, after each of which every track must be within its bounds."""

import json
import random

import pytest

from mechanics.core.state.world import Row, read_row
from mechanics.core.stats import Stat
from mechanics.kinds import KINDS
from tests.helpers import agreed, query

LINES = [
    *(
        f"/{track} {verb} amount: {{n}}"
        for track in ("stress", "hp", "armor")
        for verb in ("mark", "clear", "set")
    ),
    *(f"/{track} {verb} amount: {{n}}" for track in ("hope", "fear") for verb in ("gain", "spend", "set")),
    *(
        f"/character set {number}: {{n}}"
        for number in ("hp_slots", "stress_slots", "hope_slots", "scars", "armor_score")
    ),
    *(
        f"/gear give item: {item}"
        for item in ("Table Shield", "Cleaver", "Pitchfork", "Tree Bark Armor", "Quilted Clothing")
    ),
    "/gear drop item: Table Shield",
    "/gear equip item: Pitchfork",
    "/attack target: Ogre",
    "/attack weapon: Table Shield thrown: True",
    "/adversary attack adversary: Ogre target: Mira",
    "/damage take amount: {n} armor: True",
    "/condition add condition: Ward stat: armor score amount: {n}",
    "/condition add condition: Rust stat: armor score amount: -{n}",
    "/condition clear condition: Ward",
    "/death avoid",
    "/death risk",
    "/character back",
    "/rest short",
    "/rest move move: repair armor",
    "/rest finish",
    "/roll",
    "/undo",
]


@pytest.mark.parametrize("seed", range(4))
async def test_no_run_of_commands_takes_a_track_out_of_bounds(table, seed):
    chance, changes, last = random.Random(seed), 0, None
    await table.gm("/adversary add name: Ogre hp: 12")
    await table.gm("/character switch character: Mira")
    for _ in range(150):
        line = chance.choice(LINES).format(n=chance.randint(1, 9))
        await agreed(table.gm, await table.gm(line))
        rows = query(table, "SELECT key, revision, format, body FROM entities")
        changes, last = changes + (rows != last), rows
        for row in map(Row._make, rows):
            body = json.loads(row.body)
            for track in ("hp", "stress"):
                assert track not in body or 0 <= body[track]["marked"] <= body[track]["slots"] <= 12, line
            if row.key.startswith("character"):
                assert 0 <= body["hope"] <= body["hope_slots"] - body["scars"], line
                assert 0 <= body["armor_marked"] <= read_row(KINDS, row).stat(Stat.ARMOR_SCORE) <= 12, line
            assert not row.key.startswith("fear") or 0 <= body["value"] <= 12, line
    assert changes > 30  # the run did more than get refused
