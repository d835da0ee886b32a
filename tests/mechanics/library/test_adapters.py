"""Other tools' files give what ours would."""

import json

import pytest

from mechanics.library.adapters import adapt
from mechanics.library.contents import CONTENTS
from mechanics.library.reading import read_upload
from tests.mechanics.library.other_tools import document, en, foundry_crab, hit, searched

LINK = "Compendium.world.lore.Item.a1"
ABOUT = {
    "name": "Bell Crab",
    "tier": 2,
    "difficulty": 13,
    "description": "A crab that lives in a sunken bell.",
}
OURS = ABOUT | {
    "type": "Bruiser",
    "motives_and_tactics": "Pinch, toll",
    "thresholds": "9/18",
    "hp": 6,
    "stress": 3,
    "atk": "-1",
    "attack": "Pincer",
    "range": "Very Close",
    "damage": "2d8+3 mag",
    "experience": "Tides +2",
}


def haul(*entries):
    return read_upload(json.dumps(entries).encode(), "file.json", CONTENTS)


def read(entry):
    found = haul(entry)
    assert not found.faults
    ((content, (item,)),) = found.readings
    return content.name, item, " ".join(found.notes)


def row(entry):
    kind, item, _ = read(entry)
    return kind, next(content for content in CONTENTS if content.name == kind).rows(item)[0]


def without(*keys):
    return {key: value for key, value in OURS.items() if key not in keys}


ATTACK = ("atk", "attack", "range", "damage")
PINCER = {"name": "Pincer", "range": "Very Close", "modifier": -1}


@pytest.mark.parametrize(
    "entry",
    [
        foundry_crab(),
        foundry_crab({"parts": [hit("d8", 3, "magical")]}),
        foundry_crab({"parts": {"hitPoints": hit("d8", 3, "magical")}}),
        without("atk", "experience") | {"attack": -1, "weapon": "Pincer", "xp": ["Tides +2"]},
        without("thresholds") | {"majorThreshold": 9, "severeThreshold": 18},
        without("thresholds") | {"thresholdMinor": 9, "thresholdMajor": 18},
        OURS | {"thresholds": {"major": 9, "severe": 18}, "hp": 0, "hpMax": 6},
        OURS | {"thresholds": [9.0, 18.0], "stress": {"max": 3}, "experience": {"Tides": 2}},
        OURS | {"type": "adversary", "role": "BRUISER", "experience": [{"name": "Tides", "bonus": 2}]},
        without(*ATTACK) | {"attack": PINCER | {"damage": "2d8+3", "damageType": "magic"}},
        without(*ATTACK) | {"weapon": PINCER | {"damage": {"count": 2, "die": 8, "bonus": 3, "type": "mag"}}},
        without("hp", "stress") | {"stats": {"hitPoints": 6, "maxStress": 3}},
    ],
)
def test_one_stat_block_in_many_shapes(entry):
    assert read(entry)[:2] == read(OURS)[:2]


@pytest.mark.parametrize(
    "features",
    [
        {"features": [{"name": "Toll", "type": "action", "cost": "Spend a Fear", "desc": "to ring."}]},
        {"features": [{"title": "Toll", "kind": "Action", "cost": {"fear": 1}, "text": "to ring."}]},
        {"features": [{"name": "Toll - Action", "fearCost": 1, "description": "Spend a Fear to ring."}]},
        {"features": {"actions": [{"name": "Toll", "text": "Spend a Fear to ring."}]}},
        {"features": [{"name": "Actions", "entries": [{"name": "Toll", "text": "Spend a Fear to ring."}]}]},
        {"actions": {"Toll": "Spend a Fear to ring."}},
        {"actions": ["Toll: Spend a Fear to ring."]},
    ],
)
def test_a_features_type_and_cost_join_its_words(features):
    (feature,) = read(OURS | features)[1].features
    assert (feature.name, feature.text, feature.kind) == ("Toll - Action", "Spend a Fear to ring.", "action")


def test_what_has_no_meaning_here_is_reported():
    found = haul(OURS | {"role": "Solo", "biome": "Sea", "features": [{"name": "Toll", "uses": 2}]})
    assert found.unused["adversaries"] == ["biome"]
    assert "“role” was left out" in found.notes[0]
    assert "Feature uses" in found.notes[1]


def test_our_own_shapes_are_left_alone():
    assert adapt(OURS) is None
    assert adapt({"colossus": "Tor", "name": "Arm", "difficulty": 12, "hp": 4, "major": 9}) is None


