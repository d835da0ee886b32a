"""`hearthward demo`: the sample campaign on a local, Discord-like page."""

import tempfile
import webbrowser
from pathlib import Path

from bot.config import ConfigError
from bot.demo.table import open_table
from bot.demo.tour import listing, set_up_tour

_WELCOME = """The Salt Road is ready at {url}

The menu at the top of the page switches between the GM and two players.
Type a command in the message box, press Enter to pick it, then click the send arrow.
  As the GM:          /faction tick, then tap Advance week
  As Mira's player:   /harvest, then /feast, then tap Add ingredients
  As Tobin's player:  tap Add ingredients too, since more dice make more matches
  As Mira's player:   tap Cook it all, then Eat

Or try any system. /help lists the rest, and /undo takes a step back.
{tour}

Nothing is kept. Press Ctrl+C to stop."""


async def serve(port: int | None, open_browser: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with open_table(Path(folder)) as table:
            table.env.backend.bot_user.name = "Hearthward"
            await set_up_tour(table)
            await table.gm("/party")
            viewers = [person.member for person in table.people.values()]
            try:
                async with table.env.preview(
                    table.channel, viewers=viewers, layout="channel", port=port
                ) as page:
                    print(_WELCOME.format(url=page.url, tour=listing()), flush=True)
                    if open_browser:
                        webbrowser.open(page.url)
                    await page.wait_closed()
            except OSError as error:
                raise ConfigError(f"Can't serve the demo ({error.strerror}); try another --port.") from None
