"""A whole campaign as one JSON file. docs/files.md describes the format."""

import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import from_json

from mechanics.core.errors import RuleError
from mechanics.core.state.bounds import refusal_for
from mechanics.core.state.entities import Entity, Key, Model, references
from mechanics.core.state.formats import current_format, upgraded
from mechanics.core.state.world import Row, read_row
from mechanics.core.text import Name
from mechanics.kinds import KINDS
from mechanics.library.remedies import Remedy
from mechanics.play.deeds import Deed

MOST_BYTES = 10 << 20
MOST_UNZIPPED = 64 << 20
MOST_ENTITIES = 30_000
_LAST_STEP = 10**8
# Cards mark their own formatting with control characters, so none may come in from a file.
_CONTROL = re.compile(r"(?<!\\)(\\\\)*\\u00[01]")


class _File(Model):
    hearthward: Literal["campaign"]
    format: int = Field(ge=1)
    name: Name = Field(min_length=1)
    step: int = Field(ge=0, le=_LAST_STEP)
    entities: dict[Key, dict[str, Any]] = Field(max_length=MOST_ENTITIES)


@dataclass(frozen=True)
class Archive:
    name: str
    step: int  # the new campaign carries on from here, so that no key is used twice
    rows: list[Row]


def write_archive(archive: Archive) -> bytes:
    """An entity to a line, so that two exports can be compared."""
    head = {"hearthward": "campaign", "format": current_format(), "name": archive.name, "step": archive.step}
    rows = sorted(archive.rows, key=lambda row: (Key(row.key).kind, Key(row.key).age))
    # The oldest deeds give way, where the file could not otherwise be imported.
    spare = [row.key for row in rows if Key(row.key).kind == Deed.kind]
    left_out = set(spare[: max(0, len(spare) - Deed.most, len(rows) - MOST_ENTITIES)])
    rows = [row for row in rows if row.key not in left_out]
    lines = ",\n".join(f'"{row.key}": {upgraded(Key(row.key).kind, row.body, row.format)}' for row in rows)
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "entities": {{\n{lines}\n}}}}\n'.encode()


def _unzipped(data: bytes) -> bytes:
    """An export too large for Discord arrives zipped."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            (name,) = (n for n in archive.namelist() if n.endswith(".json") and not n.startswith("__MACOSX"))
            with archive.open(name) as file:
                data = file.read(MOST_UNZIPPED + 1)
    except (zipfile.BadZipFile, zlib.error, ValueError, RuntimeError, EOFError):
        raise RuleError(
            "That zip does not hold one readable .json file.", Remedy.ATTACH_WHOLE_EXPORT
        ) from None
    if len(data) > MOST_UNZIPPED:
        raise RuleError(f"Unzipped, that file is over the limit of {MOST_UNZIPPED >> 20} MB.")
    return data


def read_archive(data: bytes) -> Archive:
    if data.startswith(b"PK"):
        data = _unzipped(data)
    try:
        fields = from_json(data.decode("utf-8-sig"), allow_inf_nan=False)
    except UnicodeDecodeError:
        raise RuleError("That file is not UTF-8 text.", Remedy.ATTACH_EXPORT) from None
    except ValueError as error:
        raise RuleError(f"That is not a whole JSON file ({error}).", Remedy.ATTACH_WHOLE_EXPORT) from None
    if not isinstance(fields, dict) or fields.get("hearthward") != "campaign":
        raise RuleError("That is not a campaign export.", Remedy.IMPORT_AS_CONTENT)
    if isinstance(fields.get("format"), int) and fields["format"] > current_format():
        raise RuleError("That export comes from a newer Hearthward. Whoever runs this bot must upgrade it.")
    try:
        file = _File.model_validate(fields)
    except ValidationError as error:
        raise refusal_for(error) from None
    entities = [_entity(Row(key, 0, file.format, json.dumps(body))) for key, body in file.entities.items()]
    if found := problems(entities):
        raise RuleError(f"That export does not hold together: {found[0]}.")
    rows = [Row(entity.key, 0, current_format(), entity.model_dump_json()) for entity in entities]
    made_at = [key.age[0] for key in file.entities if "." in key.id and key.age]
    return Archive(file.name, min(max([file.step, *made_at]), _LAST_STEP), rows)


def _entity(row: Row) -> Entity:
    if Key(row.key).kind not in KINDS:
        raise RuleError(
            f"That export holds {row.key}, which this Hearthward doesn't know. It may need upgrading."
        )
    try:
        entity = read_row(KINDS, row)
    except ValidationError as error:
        raise RuleError(f"In {row.key}: {refusal_for(error)}") from None
    if _CONTROL.search(entity.model_dump_json()):
        raise RuleError(f"In {row.key}: text can't hold control characters.")
    return entity


def problems(entities: Iterable[Entity]) -> list[str]:
    """Whatever breaks a campaign's references or limits. It names keys, and so no secret."""
    by_key = {entity.key: entity for entity in entities}
    found = [
        f"{key} refers to {target}, which is missing"
        for key, entity in by_key.items()
        for target in references(entity)
        if target not in by_key
    ]
    kinds = Counter(key.kind for key in by_key)
    found += [
        f"it has more than {KINDS[kind].most} of the kind {kind}"
        for kind, n in kinds.items()
        if n > KINDS[kind].most and not KINDS[kind].incidental  # those are trimmed, and never refused
    ]
    names: dict[tuple[str, str], Key] = {}
    for key, entity in by_key.items():
        if (
            entity.name
            and entity.unique_names
            and names.setdefault((key.kind, entity.name.casefold()), key) != key
        ):
            found.append(f"{key} has the same name as another {entity.noun}")
    return found
