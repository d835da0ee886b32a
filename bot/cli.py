"""The `hearthward` command. Each handler imports what it needs, so that `health` stays cheap."""

import argparse
import importlib.util
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from bot import health


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if arguments == ["health"]:
        return _health()
    import discord

    from bot.config import ConfigError
    from storage.errors import StorageError

    # Redirected output on Windows has a legacy encoding, which lacks the cards' symbols.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    options = _parser().parse_args(arguments)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        return options.handler(options) or 0
    except KeyboardInterrupt:
        return 0 if options.handler in (_run, _demo) else 130
    except (ConfigError, StorageError) as error:
        print(error, file=sys.stderr)
        return 2


def _parser() -> argparse.ArgumentParser:
    from bot import maintenance

    parser = argparse.ArgumentParser(prog="hearthward", description="A Daggerheart™ Compatible Discord bot.")
    commands = parser.add_subparsers(required=True, metavar="command")
    run = commands.add_parser("run", help="connect to Discord and serve tables")
    run.add_argument("--config", type=Path, help="the settings file (default: config.toml, if there is one)")
    run.add_argument(
        "--hold", action="store_true", help="after a fault that no restart can cure, wait to be stopped"
    )
    run.set_defaults(handler=_run)
    demo = commands.add_parser("demo", help="try the bot in a browser, with no Discord account")
    demo.add_argument("--print", action="store_true", help="play a short evening in the terminal and exit")
    demo.add_argument("--port", type=_port, help="the local port (default: any free one)")
    demo.add_argument("--no-browser", action="store_true", help="print the page's address without opening it")
    demo.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the campaign here between runs")
    demo.add_argument("--empty", action="store_true", help="start with no campaign, in place of the sample")
    demo.add_argument("--tour", action="store_true", help="print something to try in every system")
    demo.set_defaults(handler=_demo)
    check = commands.add_parser("health", help="say whether the bot that runs from this folder is connected")
    check.set_defaults(handler=lambda _: _health())
    maintenance.add_commands(commands)
    return parser


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        raise argparse.ArgumentTypeError("use a number up to 65535")
    return int(typed)


def _health() -> int:
    healthy = health.is_healthy()
    print("Connected to Discord." if healthy else "No bot in this folder is connected to Discord.")
    return 0 if healthy else 1


def _run(options: argparse.Namespace) -> int:
    import asyncio

    from bot import serve

    return asyncio.run(serve.run(options.config, options.hold))


def _demo(options: argparse.Namespace) -> None:
    import asyncio

    from bot.config import ConfigError

    if importlib.util.find_spec("simcord") is None:
        raise ConfigError("The demo needs Hearthward installed with its [demo] extra; see docs/setup.md.")
    if options.print and (options.keep or options.empty or options.tour):
        raise ConfigError("--keep, --empty and --tour are for the page, and can't be used with --print.")
    from bot.demo import evening, page

    if options.print:
        asyncio.run(evening.play())
    else:
        asyncio.run(
            page.serve(options.port, not options.no_browser, options.keep, options.empty, options.tour)
        )
