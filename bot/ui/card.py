"""A reply, described without Discord's types. `pipeline.render` turns it into a message."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import NamedTuple, Self, TypeVar

from bot.ui.markup import heading, lines
from mechanics.core.state.entities import Entity

T = TypeVar("T")
Argument = Entity | str | int

MENU_ROOM = 25  # entries of a menu, or suggestions for an option
MOST_COMPONENTS = 40
BUTTONS_IN_A_ROW = 5


class Accent(IntEnum):
    PLAIN = 0x7A8BA3
    HOPE = 0xF2B84B
    FEAR = 0x8A5CD6
    GOOD = 0x4CAF7D
    HARM = 0xD9534F
    HEARTH = 0xE07B39
    SECRET = 0x46506B


class Style(Enum):
    PRIMARY = 1
    PLAIN = 2
    DANGER = 4


def word_for(argument: Argument) -> str:
    """An argument as a button carries it."""
    if isinstance(argument, Entity):
        return argument.key
    return str(int(argument) if isinstance(argument, bool) else argument)


class Button:
    """Calls the handler registered as `action`, with these arguments."""

    def __init__(self, label: str, action: str, *arguments: Argument, style: Style = Style.PLAIN) -> None:
        self.label, self.action, self.arguments, self.style = label, action, arguments, style

    def styled(self, style: Style) -> "Button":
        return Button(self.label, self.action, *self.arguments, style=style)

    @property
    def effect(self) -> tuple[str, ...]:
        """What a tap does. It tells buttons apart, whatever they are labelled."""
        return self.action, *map(word_for, self.arguments)


INBOX = Button("GM's inbox", "gm.inbox")
PLAY = Button("What now?", "play.open")


class Choice(NamedTuple):
    label: str
    value: str
    detail: str = ""
    picked: bool = False


class Menu:
    """Calls the handler registered as `action`, with these arguments and the picked `values`."""

    def __init__(
        self,
        prompt: str,
        choices: Sequence[Choice],
        action: str,
        *arguments: Argument,
        most: int = 1,
        least: int = 1,
    ) -> None:
        self.prompt, self.choices, self.action, self.arguments = prompt, choices, action, arguments
        self.most, self.least = most, least


@dataclass(frozen=True)
class Picture:
    """`draw` runs on a worker thread after the transaction, so it must not touch the world."""

    draw: Callable[[], bytes]
    name: str
    description: str


class Advised(NamedTuple):
    text: str
    button: Button | None = None  # the one to highlight


@dataclass(frozen=True)
class Advice:
    """A short text that takes thought. Like a picture, it is worked out after the transaction."""

    work: Callable[[], Advised]


@dataclass(frozen=True)
class Download:
    name: str
    data: bytes


Block = str | list[Button] | Menu | Picture | Advice | Download


def has_room(blocks: Iterable[Block]) -> bool:
    """Whether one message takes so many components, counting the card's frame."""
    count = 1
    for block in blocks:
        if isinstance(block, list):
            count += len(block) + math.ceil(len(block) / BUTTONS_IN_A_ROW)
        else:
            count += 2 if isinstance(block, Menu) else 1
    return count <= MOST_COMPONENTS


class Card:
    """Empty blocks are left out, so a card can be written as one expression."""

    def __init__(
        self,
        title: str,
        *blocks: Block | None,
        accent: Accent = Accent.PLAIN,
        private: bool = False,
        follows: Entity | None = None,
    ) -> None:
        self.title = title
        self.blocks = [
            block for block in blocks if block and not (isinstance(block, Menu) and not block.choices)
        ]
        self.accent = accent
        self.private = private
        self.follows = follows  # a shared card, kept current as this entity changes
        self.replaces = False
        self.spent = False
        self.facts_at: int | None = None  # the block that facts go before, if not after the last words
        self.summary = ""
        self.public_summary = False

    def in_place(self) -> Self:
        """Show this in place of the message whose button was tapped."""
        self.replaces = True
        return self

    def as_spent(self, spent: bool = True) -> Self:
        """A shared card that holds nothing worth reading back is taken down, and not redrawn."""
        self.spent = spent
        return self

    def journalled_as(self, summary: str, public: bool = False) -> Self:
        """Give the journal a line in place of the card. `public` shares it from a private card."""
        self.summary, self.public_summary = summary, public
        return self

    def add(self, text: str, buttons: Sequence[Button] = ()) -> None:
        """Put text after the card's last words, and buttons that it lacks at its foot."""
        if buttons:
            held = {button.effect for block in self.blocks if isinstance(block, list) for button in block}
            buttons = [button for button in buttons if button.effect not in held]
        if text:
            end = max((n + 1 for n, block in enumerate(self.blocks) if isinstance(block, str)), default=0)
            self.blocks.insert(end if self.facts_at is None else self.facts_at, text)
        if buttons:
            self.blocks.append(list(buttons))

    @property
    def text(self) -> str:
        return lines(self.title and heading(self.title), *(b for b in self.blocks if isinstance(b, str)))


def note(*blocks: Block | None, private: bool = False) -> Card:
    """A short card with no title."""
    return Card("", *blocks, private=private)


def page_of(
    items: Sequence[T], page: int, size: int, action: str, *arguments: Argument
) -> tuple[Sequence[T], list[Button]]:
    """One page of a list, and buttons that call `action` with the next page's number last."""
    last = max(1, -(-len(items) // size))
    page = min(page, last)
    turns = [("Previous", page - 1), ("Next", page + 1)]
    buttons = [Button(f"{way} ({to}/{last})", action, *arguments, to) for way, to in turns if 1 <= to <= last]
    return items[(page - 1) * size : page * size], buttons


@dataclass(frozen=True)
class Question:
    """A text box, or a menu when it has choices."""

    name: str
    label: str
    default: str = ""
    required: bool = True
    length: int = 100
    choices: Sequence[Choice] = field(default_factory=list)
    hint: str = ""  # under the label, which has room for only 45 characters


class Form:
    """A modal. Its answers go to the handler registered as `action`."""

    def __init__(self, title: str, questions: Sequence[Question], action: str, *arguments: Argument) -> None:
        self.title, self.questions, self.action, self.arguments = title, questions, action, arguments
