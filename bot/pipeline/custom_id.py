"""What a button carries: `version|action|campaign|step|arguments…`. It holds no state of its own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from bot.pipeline.context import Context
from bot.pipeline.handlers import Action
from bot.pipeline.options import Option
from bot.ui.card import Argument, Button, word_for
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity

VERSION = "1"
_OURS = re.compile(r"[0-9]+\|")
_FROM_THE_USER = ("values", "answers")


def encode(ctx: Context | None, action: str, arguments: Sequence[Argument]) -> str:
    step = ""
    if ctx and ctx.registry.actions[action].once and isinstance(arguments[0], Entity):
        step = str(ctx.world.revision(arguments[0]))
    words = map(word_for, arguments)
    return "|".join([VERSION, action, str(ctx.campaign.id) if ctx and ctx.located else "", step, *words])


def is_ours(custom_id: str) -> bool:
    """Whether any version of Hearthward made it. A host's own cog answers its own components."""
    return _OURS.match(custom_id) is not None


def action_of(custom_id: str | None) -> str:
    return (custom_id or "|").split("|")[1]


def is_for(custom_id: str | None, button: Button) -> bool:
    _, action, _, _, *words = (custom_id or "").split("|")
    return (action, *words) == button.effect


@dataclass(frozen=True)
class Tap:
    action: Action
    campaign: str
    step: str
    words: list[str]

    @classmethod
    def decode(cls, custom_id: str, actions: Mapping[str, Action]) -> Self:
        version, name, campaign, step, *words = (custom_id + "|" * (3 - custom_id.count("|"))).split("|")
        if version != VERSION or name not in actions:
            raise RuleError("This version of Hearthward doesn't know that button. Use the command again.")
        return cls(actions[name], campaign, step, words)

    def arguments(self, ctx: Context, sent: dict[str, Any]) -> dict[str, Any]:
        """Load what the button names, as it is now. `sent` holds a menu's values or a form's answers."""
        if self.campaign and self.campaign != str(ctx.campaign.id):
            raise RuleError("That card belongs to a campaign that is no longer played in this channel.")
        carried = [parameter for parameter in self.action.parameters if parameter.name not in _FROM_THE_USER]
        arguments = {
            p.name: _load(ctx, Option.of(p).type, word) for p, word in zip(carried, self.words, strict=False)
        }
        if self.action.once and self.step != str(ctx.world.revision(arguments[carried[0].name])):
            raise RuleError(
                "That has changed since this card was drawn, so nothing was done. Use the latest card."
            )
        return arguments | {p.name: sent[p.name] for p in self.action.parameters if p.name in _FROM_THE_USER}


def _load(ctx: Context, kind: Any, word: str) -> Any:
    if not issubclass(kind, Entity):
        return word == "1" if kind is bool else kind(word)
    entity = ctx.world.one(kind) if word.endswith(":0") else ctx.world.need(kind, word)
    if entity.hidden and not ctx.is_gm:
        raise kind.missing()
    ctx.touches_secret |= entity.hidden
    return entity
