"""Coming upon what only the GM knows of."""

import pytest

from tests.bot.cogs.travel.wilds import FAILED_HOPE, HOPE, lead
from tests.helpers import agreed, asked, refused, seen_by, shows

SECRETS = (
    "/map encounter add hex: 0203 text: Xyzzy secret: True",
    "/map place add hex: 0203 name: Xyzzy secret: True",
    "/map set hex: 0203 note: Xyzzy",
)


async def call_for_a_roll(table, card):
    called = await table.gm.tap(await table.gm.tap(card, "Key (GM)"), "Roll to notice")
    return next(post for post in called.posts if not post.private)


@pytest.mark.parametrize("secret", SECRETS)
async def test_a_route_pauses_there_and_loses_no_progress(wild, secret):
    await wild.gm(secret)
    await wild.mira("/travel route through: 0207")
    paused = shows(await lead(wild, "/travel roll", HOPE), "Route 4/5", "pauses at 0203")
    shows(await wild.gm.tap(paused, "GM's inbox"), "Xyzzy")
    await refused(wild, wild.mira.tap(paused, "Key (GM)"), "Only the GM")
    assert "Press on (3 hexes)" in (await wild.mira("/travel show")).buttons
    with wild.dice.rolling():
        shows(await wild.mira.tap(paused, "Press on"), "Route 1/5", "is at 0206")
    await refused(wild, wild.tobin.tap(paused, "Press on"), "changed")
    assert "Xyzzy" not in seen_by(wild, wild.mira) + (await wild.mira("/journal")).text


async def test_hexes_in_hand_join_the_next_roll(wild):
    await wild.gm(SECRETS[2])
    await wild.mira("/travel route through: 0207")
    await lead(wild, "/travel roll", HOPE)
    shows(await lead(wild, "/travel roll", FAILED_HOPE), "arrives at 0207")


async def test_a_step_looks_the_same_with_or_without_a_secret(wild):
    await wild.gm("/travel set actions: 1")
    plain = await wild.mira("/travel go to: s")
    seen = plain.text, plain.buttons
    await agreed(wild.mira, await wild.mira("/undo"))
    for secret in SECRETS:
        await wild.gm(secret)
    card = await wild.mira("/travel go to: s")
    assert (card.text, card.buttons) == seen
    shows(await wild.gm.tap(card, "GM's inbox"), "Hidden encounter: Xyzzy", "roll to notice")


async def test_the_roll_to_notice_uncovers_only_on_a_success(wild, dice):
    await wild.gm("/map encounter add hex: 0202 text: A buried door secret: True")
    await wild.gm("/map place add hex: 0202 name: Barrow secret: True")
    group = shows(await call_for_a_roll(wild, wild.card), "Mira leads · Instinct · Difficulty 11")
    with dice.rolling(FAILED_HOPE):
        assert "Travel on" in shows(await wild.mira.tap(group, "Roll"), "finds nothing").buttons
    assert "Barrow" not in seen_by(wild, wild.mira)
    group = await call_for_a_roll(wild, wild.card)
    with dice.rolling(HOPE):
        shows(await wild.mira.tap(group, "Roll"), "finds Barrow", "A buried door")
    assert not (await wild.gm.tap(wild.card, "Key (GM)")).buttons


async def test_moving_on_asks_before_it_passes_up_the_roll(wild):
    await wild.gm("/map place add hex: 0202 name: Barrow secret: True")
    await wild.gm("/travel set actions: 1")
    group = await call_for_a_roll(wild, wild.card)
    await agreed(wild.tobin, await asked(wild, wild.tobin("/travel go to: s"), "notice roll is still open"))
    assert group.deleted


async def test_on_a_hex_crawl_only_the_gm_reads_a_noticed_encounter(wild):
    await wild.gm("/campaign set setting: travel value: hexcrawl")
    await wild.gm("/map encounter add hex: 0202 text: Xyzzy secret: True")
    await wild.gm.tap(await wild.gm.tap(wild.card, "Key (GM)"), "Reveal without a roll")
    seen = seen_by(wild, wild.mira)
    assert "finds an encounter" in seen and "Xyzzy" not in seen
    assert "Encounter at 0202: Xyzzy" in seen_by(wild, wild.gm)


async def test_a_secret_point_and_its_path_stay_hidden_until_noticed(table, dice):
    for line in (
        "/campaign set setting: travel value: pointcrawl",
        "/point add name: Gate",
        "/point add name: Mill from: Gate",
        "/point add name: Vault from: Mill secret: True",
        "/travel start at: Gate",
    ):
        await table.gm(line)
    card = await table.mira("/travel go to: Mill")
    shows(await table.gm("/point add name: Crypt from: Mill secret: True"), "hidden", "secret path")
    await table.mira("/travel show")
    shows(await table.mira("/point list"), "2 points")
    assert not {"Vault", "Crypt"} & set(seen_by(table, table.mira).split())
    shows(await table.gm.tap(card, "GM's inbox"), "Secret path: to Vault")
    group = shows(await call_for_a_roll(table, card), "Difficulty 12")
    with dice.rolling(HOPE):
        found = shows(await table.mira.tap(group, "Roll"), "a path to Vault and a path to Crypt")
    assert "Vault" in (await table.mira.tap(found, "Travel on")).buttons


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("reads_it_first", [False, True])
async def test_the_gm_is_alerted_once_at_their_next_command(wild, secret, reads_it_first):
    await wild.gm("/travel set actions: 1")
    await wild.gm(secret)
    assert len((await wild.mira("/travel go to: s")).posts) == 1
    if reads_it_first:
        assert len(shows(await wild.gm("/gm inbox"), "Xyzzy").posts) == 1
    else:
        assert shows((await wild.gm("/party")).posts[1], "/gm inbox").private
    assert len((await wild.gm("/party")).posts) == 1
