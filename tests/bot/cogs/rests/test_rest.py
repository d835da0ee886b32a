from tests.helpers import agreed, refused, shows


def offered(card):
    return {option["label"] for option in card.menus[0]["options"]}


async def test_a_short_rest_clears_1d4_plus_tier_when_it_is_finished(table, dice):
    await table.mira("/character set level: 2")
    await table.mira("/stress mark amount: 6")
    await table.tobin("/hp mark amount: 6")
    card = await table.mira("/rest short")
    await table.mira.pick(card, "Prepare")
    await table.mira.pick(card, "Clear Stress")
    await table.mira.pick(await table.mira.pick(card, "Tend an ally's wounds", menu=1), "Tobin")
    await table.tobin("/rest move move: prepare")
    shows(card, "Mira: Clear Stress, Tend to wounds (Tobin)", "Tobin: Prepare, 1 to pick")
    await refused(table, table.mira("/rest move move: prepare"), "no downtime move left")
    await refused(table, table.tobin.tap(card, "Finish rest"), "Only the GM")
    await table.restart()
    with dice.rolling("d4=3,2,4"):
        shows(
            await agreed(table.mira, await table.mira.tap(card, "Finish rest")),
            "Stress 1/6",
            "HP 2/7",
            "Hope 3/6",
            "Fear 6/12",
        )
    assert card.buttons == []
    await refused(table, table.mira("/rest finish"), "No rest")


async def test_a_long_rest_clears_all_and_preparing_together_gives_two(table, dice):
    await table.mira("/hp mark amount: 5")
    await table.gm("/rest long")
    for person in (table.mira, table.tobin):
        await person("/rest move move: prepare")
    await table.mira("/rest move move: tend to wounds")
    await table.tobin("/rest move move: work on a project project: A new shield")
    with dice.rolling("d4=3"):
        reply = shows(
            await agreed(table.gm, await table.gm("/rest finish")), "HP 0/6", "A new shield", "Fear 7/12"
        )
    assert reply.text.count("Hope 4/6") == 2


async def test_moves_must_suit_the_rest(table):
    await refused(table, table.mira("/rest short moves: 3"), "Only the GM")
    await table.mira("/rest short")
    await refused(table, table.mira("/rest long"), "Another kind of rest")
    await refused(table, table.mira("/rest move move: work on a project"), "The moves in this rest")
    await refused(table, table.mira("/rest move move: clear stress ally: Tobin"), "for an ally")


async def test_after_three_short_rests_the_next_is_long(table):
    for _ in range(3):
        await table.mira("/rest short")
        await agreed(table.mira, await table.mira("/rest finish"))
    await refused(table, table.mira("/rest short"), "must be a long rest")
    await table.mira("/rest long")
    await agreed(table.mira, await table.mira("/rest finish"))
    assert "Finish rest" in (await table.mira("/rest short")).buttons


async def test_rests_cut_short(table, dice):
    await table.mira("/hp mark amount: 5")
    for length, ending, script, words in (
        ("long", "cancel", "", ["cancelled"]),
        ("short", "finish interrupted: True", "", ["Nobody gains"]),
        ("long", "finish interrupted: True", "d4=1,2", ["HP 3/6", "Fear 4/12"]),
    ):
        await table.mira(f"/rest {length}")
        await table.mira("/rest move move: tend to wounds")
        with dice.rolling(script):
            shows(await agreed(table.mira, await table.mira(f"/rest {ending}")), *words)


async def test_with_sheets_off_a_rest_says_what_to_clear(table, dice):
    await table.gm("/campaign set setting: sheets value: off")
    await table.mira("/rest long")
    await table.mira("/rest move move: clear stress")
    with dice.rolling("d4=1"):
        shows(await agreed(table.mira, await table.mira("/rest finish")), "all Stress", "Fear 5/12")


async def test_feasts_replace_the_healing_and_hope_moves(table):
    await table.gm("/campaign set setting: feasts value: on")
    card = await table.mira("/rest short")
    assert offered(card) == {"Make a feast", "Repair armor", "Repair an ally's armor", "Free this move"}
    for move in ("tend to wounds", "clear stress", "prepare"):
        await refused(table, table.mira(f"/rest move move: {move}"), "make a feast")
    await table.mira.pick(card, "Make a feast")
    await table.mira("/feast")
    await table.mira("/pot join")
    shows(card, "Mira: Make a feast, 1 to pick")
    await refused(table, table.mira.pick(card, "Repair armor"), "already used")
    await refused(table, table.mira.pick(card, "Free this move"), "already used")
    await table.mira("/pot leave")
    shows(card, "Mira: 2 to pick")


async def test_leaving_a_second_meal_does_not_refund_the_first(table, dice):
    card = await table.mira("/rest short")
    await table.mira("/pantry add name: Cave boar milk")
    pot = await table.mira("/feast ingredients: Cave boar milk")
    with dice.rolling("d6=4 d12=4"):
        await table.mira.tap(pot, "Roll")
    await table.mira.tap(pot, "Eat")
    await table.mira("/feast name: Seconds")
    await table.mira("/pot leave")
    shows(card, "Mira: Make a feast, 1 to pick")
    await table.mira("/pot join")
    shows(card, "Mira: Make a feast, Make a feast")
    await table.mira("/pot leave")
    shows(card, "Mira: Make a feast, 1 to pick")


async def test_a_restaurant_sells_two_moves_at_a_handful_each(table, dice):
    await table.mira("/stress mark amount: 5")
    line = "/restaurant order move: clear stress second: gain hope"
    await refused(table, table.mira(line), "costs 2 handfuls")
    await table.mira("/gold set amount: 5")
    with dice.rolling("d4=2"):
        shows(await table.mira(line), "Stress 2/6", "Hope 3/6", "3 handfuls")
    await refused(table, table.mira("/restaurant order move: clear hp"), "2 dishes per rest")


async def test_a_picked_move_can_be_freed_to_eat_out(table):
    await table.mira("/hp mark amount: 5")
    card = await table.mira("/rest long")
    for menu in (0, 1):
        await table.mira.pick(card, "Repair armor", menu=menu)
    await refused(table, table.mira("/restaurant order move: clear hp"), "no downtime move left")
    await table.mira.pick(card, "Free this move", menu=1)
    shows(await table.mira("/restaurant order move: clear hp"), "HP 0/6")
    shows(card, "Mira: Repair armor, Eat at a restaurant")


async def test_the_unconscious_can_be_fed_where_feasts_replace_tending(table, dice):
    await table.gm("/campaign set setting: feasts value: on")
    await table.mira("/hp mark amount: 6")
    with dice.rolling("d12=12"):
        await table.mira("/death avoid")
    await table.tobin("/pantry add name: Mushroom caps")
    await table.gm("/rest short")
    await refused(table, table.mira("/rest move move: repair armor"), "unconscious")
    pot = await table.tobin("/feast ingredients: Mushroom caps")
    await table.mira.tap(pot, "Join")
    await table.tobin.tap(pot, "Cook it all")
    await table.gm("/pot rating rating: 4")
    shows(await table.mira("/pot eat hp: 4"), "HP 2/6")
    assert "unconscious" not in (await table.mira("/character show")).text.lower()
