"""What someone asked for, in a form that can be kept and run later."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self
from zlib import crc32

import discord
from pydantic import BaseModel

from bot.pipeline.context import Context
from bot.pipeline.custom_id import Tap
from bot.pipeline.handlers import Handler
from mechanics.core.errors import RuleError
from mechanics.core.text import listed, tidy_text

if TYPE_CHECKING:
    from bot.pipeline.registry import Registry

_LONG = 60  # characters that nobody wants to type again


class Call(BaseModel):
    """A command with its options, or a component with its values or answers."""

    command: str = ""
    custom_id: str = ""
    message: int = 0
    sent: dict[str, Any] = {}
    typed: list[str] = []  # into a form's boxes
    confirmed: list[str] = []  # the losses that the caller has agreed to

    @classmethod
    def of_component(cls, interaction: discord.Interaction) -> Self:
        data: Mapping[str, Any] = interaction.data or {}
        fields = [label["component"] for label in data.get("components", []) if "component" in label]
        answers = {
            f["custom_id"]: tidy_text(f.get("value") or "".join(f.get("values") or [])) for f in fields
        }
        return cls(
            custom_id=data["custom_id"],
            message=interaction.message.id if interaction.message else 0,
            sent={"values": data.get("values", []), "answers": answers},
            typed=[answers[field["custom_id"]] for field in fields if field.get("value")],
        )

    @property
    def tap(self) -> str:
        """The same for two taps on one thing, and empty for a command."""
        return (
            f"{crc32(repr((self.message, self.custom_id, self.sent)).encode()):08x}" if self.custom_id else ""
        )

    def handed_back(self, refusal: str) -> str:
        """A refusal that repeats a form's words or a long option, which Discord's app has thrown away."""
        long = (tidy_text(text) for text in self.sent.values() if isinstance(text, str) and len(text) > _LONG)
        lost = [f"“{text}”" for text in (*self.typed, *long) if text not in refusal and not text.isdigit()]
        return f"{refusal}\nYou wrote {listed(lost)}." if lost else refusal

    def handler(self, registry: "Registry") -> Handler:
        if not self.command:
            return Tap.decode(self.custom_id, registry.actions).action
        if self.command not in registry.all_commands:
            raise RuleError("This bot no longer has that command.")
        return registry.all_commands[self.command]

    def arguments(self, ctx: Context) -> dict[str, Any]:
        if self.command:
            return ctx.registry.all_commands[self.command].arguments(ctx, self.sent)
        return Tap.decode(self.custom_id, ctx.registry.actions).arguments(ctx, dict(self.sent))

    def kept(self) -> str:
        """A person or a role is kept by id, and a file by where Discord holds it."""
        return self.model_dump_json(
            fallback=lambda sent: sent.to_dict() if isinstance(sent, discord.Attachment) else sent.id
        )
