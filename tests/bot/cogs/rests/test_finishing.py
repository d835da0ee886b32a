"""What a rest asks before it begins or ends, what calling it off takes back, and keeping its card current."""

from tests.bot.cogs.rests.test_rest import offered
from tests.helpers import agreed, asked, refused, shows


async def pick_all(table, move="repair armor"):
    for person in (table.mira, table.tobin) * 2:
        await person(f"/rest move move: {move}")


async def test_finishing_names_those_with_moves_unpicked(table, dice):
    card = await table.mira("/rest short")
    for _ in range(2):
        await table.mira("/rest move move: prepare")
    await table.tobin("/rest move move: prepare")
    with dice.rolling():
        question = await asked(table, table.mira.tap(card, "Finish rest"), "Tobin will miss 1 move")
    assert "Mira" not in question.text
    await table.tobin("/rest move move: prepare")
    assert not shows(await table.mira("/rest finish"), "Short rest finished").private


async def test_finishing_names_scrap_and_spoils_that_would_be_lost(table):
    await table.gm("/harvest creature: Boar hp: 2")
    await table.mira.tap(await table.gm("/scrap gather shards: 1"), "Roll")
    await table.mira("/rest short")
    await pick_all(table)
    await asked(table, table.mira("/rest finish"), "Tobin will miss Scrap", "of Boar will spoil")


async def test_a_move_for_an_ally_who_has_left_is_asked_about_and_not_made(table, dice):
    await table.tobin("/hp mark amount: 3")
    await table.mira("/rest long")
    await table.mira("/rest move move: tend to wounds ally: Tobin")
    await table.tobin("/character away")
    question = await asked(table, table.mira("/rest finish"), "on Tobin, who is away")
    assert "HP" not in (await agreed(table.mira, question)).text


async def test_a_rest_asks_before_discarding_a_rolled_tag_team(table):
    await table.mira("/hope gain amount: 2")
    await table.mira("/tagteam start partner: Tobin trait: agility difficulty: 10")
    await table.tobin("/tagteam join trait: strength")
    question = await asked(table, table.gm("/rest short"), "Mira's Tag Team roll")
    shows(await agreed(table.gm, question), "Short rest")


async def test_a_rest_asks_about_a_group_action_only_once_someone_has_rolled(table):
    await table.mira("/group action trait: agility difficulty: 10")
    shows(await table.gm("/rest short"), "Short rest")
    await table.gm("/rest cancel")
    await table.mira("/group action trait: agility difficulty: 10")
    await table.tobin("/group join trait: strength")
    await asked(table, table.gm("/rest long"), "Mira's group action")


async def dine_in_a_long_rest(table):
    await table.mira("/gold set amount: 2")
    await table.mira("/hp mark amount: 5")
    await table.mira("/stress mark amount: 4")
    await table.mira("/rest long")
    line = "/restaurant order move: clear hp second: clear stress"
    return shows(await table.mira(line), "HP 0/6", "Stress 0/6", "0 handfuls")


async def test_cancelling_takes_back_what_a_restaurant_gave_and_cost(table):
    await dine_in_a_long_rest(table)
    await table.restart()
    shows(await table.mira("/rest cancel"), "taken back", "HP 5/6", "Stress 4/6", "2 handfuls")
    await table.mira("/rest short")
    shows(await table.mira("/restaurant order move: gain hope"), "Hope 3/6")
    shows(await table.mira("/rest cancel"), "Hope 2/6")


async def test_taking_an_order_back_never_calls_for_a_death_move(table):
    await dine_in_a_long_rest(table)
    await table.mira("/hp mark amount: 3")
    assert "death move" not in shows(await table.mira("/rest cancel"), "HP 5/6").text


async def test_an_interrupted_long_rest_makes_its_dishes_short_ones(table, dice):
    await dine_in_a_long_rest(table)
    with dice.rolling("d4=1,2,1"):
        done = await agreed(table.mira, await table.mira("/rest finish interrupted: True"))
    shows(done, "HP 3/6", "Stress 1/6")


async def test_the_card_follows_the_party_and_the_feasts_setting(table):
    card = await table.mira("/rest short")
    await table.gm("/character create name: Wren")
    shows(card, "Wren: 2 to pick")
    await table.tobin("/character away")
    assert "Tobin" not in card.text
    await table.gm("/campaign set setting: feasts value: on")
    assert "Make a feast" in offered(card) and "Prepare" not in offered(card)


async def test_the_gm_changes_the_moves_of_an_open_rest(table):
    await table.mira("/rest short")
    await table.mira("/rest move move: prepare slot: 2")
    card = shows(await table.gm("/rest short moves: 1"), "1 move each", "Tobin: 1 to pick")
    await table.mira.pick(card, "Clear Stress")
    shows(card, "Mira: Clear Stress\n")
    await table.gm("/rest short moves: 3")
    await table.mira("/rest move move: prepare")
    await refused(table, table.gm("/rest short moves: 1"), "Mira has picked 2")


async def test_nobody_is_offered_an_ally_when_alone(table):
    await table.tobin("/character away")
    assert not any("ally" in label for label in offered(await table.mira("/rest short")))
