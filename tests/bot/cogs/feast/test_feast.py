import copy

import pytest

from tests.helpers import agreed, asked, refused, shows


async def pot_of(table, *names):
    """Mira opens the pot, and puts these in one by one."""
    for name in names:
        await table.mira("/pantry add", name=name)
        card = await table.mira("/feast", ingredients=name)
    return card


async def served(table, dice, face, name="Cave boar milk", script="d6={0} d12={0}"):
    card = await pot_of(table, name)
    with dice.rolling(script.format(face)):
        await table.mira.tap(card, "Roll")
    return card


async def hurt(person, hp=3, stress=3):
    await person(f"/hp mark amount: {hp}")
    await person(f"/stress mark amount: {stress}")


async def test_the_steak_dinner_from_the_pot_to_the_plate(table, dice):
    await hurt(table.tobin, 6, 3)
    await table.tobin("/pantry add name: Ooze marrow")
    card = await pot_of(table, "Direbear meat", "Mushroom caps")
    menu = await table.tobin.tap(card, "Add ingredients")
    assert menu.private
    await table.tobin.pick(menu, "Ooze marrow")
    shows(card, "5d12 + 3d8 + 1d4")
    await refused(table, table.tobin.tap(card, "Roll"), "Only the chef (Mira)")
    with dice.rolling("d4=3 d8=3,4,1 d12=4,9,10,11,12"):
        await table.mira.tap(card, "Roll")
    shows(card, "So far 7", "Left 4d12 + 1d8")
    await refused(table, table.tobin("/pot eat"), "being cooked")
    with dice.rolling("d8=4 d12=4,4,4,2"):
        await table.mira.tap(card, "Cook it all")
    shows(card, "Meal Rating 11 (3 + 4 + 4)")
    shows(
        await table.tobin("/pot rolls"), "Roll 1: d4: 3 · d8: 3 4 1 · d12: 4 9 10 11 12 → matched 3s and 4s"
    )
    await refused(table, table.tobin("/pot eat hp: 6 stress: 3 hope: 3"), "adds up to 12")
    shows(await table.tobin("/pot eat hp: 6 stress: 3 hope: 2"), "HP 0/7", "Stress 0/6", "Hope 4/6")
    await refused(table, table.tobin.tap(card, "Eat"), "already eaten")


async def test_one_tap_eats_for_wounds_then_stress_then_hope(table, dice):
    await hurt(table.tobin, 2, 3)
    card = await served(table, dice, 6)
    shows(await table.tobin.tap(card, "Eat"), "HP 0/7", "Stress 0/6", "Hope 3/6")
    shows(card, "Eaten by Tobin")


async def test_a_split_is_checked_and_may_arrive_after_a_restart(table, dice):
    await hurt(table.mira)
    card = await served(table, dice, 5)
    for hp, words in (("lots", "whole number"), ("-1", "from 0 to 999"), ("6", "adds up to 6")):
        form = await table.mira.tap(card, "Choose my split")
        await refused(table, table.mira.fill(form, hp=hp, stress="0", hope="0"), words)
    form, second = [await table.mira.tap(card, "Choose my split") for _ in range(2)]
    await table.restart()
    shows(await table.mira.fill(form, hp="1", stress="", hope="4"), "HP 2/6", "Hope 6/6")
    await refused(table, table.mira.fill(second, hp="1", stress="0", hope="0"), "already eaten")


async def test_cooking_resumes_after_a_restart_while_a_discard_is_owed(table, dice):
    card = await pot_of(table, "Wyvern tongue")
    with dice.rolling("d10=1 d12=2 d20=3"):
        await table.mira.tap(card, "Roll")
    await table.restart()
    assert card.buttons == ["Discard d10", "Discard d12", "Discard d20", "Cook it all"]
    with dice.rolling("d10=9 d20=9"):
        await table.mira.tap(card, "Discard d12")
        await table.mira.tap(card, "Roll")
    shows(card, "d12 discarded", "Meal Rating 9")


