"""States of the sample campaign for the tests that walk every command, and the secrets planted in it."""

from contextlib import nullcontext

import pytest

from tests.declared import COMMANDS
from tests.helpers import agreed, state
from tests.shortcuts import Snapshot

SECRET = "Xyzzy"

# Each is something that only the GM may know.
PLANTED = f"""
/faction create name: {SECRET} description: {SECRET} secret: True
/faction asset add faction: {SECRET} text: {SECRET}
/faction objective add faction: {SECRET} goal: {SECRET} length: 4
/faction objective add faction: Reed Folk goal: {SECRET} length: 10 secret: True
/faction relate faction: {SECRET} other: Salt Guild rank: 3
/dice expression: d6 {SECRET} secret: True
/adversary add name: {SECRET} secret: True
/adversary keep adversary: {SECRET}
/condition add condition: {SECRET} target: {SECRET}
/countdown create name: {SECRET} start: 1 secret: True
/map set hex: 0203 note: {SECRET}
/map set hex: 2020 note: {SECRET}
/map place add hex: 0302 name: {SECRET} secret: True
/map encounter add hex: 0203 text: {SECRET} secret: True
/map rumor add text: {SECRET}
/point add name: {SECRET} note: {SECRET}
/point connect point: Old Mill other: {SECRET} secret: True
/colossus create name: {SECRET} Titan
/colossus segment add colossus: {SECRET} Titan name: Head
/encounter create name: {SECRET} at: 0203
/encounter add encounter: {SECRET} adversary: {SECRET}
/villain prompt add text: {SECRET}
/adversary form add adversary: Marsh wolf name: {SECRET}
/bonfire add name: {SECRET} at: 0606
/doom create name: {SECRET} secret: True
/doom box add track: The Sunken Bell text: {SECRET}
/note add text: {SECRET} name: {SECRET} kind: quest secret: True
/note add text: {SECRET} about: Salt Guild secret: True
/note add text: {SECRET} about: Mira secret: True
/note add text: {SECRET} about: Old Mill secret: True
/note add text: {SECRET} about: 0202 secret: True
/note add text: {SECRET} about: {SECRET} (faction) kind: quest
/note add text: {SECRET} about: {SECRET} (hex 0302)
"""

# Secrets that need one of the scenes below.
PLANTED_WHERE_POSSIBLE = f"""
/curse edit curse: Cold Hands cure: {SECRET}
/hunt monster what: {SECRET}
/hunt clue text: {SECRET}
"""

