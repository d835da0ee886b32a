"""A command's options, read from its handler's annotations.

`amount: Annotated[int, "How many", Between(1, 12)] = 1` is an optional integer. An Enum becomes choices.
An Entity becomes a name that autocompletes, and arrives as the entity. A dataclass is a bundle of options.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Union, cast, get_args, get_origin

import discord

from bot.pipeline.context import Context
from bot.ui.card import MENU_ROOM
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity
from mechanics.core.text import NAME_LENGTH, TEXT_LENGTH, find, fold, listed, tidy_name, tidy_text


@dataclass(frozen=True)
class Between:
    low: int
    high: int


@dataclass(frozen=True)
class Long:
    """Text that may be longer than a name."""

    most: int = TEXT_LENGTH


@dataclass(frozen=True)
class OneOf:
    values: tuple[str, ...]


@dataclass(frozen=True)
class Suggest:
    """Autocomplete. `names` is given the context and whichever other options are filled in."""

    names: Callable[[Context, Mapping[str, Any]], Iterable[str]]
    several: bool = False  # a comma-separated list
    searches: bool = False  # `names` finds what was typed among the options, and puts the best first


class Rare:
    """Marks an option that few need, which is listed after the others."""


class Default(Enum):
    """Marks a character option that falls back to the caller's own."""

    ACTING = "the caller must be allowed to act for them"
    VIEWED = "anyone's will do"


Page = Annotated[int, "Which page", Between(1, 99_999)]
Who = Annotated[Character, "Which character, if not your active one", Default.ACTING]
MaybeWho = Annotated[Character | None, "Which character, if not your active one", Default.ACTING]
Whose = Annotated[Character, "Which character, if not your active one", Default.VIEWED]


@dataclass(frozen=True)
class Option:
    parameter: str
    type: Any
    description: str
    default: Any = inspect.Parameter.empty
    nullable: bool = False
    marks: tuple[object, ...] = ()

    @classmethod
    def of(cls, parameter: inspect.Parameter) -> "Option":
        hint, nullable = _without_none(parameter.annotation)
        if get_origin(hint) is not Annotated:  # a button's argument, which needs no description
            hint = Annotated[hint, ""]
        inner, description, *marks = get_args(hint)
        kind, inner_nullable = _without_none(inner)
        return cls(
            parameter.name, kind, description, parameter.default, nullable or inner_nullable, tuple(marks)
        )

    @cached_property
    def name(self) -> str:
        return self.parameter.rstrip("_")

    @property
    def required(self) -> bool:
        return self.default is inspect.Parameter.empty and self.mark(Default) is None

    @property
    def place(self) -> int:
        """Sorts required options first, as Discord demands, and the character last."""
        return 0 if self.required else 3 if self.name == "character" else 2 if self.mark(Rare) else 1

    @cached_property
    def choices(self) -> tuple[str, ...]:
        if issubclass(self.type, Enum):
            return tuple(member.value for member in self.type)
        return one_of.values if (one_of := self.mark(OneOf)) else ()

    @property
    def longest(self) -> int:
        return long.most if (long := self.mark(Long)) else NAME_LENGTH

    @property
    def suggests(self) -> bool:
        return issubclass(self.type, Entity) or self.mark(Suggest) is not None

    def mark(self, kind: type[Any]) -> Any:
        return self._marks.get(kind)

    @cached_property
    def _marks(self) -> dict[type, object]:
        return {type(mark): mark for mark in reversed(self.marks)}

    def resolve(self, ctx: Context, sent: Any) -> Any:
        """Turn what Discord sent into the handler's argument. Discord's own checks are not relied on."""
        if sent is None:
            if self.mark(Default):
                return ctx.own_character if self.nullable else ctx.character
            return self.default
        if (between := self.mark(Between)) and not between.low <= sent <= between.high:
            raise RuleError(f"“{self.name}” must be from {between.low} to {between.high}.")
        if isinstance(sent, int) and self.type in (discord.User, discord.Role):  # from a call that was kept
            return discord.Object(sent)
        if isinstance(sent, dict) and self.type is discord.Attachment:
            return discord.Attachment(data=cast(Any, sent), state=ctx.caller.interaction._state)
        if not isinstance(sent, str):
            return sent
        if len(sent) > self.longest:
            raise RuleError(f"“{self.name}” can be at most {self.longest} characters long.")
        text = tidy_text(sent) if self.mark(Long) else tidy_name(sent)
        if not fold(text):
            raise RuleError(f"“{self.name}” can't be blank.")
        if self.choices and text not in self.choices:
            raise RuleError(f"“{self.name}” must be {listed(self.choices, 'or')}.")
        if not issubclass(self.type, Entity):
            return self.type(text)
        entity = find(text, ctx.world.known(self.type, ctx.is_gm), self.type.noun)
        # Discord shows everyone the options typed for a public reply.
        ctx.touches_secret |= entity.hidden
        return ctx.act_for(entity) if self.mark(Default) is Default.ACTING else entity

    def suggestions(self, ctx: Context, typed: str, filled: Mapping[str, Any]) -> list[str]:
        suggest = self.mark(Suggest)
        if suggest:
            names = list(suggest.names(ctx, filled))
        elif self.type.most > Entity.most:
            names = [entity.name for entity in ctx.matching(self.type, typed, MENU_ROOM)]
        else:
            own_only = self.mark(Default) is Default.ACTING
            known = ctx.world.known(self.type, ctx.is_gm)
            names = [entity.name for entity in known if not own_only or ctx.may_act_for(entity)]
        before = ""
        if suggest and suggest.several and "," in typed:
            earlier, _, typed = typed.rpartition(",")
            before = tidy_name(earlier) + ", "
        wanted = "" if suggest and suggest.searches else fold(typed)
        found = [name for name in dict.fromkeys(names) if wanted in fold(name)]
        found.sort(key=lambda name: not fold(name).startswith(wanted))
        return [before + name for name in found if 0 < len(before + name) <= NAME_LENGTH][:MENU_ROOM]


def filled_character(ctx: Context, filled: Mapping[str, Any]) -> Character:
    """For autocomplete: the character named in the command so far, or the caller's own."""
    name = filled.get("character")
    return find(name, ctx.world.all(Character), "character") if name else ctx.character


def _without_none(hint: Any) -> tuple[Any, bool]:
    if get_origin(hint) in (Union, UnionType):
        return next(part for part in get_args(hint) if part is not NoneType), True
    return hint, False
