"""The tables in `mechanics/data`, validated as they load."""

import tomllib
from importlib.resources import files
from typing import Any, TypeVar

import yaml

from mechanics.core.state.entities import Model

M = TypeVar("M", bound=Model)


def load_table(name: str, shape: type[M]) -> M:
    text = files("mechanics").joinpath("data", f"{name}.toml").read_text(encoding="utf-8")
    return shape.model_validate(tomllib.loads(text))


def load_yaml(path: str) -> Any:
    """For data that nests too deeply to read well as TOML."""
    return yaml.load(files("mechanics").joinpath("data", path).read_bytes(), yaml.CSafeLoader)


def yaml_files(folder: str) -> list[str]:
    found = files("mechanics").joinpath("data", folder).iterdir()
    return sorted(f"{folder}/{file.name}" for file in found if file.name.endswith(".yaml"))
