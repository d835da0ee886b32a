"""The `hearthward` command."""

import argparse
import asyncio
import importlib.util
import io
import logging
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import aiohttp
import discord

from bot.client import create_bot
from bot.config import Config, ConfigError, load_config
from storage.errors import StorageError


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="hearthward", description="A Daggerheart™ Compatible Discord bot.")
    commands = parser.add_subparsers(required=True, metavar="command")
    run = commands.add_parser("run", help="connect to Discord and serve tables")
    run.add_argument("--config", type=Path, help="the settings file (default: config.toml, if there is one)")
    run.set_defaults(handler=_run)
    demo = commands.add_parser("demo", help="try the bot in a browser, with no Discord account")
    demo.add_argument("--print", action="store_true", help="play a short evening in the terminal and exit")
    demo.add_argument("--port", type=_port, help="the local port (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="print the page's address without opening it")
    demo.set_defaults(handler=_demo)

    # Redirected output on Windows has a legacy encoding, which lacks the cards' symbols.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    options = parser.parse_args(arguments)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with suppress(KeyboardInterrupt):
            options.handler(options)
    except (ConfigError, StorageError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError("use a number up to 65535")
    return int(typed)


def _run(options: argparse.Namespace) -> None:
    config = load_config(options.config)
    token = config.discord_token.get_secret_value().strip() if config.discord_token else ""
    if not token:
        raise ConfigError(
            "No bot token: set DISCORD_TOKEN, or discord_token in config.toml (see docs/setup.md)."
        )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    # Only our own loggers follow the setting: the libraries' debug output quotes messages and rows.
    logging.getLogger("bot").setLevel(config.log_level.upper())
    asyncio.run(_serve(config, token))


async def _serve(config: Config, token: str) -> None:
    async with create_bot(config) as bot:
        try:
            await bot.start(token)
        except discord.LoginFailure:
            raise ConfigError("Discord refused the token; reset it on the application's Bot page.") from None
        except aiohttp.ClientConnectionError:
            raise ConfigError("Can't reach Discord; check this machine's internet connection.") from None


def _demo(options: argparse.Namespace) -> None:
    if importlib.util.find_spec("simcord") is None:
        raise ConfigError('The demo needs its extra: run pip install ".[demo]" in the Hearthward folder.')
    from bot.demo import evening, page

    asyncio.run(evening.play() if options.print else page.serve(options.port, not options.no_browser))
