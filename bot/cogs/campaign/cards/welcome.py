"""A new campaign's first cards."""

from typing import NamedTuple

from bot.cogs.campaign.cards.campaign import gm_line
from bot.ui.buttons import BUILD, HELP
from bot.ui.card import PLAY, Accent, Button, Card, Choice, Menu, Style
from bot.ui.markup import bold, code, lines, small
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.play.evening.progress import Evening, Step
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


def systems_menu(world: World, prompt: str, action: str) -> Menu:
    picked = world.one(Picked).systems
    choices = [Choice(system, system, guide.about, system in picked) for system, guide in GUIDES.items()]
    return Menu(prompt, choices, action, most=len(choices), least=0)


def resume_evening(world: World) -> list[Button]:
    """For the GM, while the guided evening is under way."""
    resume = Button("Resume the first evening (GM)", "evening.guide", style=Style.PRIMARY)
    return [resume] * world.one(Evening).under_way


def _evening(world: World) -> list[Button]:
    evening = world.one(Evening)
    if not evening.begun:
        return [Button("Guide my first evening (GM)", "evening.guide", style=Style.PRIMARY)]
    if evening.left and evening.step is not Step.DONE:
        return [Button("Resume the first evening (GM)", "evening.resume")]
    return resume_evening(world)


def welcome(world: World, campaign: Campaign) -> Card:
    picked, reminding = world.one(Picked).systems, world.one(Settings).reminders
    new = not world.one(Evening).begun
    return Card(
        campaign.name,
        gm_line(campaign.roster),
        "New to this? Play a short adventure with ready-made characters, one tap at a time." * new,
        _evening(world),
        lines("The GM starts with:", first_steps(picked, for_gm=True)) if picked else None,
        None if picked else small("Picking a system switches on what it needs. Commands work either way."),
        systems_menu(world, "GM: pick the systems you will use", "campaign.systems"),
        [
            BUILD.styled(Style.PLAIN if new else Style.PRIMARY),
            Button("Make a character from a name", "character.form"),
            PLAY,
            HELP,
        ],
        [button for system, button in _FIRST_TAPS.items() if system in picked],
        small("Playing by post? These keep everyone up to date."),
        [
            Button("Post the board", "board.show"),
            Button(f"Turn reminders {'off' if reminding else 'on'} (GM)", "campaign.remind", not reminding),
        ],
        accent=Accent.HEARTH,
    )
