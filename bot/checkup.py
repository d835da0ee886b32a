"""`hearthward doctor --channel`: try each kind of message on Discord itself."""

from collections.abc import Iterator

import discord

from bot.config import Config
from bot.login import explained, is_passing, token_of
from bot.pipeline.reach import remedy_for
from bot.pipeline.render import render
from bot.pipeline.shared_cards import edit, post_to
from bot.ui.buttons import HELP
from bot.ui.canvas import Canvas
from bot.ui.card import Card, Choice, Download, Menu, Picture, note
from bot.ui.markup import bold, small

_NOT_YOURS = "Nothing on the server mends that; upgrade Hearthward, or report it."
_STOPS_ALL = (10003, 50001, 50008, 160005)  # the channel itself is out of reach


def _cards() -> Iterator[tuple[str, Card]]:
    choices = [Choice("One", "1", "The first"), Choice("Two", "2")]
    yield "Text", Card("A test", f"{bold('Hearthward')} is checking this channel.", small("It will tidy up."))
    yield "Buttons", note("A test", [HELP])
    yield "A menu", note("A test", Menu("Pick one", choices, "help.topic"))
    yield "A menu that takes none", note("A test", Menu("Pick any", choices, "help.topic", most=2, least=0))
    yield "A picture", note(Picture(Canvas(64, 64).png, "test.png", "A blank square"))
    yield "A file", note(Download("test.txt", b"A test"))


def _remedy(verb: str, error: discord.HTTPException) -> str:
    remedy = "Discord is busy or down; try again later." if is_passing(error) else remedy_for(error)
    return (remedy or _NOT_YOURS) + " Delete the test message by hand." * (verb == "remove")


async def _try(client: discord.Client, channel: int, card: Card) -> list[tuple[str, discord.HTTPException]]:
    try:
        post = await post_to(client, channel, render(card))
    except discord.HTTPException as error:
        return [("post", error)]
    refused = []
    shown = client.get_partial_messageable(channel).get_partial_message(post.message)
    for verb, request in (("edit", edit(client, post, render(card))), ("remove", shown.delete())):
        try:
            await request
        except discord.HTTPException as error:
            refused.append((verb, error))
    return refused


async def check_channel(config: Config, channel: int) -> list[str]:
    """Print what works, and return what Discord refuses. It opens no gateway, so the bot may be running."""
    token, problems = token_of(config), []
    discord.http.Route.BASE = config.api_url.rstrip("/")
    async with discord.Client(intents=discord.Intents.none()) as client:
        with explained():
            await client.login(token)
            for kind, card in _cards():
                refused = await _try(client, channel, card)
                problems += [
                    f"{kind}: Discord refused to {verb} it (HTTP {error.status}, code {error.code}). "
                    + _remedy(verb, error)
                    for verb, error in refused
                ]
                if not refused:
                    print(f"{kind}: posted, edited and removed.")
                elif refused[0][1].code in _STOPS_ALL or is_passing(refused[0][1]):
                    break
    return problems
