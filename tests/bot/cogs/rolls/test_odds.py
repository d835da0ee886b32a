from tests.helpers import refused, shows


async def test_roll_odds_need_no_campaign(server, dice):
    with dice.rolling():
        reply = await server.mira("/odds roll modifier: 2 difficulty: 15")
    shows(reply, "Success 58.33%", "Critical success 8.33%", "Success with Fear 25.00%")
    shows(await server.mira("/odds roll modifier: 2"), "Difficulty 15: 58.33%")
    await refused(server, server.mira("/odds roll trait: agility"), "modifier")


async def test_roll_odds_read_a_trait_from_the_sheet(table):
    shows(await table.mira("/odds roll trait: agility difficulty: 15"), "Success 58.33%", "Agility +2")


async def test_faces_counts_open_rolls_only(table, dice):
    with dice.rolling("d12=3,3 d12=3,12 d12=1,1"):
        await table.mira("/roll")
        await table.tobin("/dice expression: 2d12")
        await table.gm("/dice expression: 2d12 secret: True")
    shows(await table.mira("/odds faces"), "4 rolls", "01  ×0", "03 ▇▇▇ ×3", "12 ▇ ×1", "Average 5.25")
    shows(await table.mira("/odds faces mine: True"), "2 rolls of yours")


async def test_a_secret_countdowns_reroll_is_not_counted(table, dice):
    with dice.rolling("d12=1 d12=9,4 d12=7"):
        await table.gm("/countdown create name: Patrol roll: d12 loop: same secret: True")
        await table.mira("/roll")
    shows(await table.mira("/odds faces"), "2 rolls")