async def double_click(table, card, label, refusal):
    """The second click lands on the card as it was, as it does before Discord redraws it."""
    stored = table.env.backend.get_message(table.channel.id, card.message.id)
    before = copy.deepcopy(stored.components)
    await table.mira.tap(card, label)
    after, stored.components = stored.components, before
    await refused(table, table.mira.tap(card, label), refusal)
    stored.components = after


async def test_a_double_click_applies_once_from_the_harvest_to_the_rest(table, dice):
    await double_click(table, await table.gm("/harvest creature: Boar hp: 5"), "Take", "already been taken")
    rest = await table.mira("/rest short")
    await table.mira("/feast")
    await table.gm("/pot add name: Direbear meat")
    card = await table.gm("/pot add name: Acid dragon saliva")
    with dice.rolling("d10=5,5 d12=1,2,3  d12=1,2,3  d12=6,6"):
        await double_click(table, card, "Roll", "nothing was done")
        await double_click(table, card, "Roll", "nothing was done")
        await double_click(table, card, "Discard d12", "nothing was done")
        await double_click(table, card, "Cook it all", "nothing was done")
    shows(card, "Meal Rating 11")
    await double_click(table, card, "Eat", "already eaten")
    question = await table.mira.tap(rest, "Finish rest")
    await double_click(table, question, "Finish anyway", "has been answered")


async def test_a_known_profile_earns_a_token_to_spend_in_place_of_a_die(table, dice):
    await table.gm("/cookbook add name: Porridge ingredients: Oats: salty; Bone: savory")
    card = shows(await pot_of(table, "Cave boar milk"), "1 token", "Porridge")
    with dice.rolling("d6=1 d12=2 d6=3 d12=4"):
        await table.mira.tap(card, "Roll")
        await table.mira.tap(card, "Spend a token")
        await table.mira.tap(card, "Roll")
    assert "Spend a token" not in card.buttons
    await table.mira.tap(card, "Discard d6")
    shows(card, "token spent", "Meal Rating 0")


async def test_built_for_speed_outlasts_the_rest_it_was_eaten_in(table, dice):
    async def agility():
        with dice.rolling("d12=6,4"):
            return await table.mira("/roll trait: agility reaction: True")

    await table.mira("/rest short")
    card = await served(table, dice, 2, "Diregazelle Skull Marrow", "d4={0} d6={0} d10=9")
    await table.mira.tap(card, "Eat")
    await agreed(table.mira, await table.mira("/rest finish"))
    shows(await agility(), "Total 13")
    await table.mira("/rest short")
    await agreed(table.mira, await table.mira("/rest finish"))
    shows(await agility(), "Total 12")


async def test_last_drop_adds_the_lone_die(table, dice):
    card = await pot_of(table, "Acid dragon saliva", "Holy Cow’s Milk")
    with dice.rolling("d10=5,5 d20=1 d20=17"):
        await table.mira.tap(card, "Roll")
    shows(card, "Meal Rating 22")


async def test_spicy_stops_stress_from_a_set_of_8(table, dice):
    await hurt(table.mira)
    card = await served(table, dice, 7, "Ghost Scorpion Venom", "d10={0} d12={0}")
    shows(await table.mira.tap(card, "Eat"), "Stress 0/6")
    await hurt(table.mira)
    card = await served(table, dice, 8, "Ghost Scorpion Venom", "d10={0} d12={0}")
    await refused(table, table.mira("/pot eat stress: 1"), "too Spicy")
    assert "Stress" not in shows(await table.mira.tap(card, "Eat"), "HP 0/6", "Hope 6/6").text


async def test_risky_with_no_set_restores_all_who_joined(table, dice):
    await hurt(table.tobin)
    card = shows(await pot_of(table, "Deathflower"), "must leave before the first roll")
    await table.tobin.tap(card, "Join")
    with dice.rolling("d8=1,2"):
        await table.mira.tap(card, "Cook it all")
    shows(await table.tobin("/character show"), "0/7", "0/6", "5/6")


