"""The message that a context menu was used on, as plain data."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

import discord
from discord import components
from pydantic import BaseModel

from mechanics.core.text import tidy_text

# Strikes and spoilers keep their marks, which change what the words mean.
_MARKUP = re.compile(
    r"\\(?P<escaped>[^\w\s]|_)|^(?:-#|#{1,3}) "
    r"|\*\*(?P<bold>(?:\\.|[^\\\n])+?)\*\*|(?<!`)`(?P<code>[^`\n]+)`"
    r"|<a?(?P<emoji>:\w+:)[0-9]+>|<(?P<command>/[\w -]+):[0-9]+>|<t:(?P<time>[0-9]{1,10})(?::\w)?>"
    r"|<#(?P<channel>[0-9]{1,20})>|<@&(?P<role>[0-9]{1,20})>",
    re.MULTILINE,
)
_FILES = (components.MediaGalleryComponent, components.FileComponent, components.ThumbnailComponent)


class Quote(BaseModel):
    text: str  # without formatting. People are still `<@id>`, so that no name need be stored.
    headed: bool  # its first line is a heading
    has_files: bool
    private: bool  # ephemeral, in a private thread, or behind a spoiler
    restricted: bool  # its channel is closed to some of the server

    @classmethod
    def of(cls, message: discord.Message, interaction: discord.Interaction) -> "Quote":
        sources: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
        parts = [part for source in sources for part in _walk(source.components)]
        texts = [text for source in sources for text in _texts(source)]
        if poll := message.poll:
            texts += [poll.question, *(f"• {answer.text}" for answer in poll.answers)]
        markdown = "\n".join(filter(None, texts))
        channel = interaction.channel
        thread = channel if isinstance(channel, discord.Thread) else None
        spoiler = re.search(r"(?s)\|\|.+\|\|", markdown) or any(getattr(p, "spoiler", False) for p in parts)
        return cls(
            text=tidy_text(_plain(markdown, interaction.guild)),
            headed=re.match("#{1,3} ", markdown) is not None,
            has_files=any(source.attachments or source.stickers for source in sources)
            or any(embed.image.url for source in sources for embed in source.embeds)
            or any(isinstance(part, _FILES) for part in parts),
            private=bool(message.flags.ephemeral or spoiler or (thread and thread.is_private())),
            restricted=_is_restricted(thread.parent if thread else channel),
        )


def _is_restricted(channel: object) -> bool:
    if not isinstance(channel, discord.abc.GuildChannel) or channel.guild.default_role is None:
        return True
    shut_out = any(overwrite.view_channel is False for overwrite in channel.overwrites.values())
    return shut_out or not channel.permissions_for(channel.guild.default_role).view_channel


def _walk(parts: Iterable[components.Component]) -> Iterator[components.Component]:
    for part in parts:
        yield part
        yield from _walk(filter(None, [*getattr(part, "children", ()), getattr(part, "accessory", None)]))


def _texts(source: discord.Message | discord.MessageSnapshot) -> Iterator[str | None]:
    yield source.content
    yield from (part.content for part in _walk(source.components) if isinstance(part, components.TextDisplay))
    for embed in source.embeds:
        if embed.type == "rich":  # the rest are previews of links that the text holds
            yield from (embed.author.name, embed.title, embed.description)
            yield from (f"{field.name}: {field.value}" for field in embed.fields)
            yield embed.footer.text


def _plain(markdown: str, guild: discord.Guild | None) -> str:
    def read(found: re.Match[str]) -> str:
        held = found[found.lastgroup] if found.lastgroup else ""
        match found.lastgroup:
            case "bold":
                return _plain(held, guild)
            case "time":
                return f"{datetime.fromtimestamp(int(held), UTC):%Y-%m-%d %H:%M} UTC"
            case "channel":
                channel = guild.get_channel_or_thread(int(held)) if guild else None
                return f"#{channel.name if channel else 'a channel'}"
            case "role":
                role = guild.get_role(int(held)) if guild else None
                return f"@{role.name if role else 'a role'}"
        return held

    return _MARKUP.sub(read, markdown)
