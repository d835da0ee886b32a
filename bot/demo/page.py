"""`hearthward demo`: a campaign on a local, Discord-like page."""

import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import simcord

from bot.config import ConfigError
from bot.demo import tour
from bot.demo.folder import claim
from bot.demo.preview import TablePreview
from bot.demo.table import Table, open_table
from bot.pipeline import shared_cards

_WELCOME = """The demo is ready at {url}

Tap a button, or paste a command into the message box and press Enter.
“Viewing as” switches between the GM and two players.

{tour}

{kept} Press Ctrl+C to stop."""
_BEGIN = f"There is no campaign here yet. To start one, paste:\n{tour.CREATE}"


@asynccontextmanager
async def laid_table(path: Path, empty: bool = False) -> AsyncIterator[Table]:
    """The table that was left in this folder, or else a new one, with fresh cards to tap."""
    with claim(path) as folder:
        returning = folder.is_set_up
        async with open_table(path, lasting=True) as table:
            table.env.backend.bot_user.name = "Hearthward"
            if returning or empty:
                table.guild.create_text_channel("backstage")  # the sample campaign is bound there too
            else:
                await tour.set_up_tour(table)
            folder.finish_set_up()
            folder.forget_cards()
            table.clear_channel()
            table.catch_up(past=folder.last_interaction())
            if folder.has_campaign_in(table.channel.id):
                await table.gm("/campaign welcome")
                await table.gm("/board show")
            else:
                table.announce(_BEGIN)
            yield table


async def serve(
    port: int | None, open_browser: bool, keep: Path | None, empty: bool, whole_tour: bool
) -> None:
    # The page takes no tap until the bot is idle, and has no rate limit for the board's edits to wait on.
    shared_cards.PACE_SECONDS = 0
    async with AsyncExitStack() as stack:
        path = keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        table = await stack.enter_async_context(laid_table(path, empty))
        try:
            page = await stack.enter_async_context(TablePreview(table, port or 0))
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise ConfigError(f"Can't serve the demo on port {port}; try another --port.") from None
        kept = f"The campaign is kept in {keep}." if keep else "Nothing is kept without --keep FOLDER."
        steps = tour.listing(tour.OWN if empty else tour.TOUR if whole_tour else tour.FIRST)
        print(_WELCOME.format(url=page.url, tour=steps, kept=kept), flush=True)
        if open_browser:
            webbrowser.open(page.url)
        await page.wait_closed()
