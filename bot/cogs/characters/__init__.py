from bot.cogs.characters import character, conditions, resources
from bot.cogs.characters.cards import conditions as conditions_cards
from bot.pipeline.cog import SystemCog
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import Seat


class Characters(SystemCog):
    """Sheets, tracks and conditions."""

    handlers = (character.handlers, resources.handlers, conditions.handlers)
    words = (conditions_cards.words,)
    preloads = (Character, Seat)
