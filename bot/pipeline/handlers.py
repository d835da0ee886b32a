"""How a cog declares its commands, the actions behind its buttons, and its shared cards."""

import asyncio
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

import aiohttp
import discord

from bot.cards.card import Card, Form
from bot.pipeline.context import Access, Context
from bot.pipeline.options import Option
from mechanics.core.entities import Entity
from mechanics.core.errors import RuleError
from mechanics.core.world import World

T = TypeVar("T")


@dataclass(frozen=True)
class Later(Generic[T]):
    """Heavy work, returned by a handler that only reads.

    `work` runs on a worker thread with no lock held, so it must not touch the world. `finish` gets its
    result in a new transaction. If that `writes`, it runs only while what the handler read is unchanged.
    """

    work: Callable[..., T]  # given the bytes of `upload`, if there is one
    finish: Callable[[Context, T], Card]
    writes: bool = False
    upload: discord.Attachment | None = None

    async def run(self) -> T:
        try:
            data = [await self.upload.read()] if self.upload else []
        except (discord.HTTPException, aiohttp.ClientError):
            raise RuleError("I could not fetch that file from Discord. Attach it again.") from None
        return await asyncio.to_thread(self.work, *data)


def from_upload(
    file: discord.Attachment, most: int, read: Callable[[bytes], T], finish: Callable[[Context, T], Card]
) -> Later[T]:
    """Read a file of at most `most` bytes off the lock, then apply it."""
    if file.size > most:
        raise RuleError(f"That file is over the limit of {most >> 20} MB.")
    return Later(read, finish, writes=True, upload=file)


Reply = Card | Form | Later[Any]
F = TypeVar("F", bound=Callable[..., Reply])
E = TypeVar("E", bound=Entity)

OVERRULE = Option("overrule", bool, "GM only: allow it even where a rule's limit says no", default=False)


@dataclass(frozen=True)
class Handler:
    name: str
    function: Callable[..., Reply]
    access: Access
    reads: bool  # changes nothing and draws no dice, so it need not wait for the write lock

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        """Those after the context."""
        return list(inspect.signature(self.function).parameters.values())[1:]


@dataclass(frozen=True)
class Command(Handler):
    topic: str
    example: str
    overrulable: bool

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.example}".strip()

    @cached_property
    def options(self) -> list[Option]:
        """Required ones first, as Discord demands, and the character near the end."""
        options = [Option.of(parameter) for parameter in self.parameters]
        options.sort(
            key=lambda option: (not option.required, not option.required and option.name == "character")
        )
        return options + [OVERRULE] * self.overrulable


@dataclass(frozen=True)
class Action(Handler):
    once: bool  # the button works only while its first argument is as it was when the card was drawn


COMMANDS: dict[str, Command] = {}
GROUPS: dict[str, str] = {}
ACTIONS: dict[str, Action] = {}
SHARED_CARDS: dict[str, Callable[[World, Any], Card]] = {}
SHOWN_ON: dict[str, Callable[[World, Any], Entity | None]] = {}


class Cog:
    """Handlers that `/help` shows under one topic."""

    def __init__(self, topic: str) -> None:
        self.topic = topic

    def group(self, name: str, description: str) -> None:
        _register(GROUPS, name, description)

    def command(
        self, name: str, access: Access, example: str = "", *, reads: bool = False, overrulable: bool = False
    ) -> Callable[[F], F]:
        """The handler's docstring is the command's description."""

        def register(function: F) -> F:
            _register(
                COMMANDS, name, Command(name, function, access, reads, self.topic, example, overrulable)
            )
            return function

        return register

    def action(
        self, name: str, access: Access, *, reads: bool = False, once: bool = False
    ) -> Callable[[F], F]:
        """Posted buttons hold `name` and the order of the arguments, so neither may ever change.

        A menu's handler also takes `values`, and a form's takes `answers`.
        """

        def register(function: F) -> F:
            _register(ACTIONS, name, Action(name, function, access, reads, once))
            return function

        return register

    def shared_card(self, cls: type[E], draw: Callable[[World, E], Card]) -> None:
        """The card is redrawn when its entity changes."""
        _register(SHARED_CARDS, cls.kind, draw)

    def shown_on(self, cls: type[E], host: Callable[[World, E], Entity | None]) -> None:
        """When what is `in_view` of such an entity changes, its host's shared card is redrawn."""
        _register(SHOWN_ON, cls.kind, host)


def _register(registry: dict[str, Any], name: str, value: object) -> None:
    if name in registry:
        raise ValueError(f"{name} is declared twice")
    registry[name] = value
