"""A Spellcast roll at an adversary is an attack. Mira casts with Agility +2."""

import pytest

from tests.helpers import shows


@pytest.fixture
async def ogre(table):
    await table.gm("/adversary add name: Ogre difficulty: 10")
    return table


@pytest.mark.parametrize(
    ("options", "script", "total"),
    [
        ("trait: spellcast", "d6=4", 10),
        ("trait: agility attack: True", "d6=4", 10),
        ("trait: spellcast attack: False", "", 14),
        ("trait: spellcast reaction: True", "", 14),
        ("trait: agility", "", 14),
    ],
)
async def test_only_an_attack_has_disadvantage_against_the_hidden(ogre, dice, options, script, total):
    await ogre.gm("/condition add condition: Hidden target: Ogre")
    with dice.rolling(f"d12=9,3 {script}"):
        shows(await ogre.mira(f"/roll target: Ogre {options}"), f"Total {total}")


@pytest.mark.parametrize("attack", ["/roll trait: spellcast", "/damage dynamite"])
async def test_any_attack_gives_away_a_hidden_character(ogre, attack):
    await ogre.mira("/gear give item: Dynamite")
    await ogre.mira("/condition add condition: Hidden")
    await ogre.mira("/roll trait: spellcast target: Ogre practice: True")
    await ogre.mira("/roll trait: spellcast target: Tobin")
    shows(await ogre.mira(f"{attack} target: Ogre"), "Hidden has ended")


async def test_a_spell_at_the_segment_underfoot_has_advantage(field, dice):
    await field.mira("/colossus climb segment: Ashwalker Left Leg")
    with dice.rolling("d12=9,3 d6=4"):
        shows(await field.mira("/roll trait: spellcast target: Ashwalker Left Leg"), "Total 18")


async def test_a_wolfs_spell_attack_adds_its_d10(ogre, dice):
    await ogre.mira("/transformation gain kind: werewolf")
    await ogre.mira.tap(await ogre.mira("/hp mark"), "Shift")
    with dice.rolling("d12=3,9 d10=7"):
        shows(await ogre.mira("/roll trait: spellcast target: Ogre"), "Total 21")


async def test_the_button_that_wakes_a_sleeper_says_that_it_ends_the_sleep(table, dice):
    await table.mira("/character create name: Yssa subclass: School of Knowledge knowledge: 2")
    await table.gm("/card add card: Book of Illiat character: Yssa")
    await table.gm("/adversary add name: Bear")
    with dice.rolling("d12=12,9"):
        await table.mira("/use ability: Slumber target: Bear")
    woken = await table.gm.tap(await table.gm("/adversary show adversary: Bear"), "End Asleep · 1 Fear")
    assert any("Asleep has ended" in post.text for post in woken.posts)
