"""`/help`, and the same facts as the manual's command reference."""

from collections.abc import Collection, Sequence

from bot.cogs.campaign.cards.welcome import GUIDES, first_steps
from bot.ui.card import Accent, Button, Card, Choice, Menu, page_of
from bot.ui.markup import bold, code, lines, raw, small
from mechanics.play.systems import System

NOTICE = (
    "Hearthward is Daggerheart™ Compatible. It includes materials from the "
    + raw("[Daggerheart System Reference Document 2.0](https://www.daggerheart.com/srd/)")
    + ", © Critical Role, LLC, created by Darrington Press and used under the "
    + raw("[Darrington Press Community Gaming License](https://darringtonpress.com/license/)")
    + ". We restated them as data and code; there are no earlier modifications by others. "
    "Neither Critical Role nor Darrington Press endorses this project."
)

TOPICS = {
    "Campaign": "Set up, run and undo",
    "Characters": "Sheets, Hope, Stress, HP and gold",
    "Rolls": "Duality rolls and plain dice",
    "Rests": "Downtime moves",
    "Gear": "Weapons, armor and what you carry",
    "Fights": "Attacks, damage, adversaries and death moves",
    "Encounters": "The bestiary, prepared fights and their odds",
    "Notes and memory": "Notes, where you left off, and the story so far",
    "Conditions and countdowns": "What lingers, and what is coming",
    "Maps": "Hex maps and points, for the GM and for the table",
    "Travel": "Hex crawls, hexploration and point crawls",
    "Tech": "Scrap, merchants, Iconic Weapons and Upgrades",
    "Colossi": "Build them, climb them and bring them down",
    "Transformations": "Reanimated, Vampire, Werewolf and Shadow-Touched",
    "Bonfires and flight": "Grimdark and the floating magic school",
    "Fairy tales": "Curses, changing forms, and building a villain",
    "The Hunt": "Monsters, beats and clues",
    "Odds": "Chances, best plays and routes",
    "Files": "Import your own content, and export the campaign",
    "Feasts": "Harvest, cook and eat",
    "Factions": "Objectives, relationships and the weekly tick",
}


def _menu(current: str = "", first: Collection[str] = ()) -> Menu:
    topics = sorted(TOPICS, key=lambda topic: topic not in first)
    return Menu(
        "Every command, by topic", [Choice(t, t, TOPICS[t], t == current) for t in topics], "help.topic"
    )


def contents(systems: list[System] | None, for_gm: bool) -> Card:
    """`systems` is None outside a campaign."""
    if systems is None:
        start = (
            f"Start with {code('/campaign create')}. {code('/roll')} and {code('/dice')} work without one."
        )
    else:
        basics = (
            "/character create",
            "/roll trait: agility",
            "/attack",
            "/rest short",
            "/board show",
            "/undo",
        )
        start = lines(
            "This campaign uses:" * bool(systems),
            first_steps(systems, for_gm),
            bold("In any campaign"),
            *map(code, basics),
        )
    menu = _menu(first=[GUIDES[system].topic for system in systems or ()])
    return Card(
        "Hearthward",
        start,
        menu,
        [Button("Privacy", "privacy.show")],
        small(NOTICE),
        accent=Accent.HEARTH,
        private=True,
    )


def topic(title: str, commands: Sequence[tuple[str, str]], page: int) -> Card:
    """`commands` holds each one's example and description."""
    shown, turns = page_of(commands, page, 10, "help.page", title)
    told = lines(*(lines(code(usage), small(description)) for usage, description in shown))
    return Card(title, told, turns, _menu(title), accent=Accent.HEARTH, private=True)
