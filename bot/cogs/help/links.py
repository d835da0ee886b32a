"""Commands as text that can be tapped."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.ui.markup import bold, code, command_link

_CODE = re.compile("`([^`]+)`")
_STRESSED = re.compile(r"\*\*(.+?)\*\*|(?<!\S)\*(\w[^*]*)\*")


def command_in(typed: str, commands: Collection[str]) -> str | None:
    """The command that a line such as "/rest finish interrupted: True" starts with."""
    parts = typed.removeprefix("/").split()
    return next((name for size in (3, 2, 1) if (name := " ".join(parts[:size])) in commands), None)


@dataclass(frozen=True)
class Links:
    """For our own text only: what it is given is not escaped."""

    commands: Collection[str]
    ids: Mapping[str, int]

    def to(self, usage: str) -> str:
        """A command with any options after it. Without an id from Discord, it is shown as code."""
        name = command_in(usage, self.commands) if usage.startswith("/") else None
        if name is None or (id := self.ids.get(name.split()[0])) is None:
            return code(usage)
        options = usage.removeprefix(f"/{name}").strip()
        return command_link(name, id) + (f" {code(options)}" if options else "")

    def rich(self, markdown: str) -> str:
        """The manual's emphasis and code as card text."""
        text = _STRESSED.sub(lambda found: bold(found[1] or found[2]), markdown)
        return _CODE.sub(lambda found: self.to(found[1]), text)