async def test_risky_with_a_set_spares_whoever_left(table, dice):
    await pot_of(table, "Deathflower")
    card = await table.tobin("/pot join")
    await refused(table, table.tobin("/pot join"), "already joined")
    await table.tobin.tap(card, "Leave")
    with dice.rolling("d8=5,5"):
        reply = await table.mira.tap(card, "Roll")
    told = "\n".join(post.text for post in reply.posts)
    assert "death move" in told.replace("they each make a death move", "")
    assert "Tobin" not in told
    shows(card, "Meal Rating 0")
    await refused(table, table.tobin.tap(card, "Eat"), "Nobody can join")


async def test_with_sheets_off_the_bot_says_what_to_mark(table, dice):
    await table.gm("/campaign set setting: sheets value: off")
    card = await served(table, dice, 6)
    shows(await table.mira.tap(card, "Eat"), "Split 6 over HP, Stress and Hope")
    assert "/7" not in shows(await table.tobin("/pot eat hp: 4 hope: 2"), "4 HP", "2 Hope").text
    card = await pot_of(table, "Deathflower")
    with dice.rolling("d8=1,2"):
        reply = await table.mira.tap(card, "Cook it all")
    assert "999" not in "".join(post.text for post in reply.posts)


async def test_ingredients_go_back_to_their_owners(table):
    await table.tobin("/pantry add name: Ooze marrow")
    await pot_of(table, "Rileroot", "Direbear meat")
    await table.tobin("/feast ingredients: ooze marrow")
    await refused(table, table.tobin("/pot remove name: Rileroot"), "Only the chef")
    await refused(table, table.tobin("/pot close"), "Only the chef")
    shows(await table.mira("/pot remove name: Rileroot"), "3d12 + 2d8 + 1d4")
    assert "Ooze marrow" not in (await table.tobin("/pot leave")).text
    await table.mira("/pot close")
    shows(await table.gm("/pantry show"), "Mira · Pantry 2/2", "Tobin · Pantry 1/2")
    await refused(table, table.tobin("/pot join"), "no pot")


async def test_servings_are_counted_whatever_their_spelling(table):
    await table.mira("/pantry add name: Cook’s salt flavors: salty")
    await refused(table, table.mira("/feast ingredients: cook's salt, cook's salt"), "that many servings")
    await table.mira("/pantry add name: cook's salt flavors: salty")
    shows(await table.mira("/feast ingredients: Cook’s salt, cook's salt"), "Flavor pool 2d6")


async def test_an_old_menu_cannot_add_a_serving_twice(table):
    await table.mira("/pantry add name: Rileroot")
    card = await table.mira("/feast")
    first, second = [await table.mira.tap(card, "Add ingredients") for _ in range(2)]
    await table.mira.pick(first, "Rileroot")
    await refused(table, table.mira.pick(second, "Rileroot"), "no longer carries")


async def test_the_pot_changes_hands_and_the_gm_overrules(table, dice):
    await table.mira("/feast")
    await table.gm("/pot add name: Acid dragon saliva")
    await refused(table, table.tobin("/pot chef character: Tobin"), "Only the chef")
    card = await table.mira("/pot chef character: Tobin")
    await refused(table, table.mira.tap(card, "Roll"), "Only the chef (Tobin)")
    with dice.rolling("d10=2,2"):
        await table.tobin.tap(card, "Roll")
    shows(await table.gm("/pot rating rating: 12"), "Meal Rating 12")
    shows(await table.mira("/cookbook list"), "Meal Rating 12")


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("`Stew`", r"\`Stew\`"),
        ("@everyone pie", "@everyone pie"),
        ("# Big soup", r"### \# Big soup"),
        ("[Soup](https://example.com)", r"\[Soup](https\://example.com)"),
    ],
)
async def test_a_dish_is_shown_as_typed_now_and_later(table, dice, name, escaped):
    await table.mira("/feast", name=name)
    card = await served(table, dice, 3)
    recipe = await table.mira("/cookbook show", recipe=name)
    assert escaped in card.markdown
    assert escaped in recipe.markdown
    for post in (card, await table.mira.tap(card, "Eat"), await table.mira("/cookbook list")):
        shows(post, name)


