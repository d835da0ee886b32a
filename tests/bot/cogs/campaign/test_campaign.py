import discord
import pytest

from tests.helpers import refused, seen_by, shows
from tests.strict import thread_in

BIND = "/campaign bind campaign: Test Table"


@pytest.fixture
def admin(server):
    role = server.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    return server.add_person("Admin", [role])


@pytest.fixture
def spare(server):
    return server.guild.create_text_channel("spare")


async def reveal_from_prep(table):
    prep = table.guild.create_text_channel("prep")
    await table.gm(BIND + " prep: True", prep)
    await table.gm("/faction create name: Veil secret: True", prep)
    await table.gm("/faction reveal faction: Veil", prep)
    return prep


async def test_a_channel_holds_one_campaign_and_a_name_is_used_once(table, spare):
    await refused(table, table.mira("/campaign create name: Mine"), "Test Table is played here")
    await refused(table, table.mira("/campaign create name: test table", spare), "already has")
    await refused(table, table.mira("/party", spare), "/campaign create")
    await table.gm("/campaign rename name: Salt")
    shows(await table.mira("/campaign show"), "Salt", "2 characters", "Week 1")


async def test_two_campaigns_share_nothing(table, spare):
    await table.mira("/campaign create name: Second", spare)
    await table.tobin("/character create name: Tobin class: Wizard", spare)
    await table.tobin("/hp mark amount: 2", spare)
    await table.mira("/faction create name: Veil", spare)
    shows(await table.tobin("/character show", spare), "HP 2/5")
    shows(await table.tobin("/character show"), "HP 0/7")
    shows(await table.gm("/faction show"), "No factions")
    await refused(table, table.gm("/fear gain", spare), "Only the GM")
    await refused(table, table.mira("/fear gain"), "Only the GM")
    await refused(table, table.gm(BIND, spare), "Manage Server")
    assert await table.mira.suggestions("campaign bind", "campaign") == ["Second"]


async def test_the_list_pages(server):
    for n in range(9):
        await server.gm(f"/campaign create name: Tale {n}", server.guild.create_text_channel(f"c{n}"))
    card = shows(await server.mira("/campaign list"), "Tale 0")
    shows(await server.mira.tap(card, "Next"), "Tale 8")


async def test_settings_start_at_their_defaults_and_only_the_gm_changes_them(table):
    shows(await table.mira("/campaign show"), "feasts: off", "invite-only: off", "sheets: on")
    await refused(table, table.mira("/campaign set setting: feasts value: on"), "Only the GM")
    await refused(table, table.gm("/campaign set setting: feasts value: maybe"), "off")
    await table.gm("/campaign set setting: feasts value: on")
    shows(await table.mira("/campaign show"), "feasts: on")


async def test_a_role_makes_co_gms(table):
    role = table.guild.create_role("Narrators")
    narrator = table.add_person("Narrator", [role])
    await refused(table, narrator("/campaign gm", role=role), "Only the GM")
    await refused(table, table.gm("/campaign gm", role=table.guild.default_role), "narrower")
    await table.gm("/campaign gm", role=role)
    shows(await narrator("/fear set amount: 5"), "Fear 5/12")
    await refused(table, table.gm("/campaign kick", user=narrator), "They are a GM")
    await table.gm("/campaign gm action: remove", role=role)
    await refused(table, narrator("/fear gain"), "Only the GM")
    await refused(table, table.gm("/campaign gm action: remove", user=table.gm), "needs a GM")


async def test_manage_server_is_no_gm_but_reassigns_one_in_public(table, admin, spare):
    await table.gm("/faction create name: Veil secret: True")
    shows(await admin("/faction show"), "No factions")
    await refused(table, admin("/fear gain"), "Only the GM")
    await admin(BIND, spare)
    await admin("/campaign gm action: replace", spare, user=table.tobin)
    assert "changed who runs" in seen_by(table, table.mira)
    shows(await table.tobin("/faction show"), "Veil")
    await refused(table, table.gm("/fear gain"), "Only the GM")


