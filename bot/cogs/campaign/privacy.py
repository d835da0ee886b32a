"""What is kept about a person, and how they have it removed."""

import logging

from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Button, Card, note
from bot.ui.markup import code, lines, mention

log = logging.getLogger(__name__)

handlers = Handlers("Campaign")


def _host(ctx: Context) -> str:
    return mention(host) if (host := ctx.caller.host) else "whoever runs this bot"


@handlers.action("privacy.show", Access.ANYONE, reads=True)
def show(ctx: Context) -> Card:
    return Card(
        "Privacy",
        lines(
            "I keep your Discord id, what you type into commands and forms, the files you import, and a "
            "journal of what you do in a campaign, until that campaign is deleted.",
            "If you help build a villain, I also keep your display name, for its Pass menu.",
            "A note keeps the id of the player who wrote it.",
            "I can't read the channel's messages, except one that someone saves as a note. I keep its text, "
            "but not who sent it. I send nothing anywhere but Discord.",
        ),
        f"Your GM can read all of it, secret rolls and notes too. So can {_host(ctx)}, who runs this bot.",
        [Button("Ask for deletion", "privacy.delete")],
        private=True,
    )


@handlers.action("privacy.delete", Access.ANYONE, reads=True)
def ask_for_deletion(ctx: Context) -> Card:
    command = f"hearthward forget --user {ctx.user}"
    log.warning("Someone asks for their data to be deleted. Run: %s", command)
    return note(
        f"Your request is in the bot's log. To be sure that it is seen, send this to {_host(ctx)}:",
        code(command),
        "It removes your id and name from every campaign. What you typed stays in the table's story, where "
        "the GM can remove it. /character delete removes a character at once.",
        private=True,
    )
