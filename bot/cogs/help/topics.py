"""The topics under which commands are listed, and the three steps that each opens with."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.cogs.help.vocabulary import vocabulary


class Listing(NamedTuple):
    """What `/help` says of a command."""

    name: str
    usage: str
    description: str
    topic: str
    gm_only: bool
    options: dict[str, str]  # each one's description

    @property
    def root(self) -> str:
        return self.usage.split()[0]


class Topic(NamedTuple):
    about: str
    steps: dict[str, str]  # by command


TOPICS = {
    "Campaign": Topic(
        "Set up, run and undo",
        {
            "campaign create": "Start a campaign",
            "play": "See what you can do now",
            "undo": "Take back a slip",
        },
    ),
    "Characters": Topic(
        "Sheets, Hope, Stress, HP and gold",
        {
            "character build": "Make a character",
            "character show": "Read your sheet",
            "use": "Cast a spell or use a feature",
        },
    ),
    "Rolls": Topic(
        "Duality rolls and plain dice",
        {
            "roll": "Roll with Hope and Fear",
            "group help": "Ask allies for help",
            "dice": "Roll any other dice",
        },
    ),
    "Rests": Topic(
        "Downtime moves",
        {"rest short": "Open a rest", "rest move": "Pick two moves each", "rest finish": "Finish it"},
    ),
    "Gear": Topic(
        "Weapons, armor and what you carry",
        {"gear give": "Get an item", "gear equip": "Take it up", "gear show": "See what you carry"},
    ),
    "Fights": Topic(
        "Attacks, damage, adversaries and death moves",
        {"adversary add": "Bring in the foes", "attack": "Attack them", "adversary attack": "Strike back"},
    ),
    "Encounters": Topic(
        "The bestiary, prepared fights and their odds",
        {
            "encounter create": "Prepare a fight",
            "encounter add": "Fill it with adversaries",
            "encounter start": "Run it",
        },
    ),
    "Notes and memory": Topic(
        "Notes, where you left off, and the story so far",
        {
            "note add": "Write something down",
            "session recap": "Sum up the game session",
            "session resume": "Pick up next time",
        },
    ),
    "Conditions and countdowns": Topic(
        "What lingers, and what is coming",
        {
            "condition add": "Put on a condition",
            "condition clear": "End it",
            "countdown create": "Start a countdown",
        },
    ),
    "Maps": Topic(
        "Hex maps and points, for the GM and for the table",
        {"map generate": "Roll up a map", "map place add": "Add your places", "map show": "Look at it"},
    ),
    "Travel": Topic(
        "Hex crawls, hexploration and point crawls",
        {"travel start": "Set out", "travel go": "Move", "travel show": "See the ways on"},
    ),
    "Tech": Topic(
        "Scrap, merchants, Iconic Weapons and Upgrades",
        {
            "iconic design": "Design your weapon",
            "scrap gather": "Gather Scrap",
            "iconic craft": "Craft an Upgrade",
        },
    ),
    "Colossi": Topic(
        "Build them, climb them and bring them down",
        {
            "colossus sample": "Add a colossus",
            "colossus reveal": "Bring it onto the field",
            "colossus climb": "Climb it",
        },
    ),
    "Transformations": Topic(
        "Reanimated, Vampire, Werewolf and Shadow-Touched",
        {
            "transformation gain": "Transform a character",
            "transformation show": "See what it does",
            "transformation remove": "End it",
        },
    ),
    "Bonfires and flight": Topic(
        "Grimdark and the floating magic school",
        {
            "bonfire light": "Light a Sacred Bonfire",
            "flight artifact": "Make something to fly on",
            "flight takeoff": "Take to the air",
        },
    ),
    "Fairy tales": Topic(
        "Curses, changing forms, and building a villain",
        {"villain start": "Build a villain together", "curse add": "Lay a curse", "curse lift": "Lift it"},
    ),
    "The Hunt": Topic(
        "Monsters, beats and clues",
        {"hunt start": "Begin a hunt", "hunt clue": "Write its clues", "hunt reveal": "Reveal them"},
    ),
    "Odds": Topic(
        "Chances, best plays and routes",
        {"odds roll": "Weigh a roll", "odds cook": "Find the best dish", "odds route": "Find the best way"},
    ),
    "Files": Topic(
        "Import your own content, and export the campaign",
        {
            "library template": "Get a file to fill in",
            "library import": "Bring in your content",
            "campaign export": "Keep a backup",
        },
    ),
    "Feasts": Topic(
        "Harvest, cook and eat",
        {"harvest": "Gather ingredients", "feast": "Cook them together", "pot eat": "Eat"},
    ),
    "Factions": Topic(
        "Objectives, relationships and the weekly tick",
        {
            "faction create": "Make a faction",
            "faction objective add": "Give it an objective",
            "faction tick": "Run the week",
        },
    ),
}


def by_use(commands: Iterable[Listing]) -> list[Listing]:
    """The most used first, and any that the vocabulary leaves out last."""
    places = {name: place for place, name in enumerate(vocabulary().commands)}
    return sorted(commands, key=lambda command: places.get(command.name, len(places)))
