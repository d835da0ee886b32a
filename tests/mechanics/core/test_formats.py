import json

import pytest

from mechanics.core.state.world import Row


@pytest.mark.parametrize(
    ("stored", "read"), [("shadow-touched", (None, True)), ("vampire", ("vampire", False))]
)
def test_format_1_held_shadow_touched_as_the_transformation(world, stored, read):
    body = f'{{"owner": "character:1.1", "transformation": "{stored}"}}'
    nature = world.read(Row("nature:1.1", 1, 1, body))
    assert (nature.transformation, nature.shadow_touched) == read


BLOW = {"weapon": "Bell", "damage": {"dice": "1d8"}, "resonant": True, "after_a_hit": [{"name": "Hooked"}]}


def test_format_1_kept_a_weapons_features_on_its_attack(world):
    body = json.dumps({"owner": "character:1.1", "blow": BLOW})
    assert world.read(Row("open_attack:2.1", 1, 1, body)).blow.primary
    shares = {"character:1.1": {"roll": {"hope": 3, "fear": 2}, "blow": BLOW}}
    body = json.dumps({"owner": "character:1.1", "opener": 1, "session": 1, "shares": shares})
    assert world.read(Row("tag_team:2.1", 1, 1, body)).shares["character:1.1"].blow.primary


@pytest.mark.parametrize(
    ("name", "kind", "power"),
    [
        ("Blighted - Passive", "passive", "blighted"),
        ("Wolf’s Curse", "passive", "wolf's curse"),
        ("Shake Off - Reaction", "reaction", ""),
        ("Minion (3) - Passive", "passive", ""),
    ],
)
def test_format_1_knew_a_few_features_by_name_and_the_rest_stay_text(world, name, kind, power):
    body = json.dumps({"name": "Husk", "features": [{"name": name, "text": "Mark a Stress."}]})
    [feature] = world.read(Row("adversary:1.1", 1, 1, body)).features
    assert (feature.kind, feature.power, feature.own) == (kind, power, None)
