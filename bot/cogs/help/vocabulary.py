"""`words.yaml`: what people call each command and each page of rulings."""

from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from mechanics.core.state.tables import read_yaml

Phrases = Annotated[list[str], BeforeValidator(lambda text: [part.strip() for part in text.split(",")])]


class Vocabulary(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    filler: str
    framing: Phrases
    asking_why: Phrases
    same: dict[str, Phrases]
    commands: dict[str, Phrases]  # within a topic, the most used first
    rules: dict[str, Phrases]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary.model_validate(read_yaml((files(__package__) / "words.yaml").read_text("utf-8")))
