"""Telling which tool wrote a file, and reading one character from it."""

from pydantic import ValidationError
from pydantic_core import from_json

from mechanics.core.errors import RuleError
from mechanics.core.state.bounds import refusal_for
from mechanics.core.text import Labelled, find, listed
from mechanics.library.characters import builder
from mechanics.library.characters.foundry import read_foundry
from mechanics.library.characters.nodes import Node
from mechanics.library.characters.outline import Outline
from mechanics.library.characters.own import read_own
from mechanics.library.characters.parcel import Parcel
from mechanics.library.remedies import Remedy

MOST_BYTES = 5 << 20

_SOURCES = "I read a Foundryborne actor, daggerheart-character-builder's JSON, and my own export."


def read_character(data: bytes, name: str | None = None) -> Outline | Parcel:
    """`name` picks one from a file of several."""
    try:
        fields = from_json(data.decode("utf-8-sig"), allow_inf_nan=False)
    except UnicodeDecodeError:
        raise RuleError(f"That file is not UTF-8 text. {_SOURCES}") from None
    except ValueError as error:
        raise RuleError(f"That is not a whole JSON file ({error}). {_SOURCES}") from None
    try:
        return _read(Node(fields if isinstance(fields, dict) else {}), name)
    except ValidationError as error:
        raise refusal_for(error) from None


def _read(file: Node, name: str | None) -> Outline | Parcel:
    if file["hearthward"].value == "campaign":
        raise RuleError("That file holds a whole campaign.", Remedy.IMPORT_AS_CAMPAIGN)
    if file["hearthward"].value == "character":
        _pick([file["character"]], name)
        return read_own(file.value)
    if file["format"].value == builder.FORMAT:
        return builder.read_builder(_pick(builder.characters_in(file), name))
    if file["type"].value == "character" and file["system.levelData"] and file["system.traits"]:
        return read_foundry(_pick([file], name))
    raise RuleError(f"That file holds no character that I know. {_SOURCES}", Remedy.IMPORT_AS_CONTENT)


def _pick(sheets: list[Node], name: str | None) -> Node:
    found = [Labelled(sheet["name"].name() or "Unnamed", sheet) for sheet in sheets]
    if not found:
        raise RuleError("That file has no characters in it.")
    if name:
        wanted = find(name, found, "character in that file").name
        found = [one for one in found if one.name == wanted]
        if found[1:]:
            raise RuleError(f"That file has more than one {wanted}. Export the one that you want alone.")
    if found[1:]:
        names = [one.name for one in found[:10]] + ["more"] * (len(found) > 10)
        raise RuleError(f"That file holds {listed(names)}. Give the name of the one to import.")
    return found[0].thing