async def test_binding_and_unbinding_a_free_channel(table, spare):
    await refused(table, table.mira(BIND, spare), "Only the GM")
    await table.gm(BIND, spare)
    shows(await table.mira("/party", spare), "Tobin")
    await refused(table, table.mira("/campaign unbind", spare), "Only the GM")
    await table.gm("/campaign unbind", spare)
    await refused(table, table.mira("/party", spare), "no campaign")


async def test_the_narrowest_binding_wins(table, admin, spare):
    category = table.guild.create_category("Games")
    one, two = (table.guild.create_text_channel(name, category=category) for name in ("one", "two"))
    await table.mira("/campaign create name: Second", spare)
    for scope in ("category", "server"):
        await refused(table, table.gm(BIND, one, scope=scope), "Manage Server")
    await refused(table, admin(BIND, spare, scope="category"), "not in a category")
    await admin("/campaign bind campaign: Second scope: server", one)
    shows(await table.tobin("/campaign show", two), "Second")
    await admin(BIND, one, scope="category")
    shows(await table.tobin("/campaign show", two), "Test Table")
    shows(await table.tobin("/campaign show", spare), "Second")
    await admin(BIND, spare)
    shows(await table.tobin("/campaign show", spare), "Test Table")


async def test_a_thread_follows_its_parent_unless_bound(table, spare):
    thread = thread_in(table)
    shows(await table.mira("/hope gain", thread), "Hope 3/6")
    await refused(table, table.mira("/campaign create name: Mine", thread), "played here")
    await table.gm("/campaign create name: One-shot", thread)
    shows(await table.mira("/party", thread), "Nobody yet")
    shows(await table.mira("/party"), "Hope 3/6")


async def test_a_prep_channel_is_the_gms_and_its_news_goes_home(table, spare):
    await table.gm(BIND, spare)
    await table.gm(BIND)  # again, which must not move the news
    prep = await reveal_from_prep(table)
    assert "Veil" in seen_by(table, table.mira)
    await refused(table, table.mira("/party", prep), "prep channel")
    await refused(table, table.gm("/gm channel"), "prep: True")
    shows(await table.gm("/gm channel", prep), f"<#{prep.id}>")
    shows(await table.gm("/gm channel copy: False"), "nowhere")


async def test_news_never_goes_to_a_channel_that_another_campaign_took(table, admin):
    await table.gm("/campaign unbind")
    await admin(BIND + " scope: server")
    await admin("/campaign create name: Second")
    await reveal_from_prep(table)
    assert "Veil" not in seen_by(table, table.mira)


async def test_invite_only(table):
    guest = table.add_person("Guest")
    await table.gm("/campaign set setting: invite-only value: on")
    await refused(table, guest("/character create name: Wren"), "invitation")
    shows(await table.mira("/character create name: Moth"), "Hope 2/6")
    await table.gm("/campaign invite", user=guest)
    shows(await guest("/character create name: Wren"), "Hope 2/6")


async def test_a_kicked_player_stays_out_until_invited(table):
    shows(await table.gm("/campaign kick", user=table.tobin), "The GM keeps Tobin")
    shows(await table.mira("/party"), "Away: Tobin")
    await refused(table, table.tobin("/hope gain character: Tobin"), "need a character")
    await refused(table, table.tobin("/character create name: Wren"), "invitation")
    await refused(table, table.gm("/campaign kick", user=table.gm), "They are a GM")
    await table.gm("/campaign invite", user=table.tobin)
    shows(await table.tobin("/character create name: Wren"), "Hope 2/6")


async def test_a_player_who_leaves_can_come_back(table):
    await refused(table, table.gm("/campaign leave"), "You are a GM")
    shows(await table.mira("/campaign leave"), "The GM keeps Mira")
    await refused(table, table.mira("/hope gain"), "need a character")
    shows(await table.mira("/character create name: Wren"), "Hope 2/6")
