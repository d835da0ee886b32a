"""The declared commands as discord.py's command tree."""

import inspect
import logging
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache
from typing import Any

import discord
from cachetools import FIFOCache
from discord import app_commands

from bot.pipeline.handlers import Command, MessageCommand
from bot.pipeline.options import Between, Option
from bot.pipeline.quotes import Quote
from mechanics.core.state.entities import Entity

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(client)
        self._seen: FIFOCache[int, None] = FIFOCache(4096)
        self.ids: dict[str, int] = {}  # Discord's, for each top-level slash command

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Drop what a resume replays. The journal knows only what was saved, so a refusal could run again."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        return True


async def register(tree: Tree) -> None:
    """Send Discord the commands, unless it already has just these."""
    theirs = await tree.client.http.get_global_commands(tree.client.application_id or 0)
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    if _by_name(theirs) == _by_name(ours):
        tree.ids = _ids(theirs)
    else:
        tree.ids = {c.name: c.id for c in await tree.sync() if c.type is discord.AppCommandType.chat_input}


async def learn_ids(tree: Tree) -> None:
    """For a process that leaves registering to another. It can work without them."""
    try:
        tree.ids = _ids(await tree.client.http.get_global_commands(tree.client.application_id or 0))
    except discord.HTTPException as error:
        log.warning("Commands in /help will not be clickable, since Discord did not list them: %s", error)


def _ids(commands: Iterable[Mapping[str, Any]]) -> dict[str, int]:
    return {command["name"]: int(command["id"]) for command in commands if command.get("type", 1) == 1}


def _by_name(commands: Iterable[Mapping[str, Any]]) -> dict[tuple[int, str], dict[str, Any]]:
    """A name is unique only among commands of one type."""
    return {(command.get("type", 1), command["name"]): _essence(command) for command in commands}


def _essence(node: Mapping[str, Any]) -> dict[str, Any]:
    """What we set on a command or an option. Discord adds fields of its own, and leaves out false ones."""
    values = {
        field: node.get(field) for field in ("name", "type", "value", "min_value", "max_value", "max_length")
    } | {"description": node.get("description") or ""}  # a context menu is sent none, and returns it empty
    flags = {field: bool(node.get(field)) for field in ("required", "autocomplete")}
    places = {field: sorted(node.get(field) or []) for field in ("contexts", "integration_types")}
    return (
        values
        | places
        | flags
        | {field: list(map(_essence, node.get(field) or [])) for field in ("options", "choices")}
    )


def context_menu(command: MessageCommand) -> app_commands.ContextMenu:
    async def callback(interaction: discord.Interaction[Any], message: discord.Message) -> None:
        sent = Quote.of(message, interaction).model_dump()
        await interaction.client.pipeline.command(interaction, command, sent)

    return app_commands.ContextMenu(
        name=command.name,
        callback=callback,
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )


def slash_command(command: Command) -> app_commands.Command[Any, ..., None]:
    """Building one is slow, so bots in one process share all of it but its place in their trees."""
    return copy(_built(command))


@cache
def _built(command: Command) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction[Any], **sent: Any) -> None:
        await interaction.client.pipeline.command(
            interaction, command, {name.rstrip("_"): value for name, value in sent.items()}
        )

    # discord.py reads a command's options from its callback's signature.
    first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    callback.__dict__["__signature__"] = inspect.Signature([first, *map(_parameter, command.options)])
    options = {option.parameter: option for option in command.options}
    choices = {
        name: [app_commands.Choice(name=value, value=value) for value in option.choices]
        for name, option in options.items()
        if option.choices
    }
    app_commands.describe(**{name: option.description for name, option in options.items()})(callback)
    app_commands.rename(**{name: option.name for name, option in options.items() if name != option.name})(
        callback
    )
    app_commands.choices(**choices)(callback)
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name.rpartition(" ")[2], description=command.description, callback=callback
    )
    for name, option in options.items():
        if option.suggests:
            slash.autocomplete(name)(_autocomplete(command, option))
    return slash


def _parameter(option: Option) -> inspect.Parameter:
    annotation: Any = option.type
    ranged: Any = app_commands.Range
    if option.choices:
        annotation = str
    elif issubclass(option.type, str | Entity):
        annotation = ranged[str, None, option.longest]
    elif between := option.mark(Between):
        annotation = ranged[int, between.low, between.high]
    default = inspect.Parameter.empty if option.required else None
    return inspect.Parameter(
        option.parameter, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default
    )


def _autocomplete(command: Command, option: Option) -> Any:
    async def autocomplete(
        interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        names = await interaction.client.pipeline.suggest(interaction, command, option, typed)
        return [app_commands.Choice(name=name, value=name) for name in names]

    return autocomplete
