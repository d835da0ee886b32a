import pytest

from bot.ui.abilities import describe
from mechanics.core.abilities.prose.own import read_own
from mechanics.core.characters.character import Character
from mechanics.core.characters.perks import grant
from mechanics.core.lore.homebrew import Typed, define, reword, source
from mechanics.core.lore.library import find_perk
from mechanics.core.lore.lore import Sort
from mechanics.core.stats import Stat
from mechanics.play.homebrew import update_copies

ROLL = "Make a Finesse Roll against a target."


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("+1 bonus to your Evasion", "You have +1 to your Evasion."),
        ("Twice per session, clear 1d4 Hit Points.", "Twice per session: clear 1d4 HP."),
        (
            "Spend a Hope. Gain a +1 bonus to your Agility until the end of the scene.",
            "For 1 Hope: you have +1 to your Agility until the scene ends.",
        ),
        (
            f"{ROLL} On a success, deal d6+1 physical damage using your Proficiency.",
            "Make a Finesse Roll against one target. On a success, they take d6+1 physical damage using your "
            "Proficiency.",
        ),
        (
            f"{ROLL} On a success, they're temporarily Restrained and mark a Stress, and you gain a Hope.",
            "Make a Finesse Roll against one target. On a success, they become temporarily Restrained "
            "and mark 1 Stress, and you gain 1 Hope.",
        ),
        (
            "Make a Spellcast Roll (13). Once per rest on a success, clear 2 Stress.",
            "Once per rest: make a Spellcast Roll (13). On a success, clear 2 Stress. On a failure, it "
            "doesn't count as a use.",
        ),
        (
            "When you take magic damage, you can mark a Stress to halve the damage.",
            "When you take magic damage, for 1 Stress: take half damage.",
        ),
        ("Mark a Stress to clear 2 HP on an ally.", "For 1 Stress: one ally clears 2 HP."),
    ],
)
def test_stock_phrasing_is_read_whole(text, told):
    reading = read_own(text)
    assert reading.whole and describe(reading.ability, me="you") == told


@pytest.mark.parametrize(
    ("text", "price"),
    [
        ("Gain a +1 bonus to your Evasion while flying.", ""),
        ("Gain a +1 bonus to your Evasion as the sun sets.", ""),
        ("Spend a Hope to gain a +1 bonus to your Evasion.", "Costs 1 Hope."),
        ("Spend a Hope or mark a Stress to clear an Armor Slot.", ""),
        ("Once per long rest, mark 2 Stress to talk to doors.", "Once per long rest, costs 2 Stress."),
        ("When you take magic damage, mark a Stress.", ""),
        ("When you are targeted by an attack, gain a Hope.", ""),
        (f"{ROLL} Deal 2d6 magic damage.", ""),
        (f"{ROLL} On a success, deal 2d6 physical damage and mark a Stress.", ""),
        (f"{ROLL} On a success, spend a Hope to put them to sleep.", ""),
        (f"{ROLL} On a success, deal 2d6 magic damage using your Proficiency.", ""),
        ("Clear a Stress. The GM gains a Fear.", ""),
        ("Clear a Stress. It works only at night.", ""),
    ],
)
def test_doubt_leaves_only_the_price_and_the_text(text, price):
    ability, whole = (reading := read_own(text)).ability, reading.whole
    assert not whole and not ability.do
    assert describe(ability, me="you") == f"{price} {text}".strip()


def test_nothing_in_a_consumable_is_passive():
    assert not read_own("+1 bonus to your Evasion", spent=True).whole
    assert read_own("It tastes of rain.", spent=True).ability.rules


def test_the_source_defines_the_same_entry_again(world):
    text = "Spark: {do: [{condition: this, to: self, gives: [resist: magic]}]} | Glow: It shines."
    entry = define(world, Sort.ANCESTRY, "Wisp", Typed(text=text))
    assert reword(world, entry, {"features": source(entry.lore, "features")}).lore == entry.lore


def test_a_change_reaches_those_who_have_it(world):
    mira = world.add(Character(name="Mira", player=1))
    before = mira.stat(Stat.EVASION)
    define(world, Sort.COMMUNITY, "Fenborn", Typed(text="+1 to Evasion"))
    grant(world, mira, find_perk(world, Sort.COMMUNITY, "Fenborn"))
    assert update_copies(world, define(world, Sort.COMMUNITY, "Fenborn", Typed(text="+2 to Evasion"))) == [
        mira
    ]
    assert mira.stat(Stat.EVASION) == before + 2
