"""The first evening's fight, played out as the odds of a fight are."""

import pytest

from bot.sampling import SeededDice
from mechanics.core.characters.resources import MOST_FEAR, Fear
from mechanics.odds.fight.bout import Bout
from mechanics.odds.fight.scene import WhatIf, stage
from mechanics.odds.fight.tally import Tally
from mechanics.play.evening.steps import bring_in_the_haul, prepare_fight
from tests.mechanics.odds.test_fight import CLASSES, recruit

FIGHTS_EACH = 4


@pytest.mark.parametrize("size", [1, 2, 4, 6])
def test_ready_made_parties_win_nine_times_in_ten_and_soon(memory, size):
    tally = Tally()
    for first in range(len(CLASSES)):
        world = memory.world()
        recruit(world, *(CLASSES * 2)[first : first + size])
        world.one(Fear).value = min(2 * size + 1, MOST_FEAR)  # the most that the roll can leave
        scene = stage(world, prepare_fight(world), WhatIf()).scene
        for seed in range(FIGHTS_EACH):
            tally += Bout(scene.begin(SeededDice(first * 1000 + seed))).play()
    assert tally.won >= 0.9 * tally.fights and tally.mean_length <= size + 4


@pytest.mark.parametrize("size", [1, 4, 5, 9])
def test_with_no_foe_to_harvest_the_catch_has_an_ingredient_each(world, size):
    recruit(world, *CLASSES[:size])
    assert sum(len(spoils.cuts) for spoils in bring_in_the_haul(world, 1).catch) == size
