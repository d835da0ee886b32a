"""Whose panel it is, and the pieces that it is made of."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.ui.card import MENU_ROOM, Block, Button, Card, Choice, Menu
from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.party import characters_of, in_play
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.play.systems import System, in_use

Control = Button | Menu


class Part(NamedTuple):
    """A few words, and what can be done about them."""

    text: str
    controls: Sequence[Control] = ()

    @property
    def blocks(self) -> list[Block]:
        menus = [control for control in self.controls if isinstance(control, Menu)]
        return [self.text, *menus, [control for control in self.controls if isinstance(control, Button)]]


@dataclass
class Viewer:
    world: World
    user: int
    is_gm: bool
    in_prep: bool
    character: Character | None  # whom their taps act for
    unread: int
    can_undo: bool
    works: Callable[[Button, str | None], bool]
    card_of: Callable[[Entity], Card]  # as the table sees it

    @cached_property
    def own(self) -> list[Character]:
        """Those in play, the active one first."""
        others = [c for c in characters_of(self.world, self.user) if c is not self.character]
        return [c for c in [self.character, *others] if c and in_play(c)]

    @property
    def present(self) -> Character | None:
        """Their character, if it is with the party."""
        return self.character if self.character and self.character.status is Status.PRESENT else None

    @property
    def takes_part(self) -> bool:
        """Whether the scene is theirs to act in. The dying must make their death move first."""
        return not self.in_prep and (self.is_gm or bool(self.present and not self.present.dying))

    @cached_property
    def systems(self) -> list[System]:
        return in_use(self.world)

    def open_to(self, controls: Iterable[Control | None]) -> list[Control]:
        """Less the buttons and entries that would be refused."""
        kept: list[Control] = []
        for control in controls:
            if isinstance(control, Menu):
                tap = Button("", control.action, *control.arguments)
                if choices := [c for c in control.choices[:MENU_ROOM] if self.works(tap, c.value)]:
                    kept.append(Menu(control.prompt, choices, tap.action, *tap.arguments, most=control.most))
            elif control and self.works(control, None):
                kept.append(control)
        return kept

    def entries(self, choices: Iterable[Choice]) -> list[Choice]:
        """Less the entries that would be refused."""
        return [choice for choice in choices if self.works(Button("", "play.pick", ""), choice.value)]


def controls_on(card: Card, actions: Collection[str]) -> list[Control]:
    rows = (block if isinstance(block, list) else [block] for block in card.blocks)
    return [c for row in rows for c in row if isinstance(c, Button | Menu) and c.action in actions]


def entry(button: Button, detail: str = "") -> Choice:
    return Choice(button.label, "|".join(button.effect), detail)


def command(label: str, name: str, detail: str = "") -> Choice:
    """An entry that runs a command with no options."""
    return Choice(label, f"/{name}", detail)


def menu_of(prompt: str, name: str, choices: Sequence[Choice]) -> Menu:
    return Menu(prompt, choices[:MENU_ROOM], "play.pick", name)
