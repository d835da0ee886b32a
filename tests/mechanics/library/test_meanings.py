"""What a file's values mean, and when an entry counts as the built-in one."""

import json

import pytest

from mechanics.core.errors import RuleError
from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS
from mechanics.core.gear.standard import standard_gear
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.state.tables import load_table
from mechanics.library.contents import CONTENTS
from mechanics.library.formatting import unformatted
from mechanics.library.likeness import _Allowances
from mechanics.library.reading import read_file
from mechanics.library.writing import Format, write_rows

BY_NAME = {content.name: content for content in CONTENTS}
ROD = {"name": "Rod", "trait": "Agility", "range": "Melee", "damage": "d8 phy"}
TOAD = {
    "name": "Toad",
    "difficulty": "11",
    "thresholds": "5/9",
    "hp": "4",
    "stress": "2",
    "damage": "1d6 phy",
}


def read(kind, entry):
    """The entry, which must also come back the same from an export."""
    content = BY_NAME[kind]
    [item] = read_file(json.dumps([entry]).encode(), [content]).items
    assert read_file(write_rows(content.rows(item), Format.CSV), CONTENTS).items == [item]
    return item


def feats(name, text):
    return {"feats": [{"name": name, "text": text}]}


@pytest.mark.parametrize(
    ("marked", "plain"),
    [
        ("**Spend a Hope** to be _Hidden._", "Spend a Hope to be Hidden."),
        ("in range_._", "in range."),
        ("***Sly:*** *very* __sly__", "Sly: very sly"),
        ('<p class="x"><b>A</b>&nbsp;&amp; B</p><ul><li>C</li></ul>', "A & B\n\n- C"),
        ("2 * 3 * 4, a < b > c, snake_case_name, R&D, <name>", None),
    ],
)
def test_formatting_goes_and_other_marks_stay(marked, plain):
    assert unformatted(marked) == (plain or marked)


@pytest.mark.parametrize(
    ("text", "modifiers"),
    [
        ("**+1 to attack rolls**", {"attack rolls": 1}),
        ("<b>+1 to attack rolls</b>&nbsp;", {"attack rolls": 1}),
        ("+1 to your Armor Score", {"armor score": 1}),
        ("Gain a +2 bonus to your Evasion.", {"evasion": 2}),
        ("-1 to Evasion; when you sing, it hums.", {"evasion": -1}),
        ("It works only at night; +1 to Evasion.", {}),
    ],
)
def test_modifiers_in_other_words(text, modifiers):
    [feature] = read("weapons", ROD | feats("Odd", text)).features
    assert (feature.modifiers, feature.text) == (modifiers, unformatted(text))


def test_a_spellcast_weapon():
    assert read("weapons", ROD | {"trait": "Spellcast"}).spellcast


def test_damage_in_separate_columns():
    assert read("weapons", ROD | {"damage": "d8", "damageBonus": 3}).bonus == 3
    attack = read("adversaries", TOAD | {"damage": "d6", "diceCount": 2, "damageType": "magic"}).attack
    assert (attack.damage, attack.damage_type) == ("2d6", "magic")


def test_blanks_inside_values():
    toad = read("adversaries", TOAD | {"type": "Horde (/HP)", "stress": "None"})
    assert (toad.type, toad.horde, toad.stress.slots) == ("horde", None, 0)


@pytest.mark.parametrize("tier", ["2E+00", "2.0", "２"])
def test_a_spreadsheets_number(tier):
    assert read("adversaries", TOAD | {"tier": tier}).tier == 2


def test_immunity_in_words():
    ward = feats("Ward - Passive", "This creature is immune to _magic_ damage.")
    assert read("adversaries", TOAD | ward).immune_to == ["magic"]
    ward = feats("Ward - Passive", "The Toad is immune to magic damage while it sleeps.")
    assert read("adversaries", TOAD | ward).immune_to == []


def test_attack_may_hold_the_modifier():
    attack = read("adversaries", TOAD | {"attack": "+2"}).attack
    assert (attack.name, attack.modifier) == ("Attack", "2")
    with pytest.raises(RuleError, match="holds another"):
        read("adversaries", TOAD | {"attack": "+2", "atk": "+3"})


def test_thresholds_in_separate_columns():
    apart = {key: cell for key, cell in TOAD.items() if key != "thresholds"}
    assert read("adversaries", apart | {"Major": 5, "Severe": 9}) == read("adversaries", TOAD)
    assert read("armor", {"name": "Vest", "Major": 5, "Severe": 9, "Score": 3}).severe == 9
    with pytest.raises(RuleError, match="can't be below"):
        read("adversaries", apart | {"Major": 9, "Severe": 5})


