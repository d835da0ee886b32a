"""A campaign going out as files, coming back in, and being deleted."""

from dataclasses import replace
from typing import Annotated

import discord

from bot.cogs.campaign.campaign import require_free_channel, start_campaign
from bot.cogs.campaign.cards import documents
from bot.cogs.campaign.cards.campaign import gm_line
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later, from_upload
from bot.ui.card import Accent, Button, Card, Download, Style, note
from bot.ui.documents import file_name
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.state import history
from mechanics.core.text import numbered
from mechanics.library.archive import MOST_BYTES, MOST_UNZIPPED, Archive, read_archive, write_archive
from storage.entities import EntityStore

handlers = Handlers("Files")


def people_of(ctx: Context) -> dict[int, str]:
    players = {character.player: character.name for character in ctx.world.all(Character) if character.player}
    return players | dict.fromkeys(ctx.campaign.roster.gms, "the GM")


def _exported(ctx: Context, title: str, told: str, buttons: list[Button]) -> Later[list[Download]]:
    name, step = ctx.campaign.name, ctx.here.last_step
    archive = Archive(name, step, EntityStore(ctx.session, ctx.campaign.id).everything())
    entries, people = ctx.journal.between(0, step), people_of(ctx)

    def write() -> list[Download]:
        state = Download(file_name(name, ".json"), write_archive(archive))
        if len(state.data) > MOST_UNZIPPED:  # it could not be imported again
            raise RuleError("The campaign is too large to export. Remove unused content with /library.")
        return [state, documents.journal_file(name, entries, people)]

    return Later(
        write, lambda _, files: Card(title, told, *files, buttons, accent=Accent.SECRET, private=True)
    )


@handlers.command("campaign export", Access.GM, reads=True)
def export(ctx: Context) -> Later[list[Download]]:
    """Get the whole campaign as a file, with its journal. Both hold your secrets."""
    told = "Both files hold your secrets. /campaign import makes a new campaign from the first."
    return _exported(ctx, ctx.campaign.name, told, [])


@handlers.command("campaign delete", Access.GM, reads=True)
def delete(ctx: Context) -> Later[list[Download]]:
    """Delete the campaign, after handing you its export and asking."""
    # The button arrives in the same message as the export, so it can't be tapped without one.
    confirm = Button("Delete for good", "campaign.delete", ctx.here.last_step, style=Style.DANGER)
    told = "Save these files first. Deleting can't be undone, except by importing the first of them."
    return _exported(ctx, f"Delete {ctx.campaign.name}?", told, [confirm])


@handlers.action("campaign.delete", Access.GM)
def confirm_delete(ctx: Context, step: int) -> Card:
    campaign = ctx.campaign
    if step != ctx.here.last_step:
        raise RuleError("The campaign has changed since that export. Use /campaign delete again.")
    ctx.server.delete(campaign)
    ctx.located = None
    return note(f"{bold(campaign.name)} has been deleted.")


@handlers.command("campaign import", Access.ANYONE, "file: the-salt-road.json", reads=True, in_dms=False)
def import_(
    ctx: Context,
    file: Annotated[discord.Attachment, "The .json or .json.zip file from /campaign export"],
    name: Annotated[str | None, "Another name for the campaign"] = None,
) -> Later[Archive]:
    """Make a new campaign in this channel from an export, with you as its GM."""
    require_free_channel(ctx)

    def restore(ctx: Context, archive: Archive) -> Card:
        campaign = start_campaign(
            ctx, name or numbered(archive.name, (c.name for c in ctx.server.campaigns()))
        )
        ctx.relocate(replace(ctx.here, last_step=archive.step))
        history.restore(ctx.world, {row.key: row for row in archive.rows})
        # The reply is private because Discord shows the table a public command's attachment.
        ctx.announce(
            Card(campaign.name, gm_line(campaign.roster), "Play can carry on here.", accent=Accent.HEARTH)
        )
        return note("Imported. Players keep their characters; /character assign hands one on.", private=True)

    return from_upload(file, MOST_BYTES, read_archive, restore)
