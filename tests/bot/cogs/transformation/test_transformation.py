import pytest

from tests.helpers import agreed, refused, shows


@pytest.fixture
async def hunt(table):
    await table.gm(
        "/adversary add name: Beast hp: 9 difficulty: 10 major: 5 severe: 30 tier: 2 modifier: 0 damage: 1"
    )
    for feature in ("Vampire's Curse - Action", "Wolf’s Curse"):
        await table.gm(f"/adversary feature add adversary: Beast name: {feature}")
    await table.mira("/gear give item: Leather Apron")  # Thresholds 7/14
    return table


async def rest(table, length="short", *moves):
    await table.gm(f"/rest {length}")
    for move in moves:
        await table.mira(f"/rest move move: {move}")
    return await agreed(table.gm, await table.gm("/rest finish"))


async def test_a_vampire_bites_feeds_and_spends_tokens(hunt, dice):
    await hunt.mira("/transformation gain kind: vampire")
    await refused(hunt, hunt.mira("/transformation gain kind: werewolf"), "one transformation")
    await refused(hunt, hunt.mira("/roll token: True"), "token")
    with dice.rolling("d12=9,5 d6=1 d6=6"):
        bite = shows(
            await hunt.mira("/transformation bite target: Beast"), "unfed Vampire", "Total 15", "Major"
        )
    shows(await hunt.mira.tap(bite, "Feed"), "Stress 1/6", "Tokens 2/6")
    assert "Feed for 1 Stress" not in bite.buttons
    await refused(hunt, hunt.mira("/transformation feed"), "follows a bite")
    with dice.rolling("d12=3 d20=18"):
        shows(await hunt.mira("/roll token: True"), "Fear Die (d20) 18", "Tokens 1/6")
    assert "Tokens" not in (await rest(hunt)).text
    shows(await rest(hunt, "long"), "Tokens 0/6")
    with dice.rolling("d12=9,5 d6=4"):
        shows(await hunt.mira("/roll reaction: True"), "Total 10")
    await hunt.gm("/transformation set character: Mira tokens: 5")
    shows(await hunt.mira("/transformation feed hp: 3"), "Tokens 6/6")


async def test_a_werewolf_shifts_strains_and_frenzies(hunt, dice):
    await hunt.mira("/transformation gain kind: werewolf")
    await refused(hunt, hunt.mira("/transformation shift"), "on marking HP")
    await hunt.mira("/stress set amount: 3")
    shows(await hunt.mira.tap(await hunt.mira("/hp mark"), "Shift"), "takes wolf form", "Stress 4/6")
    with dice.rolling("d12=3,2 d10=4 d4=1 d10=7"):
        shows(await hunt.mira("/attack target: Beast"), "Total 10", "Damage 8", "Stress 5/6")
    with dice.rolling("d12=9,2 d20=6"):
        frenzy = shows(await hunt.mira("/roll"), "frenzy", "leaves wolf form")
    near = await hunt.mira.tap(frenzy, "Who was near?")
    shows(await hunt.mira.pick(near, "Beast", "Tobin"), "Beast takes 6", "Tobin takes 6")
    await refused(hunt, hunt.mira.pick(near, "Beast"), "comes once")


async def test_wolf_form_ends_quietly_at_a_rest_and_works_without_sheets(hunt, dice):
    await hunt.gm("/campaign set setting: sheets value: off")
    await hunt.mira("/transformation gain kind: werewolf")
    await hunt.mira("/transformation shift")
    assert "frenzy" not in shows(await rest(hunt), "leaves wolf form").text
    await hunt.mira("/transformation shift")
    with dice.rolling("d20=4"):
        shows(await hunt.mira("/transformation frenzy target: Beast"), "Beast takes 4")


async def test_a_reanimated_needs_remains_and_rebuilds_their_loadout(hunt):
    shows(await hunt.mira("/transformation gain kind: reanimated"), "Loadout 1/5")
    await hunt.mira("/hp mark amount: 3")
    shows(await rest(hunt, "long", "tend to wounds", "raise loadout"), "clears no HP", "Loadout 2/5")
    await hunt.mira("/transformation remains")
    shows(await rest(hunt, "long", "tend to wounds"), "HP 0/6")
    await hunt.mira("/hp mark")
    shows(await rest(hunt, "long", "tend to wounds"), "clears no HP")
    await hunt.gm("/rest long")
    await refused(hunt, hunt.tobin("/rest move move: raise loadout"), "no need")


async def test_a_reanimated_buys_a_failed_risk_with_hp_slots(hunt, dice):
    await hunt.mira("/transformation gain kind: reanimated")
    await hunt.mira("/character set hp_slots: 2")
    await hunt.mira("/hp mark amount: 2")
    with dice.rolling("d12=3,9 d12=3,9"):
        risk = await hunt.mira("/death risk")
        await refused(hunt, hunt.mira("/death avoid"), "/death persist")
        shows(await hunt.mira.tap(risk, "Give up an HP slot"), "HP 0/1")
        await hunt.mira("/hp mark")
        await hunt.mira("/death risk")
    shows(await hunt.mira("/death persist pay: True"), "has died")


async def test_the_shadow_touched_add_scars_and_succumb(hunt, dice):
    await hunt.mira("/transformation gain kind: shadow-touched")
    await hunt.mira("/character set scars: 5")
    with dice.rolling("d4=1 d12=1"):
        shows(await hunt.mira("/damage roll"), "Shadow-Touched +5", "Damage 6")
        await hunt.mira("/hp mark amount: 6")
        shows(await hunt.mira("/death avoid"), "succumbs")
    await refused(hunt, hunt.mira("/character back"), "Only the GM")


