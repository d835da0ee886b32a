"""The host's commands: backup, restore, doctor, copy and forget. docs/data.md describes them."""

import argparse
import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection, make_url, select

from bot.checkup import check_channel
from bot.config import Config, ConfigError, load_config
from bot.login import OutageError
from mechanics.core.characters.party import release_player
from mechanics.core.dice.source import SystemDice
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Key
from mechanics.core.state.notes import disown_notes
from mechanics.core.state.world import World, read_row
from mechanics.fairy_tale import villain
from mechanics.kinds import KINDS
from mechanics.library.archive import problems
from storage import erasure
from storage.campaigns import Roster, Server
from storage.database import Database, revisions
from storage.entities import EntityStore
from storage.errors import StorageError
from storage.schema import campaigns
from storage.session import Transaction
from storage.sqlite import claimed, copy_file, replace_file, revision_of
from storage.transfer import transfer

_Work = Callable[[Config, argparse.Namespace], Coroutine[Any, Any, None]]


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    def add(name: str, work: _Work, help: str) -> argparse.ArgumentParser:
        parser = subparsers.add_parser(name, help=help, description=help)
        parser.add_argument(
            "--config", type=Path, help="the settings file (default: config.toml, if there is one)"
        )
        parser.set_defaults(handler=lambda options: asyncio.run(work(load_config(options.config), options)))
        return parser

    backup = add("backup", _backup, "copy the SQLite database to a file; safe while the bot runs")
    backup.add_argument(
        "file", type=Path, nargs="?", help="a new file or a folder (default: beside the database)"
    )
    restore = add("restore", _restore, "put a backup in place of the SQLite database")
    restore.add_argument("file", type=Path, help="the backup")
    doctor = add("doctor", _doctor, "check the settings, the database and every campaign")
    doctor.add_argument(
        "--channel",
        type=_discord_id,
        metavar="ID",
        help="also post, edit and remove each kind of message there",
    )
    copy = add("copy", _copy, "copy the SQLite database into an empty PostgreSQL one")
    copy.add_argument("url", help="like postgresql://user@host/name")
    whom = add("forget", _forget, "remove a person or a server for good").add_mutually_exclusive_group(
        required=True
    )
    whom.add_argument("--user", type=_discord_id, metavar="ID", help="remove this person's id everywhere")
    whom.add_argument("--server", type=_discord_id, metavar="ID", help="delete this server's campaigns")


def _discord_id(typed: str) -> int:
    # A shorter number could be anything in a campaign, and would be erased with the rest.
    if not typed.isdecimal() or not 10**15 <= int(typed) < 2**63:
        raise argparse.ArgumentTypeError("use the long number from Discord's Copy ID")
    return int(typed)


def _file_of(url: str) -> Path | None:
    parsed = make_url(url)
    return Path(parsed.database or "") if parsed.get_backend_name() == "sqlite" else None


def _dated(path: Path, word: str, folder: Path | None = None) -> Path:
    """A name for a copy of `path` that nothing has yet."""
    stem = f"{path.stem}-{word}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    name, count = (folder or path.parent) / f"{stem}.db", 1
    while name.exists():
        name = name.with_name(f"{stem}-{(count := count + 1)}.db")
    return name


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


@asynccontextmanager
async def _existing(config: Config, read_only: bool) -> AsyncIterator[Database]:
    """The database as it stands. Only starting the bot creates or upgrades one."""
    path = _file_of(config.database_url)
    if path and not path.exists():
        raise StorageError(f"There is no database at {path}; check database_url.")
    database = Database(config.database_url, read_only)
    try:
        if await database.revision() != revisions()[0]:
            raise StorageError("The database is empty or from an older Hearthward; start the bot once first.")
        yield database
    finally:
        await database.close()


async def _backup(config: Config, options: argparse.Namespace) -> None:
    if not (path := _file_of(config.database_url)):
        raise ConfigError("This database is PostgreSQL; back it up with pg_dump (see docs/data.md).")
    if not path.exists() or revision_of(path) is None:
        raise StorageError(f"There is no database at {path}; check database_url.")
    target = options.file
    if target is None or target.is_dir():
        target = _dated(path, "backup", target)
    if target.exists():
        raise ConfigError(f"{target} already exists; name a new file, or a folder.")
    copy_file(path, target)
    print(f"Backed up to {target}.")


async def _restore(config: Config, options: argparse.Namespace) -> None:
    if not (path := _file_of(config.database_url)):
        raise ConfigError("This database is PostgreSQL; restore it with pg_restore (see docs/data.md).")
    backup = options.file
    if not backup.is_file():
        raise ConfigError(f"There is no file at {backup}; check the path.")
    if path.exists() and backup.samefile(path):
        raise ConfigError(f"{backup} is the database itself; name a backup.")
    try:
        revision = revision_of(backup)
    except StorageError:
        revision = None
    if revision is None:
        raise StorageError(f"{backup} is damaged or is not a Hearthward backup; try another.")
    if revision not in revisions():
        raise StorageError(f"{backup} was written by a newer Hearthward; upgrade Hearthward to restore it.")
    aside = _dated(path.resolve(), "replaced")
    kept = replace_file(path, backup, aside)
    print(f"Restored {path} from {backup}." + f" The database it replaced is now {aside}." * kept)


