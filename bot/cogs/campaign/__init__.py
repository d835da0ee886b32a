from bot.cogs.campaign import archive, board, campaign, journal, privacy, roster, session, undo
from bot.pipeline.cog import SystemCog
from mechanics.core.state.board import Board
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.play.aftermath import follow_up
from mechanics.play.waiting import Wait, awaited


class Campaigns(SystemCog):
    """Setting up a campaign, running it, and taking things back."""

    handlers = (
        campaign.handlers,
        roster.handlers,
        journal.handlers,
        undo.handlers,
        board.handlers,
        session.handlers,
        privacy.handlers,
        archive.handlers,
    )
    preloads = (Settings, Board)

    def after_action(self, world: World) -> None:
        follow_up(world)

    def reminder(self, world: World, entity: Entity | None) -> Wait | None:
        return awaited(world, entity)
