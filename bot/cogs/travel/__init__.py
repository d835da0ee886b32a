from bot.cogs.travel import (
    doom,
    expedition,
    forms,
    habitat,
    hidden,
    map_key,
    map_show,
    points,
    remedies,
    routes,
    rumors,
    travel,
)
from bot.cogs.travel.cards import habitat as habitat_cards
from bot.cogs.travel.cards import hexploration as hexploration_cards
from bot.cogs.travel.cards import road
from bot.pipeline.cog import SystemCog
from mechanics.core.state.world import World
from mechanics.travel.moving import tell_of_retracing


class Travel(SystemCog):
    """Maps, and the three ways of crossing them."""

    handlers = (
        travel.handlers,
        expedition.handlers,
        forms.handlers,
        hidden.handlers,
        map_show.handlers,
        map_key.handlers,
        points.handlers,
        rumors.handlers,
        doom.handlers,
        habitat.handlers,
        routes.handlers,
    )
    words = (habitat_cards.words, hexploration_cards.words, road.words, remedies.words)

    def after_action(self, world: World) -> None:
        tell_of_retracing(world)
