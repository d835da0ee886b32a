"""A system as a discord.py cog."""

from collections.abc import Generator, Sequence
from typing import Any, ClassVar, Protocol

from discord import AppCommandType, app_commands
from discord.ext import commands

from bot.pipeline.handlers import Handlers
from bot.pipeline.run import Pipeline
from bot.pipeline.tree import context_menu, slash_command
from bot.ui.words import Words
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World

Node = app_commands.Command[Any, ..., Any] | app_commands.Group


class Bot(Protocol):
    pipeline: Pipeline

    @property
    def tree(self) -> app_commands.CommandTree[Any]: ...


class SystemCog(commands.Cog):
    """A subclass lists its modules' parts. Loading it adds their commands, and unloading takes them away."""

    handlers: ClassVar[Sequence[Handlers]] = ()
    words: ClassVar[Sequence[Words]] = ()
    preloads: ClassVar[Sequence[type[Entity]]] = ()  # small kinds that every roll reads

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._nodes: list[Node] = []

    def after_action(self, world: World) -> None:
        """Runs after every handler that may write, before its facts are told."""

    def reminder(self, world: World, entity: Entity | None) -> tuple[int, str] | None:
        """The one person that an entity is waiting on, and what for."""
        return None

    async def cog_load(self) -> None:
        self.bot.pipeline.add(self)
        groups = {path: about for part in self.handlers for path, about in part.groups.items()}
        for path in sorted(groups):
            self._plant(path, app_commands.Group(name=path.split()[-1], description=groups[path]))
        for part in self.handlers:
            for command in part.commands:
                self._plant(command.name, slash_command(command))
                if command.in_dms:
                    top: Any = self.bot.tree.get_command(command.name.split()[0])
                    top.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
            for entry in part.message_commands:
                self.bot.tree.add_command(context_menu(entry))

    async def cog_unload(self) -> None:
        self.bot.pipeline.remove(self)
        for entry in (entry for part in self.handlers for entry in part.message_commands):
            self.bot.tree.remove_command(entry.name, type=AppCommandType.message)
        while self._nodes:
            node = self._nodes.pop()
            (node.parent or self.bot.tree).remove_command(node.name)

    def get_app_commands(self) -> list[Node]:
        return [node for node in self._nodes if node.parent not in self._nodes]

    def walk_app_commands(self) -> Generator[Node, None, None]:
        yield from self._nodes

    def _plant(self, path: str, node: Node) -> None:
        """The group may be that of a cog loaded earlier, as `/adversary` is for `/adversary bite`."""
        parent: Any = self.bot.tree
        for name in path.split()[:-1]:
            parent = parent.get_command(name)
        if parent is self.bot.tree:
            node.allowed_contexts = app_commands.AppCommandContext(guild=True)
            node.allowed_installs = app_commands.AppInstallationType(guild=True)
        parent.add_command(node)
        self._nodes.append(node)