def test_an_environment_keeps_its_bullets_and_questions():
    feature = {"name": "Slack", "type": "Passive", "text": "Pick:", "bullets": ["Wet"], "questions": ["Who?"]}
    kind, place, _ = read({"name": "Ferry", "impulse": "Sway", "difficulty": 11, "features": [feature]})
    assert (kind, place.motives, place.features[0].text) == ("environments", "Sway", "Pick:\n- Wet\nWho?")


def test_foundrys_marks_become_words_and_its_secrets_stay_out():
    said = (
        "<p>The @Lookup[@name] calls @UUID[Actor.x]{a Gull} for <b>[[/r 1d6[cold]+1]]</b> damage. "
        "Make a [[/dr trait=strength difficulty=12]]. See @UUID[Actor.y].</p><ul><li><p>Loud</p></li></ul>"
        "<section class='secret'><section>It is</section> the mayor.</section><p>@Template[range:c]</p>"
    )
    _, crab, notes = read(foundry_crab(features=[document("Toll", "feature", description=said)]))
    assert crab.features[0].text == (
        "The Bell Crab calls a Gull for 1d6+1 damage. Make a Strength Roll (12). See (link).\n- Loud"
    )
    assert "secret passages" in notes
    assert "1 link" in notes


@pytest.mark.parametrize(
    "system",
    [
        {"typeData": {"hordeHP": 4, "hordeDamage": "2d4+1"}},
        {"hordeHp": 4, "damage": {"parts": [hit("d8", 3, valueAlt=hit("d4", 1)["value"])]}},
    ],
)
def test_a_foundry_horde(system):
    horde = document("Horde", "feature", description="Half of them flee.", featureForm="passive")
    _, crabs, _ = read(foundry_crab(features=[horde], type="horde", **system))
    assert (crabs.horde, crabs.features[0].name) == (4, "Horde (2d4+1) - Passive")


def test_a_foundry_minion_with_flat_damage_and_a_resistance():
    flat = {"main": {"value": {"custom": {"enabled": True, "formula": "3"}}, "direct": True}}
    system = {"damageThresholds": {"major": 0, "severe": 0}, "resistance": {"magical": {"immunity": True}}}
    _, crab, _ = read(foundry_crab(flat, type="minion", **system))
    assert (crab.major, crab.attack.damage, crab.attack.direct, crab.immune_to) == (
        None,
        "3",
        True,
        ["magic"],
    )


def test_a_foundry_environment():
    groups = {"a": {"label": "Crabs", "adversaries": [LINK, LINK]}}
    ferry = document("Ferry", "environment", difficulty=0, potentialAdversaries=groups)
    _, place, notes = read(ferry)
    assert (place.difficulty, place.adversaries) == (None, "Crabs")
    assert "2 adversaries that the file only links to" in notes


def gaff(name="Gaff", **system):
    attack = {"range": "veryClose", "roll": {"trait": "finesse"}, "damage": {"parts": [hit("d8", 2)]}}
    return document(name, "weapon", tier=2, burden="twoHanded", attack=attack, **system)


def test_a_foundry_weapon_and_its_features():
    stance = {"trait": "strength", "range": "melee", "damage": {"dice": "d10", "bonus": 1}}
    _, weapon, notes = read(gaff(itemFeatures={"versatile": {"value": "versatile", "config": stance}}))
    assert (weapon.die, weapon.bonus, weapon.range, weapon.two_handed) == (8, 2, "very close", True)
    assert (weapon.features[0].alternate.die, notes) == (10, "")
    _, weapon, notes = read(gaff(weaponFeatures=[{"value": "veryHeavy"}]))
    assert weapon.features[0].modifiers["evasion"] == -2
    assert "only names Very Heavy" in notes


def test_standard_gear_gives_a_named_feature_its_numbers():
    _, shield, _ = read(gaff("Improved Round Shield", weaponFeatures=[{"value": "protective"}]))
    assert shield.features[0].modifiers == {"armor score": 2}


@pytest.mark.parametrize(
    "entry",
    [
        document("Cork Vest", "armor", baseScore=3, baseThresholds={"major": 5, "severe": 11}),
        document("Cork Vest", "armor", armor={"max": 3}, baseThresholds={"major": 5, "severe": 11}),
        {"name": en("Cork Vest"), "baseScore": 3, "baseMajorThreshold": 5, "baseSevereThreshold": 11},
        {"name": "Cork Vest", "armorScore": 3, "thresholds": {"major": 5, "severe": 11}},
    ],
)
def test_armor(entry):
    _, armor, _ = read(entry)
    assert (armor.score, armor.major, armor.severe) == (3, 5, 11)


