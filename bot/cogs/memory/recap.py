"""One game session, told again."""

from functools import partial
from typing import Annotated

from bot.cogs.campaign.archive import people_of
from bot.cogs.memory.cards import recap as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.pipeline.options import Between
from bot.ui.card import Download
from mechanics.core.errors import RuleError
from mechanics.core.rolls.teamwork import GameSession
from mechanics.play.deeds import Deed, Feat, accounts
from storage.journal import Entry

handlers = Handlers("Notes and memory")

# A game session that holds only these has not begun.
_BETWEEN_GAMES = ("session end", "doom.pick", "board show", "board.show", "campaign import")
_STEPS_AT_ONCE, _MOST_PIECES = 250, 200


def entries_of(ctx: Context, session: int) -> list[Entry]:
    """Read in pieces, between which other servers are answered."""
    first, last = [*ctx.world.one(GameSession).began, ctx.here.last_step][session - 1 : session + 1]
    # An import may begin at any step, so the pieces grow rather than multiply.
    size, entries = max(_STEPS_AT_ONCE, (last - first) // _MOST_PIECES), []
    for start in range(first, last, size):
        ctx.world.pause()
        entries += ctx.journal.between(start + 1, min(last, start + size))
    return entries


@handlers.command("session recap", Access.PLAYER, reads=True)
def recap(
    ctx: Context,
    number: Annotated[int | None, "Which game session, if not the latest", Between(1, 9999)] = None,
) -> Later[Download]:
    """Get what mattered in a game session, and its public events as a Markdown file."""
    game, deeds = ctx.world.one(GameSession), ctx.stored([Deed.kind])
    if number and number > game.number:
        raise RuleError(f"This is game session {game.number}.")

    def has_begun(session: int, entries: list[Entry]) -> bool:
        if any(entry.action not in _BETWEEN_GAMES for entry in entries):
            return True
        # An import brings deeds and no journal.
        return not accounts(ctx.world, deeds, [session])[session].keys() <= {Feat.DOOM}

    chosen = number or game.number
    entries = cards.recounted(entries_of(ctx, chosen))
    while not number and chosen > 1 and not has_begun(chosen, entries):
        entries = cards.recounted(entries_of(ctx, chosen := chosen - 1))
    account = accounts(ctx.world, deeds, [chosen])[chosen]
    write = partial(cards.recap_file, ctx.campaign.name, chosen, account, entries, people_of(ctx))
    return Later(write, lambda _, file: cards.recap_card(chosen, account, file))
