"""Stat blocks survive being copied."""

import re
import textwrap

import pytest

from mechanics.core.errors import RuleError
from mechanics.library.pasted import LONGEST, read_pasted
from mechanics.library.reading import read_entries
from tests.mechanics.library.other_tools import CRAB, FERRY

BOTH = CRAB + FERRY


def items(text):
    haul = read_entries(read_pasted(text))
    assert not haul.faults
    return [item for reading in haul.readings for item in reading.items]


def test_an_adversary_and_an_environment():
    crab, ferry = items(BOTH)
    assert (crab.name, crab.tier, crab.severe, crab.attack.damage) == ("Bell Crab", 2, 18, "2d8+3")
    assert (crab.attack.name, crab.attack.modifier, crab.attack.range) == ("Pincer", "-1", "very close")
    assert [feature.name for feature in crab.features] == ["Bronze House - Passive", "Who Rang? - Action"]
    assert (ferry.name, ferry.difficulty, ferry.adversaries) == ("Rope Ferry", 11, "Bell Crab")
    assert not any(entry.notes for entry in read_pasted(BOTH))


@pytest.mark.parametrize(
    "copied",
    [
        BOTH.replace("\n", " "),
        BOTH.replace("\n", ""),
        BOTH.replace("\n", "\r\n\r\n"),
        BOTH.replace(" ", "\u00a0"),
        BOTH.replace("fi", "ﬁ ").replace("fl", "ﬂ"),
        BOTH.replace(" - ", "—").replace("-1", "−1"),
        BOTH.replace(" | ", "\n").replace("Difficulty", "Diffi-\nculty"),
        BOTH.replace("HP:", "HIT POINTS").replace("FEATURES\n", ""),
        re.sub(r" - (\w+):", r" (\1):", BOTH),
        re.sub(r"(?m)^([^:\n]+:)", r"> **\1**", BOTH).replace("BELL", "## BELL"),
        re.sub(r"(?m)^(.+)$", r"<p>\1</p>", BOTH.replace("&", "&amp;")),
        "\n".join(textwrap.fill(line, 24) for line in BOTH.splitlines()),
    ],
)
def test_copying_changes_nothing(copied):
    assert items(copied) == items(BOTH)


def test_whatever_has_no_place_is_quoted():
    text = (
        f"Chapter nine.\n{CRAB.replace('HP: 6', 'HP: 6 | Speed: slow')}Daggerheart SRD 12\n{FERRY}Back to top"
    )
    notes = " ".join(note for entry in read_pasted(text) for note in entry.notes)
    assert all(stray in notes for stray in ("Chapter nine", "Speed: slow", "SRD 12", "Back to top"))
    assert items(text) == items(BOTH)


def test_a_feature_that_grants_another_stays_whole():
    (crab,) = items(f"{CRAB}Molt - Action: It gains this:\nSoft - Passive: It bruises.")
    assert crab.features[-1].text == "It gains this: Soft - Passive: It bruises."


def test_a_block_without_its_tier_line_is_noticed():
    (entry,) = read_pasted(CRAB + FERRY.replace("Tier 1 Traversal\n", ""))
    assert "another stat block" in entry.notes[-1]


@pytest.mark.parametrize(
    ("text", "column"),
    [(CRAB.replace("Tier 2", "Tier \ue000"), "Tier"), (CRAB.replace("HP: 6", "HP: six"), "HP")],
)
def test_a_value_that_cannot_be_read_is_never_guessed(text, column):
    assert f"column {column}" in read_entries(read_pasted(text)).faults[0].problem


@pytest.mark.parametrize(
    ("text", "words"), [("A nice crab", "no stat block"), ("x" * (LONGEST + 1), "in parts")]
)
def test_refusals(text, words):
    with pytest.raises(RuleError, match=words):
        read_pasted(text)
