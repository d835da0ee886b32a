"""All that one bot's cogs have declared, by name."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from bot.pipeline import questions
from bot.pipeline.handlers import Host
from bot.ui import facts, remedies
from bot.ui.words import Narrator

if TYPE_CHECKING:
    from bot.pipeline.cog import SystemCog

T = TypeVar("T")


class Registry:
    def __init__(self, cogs: Sequence["SystemCog"] = ()) -> None:
        parts = [questions.handlers, *(part for cog in cogs for part in cog.handlers)]
        self.cogs = cogs
        self.groups = _once(group for part in parts for group in part.groups.items())
        self.commands = _once((command.name, command) for part in parts for command in part.commands)
        self.message_commands = _once((c.name, c) for part in parts for c in part.message_commands)
        self.all_commands = _once([*self.commands.items(), *self.message_commands.items()])
        self.actions = _once((action.name, action) for part in parts for action in part.actions)
        self.shared_cards = _once((card.kind, card) for part in parts for card in part.shared_cards)
        self.hosts: dict[str, list[Host]] = {}
        for kind, host in (pair for part in parts for pair in part.hosts):
            self.hosts.setdefault(kind, []).append(host)
        self.preloads = [cls.kind for cog in cogs for cls in cog.preloads]
        self.narrator = Narrator(
            [facts.words, remedies.words, *(words for cog in cogs for words in cog.words)]
        )


def _once(named: Iterable[tuple[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for name, value in named:
        if name in found:
            raise ValueError(f"{name} is declared twice")
        found[name] = value
    return found
