"""Scaling by the SRD's benchmarks (p. 95)."""

import icepool
import pytest

from mechanics.core.dice.expression import parse
from mechanics.core.fights.adversary import Adversary, AdversaryAttack, BestiaryEntry
from mechanics.core.fights.bestiary import Stats, add_adversaries, standard_block
from mechanics.core.fights.features import understood
from mechanics.core.fights.scaling import BENCHMARKS, scaled
from mechanics.core.fights.shapes import Shape, give_forms, shapes_of
from mechanics.core.fights.standard import ADVERSARIES

DAMAGE = {1: ("1d6+2", "1d12+4"), 2: ("2d6+3", "2d12+4"), 3: ("3d8+3", "3d12+5"), 4: ("4d8+10", "4d12+15")}


def mean(dice):
    expression = parse(dice)
    pools = [pool.size @ icepool.d(pool.sides) for _, pool in expression.pools]
    return float(sum(pool.mean() for pool in pools)) + int(dice.partition("d")[2].lstrip("0123456789") or 0)


def test_the_damage_benchmarks_are_the_middle_of_the_books_ranges():
    assert {tier: sum(map(mean, ends)) / 2 for tier, ends in DAMAGE.items()} == {
        tier: benchmark.damage for tier, benchmark in BENCHMARKS.items()
    }


@pytest.mark.parametrize(
    ("tier", "numbers"), [(2, (14, 10, 20, "2")), (3, (17, 20, 32, "3")), (4, (20, 25, 45, "4"))]
)
def test_a_benchmark_block_becomes_the_other_tiers_benchmark(tier, numbers):
    block = BestiaryEntry(
        difficulty=11, major=7, severe=12, attack=AdversaryAttack(modifier="1", damage="1d8+3")
    )
    moved = scaled(block, tier)
    assert (moved.difficulty, moved.major, moved.severe, moved.attack.modifier) == numbers
    weakest, strongest = map(mean, DAMAGE[tier])
    assert moved.attack.damage.startswith(f"{tier}d8") and weakest < mean(moved.attack.damage) < strongest
    assert (moved.hp, moved.stress, block.tier) == (block.hp, block.stress, 1)


@pytest.mark.parametrize("tier", BENCHMARKS)
def test_every_standard_block_scales_to_one_that_can_be_stored(tier):
    for name in ADVERSARIES.names:
        block = standard_block(name)
        moved = BestiaryEntry.model_validate_json(scaled(block, tier).model_dump_json())
        assert [f.runs for f in moved.features] == [f.runs for f in block.features], name
        assert (moved == block) == (tier == block.tier), name
        if "d" in block.attack.damage:
            ratio = BENCHMARKS[tier].damage / BENCHMARKS[block.tier].damage
            assert mean(moved.attack.damage) == pytest.approx(mean(block.attack.damage) * ratio, abs=0.5), (
                name
            )


def test_features_are_scaled_and_lose_only_wording_that_would_be_wrong():
    features = [
        understood(
            "Minion (3) - Passive",
            "It is defeated when it takes any damage. For every 3 damage a PC deals to it, "
            "defeat an additional Minion within range the attack would succeed against.",
            "Imp",
        ),
        understood(
            "Spit - Action",
            "Make an attack against a target within Close range. On a success, deal 1d6+1 magic damage.",
            "Imp",
        ),
        understood("Shy - Passive", "It hides from 3 or more people.", "Imp"),
    ]
    minion, spit, shy = scaled(BestiaryEntry(features=features), 2).features
    assert (minion.name, minion.ability.amount, minion.text) == ("Minion (5) - Passive", "5", "")
    assert spit.ability.do[0].hit[0].damage.startswith("2d6+1 ")  # 4.5 on average becomes 7.6
    assert shy == features[2]


def test_other_forms_are_scaled_with_their_block(world):
    give_forms(
        world, world.add(BestiaryEntry(name="Hag")), [Shape(name="Crow", own=["difficulty"], difficulty=15)]
    )
    add_adversaries(world, "Hag", Stats(), scaled_to=3)
    assert shapes_of(world, world.latest(Adversary)).forms[0].difficulty == 21
