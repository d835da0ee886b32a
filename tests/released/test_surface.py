"""Whatever a release offered keeps working."""

import copy
import json
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from tests.released.breaks import breaks
from tests.released.surface import surface

RECORDS = sorted(Path(__file__).parent.glob("*.json"))
FIRST = json.loads((Path(__file__).parent / "6748957.json").read_text(encoding="utf-8"))
UPGRADED_AWAY = [
    f"entities/{blow}/fields/{field}"
    for blow in (
        "open_attack/fields/blow",
        "tag_team/fields/shares/additionalProperties/fields/blow/anyOf/object",
    )
    for field in ("resonant", "after_a_hit")
]


@pytest.fixture(scope="module")
def today():
    """With the stored fields put back that an upgrade takes out, as `test_formats.py` shows it to."""
    found = json.loads(json.dumps(surface()))
    for path in UPGRADED_AWAY:
        *parents, last = path.split("/")
        reduce(getitem, parents, found)[last] = reduce(getitem, path.split("/"), FIRST)
    return found


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.stem)
def test_nothing_released_is_lost_renamed_reordered_or_narrowed(today, record):
    assert breaks(json.loads(record.read_text(encoding="utf-8")), today) == []


def test_the_first_record_is_whole():
    assert (len(FIRST["commands"]), len(FIRST["actions"])) == (343, 178)


def changed(today, path, change):
    """Today's surface with the value at a path replaced, or with None removed."""
    node = edited = copy.deepcopy(today)
    *parents, last = path.split("/")
    for name in parents:
        node = node[name]
    if change is None:
        del node[last]
    else:
        node[last] = change(node[last]) if callable(change) else change
    return edited


@pytest.mark.parametrize(
    ("path", "change", "words"),
    [
        ("commands/harvest", None, "commands: harvest is gone"),
        ("commands/harvest/fields/hp", None, "harvest: hp is gone"),
        ("commands/harvest/order", lambda order: order[::-1], "harvest: order"),
        ("commands/harvest/access", "GM", "harvest: access"),
        ("commands/harvest/fields/hp/type", 3, "hp: type"),
        ("commands/harvest/fields/hp/maximum", 998, "hp: maximum"),
        ("commands/harvest/fields/hp/minimum", 2, "hp: minimum"),
        ("commands/harvest/fields/hp/required", True, "hp: required"),
        ("commands/harvest/fields/name/maxLength", 99, "name: maxLength"),
        ("commands/harvest/fields/name/enum", ["boar"], "name: enum"),
        ("commands/harvest/fields/knife", {"required": True}, "knife is new and required"),
        ("commands/roll/fields/trait/enum", lambda values: values[1:], "trait: enum"),
        ("actions/pot.eat", None, "actions: pot.eat is gone"),
        ("actions/rest.ally/places", lambda places: places[::-1], "rest.ally: places"),
        ("actions/rest.ally/places", lambda places: ["first", *places], "rest.ally: places"),
        ("actions/rest.ally/takes", "answers", "rest.ally: takes"),
        ("actions/rest.ally/fields/rest/enum", ["meal"], "rest: enum"),
        ("entities/meal", None, "entities: meal is gone"),
        ("entities/character/fields/hp/fields/marked", None, "character: hp: marked is gone"),
        ("entities/character/fields/level/maximum", 9, "level: maximum"),
        ("entities/character/fields/player/anyOf/null", None, "player: null is gone"),
        ("entities/character/fields/conditions/items/fields/until/enum", ["rest"], "until: enum"),
        ("entities/character/fields/title", {"required": True}, "title is new and required"),
        ("campaign settings/feasts/default", "on", "feasts: default"),
        ("bot settings/log_level", None, "log_level is gone"),
        ("command line/demo/fields/--print", None, "--print is gone"),
        ("python/Config", None, "Config is gone"),
    ],
)
def test_each_kind_of_break_is_named(today, path, change, words):
    (found,) = breaks(FIRST, changed(today, path, change))
    assert words in found


@pytest.mark.parametrize(
    ("path", "change"),
    [
        ("commands/omen", {"access": "GM"}),
        ("commands/harvest/fields/knife", {"required": False}),
        ("commands/harvest/order", lambda order: ["knife", *order]),
        ("commands/harvest/fields/hp/maximum", 5000),
        ("commands/harvest/fields/hp/maximum", None),
        ("commands/harvest/access", "TABLE"),
        ("commands/roll/fields/trait/enum", lambda values: [*values, "luck"]),
        ("actions/rest.ally/places", lambda places: [*places, "last"]),
        ("entities/character/fields/level", lambda old: {"anyOf": {"integer": old}, "required": False}),
    ],
)
def test_additions_are_allowed(today, path, change):
    assert breaks(FIRST, changed(today, path, change)) == []
