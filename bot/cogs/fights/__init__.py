from bot.cogs.fights import adversary, calls, death, features, fight, own, screen, stat_blocks, tag_team
from bot.cogs.fights.cards import abilities as ability_cards
from bot.cogs.fights.cards import adversary as adversary_cards
from bot.cogs.fights.cards import calls as call_cards
from bot.cogs.fights.cards import death as death_cards
from bot.cogs.fights.cards import fight as fight_cards
from bot.pipeline.cog import SystemCog
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.environment import Environment
from mechanics.core.fights.harm import WaitingHit
from mechanics.core.fights.pending import Offer
from mechanics.core.fights.spotlight import Spotlight
from mechanics.play.abilities.swings import WaitingSwing
from mechanics.play.abilities.throws import WaitingRoll
from mechanics.play.fight import Fight


class Fights(SystemCog):
    """Attacks, damage, adversaries and their features, called rolls and death moves."""

    handlers = (
        fight.handlers,
        adversary.handlers,
        features.handlers,
        own.handlers,
        screen.handlers,
        calls.handlers,
        stat_blocks.handlers,
        tag_team.handlers,
        death.handlers,
    )
    words = (
        ability_cards.words,
        adversary_cards.words,
        call_cards.words,
        death_cards.words,
        fight_cards.words,
    )
    preloads = (Adversary, Environment, Fight, Offer, Spotlight, WaitingHit, WaitingRoll, WaitingSwing)
