"""Small fights, against exact chances worked out from the rule text with none of the bot's code."""

import math
from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

import pytest

from bot.sampling import SeededDice
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import Fear
from mechanics.core.creatures.creature import Track
from mechanics.core.fights.adversary import Adversary, AdversaryAttack
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.stats import Trait
from mechanics.odds.fight.bout import Bout
from mechanics.odds.fight.scene import WhatIf, stage
from mechanics.odds.fight.tally import Tally

FIGHTS = 1200


class Fighter(NamedTuple):
    hp: int
    to_hit: int
    defense: int
    die: int
    bonus: int
    thresholds: tuple
    armor: int = 0


def marks(attacker, target, critical):
    """The chance of each number of HP. A critical adds the die's highest face."""
    totals = (face + attacker.bonus + critical * attacker.die for face in range(1, attacker.die + 1))
    counted = Counter(1 + sum(total >= limit for limit in target.thresholds) for total in totals)
    return [(hp, count / attacker.die) for hp, count in counted.items()]


@cache
def heros_attack(hero, foe):
    """By HP marked, whether the GM gains a Fear, and whether the GM moves."""
    ways = Counter()
    for hope, fear in product(range(1, 13), repeat=2):
        hit = hope == fear or hope + fear + hero.to_hit >= foe.defense
        for hp, chance in marks(hero, foe, hope == fear) if hit else [(0, 1)]:
            ways[hp, fear > hope, fear > hope or not hit] += chance / 144
    return ways


@cache
def foes_attack(foe, hero):
    ways = Counter()
    for face in range(1, 21):
        hit = face == 20 or face + foe.to_hit >= hero.defense
        for hp, chance in marks(foe, hero, face == 20) if hit else [(0, 1)]:
            ways[hp] += chance / 20
    return ways


class State(NamedTuple):
    heroes: tuple  # free HP and free Armor Slots
    foes: tuple  # free HP
    fear: int
    last: int  # the hero who went last
    queue: tuple  # foes, from the one that has waited longest


def put(values, place, value):
    return (*values[:place], value, *values[place + 1 :])


def spotlight(states, heroes, foes, second):
    after = Counter()
    for state, chance in states.items():
        up = [n for n, (hp, _) in enumerate(state.heroes) if hp]
        waiting = [n for n in state.queue if state.foes[n]]
        if not (up and waiting) or (second and not (state.fear and len(waiting) > 1)):
            after[state] += chance
            continue
        moved = state._replace(queue=(*waiting[1:], waiting[0]), fear=state.fear - second)
        for target in up:
            hp, armor = state.heroes[target]
            for dealt, share in foes_attack(foes[waiting[0]], heroes[target]).items():
                slot = bool(dealt and armor)
                left = max(0, hp - dealt + slot), armor - slot
                after[moved._replace(heroes=put(state.heroes, target, left))] += chance * share / len(up)
    return after


def exactly(heroes, foes, fear):
    """The chance of each way that the fight can end, with its length."""
    start = tuple((hero.hp, hero.armor) for hero in heroes), tuple(foe.hp for foe in foes)
    states, ends, turns = {State(*start, fear, -1, tuple(range(len(foes)))): 1.0}, Counter(), 0
    while sum(states.values()) > 1e-7:
        turns, kept, passed = turns + 1, Counter(), Counter()
        for state, chance in states.items():
            order = ((state.last + n) % len(heroes) for n in range(1, len(heroes) + 1))
            hero = next(n for n in order if state.heroes[n][0])
            foe = min((n for n, hp in enumerate(state.foes) if hp), key=state.foes.__getitem__)
            for (dealt, feared, moves), share in heros_attack(heroes[hero], foes[foe]).items():
                hurt = put(state.foes, foe, max(0, state.foes[foe] - dealt))
                after = state._replace(foes=hurt, fear=min(12, state.fear + feared), last=hero)
                (passed if moves else kept)[after] += chance * share
        states = kept + spotlight(spotlight(passed, heroes, foes, False), heroes, foes, True)
        for state in [s for s in states if not (any(s.foes) and any(hp for hp, _ in s.heroes))]:
            ends[tuple(hp for hp, _ in state.heroes), turns] += states.pop(state)
    return ends


def played(world, heroes, foes, fear):
    for n, hero in enumerate(heroes):
        sheet = Character(name=f"Hero {n}", hp=Track(slots=hero.hp), base_evasion=hero.defense)
        sheet.traits[Trait.AGILITY] = hero.to_hit
        sheet.kit.primary = Weapon(
            name="Blade", trait="agility", range="melee", die=hero.die, bonus=hero.bonus
        )
        major, severe = (limit - sheet.level for limit in hero.thresholds)
        sheet.kit.armor = Armor(name="Coat", major=major, severe=severe, score=hero.armor)
        world.add(sheet)
    for n, foe in enumerate(foes):
        claws = AdversaryAttack(modifier=str(foe.to_hit), damage=f"1d{foe.die}+{foe.bonus}")
        numbers = dict(zip(("major", "severe"), foe.thresholds, strict=True), difficulty=foe.defense)
        world.add(Adversary(name=f"Foe {n}", hp=Track(slots=foe.hp), attack=claws, **numbers))
    world.one(Fear).value = fear
    scene, dice = stage(world, None, WhatIf()).scene, SeededDice(7)
    return sum((Bout(scene.begin(dice)).play() for _ in range(FIGHTS)), Tally())


DUELIST = Fighter(3, 2, 11, 8, 1, (6, 12))
WARDEN = Fighter(2, 1, 9, 10, 2, (7, 13), armor=2)
BRUTE = Fighter(4, 1, 13, 10, 2, (7, 13))
JACKAL = Fighter(2, 2, 11, 6, 3, (5, 10))


@pytest.mark.parametrize(
    ("heroes", "foes", "fear"),
    [([DUELIST], [BRUTE], 0), ([WARDEN], [JACKAL, JACKAL], 2), ([DUELIST, WARDEN], [BRUTE, JACKAL], 1)],
    ids=["a duel", "armor against two, with Fear", "two against two"],
)
def test_played_fights_agree_with_the_exact_chances(world, heroes, foes, fear):
    ends, tally = exactly(heroes, foes, fear), played(world, heroes, foes, fear)
    measures = {
        "victory": (tally.won / FIGHTS, lambda left, _: any(left)),
        "a death move": (tally.death_moves / FIGHTS, lambda left, _: not all(left)),
        "everyone falling": (tally.lost / FIGHTS, lambda left, _: not any(left)),
        "length": (tally.mean_length, lambda _, turns: turns),
    }
    for n, hero in enumerate(heroes):
        measures[f"HP of {n}"] = tally.marked[n] / FIGHTS, lambda left, _, n=n, hp=hero.hp: hp - left[n]
    for name, (found, measure) in measures.items():
        mean = sum(chance * measure(*end) for end, chance in ends.items())
        variance = sum(chance * (measure(*end) - mean) ** 2 for end, chance in ends.items())
        assert found == pytest.approx(mean, abs=3 * math.sqrt(variance / FIGHTS)), name
