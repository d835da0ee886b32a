"""How a cog declares its commands, the actions behind its buttons, and its shared cards."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from bot.pipeline.context import Access, Context
from bot.pipeline.later import Later
from bot.pipeline.options import Default, Option
from bot.pipeline.quotes import Quote
from bot.ui.card import Card, Form
from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import whole_number

if TYPE_CHECKING:
    from bot.pipeline.calls import Call

Reply: TypeAlias = "Card | Form | Later[Any] | Call"
F = TypeVar("F", bound=Callable[..., Reply])
E = TypeVar("E", bound=Entity)

OVERRULE = Option("overrule", bool, "GM only: allow it even where a rule's limit says no", default=False)


@dataclass(frozen=True)
class Handler:
    name: str
    function: Callable[..., Reply]
    access: Access
    reads: bool  # changes nothing and draws no dice, so it need not wait for the write lock

    @cached_property
    def parameters(self) -> list[inspect.Parameter]:
        """Those after the context."""
        return list(inspect.signature(self.function).parameters.values())[1:]


@dataclass(frozen=True)
class Command(Handler):
    topic: str
    example: str
    overrulable: bool
    in_dms: bool

    @property
    def description(self) -> str:
        return inspect.getdoc(self.function) or ""

    @property
    def usage(self) -> str:
        return f"/{self.name} {self.example}".strip()

    @cached_property
    def options(self) -> list[Option]:
        options = [Option.of(part) for parameter in self.parameters for part in _parts(parameter)]
        return sorted(options, key=lambda option: option.place) + [OVERRULE] * self.overrulable

    def arguments(self, ctx: Context, sent: Mapping[str, Any]) -> dict[str, Any]:
        """Turn what Discord sent into the handler's arguments."""
        values = dict(self._defaults)
        for option in self.options:
            if sent.get(option.name) is not None or option.parameter not in values:
                values[option.parameter] = option.resolve(ctx, sent.get(option.name))
        if values.pop(OVERRULE.name, False):
            ctx.require_gm("overrule a limit")
            ctx.world.overruled = True
        for name, bundle, parts in self._bundles:
            values[name] = bundle(**{part: values.pop(part) for part in parts})
        return values

    def from_form(self, answers: Mapping[str, Any]) -> dict[str, Any]:
        """A form's text as Discord would have sent it for these options."""
        options = {option.name: option for option in self.options}
        sent: dict[str, Any] = {}
        for name, answer in answers.items():
            option = options[name.rstrip("_")]
            if isinstance(answer, str) and not answer.strip():
                if option.required:
                    raise RuleError(f"“{option.name}” can't be blank.")
            elif isinstance(answer, str) and option.type is int:
                sent[option.name] = whole_number(answer, f"“{option.name}”")
            else:
                sent[option.name] = answer
        return sent

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        """Those that are the same whoever calls."""
        return {option.parameter: option.default for option in self.options if not option.mark(Default)}

    @cached_property
    def _bundles(self) -> list[tuple[str, Any, list[str]]]:
        bundled = [p for p in self.parameters if is_dataclass(p.annotation)]
        return [(p.name, p.annotation, [field.name for field in fields(p.annotation)]) for p in bundled]


@dataclass(frozen=True)
class MessageCommand(Command):
    """An entry in every message's context menu. In place of options, its handler takes a `Quote`."""

    @property
    def usage(self) -> str:
        return f"Apps → {self.name}"

    @cached_property
    def options(self) -> list[Option]:
        return []

    def arguments(self, ctx: Context, sent: Mapping[str, Any]) -> dict[str, Any]:
        return {self.parameters[0].name: Quote.model_validate(sent)}


def _parts(parameter: inspect.Parameter) -> Iterable[inspect.Parameter]:
    """A dataclass is a bundle, which stands for an option per field."""
    bundled = is_dataclass(parameter.annotation)
    return inspect.signature(parameter.annotation).parameters.values() if bundled else [parameter]


@dataclass(frozen=True)
class Action(Handler):
    once: bool  # the button works only while its first argument is as it was when the card was drawn


@dataclass(frozen=True)
class SharedCard:
    kind: str
    draw: Callable[[World, Any], Card]
    if_lost: str  # told to whoever next changes it, once its message can't be edited
    paced: bool  # it changes so often that its edits are spaced out
    typed_into: bool  # an old copy is emptied and not deleted, which could lose a form that is open on it


Host = Callable[[World, Any], Entity | None]


class Handlers:
    """One module's commands, actions and shared cards. They do nothing until a cog lists them."""

    def __init__(self, topic: str) -> None:
        self.topic = topic  # under which `/help` shows the commands
        self.groups: dict[str, str] = {}
        self.commands: list[Command] = []
        self.message_commands: list[MessageCommand] = []
        self.actions: list[Action] = []
        self.shared_cards: list[SharedCard] = []
        self.hosts: list[tuple[str, Host]] = []

    def group(self, name: str, description: str) -> None:
        self.groups[name] = description

    def command(
        self,
        name: str,
        access: Access,
        example: str = "",
        *,
        reads: bool = False,
        overrulable: bool = False,
        topic: str = "",
        in_dms: bool = True,
    ) -> Callable[[F], F]:
        """The handler's docstring is the command's description. Only what anyone may use works in DMs."""

        def declare(function: F) -> F:
            self.commands.append(
                Command(
                    name,
                    function,
                    access,
                    reads,
                    topic=topic or self.topic,
                    example=example,
                    overrulable=overrulable,
                    in_dms=in_dms and access is Access.ANYONE,
                )
            )
            return function

        return declare

    def message_command(self, name: str, access: Access, *, reads: bool = False) -> Callable[[F], F]:
        """`name` is the menu's label. Start it with a capital, which no slash command's name has."""

        def declare(function: F) -> F:
            self.message_commands.append(
                MessageCommand(
                    name, function, access, reads, self.topic, example="", overrulable=False, in_dms=False
                )
            )
            return function

        return declare

    def action(
        self, name: str, access: Access, *, reads: bool = False, once: bool = False
    ) -> Callable[[F], F]:
        """Posted buttons hold `name` and the order of the arguments, so neither may ever change.

        A menu's handler also takes `values`, and a form's takes `answers`.
        """

        def declare(function: F) -> F:
            self.actions.append(Action(name, function, access, reads, once))
            return function

        return declare

    def shared_card(
        self,
        cls: type[E],
        draw: Callable[[World, E], Card],
        if_lost: str = "",
        paced: bool = False,
        typed_into: bool = False,
    ) -> None:
        """The card is redrawn when its entity changes."""
        self.shared_cards.append(SharedCard(cls.kind, draw, if_lost, paced, typed_into))

    def shown_on(self, cls: type[E], host: Callable[[World, E], Entity | None]) -> None:
        """When what is `in_view` of such an entity changes, its host's shared card is redrawn."""
        self.hosts.append((cls.kind, host))
