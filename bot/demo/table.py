"""A simulated server with people in it. Only this module and `preview` know SimCord's ways."""

import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, cast

import discord
import simcord

from bot import Config, create_bot
from bot.client import Hearthward
from mechanics.core.dice.source import Dice

Component = dict[str, Any]
DATABASE = "table.db"
LASTING_SERVER = 1 << 22  # an id from before Discord had any servers


def walk(components: Sequence[Component]) -> Iterator[Component]:
    for component in components:
        yield component
        yield from walk([*component.get("components", []), *filter(None, [component.get("component")])])


def as_read(markdown: str) -> str:
    """Message text as a person sees it."""
    return re.sub(r"(?m)\\(.)|^(?:-#|###) |\*\*|~~|`", r"\1", markdown)


class Post:
    """One message, always read as it is now."""

    def __init__(self, message: simcord.ResponseMessage) -> None:
        self.message = message

    @property
    def deleted(self) -> bool:
        return self.message.id not in self.message._env.backend.messages[self.message.channel_id]

    @property
    def components(self) -> list[Component]:
        return [] if self.deleted else list(walk(self.message.components))

    @property
    def markdown(self) -> str:
        return "\n".join(component["content"] for component in self.components if "content" in component)

    @property
    def text(self) -> str:
        return as_read(self.markdown)

    @property
    def private(self) -> bool:
        return self.message.ephemeral

    @property
    def buttons(self) -> list[str]:
        return [component["label"] for component in self.components if component["type"] == 2]

    @property
    def files(self) -> dict[str, bytes]:
        backend = self.message._env.backend
        return {file.filename: backend.cdn.get(file.url) or b"" for file in self.message.attachments}

    @property
    def menus(self) -> list[Component]:
        return [component for component in self.components if "options" in component]


class Reply(Post):
    """All that an interaction brought. As a Post, it is the first message."""

    def __init__(self, result: simcord.InteractionResult) -> None:
        self.result = result
        self.posts = [Post(message) for message in (result.response, *result.followups) if message]
        if self.posts:
            super().__init__(self.posts[0].message)


class Person:
    def __init__(self, table: "Table", member: simcord.MemberActor) -> None:
        self.table = table
        self.member = member

    async def __call__(self, line: str, channel: Any = None, /, **options: Any) -> Reply:
        """Use a command, typed as in Discord: `/roll trait: agility difficulty: 12`."""
        name, typed = self.table.parse(line)
        sent = {
            key.rstrip("_"): getattr(value, "member", value) if isinstance(value, Person) else value
            for key, value in (typed | options).items()
        }
        return Reply(await self.member.slash(channel or self.table.channel, name, **sent))

    async def tap(self, post: Post, label: str) -> Reply:
        """Tap the button with this label, or else the first whose label starts so."""
        buttons = [c for c in post.components if c["type"] == 2 and c["label"].startswith(label)]
        if not buttons:
            raise LookupError(f"No “{label}” among {post.buttons} on:\n{post.text}")
        button = min(buttons, key=lambda found: found["label"] != label)
        return Reply(await self.member.click(post.message, custom_id=button["custom_id"]))

    async def pick(self, post: Post, *labels: str, menu: int = 0) -> Reply:
        select = post.menus[menu]
        values = {option["label"]: option["value"] for option in reversed(select["options"])}
        chosen = [values[label] for label in labels]
        return Reply(await self.member.select(post.message, chosen, custom_id=select["custom_id"]))

    async def apps(self, message: Any, label: str, channel: Any = None) -> Reply:
        """Use an entry in the context menu of a post, or of a person's message."""
        target = message.message if isinstance(message, Post) else message
        return Reply(await self.member.context_menu(channel or self.table.channel, label, target))

    async def fill(self, form: Reply, **answers: Any) -> Reply:
        return Reply(await self.member.submit_modal(form.result, answers))

    async def suggestions(self, name: str, option: str, typed: str = "", /, **filled: Any) -> list[str]:
        choices = await self.member.autocomplete(self.table.channel, name, option, typed, **filled)
        return [choice["value"] for choice in choices]


class Table:
    def __init__(self, env: simcord.Env, config: Config, dice: Dice | None, lasting: bool = False) -> None:
        """A `lasting` server, its channel and its people have the same ids in every run."""
        self.env, self.config, self.dice = env, config, dice
        if lasting:  # ids count up within a millisecond, and the first has given one to each command
            env.backend.advance_clock(1)
        self.guild = env.create_guild("Hearthward demo", id=LASTING_SERVER if lasting else None)
        self.channel = self.guild.create_text_channel("table")
        self.commands = cast(Hearthward, env.bot).pipeline.registry.commands
        self.people: dict[str, Person] = {}
        self.gm, self.mira, self.tobin = map(self.add_person, ("GM", "Mira's player", "Tobin's player"))

    def add_person(self, name: str, roles: Sequence[Any] = ()) -> Person:
        self.people[name] = Person(self, self.guild.add_member(self.env.create_user(name), roles=roles))
        return self.people[name]

    def parse(self, line: str) -> tuple[str, dict[str, Any]]:
        words = line.removeprefix("/").split(" ")
        name = next((path for n in (3, 2, 1) if (path := " ".join(words[:n])) in self.commands), line)
        kinds = {option.name: option.type for option in self.commands[name].options}
        stray, *pairs = re.split(f" ({'|'.join(kinds) or '$'}): ", line.removeprefix("/").removeprefix(name))
        if stray:
            raise LookupError(f"/{name} has no option in “{stray}”")
        readers: dict[type, Any] = {
            int: int,
            bool: lambda typed: typed == "True",
            discord.Attachment: lambda name: (name, b""),
        }
        return name, {
            key: self.tobin if typed == "@Player" else readers.get(kinds[key], str)(typed)
            for key, typed in zip(pairs[::2], pairs[1::2], strict=True)
        }

    def catch_up(self, past: int = 0) -> None:
        """Bring SimCord's clock, which stands still, up to the host's. Later ids are above `past`."""
        due = max(datetime.now(UTC), discord.utils.snowflake_time(past) + timedelta(seconds=1))
        self.env.backend.advance_clock(max(0, (due - self.env.backend.clock.now()).total_seconds()))

    def clear_channel(self) -> None:
        self.env.backend.messages[self.channel.id].clear()

    def announce(self, text: str, only_to: simcord.MemberActor | None = None) -> None:
        """Post what the demo has to say under the bot's name, without the bot."""
        self.env.backend.create_message(
            self.channel.id,
            self.env.backend.bot_user.id,
            discord.utils.escape_markdown(text),
            flags=discord.MessageFlags(ephemeral=only_to is not None).value,
            interaction_metadata={"user": {"id": str(only_to.id)}} if only_to else None,
            broadcast=False,
        )

    async def restart(self) -> None:
        stopped = self.env.bot
        await self.env.restart_bot(create_bot(self.config, self.dice))
        await stopped.close()


@asynccontextmanager
async def open_table(
    folder: Path, dice: Dice | None = None, *, lasting: bool = False, **settings: Any
) -> AsyncIterator[Table]:
    settings = {
        "database_url": f"sqlite+aiosqlite:///{folder / DATABASE}",
        "commands_per_minute": 0,
    } | settings
    config = Config(**settings)
    # Not `simcord.run`, which must be left in the task that entered it, as a fixture's is not.
    env = simcord.Env(create_bot(config, dice), settle_timeout=60)
    try:
        await env.start()
        table = Table(env, config, dice, lasting)
        await env.settle()
        yield table
    finally:
        await env.shutdown()
        await env.bot.close()
    env.raise_errors()
