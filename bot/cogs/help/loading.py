"""The search is built on first use and off the event loop, so a bot that nobody asks holds none of it."""

import threading
from weakref import WeakKeyDictionary

from bot.cogs.help.search import Search
from bot.cogs.help.topics import Listing
from bot.cogs.lore.index import entries
from bot.pipeline.context import Access
from bot.pipeline.registry import Registry
from mechanics.core.dice.source import SystemDice
from mechanics.core.state.rows import HeldRows
from mechanics.core.state.world import World
from mechanics.kinds import KINDS

_built: WeakKeyDictionary[Registry, Search] = WeakKeyDictionary()
_building = threading.Lock()


def listings(registry: Registry) -> list[Listing]:
    return [
        Listing(
            command.name,
            command.usage,
            command.description,
            command.topic,
            command.access is Access.GM,
            {option.name: option.description for option in command.options},
        )
        for command in registry.all_commands.values()
    ]


def build(registry: Registry) -> Search:
    """Call it on a worker thread. It also does the first reading of all else that a search needs."""
    with _building:
        if registry not in _built:
            search = Search(listings(registry))
            known = entries(World(KINDS, HeldRows(), SystemDice(), 0), to_gm=True)
            search.answers("help", False, [entry.name for entry in known], 1)
            _built[registry] = search
        return _built[registry]


def built(registry: Registry) -> Search | None:
    return _built.get(registry)


def begin_building(registry: Registry) -> None:
    """For autocomplete, which can't wait."""
    if not _building.locked():
        threading.Thread(target=build, args=[registry], name="help search").start()
