from bot.cogs.rolls import countdowns, group, odds, rolls
from bot.cogs.rolls.cards import countdowns as countdowns_cards
from bot.cogs.rolls.cards import teamwork as teamwork_cards
from bot.pipeline.cog import SystemCog
from mechanics.core.characters.resources import Fear
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.rolls.teamwork import HelpCall


class Rolls(SystemCog):
    """Duality rolls, plain dice, teamwork and countdowns."""

    handlers = (rolls.handlers, group.handlers, countdowns.handlers, odds.handlers)
    words = (countdowns_cards.words, teamwork_cards.words)
    preloads = (Fear, Countdown, HelpCall)
