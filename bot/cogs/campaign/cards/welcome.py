"""A new campaign's first cards."""

from typing import NamedTuple

from bot.cogs.campaign.cards.campaign import gm_line
from bot.ui.card import Accent, Button, Card, Choice, Menu, Style
from bot.ui.markup import bold, code, lines, small
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.play.systems import Picked, System
from storage.campaigns import Campaign


class Guide(NamedTuple):
    about: str
    topic: str
    for_gm: str
    for_players: str


GUIDES = {
    System.FEASTS: Guide(
        "Cooking replaces healing at rests", "Feasts", "/harvest creature: Boar hp: 6", "/harvest"
    ),
    System.FACTIONS: Guide(
        "Rival powers move each week", "Factions", "/faction create name: Salt Guild", "/faction show"
    ),
    System.HEXCRAWL: Guide("Travel by days on a hex map", "Travel", "/map generate", "/travel show"),
    System.HEXPLORATION: Guide(
        "Travel by rolls, with supplies and camps", "Travel", "/map generate", "/travel show"
    ),
    System.POINTCRAWL: Guide(
        "Travel between named places", "Travel", "/point add name: Old Mill", "/travel show"
    ),
    System.TECH: Guide(
        "Scrap, Credits and Iconic Weapons", "Tech", "/scrap gather shards: 2", "/iconic upgrades"
    ),
    System.COLOSSI: Guide(
        "Climb giants, and level up by felling them", "Colossi", "/colossus sample", "/colossus show"
    ),
    System.GRIMDARK: Guide(
        "Sacred Bonfires and the Shadow", "Bonfires and flight", "/bonfire light", "/bonfire show"
    ),
    System.SCHOOL: Guide(
        "Flight, and the infirmary in place of death",
        "Bonfires and flight",
        "/flight show",
        "/flight artifact name: Broom",
    ),
    System.FAIRY_TALE: Guide(
        "Curses, and a villain built together", "Fairy tales", "/villain start", "/villain show"
    ),
    System.HUNTING: Guide(
        "Clues, beats and transformations", "The Hunt", "/hunt start name: The Weir", "/hunt show"
    ),
}


_FIRST_TAPS = {
    System.FACTIONS: Button("New faction (GM)", "faction.form"),
    System.HUNTING: Button("Start a hunt (GM)", "hunt.start"),
}


def first_steps(systems: list[System], for_gm: bool) -> str:
    return lines(
        *(f"{bold(s)}: {code(GUIDES[s].for_gm if for_gm else GUIDES[s].for_players)}" for s in systems)
    )


def welcome(world: World, campaign: Campaign) -> Card:
    picked = world.one(Picked).systems
    choices = [Choice(system, system, guide.about, system in picked) for system, guide in GUIDES.items()]
    reminding = world.one(Settings).reminders
    return Card(
        campaign.name,
        gm_line(campaign.roster),
        lines("The GM starts with:", first_steps(picked, for_gm=True)) if picked else None,
        None if picked else small("Picking a system switches on what it needs. Commands work either way."),
        Menu("GM: pick the systems you will use", choices, "campaign.systems", most=len(choices), least=0),
        [
            Button("Build a character", "build.start", style=Style.PRIMARY),
            Button("Make a character from a name", "character.form"),
            Button("Help", "help.open"),
        ],
        [button for system, button in _FIRST_TAPS.items() if system in picked],
        small("Playing by post? The board keeps everyone's tracks current, and reminders say who is next."),
        [
            Button("Post the board", "board.show"),
            Button(f"Turn reminders {'off' if reminding else 'on'} (GM)", "campaign.remind", not reminding),
        ],
        accent=Accent.HEARTH,
    )
