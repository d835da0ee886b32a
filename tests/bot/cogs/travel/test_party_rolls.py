"""Travel and camp rolls: one at a time, and one camp a night."""

from tests.bot.cogs.travel.wilds import FAILED_FEAR, FAILED_HOPE, HOPE, lead
from tests.helpers import agreed, asked, refused, shows


async def test_there_is_one_camp_roll_a_night(wild):
    night = await lead(wild, "/camp make", f"{FAILED_FEAR} d4=1")
    card = shows(await wild.mira.tap(night, "Travel on"), "Tonight's camp allows no rest")
    assert "Make camp" not in card.buttons
    await refused(wild, wild.tobin("/camp make"), "already rolled", "/travel roll")
    await refused(wild, wild.mira.tap(wild.card, "Make camp"), "already rolled")
    await wild.gm("/camp make character: Mira overrule: True")
    again = shows(await wild.mira("/camp make"), "Camp roll")
    with wild.dice.rolling(f"{FAILED_HOPE} d4=1"):
        assert "Travel on" in (await wild.mira.tap(again, "Roll")).buttons
    await lead(wild, "/travel roll", f"{HOPE} d4=1")
    assert "Make camp" in (await wild.mira("/travel show")).buttons


async def test_a_camps_rest_stays_on_the_card_and_ends_the_night(wild):
    await lead(wild, "/camp make", HOPE)
    await wild.mira.tap(await wild.mira("/travel show"), "Short rest")
    await agreed(wild.gm, await wild.gm("/rest finish"))
    assert not {"Make camp", "Short rest"} & set(
        shows(await wild.mira("/travel show"), "camp is over").buttons
    )
    for line in ("/camp make", "/rest short"):
        await refused(wild, wild.mira(line), "has had tonight's camp")


async def test_camping_asks_before_it_closes_anothers_roll(wild):
    group = await wild.mira("/travel roll")
    await wild.tobin.pick(group, "Strength")
    question = await asked(wild, wild.tobin("/camp make"), "Mira's travel roll is still open", "1 reaction")
    shows(await agreed(wild.tobin, question), "Camp roll", "Tobin leads")
    shows(group, "was closed")
    shows(await wild.tobin("/travel roll"), "Travel roll")  # his own, and nobody had joined


async def test_a_trait_named_while_the_roll_is_open_is_applied(wild):
    await wild.mira("/travel roll")
    shows(await wild.mira("/travel roll trait: presence"), "Mira leads · Presence")
    shows(await wild.tobin("/travel roll"), "Mira leads · Presence")
    question = await asked(wild, wild.tobin("/travel roll trait: strength"), "Tobin lead instead")
    shows(await agreed(wild.tobin, question), "Tobin leads · Strength")


async def test_a_leader_who_goes_away_does_not_hold_up_the_party(wild):
    await wild.mira("/travel roll")
    await agreed(wild.mira, await wild.mira("/character away"))
    shows(await agreed(wild.tobin, await wild.tobin("/travel roll")), "Tobin leads")


async def test_an_open_roll_follows_the_party_and_ends_with_the_journey(wild):
    await wild.gm("/travel set actions: 3")
    group = shows(await wild.mira("/travel roll"), "Difficulty 11")
    await wild.mira("/travel go to: nw")
    shows(group, "Difficulty 20")
    await agreed(wild.gm, await asked(wild, wild.gm("/travel stop"), "travel roll is still open"))
    assert not group.buttons
