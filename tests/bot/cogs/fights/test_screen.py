"""The fight's card, the GM's side of it, and environments."""

from tests.helpers import agreed, asked, refused, seen_by, shows


def labels(post, menu=0):
    return [option["label"] for option in post.menus[menu]["options"]]


async def test_the_card_stays_current_and_keeps_the_numbers_back(table, dice):
    await table.gm("/adversary add name: Bear")
    await table.gm("/adversary add name: Cave Ogre secret: True")
    card = shows(await table.mira("/fight show"), "Bear", "Fear 2/12", "lately: Mira and Tobin")
    with dice.rolling("d12=4,9 d4=1"):
        await table.tobin.pick(card, "Bear")
    await table.gm("/condition add condition: Restrained target: Bear")
    shows(card, "Bear · Restrained", "Fear 3/12", "lately: Mira")
    assert "Ogre" not in seen_by(table, table.mira) and "1/7" not in card.text
    shows(await table.gm.tap(card, "GM's move"), "Bear · HP 1/7", "Difficulty 14", "Cave Ogre", "secret")


async def test_spotlights_after_the_first_cost_fear(table):
    await table.gm("/adversary add name: Bear count: 4")
    screen, card = (await table.gm("/fight show")).posts
    for number, left in ((1, 2), (2, 1), (3, 0)):
        shows((await table.gm.pick(screen, f"Bear {number}")).posts[1], "takes the spotlight")
        await table.gm.tap(shows(screen, "Bite"), "GM's move")
        shows(card, f"Fear {left}/12")
    assert [menu["placeholder"] for menu in screen.menus] == ["Look at…"]
    await table.gm.tap(screen, "New GM turn")
    assert len(labels(screen)) == 4
    shows(await table.gm.pick(screen, "Bear 2", menu=1), "Bear 2", "Claws")


async def test_thirty_foes_and_a_colossus_fit(field):
    for name in ("Giant Rat", "Skeleton Warrior"):
        await field.gm(f"/adversary add name: {name} count: 15")
    for number in range(1, 16):
        await field.gm(f"/adversary hp adversary: Skeleton Warrior {number} amount: {1 + number % 2}")
    screen, card = (await field.gm("/fight show")).posts
    shows(card, "Ashwalker Head, Torso", "Giant Rat 1, 2, 3")
    assert {"Ashwalker Head", "Skeleton Warrior 15"} <= {*labels(card), *labels(card, 1)}
    assert not (screen.files or card.files or "…" in screen.text)


async def test_the_end_clears_what_lasts_a_scene_and_offers_what_is_left(table):
    for setting in ("feasts", "tech"):
        await table.gm(f"/campaign set setting: {setting} value: on")
    await table.gm("/adversary add name: Bear count: 2")
    await table.mira("/condition add condition: Inspired until: scene")
    await table.mira("/condition add condition: Limping until: rest")
    await table.gm("/adversary hp adversary: Bear 1 amount: 7")
    card = await table.mira("/fight show")
    await refused(table, table.mira.tap(card, "End the fight"), "Only the GM")
    end = shows(await table.gm.tap(card, "End the fight"), "Defeated: Bear 1", "Inspired has ended")
    assert card.deleted and "Limping" not in end.text
    assert end.buttons[:2] == ["Harvest Bear 1", "Gather Scrap (GM)"]
    form = await table.gm.tap(end, "Hand out loot")
    shows(await table.gm.fill(form, character=["Mira"], item="Bear claw", amount="3"), "Bear claw", "(+3)")
    await table.gm("/undo")
    await table.gm("/undo")
    assert "Bear 2\nBear 1\nMira · Inspired" in seen_by(table, table.mira)
    await table.gm("/campaign set setting: feasts value: off")
    shows(await table.gm.tap(await table.gm("/fight end"), "Clear the fallen"), "Removed 1")


async def test_an_environment_runs_its_own_rules_until_it_is_left(table, dice):
    await refused(table, table.gm("/environment start name: Raging Rivr"), "Did you mean Raging River")
    place, news = (await table.gm("/environment start name: raging river")).posts
    shows(news, "Crossing (Raging River) 4/4")
    await refused(table, table.gm("/environment start name: Raging River"), "already")
    with dice.rolling("d12=1,2"):
        slip = await table.mira("/roll trait: agility difficulty: 10")
    shows(slip.posts[1], "Dangerous Crossing", "Mira: to roll")
    shows((await table.gm.pick(place, "Bear")).posts[1], "Bear appears")
    shows(await table.gm.tap(place, "Leave it"), "left behind")
    shows(await table.gm("/countdown show"), "None")
    with dice.rolling("d12=1,2"):
        assert len((await table.mira("/roll trait: agility difficulty: 10")).posts) == 1


async def test_the_gm_can_show_the_table_from_their_own_card(table, dice):
    await table.gm("/adversary add name: Bear")
    screen = await table.gm.tap(await table.mira("/attack target: Bear"), "GM's move")
    shows((await table.gm.tap(screen, "Show the table")).posts[1], "The fight", "Bear")


async def test_showing_the_fight_posts_open_rolls_again(table):
    await table.gm("/call trait: agility difficulty: 1")
    again = (await table.mira("/fight show")).posts[1]
    shows(await table.mira.tap(again, "Roll"), "uccess")


async def test_an_adversarys_tokens_stay_with_the_gm(table):
    shows(await table.gm("/adversary add name: Archmage"), "Archmage")
    await table.mira("/condition show")
    assert "Aegis" in (seen := seen_by(table, table.mira)) and "token" not in seen


async def test_clearing_the_last_fights_fallen_does_not_end_the_next(table):
    await table.gm("/adversary add name: Bear")
    await table.gm("/adversary hp adversary: Bear amount: 7")
    over = await table.gm("/fight end")
    await table.gm("/adversary add name: Dire Wolf")
    card = await table.mira("/fight show")
    cleared = shows(await agreed(table.gm, await table.gm.tap(over, "Clear the fallen")), "Removed 1")
    assert all(post.private for post in cleared.posts)
    assert not card.deleted and "Bear" not in shows(card, "Dire Wolf").text
    await refused(table, table.gm.tap(over, "Clear the fallen"), "cleared already")


async def test_survivors_are_named_and_sent_away_but_no_later_or_secret_foe_is(table):
    await table.gm("/adversary add name: Cave Ogre secret: True")
    await table.gm("/adversary add name: Bear count: 2")
    over = shows(await table.gm("/fight end"), "Still standing: Bear 1 and Bear 2.")
    await refused(table, table.mira.tap(over, "Send the survivors"), "Only the GM")
    await table.gm("/adversary add name: Dire Wolf")
    card = await table.mira("/fight show")
    question = await asked(table, table.gm.tap(over, "Send the survivors"), "A fight is on")
    await agreed(table.gm, question)
    assert "Bear 1 and Bear 2 are gone" in seen_by(table, table.mira)
    assert "Bear" not in shows(await table.gm.tap(card, "GM's move"), "Dire Wolf", "Cave Ogre").text
