from typing import ClassVar

from mechanics.core.state.entities import Entity


class Title(Entity, kind="title"):
    """The campaign's name, as an entity so that a change to it can be undone. Storage keeps it apart."""

    unique_names: ClassVar[bool] = False
