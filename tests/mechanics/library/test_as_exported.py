"""Other tools' files with the habits that they have when exported, in content of our own."""

import json

import pytest

from mechanics.core.errors import RuleError
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.library.adapters import adapt
from mechanics.library.contents import CONTENTS
from mechanics.library.reading import read_file
from mechanics.library.remedies import Remedy
from tests.mechanics.library.other_tools import document, en, foundry_crab, hit, searched

TOLL = document("Toll", "feature", description="<p>It rings.</p>", featureForm="action")
TEA = {"name": "TEA", "domains": ["SAGE", "BONE"], "startingEvasion": 9}
BREW = searched("Brew", "You make tea.")


def alone(entry):
    """One entry as the whole file, with no list around it."""
    (item,) = read_file(json.dumps(entry).encode(), CONTENTS, "export.json").items
    return item


def cells(entry):
    (found,) = adapt(entry)
    return found.cells


@pytest.mark.parametrize(
    "actor",
    [
        foundry_crab(features=[TOLL]),
        document("Rope Ferry", "environment", [TOLL], tier=1, type="traversal", difficulty=11),
    ],
)
def test_an_actors_items_are_its_features_and_not_a_list_of_loot(actor):
    assert [(f.name, f.text) for f in alone(actor).features] == [("Toll - Action", "It rings.")]


@pytest.mark.parametrize("items", [[], [TOLL], [document("Tea", "loot", description="Hot.")]])
@pytest.mark.parametrize("listed", [False, True])
def test_a_character_is_sent_to_its_own_command_whatever_it_carries(items, listed):
    mira = document("Mira", "character", items, traits={})
    with pytest.raises(RuleError, match="player's character") as refusal:
        alone([foundry_crab(), mira] if listed else mira)
    assert Remedy.IMPORT_AS_CHARACTER in refusal.value.remedies


def test_early_gear_names_its_one_feature():
    coat = document("Lead Coat", "armor", baseScore=3, baseThresholds={"major": 6, "severe": 12})
    assert "Feat 1 Name" not in cells(coat)
    coat["system"]["feature"] = "veryHeavy"
    assert cells(coat)["Feat 1 Name"] == "Very Heavy"


def test_a_question_that_the_text_already_ends_with_is_given_once():
    slack = {"name": "Slack - Passive", "question": "Who tied it?", "text": "It dips.\n\nWho tied it?"}
    ferry = {"name": "Ferry", "type": "Event", "difficulty": "11", "impulses": "Sway", "feature": [slack]}
    assert alone(ferry).features[0].text == slack["text"]


def test_a_statblock_that_lacks_a_column_is_refused_as_what_its_layout_says():
    crab = {"layout": "Daggerheart Adversary", "name": "Crab", "tier": 2, "description": "Loud.", "hp": 6}
    with pytest.raises(RuleError, match=r"column \w+: It is empty"):
        alone(crab | {"feats": [{"name": "Toll - Action", "desc": "It rings."}]})


@pytest.mark.parametrize(
    ("name", "called"), [("BARD", SHELVES[Sort.CLASS].get("Bard").hope_feature), ("TEA", "Hope Feature")]
)
def test_a_hope_feature_with_no_name_gets_one(name, called):
    entry = TEA | {"name": name, "hopeFeature": searched("", "Sip."), "classFeatures": [BREW]}
    assert cells(entry)["Hope Feat Name"] == called


def test_a_lead_in_filed_as_a_name_carries_on_the_feature_above():
    rest = {"name": en("While it steeps:"), "description": [{"list": [en("Hum"), en("Wait")]}]}
    found = cells(TEA | {"classFeatures": [BREW, rest]})
    assert found["Class Feat 1 Text"] == "You make tea.\n\nWhile it steeps:\n- Hum\n- Wait"
    assert "Class Feat 2 Name" not in found


@pytest.mark.parametrize("kind", ["ITEM", "LIST_ITEM"])
def test_list_items_keep_their_bullets(kind):
    listed = [{"description": [{"type": kind, "text": en(said)}]} for said in ("Hot", "Cold")]
    card = {"name": en("Tea"), "recallCost": 0, "features": [searched("", "Pick:"), *listed]}
    assert cells(card)["Text"] == "Pick:\n- Hot\n- Cold"


def test_a_description_of_one_string_is_read_in_one_language():
    entry = {"name": en("Dockborne"), "description": en("Damp."), "personalities": [en("wry"), en("calm")]}
    assert cells(entry) == {"Name": "Dockborne", "Description": "Damp.", "Note": "Often wry, calm."}


def test_no_dice_and_a_bonus_is_flat_damage():
    flat = hit("d6", 4)
    flat["value"]["flatMultiplier"] = 0
    assert str(alone(foundry_crab({"main": flat})).attack.damage) == "4"
