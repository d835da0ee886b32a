"""Scrap from the pile to the weapon, and the value that must survive the trip."""

import random
from collections import Counter

import pytest

from tests.bot.cogs.tech.test_iconic import DESIGN, mira, stored
from tests.helpers import agreed, refused, shows

# The lowest face that rolls each piece, and 20 Credits for a Relic.
WORTH = {"gear": 1, "coil": 2, "aluminum": 1, "Core": 20, "Eye": 20}


async def test_scavenge_trade_craft_and_attack(table, dice):
    await table.gm("/campaign set setting: tech value: on")
    await table.mira(DESIGN)
    coins = mira(table)["coins"]
    pile = await table.gm("/scrap gather adversaries: mostly tech fight: easy")
    with dice.rolling("d6=1,6 d8=2"):
        shows(await table.mira.tap(pile, "Roll"), "Gear", "Crystal", "Aluminum")
    with dice.rolling("d6=1,3 d8=8"):
        await table.tobin.tap(pile, "Roll")
    shows(await table.mira("/iconic upgrades"), "0 of 14 ready", "Lacks Gear ×1, Coil ×1")

    await table.gm("/merchant create name: Tin Stall")
    await table.tobin("/scrap give to: Mira piece: Gear")
    await table.mira("/merchant sell merchant: Tin Stall piece: Crystal")
    await table.mira("/merchant buy merchant: Tin Stall piece: Coil")
    assert mira(table)["coins"] == coins + 6 - 2

    await table.gm("/rest short")
    made = await table.mira.pick(await table.mira("/iconic upgrades"), "Gyro Grip")
    await table.mira.tap(made, "Install")
    await agreed(table.gm, await table.gm("/rest finish"))

    await table.gm("/adversary add name: Sentry hp: 5 difficulty: 14 major: 8 severe: 15")
    with dice.rolling("d12=7,4 d8=6"):  # it hits only with the Upgrade, and is Major only with Bonded
        shows(await table.mira("/attack target: Sentry"), "Gyro Grip +1", "Total 14", "Damage 8", "Major")


def loose(table, kind, field):
    found = Counter()
    for row in stored(table, kind):
        found.update(row[field]["pieces"] | row[field]["relics"])
    return found


def with_the_party(table):
    """Upgrades are priced by what they do, and not by the cost that the bot recorded."""
    found = loose(table, "stash", "parts")
    for upgrade in (upgrade for shop in stored(table, "workshop") for upgrade in shop["upgrades"]):
        if gears := upgrade["feature"]["modifiers"].get("damage rolls"):
            assert sum(upgrade["paid"]["relics"].values()) == 1
            found.update(upgrade["paid"]["relics"], gear=gears)
        else:
            found.update(gear=2, coil=1, aluminum=1)
    found.update(coil=sum(one["kit"]["items"].get("Flare", 0) for one in stored(table, "character")))
    return found


def ledger(table):
    """The party's worth in Credits, and every piece in the campaign."""
    held = with_the_party(table)
    coins = sum(character["coins"] for character in stored(table, "character"))
    worth = coins + sum(WORTH[name] * count for name, count in held.items())
    return worth, held + loose(table, "merchant", "stock")


def edge(gears):
    return f"/iconic define name: Edge cost: {gears} gear relics: 1 features: +{gears} to damage rolls"


@pytest.mark.parametrize("seed", range(3))
async def test_no_run_of_trades_crafts_break_downs_and_undos_changes_value(table, seed):
    await table.gm("/campaign set setting: tech value: on")
    await table.gm("/merchant create name: Stall empty: True")
    for piece in ("gear", "coil", "aluminum"):
        await table.gm(f"/scrap grant piece: {piece} count: 9")
        await table.gm(f"/merchant stock merchant: Stall piece: {piece} count: 3")
    for line in ("/scrap relic name: Core", "/scrap relic name: Eye", edge(1)):
        await table.gm(line)
    await table.gm("/iconic define name: Flare cost: coil item: True")
    await table.mira(DESIGN)
    await table.tobin(DESIGN)

    chance, start, worked = random.Random(seed), ledger(table), set()
    for _ in range(120):
        person, other = chance.choice([(table.mira, "Tobin"), (table.tobin, "Mira")])
        goods = f"piece: {chance.choice(list(WORTH))} count: {chance.choice([1, 1, 2, 5])}"
        upgrade, relic = chance.choice(["Edge", "Gyro Grip"]), chance.choice(["Core", "Eye"])
        line = chance.choice(
            [
                f"/merchant buy merchant: Stall {goods}",
                f"/merchant sell merchant: Stall {goods}",
                f"/scrap give to: {other} {goods}",
                f"/iconic craft blueprint: {chance.choice(['Gyro Grip', 'Flare'])}",
                f"/iconic craft blueprint: Edge relics: {relic}",
                f"/iconic install upgrade: {upgrade}",
                f"/iconic dismantle upgrade: {upgrade}",
                "/undo",  # a player's, which can't take back the GM's grants
                edge(chance.randint(1, 3)),
            ]
        )
        reply = await (table.gm if "define" in line else person)(line)
        if not reply.private:
            worked.add(" ".join(line.split()[:2]))
        assert ledger(table) == start, line
    assert worked >= {
        *("/merchant buy", "/merchant sell", "/scrap give", "/undo"),
        *("/iconic craft", "/iconic install", "/iconic dismantle"),
    }


async def test_a_tech_campaign_has_no_magic_weapons(table):
    await table.tobin("/gear give item: Iron Skillet")
    await table.tobin("/gear give item: Whisk Wand")
    await table.gm("/campaign set setting: tech value: on")
    await refused(table, table.tobin("/gear equip item: Whisk Wand"), "is a tech weapon")
