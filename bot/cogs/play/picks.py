"""A menu's entry stands for a button or a bare command, and is handed back to the pipeline as that."""

from bot.pipeline.calls import Call
from bot.pipeline.context import Access, Context
from bot.pipeline.custom_id import encode
from bot.pipeline.handlers import Handlers
from bot.ui.card import Button
from mechanics.core.errors import RuleError

handlers = Handlers("Campaign")


def call_for(ctx: Context, button: Button, value: str | None = None) -> Call:
    message = ctx.caller.interaction.message
    return Call(
        custom_id=encode(ctx, button.action, button.arguments),
        message=message.id if message else 0,
        sent={"values": [] if value is None else [value], "answers": {}},
    )


@handlers.action("play.pick", Access.TABLE)
def pick(ctx: Context, menu: str, values: list[str]) -> Call:
    """`menu` only tells a card's menus apart. What is picked has its own access checked."""
    name, *words = values[0].split("|")
    if name.startswith("/") and name[1:] in ctx.registry.commands:
        return Call(command=name[1:])
    if name not in ctx.registry.actions:
        raise RuleError("This version of Hearthward doesn't know that entry. Use /play again.")
    return call_for(ctx, Button("", name, *words))
