"""Things to try, for the demo's welcome."""

from collections.abc import Mapping

from bot.demo.sample import set_up
from bot.demo.table import Table

GM, MIRA = "GM", "Mira's player"
# Whom to be, then each command to type or button to tap on the last reply.
FIRST = {
    "What can I do?": [MIRA, "/play"],
    "Attack": [MIRA, "/attack target: Marsh wolf"],
    "Cook a feast": [MIRA, "/feast ingredients: Direbear meat, Rileroot", "Cook it all"],
    "Where were we?": [GM, "/session resume"],
    "A prepared fight": [GM, "/encounter show encounter: Toll at the ford"],
    "Its odds": [GM, "/odds fight encounter: Toll at the ford"],
}
CREATE = "/campaign create name: The Old Road"
OWN = {"Start a campaign": [GM, CREATE], "What can I do?": [GM, "/play"]}
TOUR = FIRST | {
    "Characters": [MIRA, "/character build", "Suggest the rest", "Name them"],
    "Loot": [GM, "/loot"],
    "Levelling up": [GM, "/character level"],
    "Foraging": [MIRA, "/harvest"],
    "Factions": [GM, "/faction tick", "Advance week"],
    "Adversaries": [
        GM,
        "/environment start name: Abandoned Grove",
        "You Are Not Welcome Here",
        "/fight show",
    ],
    "Teamwork": [MIRA, "/group action difficulty: 12 trait: agility", "Roll"],
    "Hex crawl": [MIRA, "/travel show", "South"],
    "Hexploration": [GM, "/campaign set setting: travel value: hexploration", "/camp make character: Mira"],
    "Point crawl": [GM, "/campaign set setting: travel value: pointcrawl", "/travel start at: Old Mill"],
    "Doom Tracks": [GM, "/doom show"],
    "Tech": [MIRA, "/iconic design name: Arc Rod trait: agility range: far damage: d8", "/iconic upgrades"],
    "Colossi": [MIRA, "/colossus climb segment: Ashwalker Left Leg", "/colossus show"],
    "Grimdark": [GM, "/bonfire light"],
    "Magic school": [MIRA, "/flight roll"],
    "Fairy tale": [GM, "/curse show", "/villain start", "Begin"],
    "The Hunt": [GM, "/hunt reveal clue: 1"],
    "Werewolves": [MIRA, "/transformation gain kind: werewolf", "/hp mark", "Shift"],
    "Odds": [MIRA, "/odds roll modifier: 3 difficulty: 15"],
    "Rests": [GM, "/rest short"],
}

# Kept out of the sample campaign, where the commands' examples make these for themselves.
_PROPS = """
/scrap grant piece: Gear count: 2 character: Mira
/scrap grant piece: Coil character: Mira
/scrap grant piece: Aluminum character: Mira
/curse add name: Reed Tongue cure: Sing to a heron character: Tobin
/hunt start name: Trouble at the Weir what: A drowned ferryman
/hunt clue text: Wet footprints lead away from the river
"""


async def set_up_tour(table: Table) -> None:
    backstage = await set_up(table)
    for line in _PROPS.strip().splitlines():
        await table.gm(line, backstage)


def listing(stops: Mapping[str, list[str]]) -> str:
    """Each command ends its line, so that it is easy to copy."""
    rows = []
    for system, (person, *steps) in stops.items():
        for number, step in enumerate(steps):
            lead = "" if number else f"{system:<18}{person}:"
            rows.append(f"  {lead:<34}{step if step.startswith('/') else f'tap {step}'}")
    if stops is FIRST:
        rows.append("\n/help finds the rest, and --tour prints something to try in every system.")
    return "\n".join(rows)
