"""The tables in `mechanics/data`, validated as they load."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, TypeVar

import yaml

from mechanics.core.state.entities import Model

M = TypeVar("M", bound=Model)


def load_table(name: str, shape: type[M]) -> M:
    text = files("mechanics").joinpath("data", f"{name}.toml").read_text(encoding="utf-8")
    return shape.model_validate(tomllib.loads(text))


def read_yaml(text: str) -> Any:
    """For data that nests too deeply to read well as TOML."""
    return yaml.load(text, yaml.CSafeLoader)


def load_yaml(name: str) -> Any:
    return read_yaml(files("mechanics").joinpath("data", name).read_text(encoding="utf-8"))


def yaml_entries(folder: str) -> Iterator[str]:
    """The items of the lists in a folder's files, unparsed, since a campaign needs few of them."""
    found = files("mechanics").joinpath("data", folder)
    for file in found.iterdir() if found.is_dir() else ():
        yield from re.split("(?m)^(?=- )", file.read_text(encoding="utf-8"))[1:]
