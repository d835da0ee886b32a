"""Our own file of one character. It names no player and nothing else in their campaign."""

import json
import re
from typing import Any, Literal

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import Growth, settled_level
from mechanics.core.creatures.creature import Condition
from mechanics.core.errors import RuleError
from mechanics.core.lore.lore import SHELVES
from mechanics.core.state.entities import Belonging, Key, Model, references
from mechanics.core.state.formats import current_format, upgraded
from mechanics.core.state.world import World
from mechanics.core.stats import Until
from mechanics.core.text import listed
from mechanics.feast.pantry import Pantry
from mechanics.library.characters.parcel import SELF, Parcel
from mechanics.school.flight import Artifact
from mechanics.tech.iconic import Workshop
from mechanics.tech.stash import Stash
from mechanics.transformation.state import Nature

MOST_BYTES = 1 << 20

_FIRST_FORMAT = 2
_MOST_USES = 999
# The fields of each that speak of the campaign or its present scene, and so stay behind.
_LOCAL = {"player", "status", "open_hits", "overkill"}
_BELONGINGS: dict[type[Belonging], set[str]] = {
    Growth: set(),
    Nature: {"stirred_by", "bitten_by", "failed_risk", "blood", "may_shift", "frenzy"},
    Pantry: {"foraged", "orders"},
    Stash: set(),
    Workshop: set(),
    Artifact: {"flying"},
}
_CONTROL = re.compile(r"(?<!\\)(\\\\)*\\u00[01]")  # cards mark their own formatting with these


class _File(Model):
    hearthward: Literal["character"]
    format: int = Field(ge=_FIRST_FORMAT)
    character: dict[str, Any]
    self_imposed: list[int] = Field([], max_length=25)  # places among their conditions
    belongings: dict[str, dict[str, Any]] = {}


def _unbound(condition: Condition, own: Key) -> Condition:
    """Whoever imposed it may be a secret, and so may their Difficulty."""
    changes: dict[str, Any] = {"holder": None, "imposer": None, "since": 0}
    if condition.imposer != own:
        changes |= {"source": "", "difficulty": None}
        if condition.imposer and condition.until is Until.LIFTED:  # nobody would be left to lift it
            changes["until"] = Until.TEMPORARY
    return condition.model_copy(update=changes)


def write_character(world: World, character: Character) -> bytes:
    conditions = [_unbound(condition, character.key) for condition in character.conditions]
    belongings = {}
    for cls, local in _BELONGINGS.items():
        row = world.of(cls, character)
        if isinstance(row, Growth):
            row = row.model_copy(update={"settled": settled_level(world, character)})
        if isinstance(row, Pantry):
            servings = [held.model_copy(update={"id": ""}) for held in row.ingredients]
            row = row.model_copy(update={"ingredients": servings})
        fields = row.model_dump(mode="json", exclude={"owner", *local})
        if fields != cls(owner=SELF).model_dump(mode="json", exclude={"owner", *local}):
            belongings[cls.kind] = fields
    file = _File(
        hearthward="character",
        format=current_format(),
        character=character.model_copy(update={"conditions": conditions}).model_dump(
            mode="json", exclude=_LOCAL
        ),
        self_imposed=[n for n, held in enumerate(character.conditions) if held.imposer == character.key],
        belongings=belongings,
    )
    return file.model_dump_json(indent=1).encode()


def read_own(fields: dict[str, Any]) -> Parcel:
    if isinstance(fields.get("format"), int) and fields["format"] > current_format():
        raise RuleError("That export comes from a newer Hearthward. Whoever runs this bot must upgrade it.")
    file = _File.model_validate(fields)

    def body(kind: str, given: dict[str, Any], local: set[str], **fixed: str) -> str:
        if strays := sorted(given.keys() & {"key", "owner", *local}):
            raise RuleError(f"A character's file can't set “{strays[0]}”. Export the character again.")
        return upgraded(kind, json.dumps(given | fixed), file.format)

    character = Character.model_validate_json(body(Character.kind, file.character, _LOCAL))
    if file.belongings.keys() - {cls.kind for cls in _BELONGINGS}:
        raise RuleError(
            f"A character's belongings are {listed(cls.kind for cls in _BELONGINGS)}, and no other."
        )
    rows = [
        cls.model_validate_json(body(cls.kind, file.belongings.get(cls.kind, {}), local, owner=SELF))
        for cls, local in _BELONGINGS.items()
    ]
    _check(character, rows)
    for place, condition in enumerate(character.conditions):
        condition.imposer, condition.since = SELF if place in file.self_imposed else None, 0
    growth = next(row for row in rows if isinstance(row, Growth))
    form = next(row.transformation for row in rows if isinstance(row, Nature))
    others = [row for row in rows if row is not growth and row.kind in file.belongings]
    return Parcel(character, growth, form, others, played=True, notes=_notes(character))


def _check(character: Character, rows: list[Belonging]) -> None:
    text = "".join(entity.model_dump_json() for entity in (character, *rows))
    if len(text) > MOST_BYTES:
        raise RuleError(f"That character is over the limit of {MOST_BYTES >> 20} MB.")
    if _CONTROL.search(text):
        raise RuleError("A character's text can't hold control characters.")
    if any(references(character)) or len(list(references(rows))) > len(rows):
        raise RuleError("That character refers to something in another campaign. Export them again.")
    usage = character.usage
    counts = [usage.tokens, *(count for spent in usage.spent.values() for count in spent.values())]
    ids = [*usage.switches, *(id for spent in usage.spent.values() for id in spent)]
    if not all(0 <= count <= _MOST_USES for count in counts) or sum(map(len, ids)) > 10_000:
        raise RuleError("That character's tokens and uses are out of bounds.")
    if not all(1 <= track.slots <= 12 for track in (character.hp, character.stress)):
        raise RuleError("A character has from 1 to 12 slots of HP and of Stress.")
    levels = [record.level for row in rows if isinstance(row, Growth) for record in row.levels]
    if levels != sorted(set(levels)):
        raise RuleError("That character's level-ups are out of order.")


def _notes(character: Character) -> list[str]:
    own = [perk.name for perk in character.perks if perk.own]
    lost = [p.name for p in character.perks if not p.own and not SHELVES[p.sort].get(p.name)]
    told = (("Their own, as the file has them: {}.", own), ("Not known here, so only names: {}.", lost))
    return [words.format(listed(names)) for words, names in told if names]