async def test_the_largest_pot_still_shows_its_rating(table):
    await table.mira("/feast")
    for number in range(11):
        name = f"{number} " + "long_" * 19
        card = await table.gm("/pot add flavors: sour 3, savory 3, weird 3", name=name)
    await refused(table, table.gm("/pot add name: Direbear meat"), "at most 100 dice")
    shows(card, "33d20 + 33d12 + 33d10")
    await table.mira.tap(card, "Cook it all")
    shows(card, "Meal Rating")
    shows(await table.mira("/pot rolls"), "Roll 1")


async def test_the_meal_outlives_a_deleted_chef(table, dice):
    card = await pot_of(table, "Cave boar milk")
    await table.gm.tap(await table.gm("/character delete character: Mira"), "Delete")
    with dice.rolling("d6=4 d12=4"):
        await table.gm.tap(card, "Roll")
    shows(await table.tobin.tap(card, "Eat"), "Hope 6/6")


async def test_a_bare_feast_opens_a_new_pot_only_for_someone_who_has_eaten(table, dice):
    await served(table, dice, 4)
    await table.tobin("/pot join")
    await table.mira("/pot eat")
    shows(await table.mira("/feast"), "Meal Rating 4")
    await table.tobin("/pot eat")
    shows(await table.gm("/feast"), "Meal Rating 4")
    shows(await table.mira("/feast"), "The pot is empty")


async def test_only_the_gm_can_put_away_a_risky_dish_mid_cook(table, dice):
    await table.mira("/pantry add name: Deathflower flavors: sweet 3")
    card = await table.mira("/feast ingredients: Deathflower")
    with dice.rolling("d4=1,2,3"):
        await table.mira.tap(card, "Roll")
    shows(card, "Mira must discard a die before")
    await table.mira("/rest short")
    for way_out in ("/pot close", "/rest finish"):
        await refused(table, table.mira(way_out), "Risky dish is on the fire")
    shows(await agreed(table.gm, await table.gm("/pot close overrule: True")), "The meal is over")


async def test_the_pantry_list_bolds_owners(table):
    await table.mira("/pantry add name: Rileroot")
    listing = (await table.mira("/pantry show")).markdown
    assert "**Mira**" in listing and "\nRileroot:" in listing


async def test_nobody_steps_away_from_a_risky_dish_on_the_fire(table, dice):
    await table.mira("/pantry add name: Deathflower flavors: bitter 3")
    pot = await table.mira("/feast ingredients: Deathflower")
    with dice.rolling("d8=1,2,3"):
        await table.mira.tap(pot, "Roll")
    await refused(table, table.mira("/character away"), "Risky")


async def test_a_meal_stops_offering_helpings_once_everyone_has_eaten(table, dice):
    card = await served(table, dice, 6)
    await table.mira.tap(card, "Eat")
    await table.tobin.tap(card, "Eat")
    assert not {"Eat", "Choose my split"} & set(card.buttons) and "Write it up" in card.buttons
    await table.tobin("/undo")
    assert "Eat" in card.buttons


async def test_a_restaurant_asks_before_charging_for_a_dish_that_does_nothing(table):
    await table.mira("/gold set amount: 2")
    await table.mira("/hope set amount: 6")
    line = "/restaurant order move: gain hope second: clear hp"
    question = await asked(table, table.mira(line), "no room for Hope and no HP to clear")
    shows(await agreed(table.mira, question), "0 handfuls")
