"""A GM preps a fight, weighs it and runs it on arrival, and the table comes back after a restart."""

from tests.helpers import agreed, seen_by, shows


async def test_from_prep_to_where_were_we(sample, dice):
    gm, mira = sample.gm, sample.mira
    await gm("/encounter create name: Xyzzy at: 0203")
    wolf = await gm.pick(await gm("/adversary browse tier: 1 habitat: grassland word: wolf"), "Dire Wolf")
    await gm.pick(wolf, "Xyzzy")
    shows(wolf, "Battle Points")
    shows(await gm.tap(wolf, "Odds"), "Victory", "Death move")
    await mira("/note add text: Find out who keeps the ford. kind: quest")

    with dice.rolling("d6=6"):
        await mira("/travel go to: south")
    due = shows(await gm("/session resume"), "The encounter Xyzzy")
    fight = (await gm.tap(due, "Start Xyzzy")).posts[-1]
    while "Dire Wolf" in [option["label"] for option in fight.menus[0]["options"]]:
        await agreed(mira, await mira.pick(fight, "Dire Wolf"))
    await gm.tap(fight, "End the fight")
    await gm("/rest short overrule: True")
    await gm("/session end")

    await sample.restart()
    back = await mira("/session resume")
    shows(back, "hex 0203", "Short rest", "Find out who keeps the ford.", "Defeated: Dire Wolf")
    shows(await mira("/session recap"), "Defeated: Dire Wolf")
    [chronicle] = (await mira("/session chronicle")).files.values()
    assert b"Dire Wolf" in chronicle and b"Xyzzy" not in chronicle
    assert "Xyzzy" not in seen_by(sample, mira) + (await mira("/journal search: wolf")).text