TRAITS = [{"key": "system.traits.finesse.value", "value": "1"}, {"key": "system.evasion", "value": 2}]
OLD_BITE = [
    {"key": "system.rules.attack.damage.diceIndex", "value": "2"},
    {"key": "system.rules.attack.damage.bonus", "value": "1"},
]
NEW_BITE = {"type": "standardAttack", "value": {"attackRange": "melee", "damageFormula": "@profd8 + 1"}}
OTTER = {"tier": 1, "mainTrait": "finesse", "advantageOn": {"a": {"value": "Swim"}}}
BEAST = {"Trait Bonus": "Finesse +1", "Attack Damage": "d8+1 phy", "Advantage On": "Swim"}
TEA = "Clear a Stress."
BREW = [searched("Brew", TEA)]
CARD = {"domain": "sage", "level": 2, "recallCost": 1}


def beastform(**effect):
    return document("Tea", "beastform", effects=[{"type": "beastform"} | effect], **OTTER)


@pytest.mark.parametrize(
    ("entry", "kind", "cells"),
    [
        (document("Tea", "domainCard", description=TEA, **CARD), "cards", {"Recall": "1", "Text": TEA}),
        (document("Tea", "loot", description=f"<p>{TEA}</p>"), "items", {"Description": TEA}),
        (document("Tea", "consumable", description=TEA), "consumables", {"Description": TEA}),
        (beastform(changes=TRAITS + OLD_BITE), "beastforms", BEAST),
        (beastform(system={"changes": [*TRAITS, NEW_BITE]}), "beastforms", BEAST),
        ({"name": en("Tea"), "features": [searched("", TEA)]} | CARD, "cards", {"Text": TEA}),
        ({"id": "my_consumable_tea", "name": en("Tea"), "features": [searched("", TEA)]}, "consumables", {}),
        (
            {"name": en("Tea"), "features": [{"description": [{"text": en(TEA)}]}]},
            "items",
            {"Description": TEA},
        ),
        (searched("Tea", "Leafy.") | {"features": BREW}, "ancestries", {"Feat 1 Text": TEA}),
        (searched("Tea", "Leafy.") | {"features": BREW, "personalities": []}, "communities", {}),
        (
            {"name": en("Tea"), "class": "DRUID", "foundation": {}, "mastery": {"features": BREW}},
            "subclasses",
            {"Class": "Druid", "Mastery 1 Name": "Brew"},
        ),
        (
            {
                "name": "TEA",
                "domains": ["SAGE", "BONE"],
                "startingEvasion": 9,
                "hopeFeature": searched("", "Spend 3 Hope to clear 2 Stress."),
                "classFeatures": [{"name": en("Brew"), "description": [{"list": [en("Hot"), en("Cold")]}]}],
            },
            "classes",
            {"Domain 2": "Bone", "Evasion": "9", "Class Feat 1 Text": "- Hot\n- Cold"},
        ),
        (
            {"name": en("Tea"), "type": "SECONDARY", "trait": "FINESSE", "range": "VERY_FAR"}
            | {
                "burden": "ONE_HANDED",
                "damage": {"dice": "D6", "modifier": 2, "type": "PHYSICAL_OR_MAGICAL"},
            },
            "weapons",
            {"Primary or Secondary": "Secondary", "Range": "Very Far", "Damage": "d6+2 phy or mag"},
        ),
    ],
)
def test_each_kind(entry, kind, cells):
    found, written = row(entry)
    assert (found, written["Name"]) == (kind, "Tea")
    assert {column: written[column] for column in cells} == cells


@pytest.mark.parametrize("type", ["class", "subclass", "ancestry", "community", "beastform"])
def test_features_that_are_only_links_are_reported(type):
    (entry,) = adapt(document("Tea", type, features=[LINK, {"type": "hope", "item": LINK}]))
    assert entry.notes == ("“Tea”: left out 2 features that the file only links to.",)


def test_a_standard_class_whose_features_are_links_keeps_ours():
    _, bard, _ = read(document("Bard", "class", domains=["grace", "codex"], evasion=11, features=[LINK]))
    assert (bard.evasion, "Rally" in bard.features) == (11, True)


def test_documents_that_cannot_stand_alone_are_named():
    other = foundry_crab() | {"_stats": {"systemId": "chess"}}
    found = haul(foundry_crab(), document("Toll", "feature"), other)
    assert "“Toll” was left out" in " ".join(found.reasons(5))
    assert "Foundry system “chess”" in found.faults[0].problem


@pytest.mark.parametrize("junk", ["<a " * 100_000, '<a b="' * 100_000, "&#" + "9" * 5000], ids=len)
def test_broken_markup_is_refused_for_its_length_and_no_more(junk):
    assert haul(document("Tea", "loot", description=junk * 3)).faults
