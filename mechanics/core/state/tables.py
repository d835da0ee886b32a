"""The tables in `mechanics/data`, validated as they load."""

import tomllib
from importlib.resources import files
from typing import TypeVar

from mechanics.core.state.entities import Model

M = TypeVar("M", bound=Model)


def load_table(name: str, shape: type[M]) -> M:
    text = files("mechanics").joinpath("data", f"{name}.toml").read_text(encoding="utf-8")
    return shape.model_validate(tomllib.loads(text))