def test_a_forced_armor_slot_is_read():
    text = "Make an attack against a target. On a success, "
    text += "the target must mark an Armor Slot without receiving its benefits."
    [feature] = read("adversaries", TOAD | feats("Etch - Action", text)).features
    assert '"mark":"armor"' in feature.own.model_dump_json()


VINES = "Those near must pass an Agility Reaction Roll, or take 1d8+3 physical damage and be Restrained."


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("1d8+3", "1d8+4"),
        ("1d8+3", "2d8+3"),
        ("Agility", "Presence"),
        ("physical", "magic"),
        ("Restrained", "Vulnerable"),
        ("Those near", "Spend a Fear. Those near"),
        ("Roll", "Roll (15)"),
    ],
)
def test_a_built_in_feature_is_kept_only_while_its_facts_are(old, new):
    grove = {"name": "Abandoned Grove", "difficulty": 12, "impulses": "Loom"}
    text = VINES.replace(old, new)
    place = read("environments", grove | feats("Barbed Vines - Action", text))
    assert (place.difficulty, place.features[0].text, bool(place.features[0].power)) == (12, text, not old)


@pytest.mark.parametrize(("times", "kept"), [(2, True), (3, False)])
def test_a_changed_number_is_read_from_the_text(times, kept):
    text = f"The Construct can be spotlighted up to {times} times per GM turn."
    block = TOAD | {"name": "CONSTRUCT"} | feats(f"Relentless ({times}) - Passive", text)
    [feature] = read("adversaries", block).features
    assert (bool(feature.power), feature.ability.amount) == (kept, str(times))


@pytest.mark.parametrize(("face", "power"), [(1, "reloading"), (2, None)])
def test_standard_gear_keeps_its_power_in_the_files_words(face, power):
    text = f"Roll a d6 after shooting. On a {face}, mark a Stress to load it again."
    [feature] = read("weapons", ROD | {"name": "Blunderbuss"} | feats("Reloading", text)).features
    assert (feature.text, feature.power) == (text, power)


def test_standard_gear_survives_an_export():
    for item in standard_gear().values():
        content = BY_NAME["weapons" if hasattr(item, "die") else "armor"]
        [back] = read_file(write_rows(content.rows(item), Format.CSV), [content]).items
        assert back.features == item.features


@pytest.mark.parametrize(
    "columns",
    [
        {"traitBonus": {"finesse": 1}, "evasionBonus": 2, "advantageOn": ["swim", "sneak"]}
        | {"attack": {"name": "Otter", "range": "Very Close", "damage": "d6+1", "trait": "finesse"}},
        {"trait_bonus": "Finesse +1", "evasion_bonus": "Evasion +2", "advantages": "swim, sneak"}
        | {"attack": "Very Close Finesse d6+1 phy"},
    ],
)
def test_a_beastform_in_either_layout(columns):
    otter = read("beastforms", {"name": "Otter", "tier": 1} | columns).features
    assert [(e.bonus, e.amount) for e in otter["Beast Body"].do[:2]] == [("finesse", "1"), ("evasion", "2")]
    assert "{proficiency}d6+1 phy" in otter["Beast Attack"].model_dump_json()
    assert "swim, sneak" in otter["Advantages"].note


def test_a_class_in_the_later_layout():
    row = {"name": "Tinker", "domain_1": "Codex", "domain_2": "Bone", "evasion": "9", "hp": "7"}
    row |= {"hope_feature_name": "Make Do", "hope_feature_text": "**Spend 3 Hope** to clear 2 Stress."}
    tinker = read("classes", row | {"feature": [{"name": "Pockets", "text": "You have many."}]})
    assert (tinker.hope_feature, [*tinker.features], tinker.hp) == ("Make Do", ["Make Do", "Pockets"], 7)


def test_a_stat_block_that_lacks_a_column_is_not_an_ancestry():
    two = [{"name": "Hop", "text": "It hops."}, {"name": "Croak", "text": "It croaks."}]
    entry = {"name": "Toad", "description": "Damp.", "difficulty": 11, "feats": two}
    with pytest.raises(RuleError):
        read_file(json.dumps([entry]).encode(), CONTENTS)


def test_every_allowance_is_for_a_built_in_feature():
    names = {
        name for shelf in (ADVERSARIES, ENVIRONMENTS) for entry in shelf.all() for name in entry.features
    }
    names |= {
        name for sort in Sort for lore in SHELVES[sort].all() for name in (lore.name, *lore.abilities())
    }
    names |= {feature.name for item in standard_gear().values() for feature in item.features}
    assert load_table("allowances", _Allowances).features.keys() <= names


def test_a_row_of_totals_is_no_beastform():
    with pytest.raises(RuleError, match="row of totals"):
        read("beastforms", {"name": "Total", "tier": 2, "examples": ""})
