from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from bot.cogs.campaign.cards import help as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Suggest
from bot.ui.card import Card
from mechanics.core.text import find, fold
from mechanics.play.systems import in_use

handlers = Handlers("Campaign")


class _Topic(NamedTuple):
    name: str


def _topics(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    """The topics, then each top-level command."""
    return [*cards.TOPICS, *sorted({"/" + name.split()[0] for name in ctx.registry.commands})]


@handlers.command("help", Access.ANYONE, "topic: Feasts", reads=True)
@handlers.action("help.open", Access.ANYONE, reads=True)
def help_(
    ctx: Context, topic: Annotated[str | None, "A topic or a command", Suggest(_topics)] = None
) -> Card:
    """Show what the bot can do, with an example of each command."""
    if topic is None:
        return cards.contents(in_use(ctx.world) if ctx.located else None, ctx.is_gm)
    topics = [_Topic(name) for name in _topics(ctx, {})]
    root = "/" + topic.lstrip("/").partition(" ")[0]
    if fold(topic) not in map(fold, cards.TOPICS) and any(fold(root) == t.name for t in topics):
        topic = root
    return show_page(ctx, find(topic, topics, "help topic").name, 1)


@handlers.action("help.topic", Access.ANYONE, reads=True)
def pick_topic(ctx: Context, values: list[str]) -> Card:
    return show_page(ctx, values[0], 1)


@handlers.action("help.page", Access.ANYONE, reads=True)
def show_page(ctx: Context, topic: str, page: int) -> Card:
    commands = [c for c in ctx.registry.all_commands.values() if topic in (c.topic, "/" + c.name.split()[0])]
    commands.sort(key=lambda command: command.access is Access.GM and not ctx.is_gm)
    told = [(c.usage, ("GM: " if c.access is Access.GM else "") + c.description) for c in commands]
    return cards.topic(topic, told, page).in_place()
