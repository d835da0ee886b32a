"""The Salt Road, a sample campaign set up through the bot's own commands."""

from typing import Any

from bot.demo.table import Table

_MIRA = """
/character create name: Mira class: Ranger level: 2 agility: 3 finesse: 1 instinct: 1 knowledge: -1
/character experience name: Marsh guide
/pantry add name: Direbear meat
/pantry add name: Rileroot
/gear give item: Leather Apron
/gear give item: Cleaver
/flight artifact name: Reed kite
/hp mark amount: 3
/stress mark amount: 2
"""
_TOBIN = """
/character create name: Tobin class: Guardian level: 2 strength: 3 agility: 1 presence: 1 finesse: -1
/character experience name: Army cook
/pantry add name: Mushroom caps
/pantry add name: Ooze marrow
/gear give item: Tree Bark Armor
/gear give item: Iron Skillet
/hp mark amount: 2
/stress mark amount: 3
"""
_GM = """
/campaign set setting: feasts value: on
/character create name: Pell class: Wizard knowledge: 2 instinct: 1
/character away
/character assign character: Pell user: @Player
/cookbook add name: Ferry chowder ingredients: Direbear meat; Rileroot rating: 7
/pantry define name: Glowcap flavors: bitter 1 weird 1 text: Whoever eats it glows faintly until dawn.
/adversary add name: Marsh wolf tier: 1
/adversary feature add adversary: Marsh wolf name: Pack Tactics
/adversary feature add adversary: Marsh wolf name: Enviromancer
/adversary keep adversary: Marsh wolf
/countdown create name: The tide turns start: 6 kind: long-term
/countdown create name: The ambush is sprung start: 4 kind: long-term secret: True
/doom create name: The Sunken Bell sample: True secret: True
/doom mark track: The Sunken Bell box: 1
/encounter create name: Toll at the ford
/encounter add encounter: Toll at the ford adversary: Jagged Knife Bandit count: 2
/encounter add encounter: Toll at the ford adversary: Jagged Knife Lieutenant
/merchant create name: Tin Stall
/colossus sample
/colossus reveal colossus: Ashwalker
/map generate width: 8 height: 8
/map set hex: 0202 habitat: grassland terrain: 1 blight: 0 sanctuary: True road: True
/map set hex: 0203 habitat: grassland terrain: 1 blight: 0 road: True
/map place add hex: 0202 name: Saltgate
/map place add hex: 0404 name: Sunken Vault secret: True
/map encounter add hex: 0404 text: A ghoul waits under the ford secret: True
/map rumor add text: The owls report to the duke
/bonfire add name: Drowned Pyre at: 0404
/travel start at: 0202
/point add name: Old Mill secret: False
/point add name: Reed Landing from: Old Mill
/point add name: Sunken Vault danger: 4 note: The door answers to a bell
/point connect point: Old Mill other: Sunken Vault secret: True
/faction create name: Salt Guild description: Merchants who own the road and mean to own the river.
/faction asset add faction: Salt Guild text: A fleet of barges
/faction problem add faction: Salt Guild text: Hated in the villages
/faction objective add faction: Salt Guild goal: Buy the toll bridge length: 10
/faction objective add faction: Salt Guild goal: Bribe the harbor master length: 5 secret: True
/faction create name: Lantern Wardens description: They keep the marsh lights burning.
/faction asset add faction: Lantern Wardens text: Watchtowers
/faction problem add faction: Lantern Wardens text: Short of lamp oil
/faction objective add faction: Lantern Wardens goal: Relight the north beacon length: 4
/faction objective tick faction: Lantern Wardens goal: Relight the north beacon amount: 3
/faction create name: Reed Folk description: Eel fishers who were here first.
/faction objective add faction: Reed Folk goal: Mend the eel weirs length: 6
/faction objective add faction: Reed Folk goal: Call a moot length: 4
/faction objective add faction: Reed Folk goal: Map the old causeway length: 5
/faction create name: The Drowned Court secret: True
/faction objective add faction: The Drowned Court goal: Flood the low road length: 10
/faction relate faction: Salt Guild other: Reed Folk rank: -3
/faction relate faction: Salt Guild other: Lantern Wardens rank: -1
/faction relate faction: Lantern Wardens other: Reed Folk rank: 2
/faction relate faction: Salt Guild other: The Drowned Court rank: 1
"""


async def set_up(table: Table) -> Any:
    """Set up in a backstage channel, which is returned, so that the table's own starts clean."""
    backstage = table.guild.create_text_channel("backstage")
    await table.gm("/campaign create name: The Salt Road")
    await table.gm("/campaign bind campaign: The Salt Road", backstage)
    for person, script in ((table.gm, _GM), (table.mira, _MIRA), (table.tobin, _TOBIN)):
        for line in script.strip().splitlines():
            await person(line, backstage)
    return backstage
