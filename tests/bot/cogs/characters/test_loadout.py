import pytest

from tests.bot.cogs.characters.choosing import offered, stored
from tests.helpers import refused, shows

FIVE = ("Book of Ava", "Book of Illiat", "Book of Tyfar", "Bolt Beacon", "Mending Touch")


@pytest.fixture
async def ida(table):
    """A Wizard with a full loadout, and Reassurance in the vault."""
    person = table.add_person("Ida's player")
    await person("/character create name: Ida subclass: School of War")
    for name in FIVE:
        await person(f"/card add card: {name}")
    person.sixth = await person("/card add card: Reassurance")
    return person


def loadout(table):
    return [card.name for card in stored(table, "Ida").loadout]


async def test_a_sixth_card_goes_to_the_vault(table, ida):
    shows(ida.sixth, "Loadout 5/5", "no room for Reassurance")
    shows(await ida.tap(ida.sixth, "Cards"), "Vault\nReassurance")
    assert (await table.mira.tap(ida.sixth, "Cards")).menus == []


async def test_recalling_costs_stress_outside_a_rest(table, ida):
    shows(await ida("/card vault card: book of ava"), "Loadout 4/5")
    await refused(table, ida("/card vault card: Book of Ava"), "already in Ida's vault")
    shows(await ida("/card recall card: Book of Ava"), "Stress 2/6", "Loadout 5/5")
    await refused(table, ida("/card recall card: Book of Ava"), "already in Ida's loadout")
    await ida("/card recall card: Reassurance swap: Book of Ava")
    await ida("/stress mark amount: 3")
    await refused(table, ida("/card recall card: Book of Ava swap: Reassurance"), "costs 2 Stress")
    await table.gm("/rest short")
    assert "Stress" not in (await ida("/card recall card: Book of Ava swap: Reassurance")).text
    assert loadout(table) == list(FIVE)


async def test_the_menus_swap_cards(table, ida):
    old = await ida("/card list")
    asking = shows(await ida.pick(await ida("/card list"), "Reassurance"), "loadout is full")
    swapped = await ida.pick(asking, "Book of Ava")
    shows(swapped.posts[1], "recalls Reassurance and vaults Book of Ava")
    listing = await ida.pick(swapped, "Bolt Beacon", menu=1)
    shows((await ida.pick(listing, "Book of Ava")).posts[1], "Stress 2/6")
    await refused(table, ida.pick(old, "Bolt Beacon", menu=1), "already in Ida's vault")
    await ida("/card remove card: Mending Touch")
    await refused(table, ida.pick(old, "Mending Touch", menu=1), "no longer has")


async def test_only_a_legal_card_is_taken_unless_the_gm_overrules(table):
    await refused(table, table.mira("/card add card: Whirlwind"), "domains are Bone and Sage")
    await refused(table, table.mira("/card add card: Brace"), "up to level 1")
    await refused(table, table.mira("/card add card: Untuchable"), "Did you mean Untouchable")
    shows(await table.mira("/card add card: Untouchable"), "Evasion 12 → 13")
    await refused(table, table.mira("/card add card: Untouchable"), "already has")
    await table.gm("/card add card: Whirlwind character: Mira overrule: True")
    assert await table.mira.suggestions("card vault", "card") == ["Untouchable", "Whirlwind"]
    assert "Brace" not in await table.mira.suggestions("card add", "card")
    shows(await table.mira("/card vault card: Untouchable"), "Evasion 13 → 12")
    await refused(table, table.tobin("/card remove card: Whirlwind character: Mira"), "Only Mira's player")


async def test_companion_training_is_added_in_order_and_removed(table):
    await table.mira("/character create name: Fen subclass: Beastbound")
    await refused(table, table.mira("/card add card: Aware II"), "comes after Aware")
    shows(await table.mira("/card add card: Light in the Dark"), "Hope 2/6 → 2/7")
    shows(await table.mira("/card list"), "Companion training: Light in the Dark")
    shows(await table.mira("/card remove card: Light in the Dark"), "Hope 2/7 → 2/6")
    await table.mira("/character create name: Ash subclass: Wayfinder")
    await refused(table, table.mira("/card add card: Aware"), "teaches no training")


async def test_the_reanimated_keep_fewer(table):
    await table.gm("/transformation gain kind: reanimated character: Mira")
    await table.mira("/card add card: Untouchable")
    shows(await table.mira("/card add card: Deft Maneuvers"), "Loadout 1/1", "no room")
    assert offered(await table.mira("/card list")) == ["Deft Maneuvers", "Untouchable"]