async def _check_database(config: Config) -> list[str]:
    try:
        async with _existing(config, read_only=True) as database, database.reading() as connection:
            print(f"Database: {_file_of(config.database_url) or 'PostgreSQL'}, at revision {revisions()[0]}.")
            return await connection.run_sync(_examine)
    except StorageError as error:
        return [f"Database: {error}"]


async def _doctor(config: Config, options: argparse.Namespace) -> None:
    found = []
    if not (config.discord_token and config.discord_token.get_secret_value().strip()):
        found.append("Settings: no bot token; set DISCORD_TOKEN, or discord_token in config.toml.")
    else:
        print("Settings: readable, with a token.")
    if options.channel and (path := _file_of(config.database_url)) and not path.exists():
        print(f"Database: none yet at {path}. Starting the bot creates it.")
    else:
        found += await _check_database(config)
    if options.channel:
        try:
            found += await check_channel(config, options.channel)
        except (ConfigError, OutageError) as error:
            found.append(f"Discord: {error}")
    print(*found or ["No problems found."], sep="\n")
    if found:
        raise StorageError(f"Found {_count(len(found), 'problem')}, and changed nothing.")


def _examine(connection: Connection) -> list[str]:
    """Problems by id and key alone, since names and a validation error's details can be secret."""
    found, total = [], 0
    everyone = connection.execute(select(campaigns).order_by(campaigns.c.id)).all()
    for campaign in everyone:
        faults, readable, unreadable = [], [], set()
        try:
            Roster.model_validate_json(campaign.roster)
        except ValidationError:
            faults.append("its roster can't be read")
        for row in EntityStore(Transaction(connection), campaign.id).everything():
            total += 1
            try:
                readable.append(read_row(KINDS, row))
            except (ValueError, KeyError, RuleError):
                faults.append(f"{Key(row.key)} can't be read")
                unreadable.add(f"{row.key},")
        faults += [fault for fault in problems(readable) if unreadable.isdisjoint(fault.split())]
        found += [f"Campaign {campaign.id} on server {campaign.guild}: {fault}." for fault in faults]
    print(f"Read {_count(total, 'thing')} in {_count(len(everyone), 'campaign')}.")
    return found


async def _copy(config: Config, options: argparse.Namespace) -> None:
    if not (path := _file_of(config.database_url)):
        raise ConfigError("database_url is already PostgreSQL; point it at the SQLite file to copy from.")
    try:
        url = Config(database_url=options.url).database_url
    except ValidationError:
        url = ""
    if not url or _file_of(url):
        raise ConfigError("Give a PostgreSQL URL to copy to, like postgresql://user@host/name.")
    async with _existing(config, read_only=True) as source:
        with claimed(path, alone=True):  # or whatever is played during the copy would be left behind
            target = Database(url)
            try:
                await target.revision()  # so that a fault here is not blamed on database_url
                await target.open()
                counts = await transfer(source, target)
            finally:
                await target.close()
    print(
        f"Copied {_count(counts['campaigns'], 'campaign')} ({_count(sum(counts.values()), 'row')}). "
        "Set database_url to the PostgreSQL URL, and start the bot."
    )


async def _forget(config: Config, options: argparse.Namespace) -> None:
    async with _existing(config, read_only=False) as database:
        if options.server:
            async with database.writing(options.server) as connection:
                count = await connection.run_sync(erasure.erase_server, options.server)
            print(f"Deleted {_count(count, 'campaign')} of server {options.server}.")
        else:
            async with database.reading() as connection:
                knowing = await connection.run_sync(erasure.campaigns_knowing, options.user)
            for guild, id in knowing:
                async with database.writing(guild) as connection:
                    await connection.run_sync(_forget_user, guild, id, options.user)
            print(f"Removed user {options.user} from {_count(len(knowing), 'campaign')}.")
        await database.scrub()


def _forget_user(connection: Connection, guild: int, id: int, user: int) -> None:
    """Take a person off the table as /campaign leave does, then erase what is left of their id."""
    server, store = Server(Transaction(connection), guild), EntityStore(Transaction(connection), id)
    if not (campaign := next((found for found in server.campaigns() if found.id == id), None)):
        return
    world = World(KINDS, store, SystemDice(), erasure.next_step(connection, id))
    release_player(world, user)
    disown_notes(world, user)
    if (building := villain.under_way(world)) and user in building.seats:
        villain.leave(world, building, user)
    store.save(world.edits())
    erasure.erase_user(connection, server, campaign, user)
