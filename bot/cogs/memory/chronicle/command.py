"""/session chronicle."""

from enum import StrEnum
from typing import Annotated

from bot.cogs.campaign.archive import people_of
from bot.cogs.memory.chronicle import contents
from bot.cogs.memory.chronicle.page import write_page
from bot.cogs.memory.recap import entries_of
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.sampling import SeededDice
from bot.ui.card import Accent, Card, Download
from bot.ui.documents import file_name
from bot.ui.markup import small
from mechanics.core.rolls.teamwork import GameSession
from mechanics.core.state.rows import HeldRows
from mechanics.core.state.world import Row, World
from mechanics.kinds import KINDS

handlers = Handlers("Notes and memory")


class Edition(StrEnum):
    PLAYERS = "players"
    GM = "gm"


@handlers.command("session chronicle", Access.PLAYER, reads=True)
def chronicle(
    ctx: Context,
    edition: Annotated[Edition, "The GM's edition adds the secrets, and is sent privately"] = Edition.PLAYERS,
) -> Later[Download]:
    """Get the story so far as one web page, with the map, factions, cookbook and party."""
    if to_gm := edition is Edition.GM:
        ctx.require_gm("read the GM's edition")
    name, people, step = ctx.campaign.name, people_of(ctx), ctx.world.step
    journal = {n: entries_of(ctx, n) for n in range(1, ctx.world.one(GameSession).number + 1)}
    rows: list[Row] = []
    for cls in contents.KINDS_READ:
        ctx.world.pause()
        rows += ctx.stored([cls.kind])

    def write() -> Download:
        world = World(KINDS, HeldRows(rows), SeededDice(), step)
        page = write_page(name, contents.gather(world, rows, journal, to_gm), people)
        return Download(file_name(name, "-chronicle-gm.html" if to_gm else "-chronicle.html"), page.encode())

    told = "The GM's edition. It holds your secrets." if to_gm else "Only what the table knows."
    return Later(
        write,
        lambda _, file: Card(
            f"The chronicle of {name}",
            told,
            small("Download it and open it in a browser. It needs no connection."),
            file,
            accent=Accent.SECRET if to_gm else Accent.HEARTH,
            private=to_gm,
        ),
    )
