from pydantic import Field

from mechanics.core.entities import Entity


class Calendar(Entity, kind="calendar"):
    week: int = Field(1, ge=1, le=99_999)  # moved by the faction tick
