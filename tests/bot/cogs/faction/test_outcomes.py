import json

import pytest

from tests.helpers import agreed, asked, refused, seen_by, shows

SHOW = "/faction show faction: Guild"
FILE = "Faction,Assets,Problems,Objectives\nGuild,Ships|Inns|Mules,Debts|Feuds,Fair (4)|Canal (10)"


async def load(table):
    await agreed(table.gm, await table.gm("/library import", file=("factions.csv", FILE.encode())))


@pytest.fixture
async def guild(table):
    await load(table)
    return table


async def outcome_form(table, goal, button):
    reply = await table.gm(f"/faction objective tick faction: Guild goal: {goal} amount: 20")
    return await table.gm.tap(reply.posts[-1], button)


async def settle_in_secret(table, goal, button, **answers):
    await table.gm(f"/faction objective add faction: Guild goal: {goal} length: 4 secret: True")
    return await table.gm.fill(await outcome_form(table, goal, button), **answers)


def last_form(table):
    return json.dumps(table.env.http_requests[-1].json)


@pytest.mark.parametrize("was_secret", [False, True])
@pytest.mark.parametrize("choice", ["yes", "no", None])
async def test_the_gm_chooses_who_knows_the_next_goal(guild, was_secret, choice):
    await guild.gm(f"/faction objective edit faction: Guild goal: Fair secret: {was_secret}")
    form = await outcome_form(guild, "Fair", "Other")
    reply = await guild.gm.fill(form, goal="Coup", **({"secret": [choice]} if choice else {}))
    secret = choice == "yes" if choice else was_secret
    shows(reply, f"Next: Coup 4/4 · {'secret' if secret else 'not secret'}")
    await guild.mira(SHOW)
    await guild.mira("/journal")
    assert ("Coup" in seen_by(guild, guild.mira)) != secret


@pytest.mark.parametrize("by_menu", [False, True])
async def test_a_secret_outcome_changes_nothing_for_players_until_revealed(guild, by_menu):
    before = (await guild.mira(SHOW)).text
    reply = await settle_in_secret(guild, "Plot", "Gain an asset", gained="Assassins", lost_asset=["Ships"])
    shows(reply, "Players see none of this")
    await settle_in_secret(guild, "Heist", "Lose a problem", solved=["Debts"])
    await load(guild)
    assert (await guild.mira(SHOW)).text == (await guild.gm(f"{SHOW} share: True")).text == before
    await guild.mira("/journal")
    assert "Assassins" not in seen_by(guild, guild.mira)
    card = shows(
        await guild.gm(SHOW), "Ships (lost in secret)", "Assassins (secret)", "Debts (lost in secret)"
    )
    await (
        guild.gm.pick(card, "Plot")
        if by_menu
        else guild.gm("/faction objective reveal faction: Guild goal: plot")
    )
    assert "New asset: Assassins" in seen_by(guild, guild.mira)
    shows(await guild.mira(SHOW), "Assets: Inns; Mules; Assassins", "Problems: Debts; Feuds")


async def test_trading_a_secret_asset_in_the_open_does_not_name_it(guild):
    await settle_in_secret(guild, "Plot", "Gain an asset", gained="Assassins", lost_asset=["Ships"])
    await guild.gm.fill(
        await outcome_form(guild, "Fair", "Gain"), gained="Goodwill", lost_asset=["Assassins"]
    )
    shows(await guild.mira(SHOW), "Assets: Inns; Mules; Goodwill")
    assert "Assassins" not in seen_by(guild, guild.mira) + (await guild.gm(SHOW)).text


async def test_a_secret_asset_counts_toward_three_and_can_be_removed(guild):
    await guild.gm("/faction asset remove faction: Guild text: Mules")
    await settle_in_secret(guild, "Plot", "Gain an asset", gained="Assassins")
    await refused(guild, guild.gm("/faction asset add faction: Guild text: Carts"), "at most 3")
    stale = await guild.gm(SHOW)
    await guild.gm("/faction asset remove faction: Guild text: Assassins")
    assert not shows(await guild.gm(SHOW), "Assets: Ships; Inns\n").menus
    await refused(guild, guild.gm.pick(stale, "Plot"), "no longer a secret")


async def test_an_old_file_leaves_settled_objectives_and_their_outcomes_alone(guild):
    await guild.gm.fill(await outcome_form(guild, "Fair", "Gain"), gained="Goodwill", lost_asset=["Inns"])
    await guild.gm.fill(await outcome_form(guild, "Canal", "Lose a problem"), solved=["Debts"])
    before = shows(await guild.mira(SHOW), "Ships; Mules; Goodwill", "Problems: Feuds").text
    await load(guild)
    assert (await guild.mira(SHOW)).text == before
    shows(await guild.gm("/faction objective add faction: Guild goal: Fair length: 4"), "Fair 4/4")


async def test_a_card_offers_only_what_it_has_room_for(guild):
    for goal in "AB":
        await guild.gm(f"/faction objective add faction: Guild goal: {goal} length: 5")
    card = await guild.gm(SHOW)
    assert card.buttons == ["Add objective", "Add problem", "New faction"]
    form = await guild.gm.tap(card, "Add objective")
    assert "minor" not in last_form(guild)
    shows(await guild.gm.fill(form, goal="War"), "War 10/10")
    await guild.gm("/faction objective add faction: Guild goal: Peace length: 10")
    assert "Add objective" not in (await guild.gm(SHOW)).buttons
    await outcome_form(guild, "Fair", "Other")
    assert "major" not in last_form(guild)


async def test_removing_a_faction_asks_about_its_objectives(guild):
    await agreed(guild.gm, await asked(guild, guild.gm("/faction remove faction: Guild"), "2 objectives"))
    assert (await guild.gm("/faction show")).buttons == ["New faction"]


async def test_sharing_a_secret_faction_shows_players_nothing(table):
    await table.gm("/faction create name: Moths secret: True")
    await table.gm("/faction show faction: Moths share: True")
    assert "Moths" not in seen_by(table, table.mira)