@pytest.mark.parametrize(("face", "verdict"), [(18, "Hit"), (19, "Critical hit")])
async def test_a_shadow_touched_adversary_crits_on_19(hunt, dice, face, verdict):
    await hunt.gm("/adversary feature add adversary: Beast name: Shadow-Touched - Passive")
    with dice.rolling(f"d20={face}"):
        assert (await hunt.gm("/adversary attack adversary: Beast target: Mira")).text.startswith(verdict)


BITE = "/adversary bite adversary: Beast character: Mira curse:"


async def test_vampires_curse(hunt, dice):
    await hunt.gm("/fear set amount: 2")
    with dice.rolling("d20=3  d20=15 d8=1,2 d6=3  d20=15 d8=1,2 d6=2"):
        assert "Fear" not in shows(await hunt.gm(f"{BITE} vampire"), "Miss").text
        shows(await hunt.gm(f"{BITE} vampire"), "no match", "Fear 1/12")
        shows(await hunt.gm(f"{BITE} vampire"), "Stress 6/6", "Mira: Vampire", "HP 2/6")
    await refused(hunt, hunt.gm(f"{BITE} vampire"), "costs 1 Fear")
    shows(await hunt.gm("/transformation remove character: Mira"), "no transformation")


@pytest.mark.parametrize(
    ("curse", "script", "result"),
    [("vampire", "d8=1,2", "Mira: Vampire"), ("wolf", "d20=1,2", "Lycanthropy 6/6")],
)
async def test_a_willing_victim_is_turned_without_a_roll(hunt, dice, curse, script, result):
    with dice.rolling(script):
        shows(await hunt.gm(f"{BITE} {curse} willing: True"), result, "HP 1/6")


async def test_wolfs_curse_needs_major_damage_after_armor(hunt, dice):
    with dice.rolling("d20=15 d20=3,3  d20=15 d20=3,4"):
        assert "Lycanthropy" not in (await hunt.gm(f"{BITE} wolf")).text
        bite = shows(await hunt.gm(f"{BITE} wolf"), "Lycanthropy 6/6")
    await hunt.mira.tap(bite, "Mark an Armor Slot")
    shows(await hunt.mira("/transformation show"), "no transformation")


async def test_lycanthropy_ticks_at_each_rest_unless_halted(hunt):
    await hunt.gm("/transformation set character: Mira lycanthropy: 2")
    shows(await rest(hunt), "Lycanthropy 1/6")
    await rest(hunt, "long", "halt lycanthropy")
    shows(await hunt.mira("/character show"), "Lycanthropy 1/6")
    shows(await rest(hunt), "Mira: Werewolf")


async def test_less_lethal_turns_a_death_into_weeks_away(table, dice):
    await table.gm("/campaign set setting: less-lethal value: on")
    await table.mira("/hp mark amount: 6")
    with dice.rolling("d12=2,9"):
        shows(await table.mira("/death risk"), "infirmary until Week 4 or Day 22")
    await refused(table, table.mira("/roll"), "in the infirmary")
    await refused(table, table.mira("/character back"), "Only the GM")
    assert "back" not in (await table.gm("/travel wait days: 20")).text
    shows(await table.gm("/travel wait"), "Mira is back", "HP 0/6")
    await table.gm("/death infirmary character: Tobin weeks: 1")
    await table.gm("/faction create name: School")
    await table.gm.tap(await table.gm("/faction tick"), "Advance week")
    shows(await table.tobin("/journal"), "Tobin is back")


async def test_armor_against_one_bite_does_not_cure_another(table, dice):
    await table.tobin("/gear give item: Leather Apron")
    await table.gm("/adversary add name: Alpha tier: 1")
    await table.gm("/condition add condition: Mighty target: Alpha stat: damage rolls amount: 5")
    bite = "/adversary bite adversary: Alpha character: Tobin curse: wolf overrule: True"
    with dice.rolling("d20=15,3 d20=15,18"):
        first = shows(await table.gm(bite), "Damage 8", "Lycanthropy")
        await table.gm(bite)
    await table.tobin.tap(first, "Mark an Armor Slot")
    shows(await table.tobin("/transformation show"), "Lycanthropy")


@pytest.mark.parametrize(("damage", "shifts"), [(1, False), (8, True)])
async def test_a_hit_that_armor_cancels_stirs_no_wolf(table, damage, shifts):
    await table.tobin("/gear give item: Leather Apron")
    await table.tobin("/transformation gain kind: werewolf")
    hit = await table.tobin(f"/damage take amount: {damage}")
    await table.tobin.tap(hit, "Mark an Armor Slot")
    shows(await table.tobin.tap(hit, "Shift"), "Stress 1/6" if shifts else "on marking HP")


@pytest.mark.parametrize(
    ("before", "roll"),
    [
        ("/colossus climb segment: Ashwalker Left Leg", "/colossus climb segment: Ashwalker Torso"),
        ("/condition add condition: Restrained", "/condition escape condition: Restrained difficulty: 12"),
        ("/group action difficulty: 12", "/group roll"),
        ("/flight artifact name: Broom", "/flight roll"),
    ],
)
async def test_a_token_works_on_every_action_roll(field, dice, before, roll):
    await field.mira("/transformation gain kind: vampire")
    await field.gm("/transformation set character: Mira tokens: 2")
    await field.mira(before)
    with dice.rolling("d12=3 d20=17"):
        shows(await field.mira(f"{roll} token: True"), "Fear Die (d20) 17", "Tokens 1/6")
