"""What mattered in a game session, kept so that it can be told again."""

from typing import ClassVar

from mechanics.core.state.entities import Entity


class Deed(Entity, kind="deed"):
    unique_names: ClassVar[bool] = False
