"""Typed damage means the same in every command. Tobin resists magic."""

import pytest

from tests.helpers import refused, shows


@pytest.fixture
async def fight(table):
    await table.gm("/adversary add name: Ogre hp: 9 difficulty: 5")
    await table.tobin("/damage defenses type: magic defense: resistant")
    return table


@pytest.mark.parametrize("word", ["mag", "magic", "Tech damage", "mag type: magic"])
async def test_a_roll_takes_its_type_from_the_dice(fight, dice, word):
    with dice.rolling("d8=2,3"):
        shows(await fight.mira(f"/damage roll target: Tobin dice: 2d8+3 {word}"), "8 magic, resisted: 4")


async def test_an_adversarys_other_damage_does_too(fight, dice):
    with dice.rolling("d20=19 d6=3,3"):
        hit = await fight.gm("/adversary attack adversary: Ogre target: Tobin damage: 2d6 direct magic")
    shows(hit, "6 direct magic, resisted: 3")


@pytest.mark.parametrize(
    "line",
    [
        "/adversary add name: Imp",
        "/adversary edit adversary: Ogre",
        "/colossus segment edit colossus: Ashwalker segment: Head",
    ],
)
async def test_a_stat_block_keeps_every_word(fight, line):
    await fight.gm("/colossus sample")
    shows(await fight.gm(f"{line} damage: 2d4 + 1 direct mag"), "2d4+1 direct magic")
    await refused(fight, fight.gm(f"{line} damage: 2d4 acid"), "“acid”")


async def test_a_form_has_its_own_type(fight):
    await fight.gm("/adversary form add adversary: Ogre name: Mist damage: 7 phy/mag")
    shows(await fight.gm("/adversary transform adversary: Ogre form: Mist"), "7 physical and magic")
    shows(await fight.gm("/adversary transform adversary: Ogre form: Primary"), "1d8+2 physical")


async def test_further_damage_of_another_type_makes_the_hit_both(fight, dice):
    await fight.gm("/adversary edit adversary: Ogre immunity: physical")
    with dice.rolling("d12=9,3 d4=2 d6=6"):
        hit = await fight.mira("/attack target: Ogre extra: 1d6 mag")
    shows(hit, "Damage 8 physical and magic", "takes 8 magic → Major")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/damage roll dice: 2d6 mag type: physical", "Give only one"),
        ("/damage roll dice: 2d6 phy or mag", "Pick one"),
        ("/damage roll dice: 2d6 fire + 3", "“fire”"),
        ("/damage roll dice: 2d6 versatile: True", "for a weapon"),
        ("/attack character: Mira extra: 1d6 sneak", "“sneak”"),
        ("/adversary attack adversary: Ogre target: Mira damage: 2d6 acid", "“acid”"),
        ("/adversary edit adversary: Ogre damage: 2d6 phy damage_type: magic", "Give only one"),
        ("/adversary edit adversary: Ogre damage: 2d6 direct direct: False", "Give only one"),
    ],
)
async def test_a_word_that_cannot_apply_is_refused_before_any_roll(fight, dice, line, words):
    with dice.rolling():
        await refused(fight, fight.gm(line), words)
