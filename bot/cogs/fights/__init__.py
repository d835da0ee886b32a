from bot.cogs.fights import adversary, death, fight, stat_blocks, tag_team
from bot.cogs.fights.cards import adversary as adversary_cards
from bot.cogs.fights.cards import death as death_cards
from bot.cogs.fights.cards import fight as fight_cards
from bot.pipeline.cog import SystemCog


class Fights(SystemCog):
    """Attacks, damage, adversaries and death moves."""

    handlers = (fight.handlers, adversary.handlers, stat_blocks.handlers, tag_team.handlers, death.handlers)
    words = (adversary_cards.words, death_cards.words, fight_cards.words)
