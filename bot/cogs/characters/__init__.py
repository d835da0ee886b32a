from bot.cogs.characters import advancing, building, character, conditions, drafts, loadout, resources
from bot.cogs.characters.cards import advancing as advancing_cards
from bot.cogs.characters.cards import conditions as conditions_cards
from bot.cogs.characters.cards import loadout as loadout_cards
from bot.pipeline.cog import SystemCog
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import Seat


class Characters(SystemCog):
    """Sheets, tracks and conditions."""

    handlers = (
        character.handlers,
        resources.handlers,
        conditions.handlers,
        building.handlers,
        advancing.handlers,
        drafts.handlers,
        loadout.handlers,
    )
    words = (conditions_cards.words, advancing_cards.words, loadout_cards.words)
    preloads = (Character, Seat)