# A command's example must work in the plain sample or in one of its topic's scenes. Lines are typed by
# the GM, playing Mira, unless they name Tobin first; "tap" presses a button on the last reply,
# "dice" scripts that tap's dice, and "fill" answers a form.
SCENES = {
    "Feasts": [
        """
        Tobin /pantry add name: Cave boar milk
        Tobin /feast ingredients: Cave boar milk, Ooze marrow
        """,
        """
        Tobin /feast ingredients: Mushroom caps, Ooze marrow
        tap Cook it all
        /pot rating rating: 9
        """,
    ],
    "Campaign": ["/board show", "/stress mark\n/undo"],
    "Characters": [
        "/gear give item: Minor Health Potion count: 2",
        "/card define name: Marsh Light sort: item text: It glows.",
        """
        /card add card: Untouchable
        /card add card: Deft Maneuvers
        /card vault card: Deft Maneuvers
        """,
    ],
    "Notes and memory": [
        """
        /note add text: Find who cut the ferry rope. kind: quest about: Reed Folk
        Tobin /note add text: Owes me a favour. name: The toll keeper kind: npc about: Saltgate
        """,
    ],
    "Rests": ["/rest short"],
    "Rolls": [
        """
        /hope gain amount: 3
        /group action difficulty: 12 trait: agility
        """,
        """
        Tobin /hope gain amount: 3
        Tobin /group help
        Tobin /group action difficulty: 12
        Tobin /tagteam start difficulty: 14
        """,
    ],
    "Gear": [
        """
        /gear give item: Revolver
        /gear equip item: Revolver
        /gear give item: Silver bullets count: 6
        /gear define weapon name: Boat Hook trait: strength range: very close damage: d8
        /attack
        """,
        """
        /gear equip item: Cleaver
        /attack thrown: True
        """,
    ],
    "Travel": [
        """
        /campaign set setting: travel value: hexploration
        /travel set actions: 4
        /supplies find die: d6
        /gold gain amount: 5
        """,
        """
        /campaign set setting: travel value: hexploration
        /camp make
        dice d12=2,1 d4=1
        tap Roll
        """,
        """
        /campaign set setting: travel value: pointcrawl
        /travel start at: Old Mill
        """,
    ],
    "Tech": [
        """
        /iconic design name: Arc Rod trait: agility range: far damage: d8
        /iconic define name: Signal Flare cost: 1 Fuse item: True
        /scrap grant piece: Gear count: 9
        /scrap grant piece: Aluminum count: 4
        /scrap grant piece: Coil
        /scrap grant piece: Wire
        /scrap grant piece: Copper
        /scrap grant piece: Fuse
        /iconic craft blueprint: Guard Plate
        /iconic craft blueprint: Honed Emitter
        /iconic install upgrade: Guard Plate
        /scrap gather shards: 2 metals: 1
        """,
    ],
    "Bonfires and flight": [
        """
        /bonfire light name: Ferry Light days: 30
        /bonfire torch give character: Mira
        """,
        "/flight takeoff",
        "/flight lose",
    ],
    "The Hunt": [
        """
        /hunt start name: The Ferryman
        /hunt clue text: Wet footprints lead away from the river
        """,
    ],
    "Fairy tales": [
        """
        /curse add name: Reed Tongue cure: Sing to a heron character: Tobin
        /curse add name: Cold Hands cure: Hold a live coal character: Tobin
        /adversary form add adversary: Marsh wolf name: Heron
        """,
        """
        /villain prompt add text: Who taught the villain to lie?
        /villain start name: The Thorn Regent
        tap Begin
        tap Answer
        fill A stolen crown.
        """,
    ],
    "Colossi": ["/colossus climb segment: Ashwalker Left Leg", "/colossus break segment: Ashwalker Left Leg"],
    "Fights": [
        "/hp mark amount: 6",
        "/gear give item: Dynamite",
        "/adversary add name: Bear\n/environment start name: Raging River\n/fight show",
        """
        /transformation gain kind: reanimated
        /hp mark amount: 6
        dice d12=2,9
        tap Risk It All
        """,
    ],
    "Transformations": [
        "/transformation gain kind: reanimated",
        "/transformation gain kind: vampire",
        """
        /transformation gain kind: werewolf
        /hp mark
        """,
        """
        /transformation gain kind: werewolf
        /stress set amount: 5
        /hp mark
        tap Shift
        """,
    ],
    "Conditions and countdowns": ["/condition add condition: Restrained"],
}


async def play(table, script, strictly=True):
    reply, rolling = None, nullcontext()
    for line in map(str.strip, script.strip().splitlines()):
        if line.startswith("dice "):
            rolling = table.dice.rolling(line.removeprefix("dice "))
        elif line.startswith("fill "):
            reply = await table.gm.fill(reply, text=line.removeprefix("fill "))
        elif line.startswith("tap "):
            with rolling:
                reply = await table.gm.tap(reply, line.removeprefix("tap "))
            rolling = nullcontext()
        else:
            reply = await (table.tobin if line.startswith("Tobin ") else table.gm)(
                line.removeprefix("Tobin ")
            )
        reply = await agreed(table.gm, reply)
        assert not (table.was_refused() and strictly), f"{line}: {reply.text}"


async def snapshots(table, topic):
    await table.gm("/character switch character: Mira")
    found = [Snapshot(table)]
    for script in SCENES.get(topic, []):
        found[0].restore()
        await play(table, script)
        found.append(Snapshot(table))
    return found


# Their examples need another channel, another caller or a file, and have tests of their own.
NEEDS_MORE = {
    "campaign create",
    "campaign leave",
    "campaign import",
    "library import",
    "map import",
    "character import",
}


def commands_in(topic):
    return [c for c in COMMANDS.values() if c.topic == topic and c.name not in NEEDS_MORE]


async def scene_for(table, scenes, command):
    """The first scene in which the GM can use the command's example, and the reply there."""
    for scene in scenes:
        scene.restore()
        before = state(table)
        reply = await agreed(table.gm, await table.gm(command.usage))
        if not table.was_refused():
            return scene, before, reply
    pytest.fail(f"{command.usage} works in no scene: {reply.text}")
