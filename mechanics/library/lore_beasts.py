"""A beastform's columns, as the abilities of its body, its attack and its advantages."""

import re
from typing import Any

from mechanics.core.abilities.ability import Ability
from mechanics.core.errors import RuleError
from mechanics.core.gear.features import read_damage
from mechanics.core.lore.lore import Lore
from mechanics.core.stats import DamageType, Range, Trait
from mechanics.core.text import straighten
from mechanics.library.formatting import unformatted
from mechanics.library.records import Record

BODY, ADVANTAGES = "Beast Body", "Advantages"

_TRAIT = rf"\b(?:{'|'.join(Trait)})\b"
_RANGE = rf"\b(?:{'|'.join(Range)})\b"
_BEFORE = "Use it before a roll to "
_ATTACK = ("Attack Range", "Attack Trait", "Attack Damage")


def _plain(cell: str) -> str:
    return straighten(unformatted(cell)).lower()


def _trait_bonuses(cell: str) -> dict[str, int]:
    found = {}
    for part in re.split("[,;|]", _plain(cell)):
        trait, by = re.findall(_TRAIT, part), re.findall("[+-]?[0-9]+", part)
        if len(trait) != 1 or len(by) != 1 or len(by[0]) > 3:
            raise RuleError("Write a trait and its bonus, like “Agility +1”.")
        found[trait[0]] = int(by[0])
    return found


def _evasion(cell: str) -> int:
    if not (match := re.fullmatch(r"(?:evasion:? )?([+-]?[0-9]{1,2})(?:\.0)?(?: evasion)?", _plain(cell))):
        raise RuleError("Write it like +2.")
    return int(match[1])


def _body(record: Record) -> dict[str, Any] | None:
    bonuses = record.read(_trait_bonuses, "Trait Bonus") if record.text("Trait Bonus") else {}
    for trait in Trait:
        if record.text(column := f"Trait Bonus {trait.title()}"):
            bonuses[trait.value] = record.between(-20, 20, column)
    if record.text("Evasion Bonus"):
        bonuses["evasion"] = record.read(_evasion, "Evasion Bonus")
    changes = [{"bonus": stat, "amount": by} for stat, by in bonuses.items()]
    return {"when": "always", "do": [*changes, {"cannot": ["cast", "use weapons"]}]} if bonuses else None


def _strike(written: str) -> dict[str, Any]:
    trait, reach = re.search(_TRAIT, plain := _plain(written)), re.search(_RANGE, plain)
    if not (trait and reach):
        raise RuleError("Give its range, trait and damage, like “Melee Agility d6+1 phy”.")
    die, bonus, kind, _ = read_damage(re.sub(f"{_TRAIT}|{_RANGE}|,", "", plain).strip())
    damage = f"{{proficiency}}d{die}{f'{bonus:+}' if bonus else ''} {(kind or DamageType.PHYSICAL)[:3]}"
    return {
        "kind": "action",
        "strike": True,
        "targets": "one",
        "note": f"Within {reach[0].title()}.",
        "do": [{"attempt": trait[0], "success": [{"damage": damage}]}],
    }


def _advantages(cell: str) -> dict[str, Any]:
    edge = {"edge": "advantage", "rolls": "all"}
    ready = {"condition": "this", "to": "self", "ends": ["next roll", "next reaction"], "gives": [edge]}
    return {"note": f"{_BEFORE}{' '.join(unformatted(cell).split())}.", "do": [ready]}


def frame_of(lore: Lore) -> dict[str, Ability]:
    """The abilities that a file gives in columns of their own."""
    return {
        name: ability
        for name, ability in lore.features.items()
        if name not in lore.wording and (ability.strike or name in (BODY, ADVANTAGES))
    }


def frame_from(record: Record, ours: Lore | None) -> dict[str, Ability]:
    """What the row leaves out stays as it is built in, as for a form that enlarges another."""
    frame = frame_of(ours) if ours else {}
    if body := _body(record):
        frame[BODY] = Ability.model_validate(body)
    if attack := " ".join(filter(None, map(record.text, _ATTACK))) or record.text("Attack"):
        old = next((name for name, ability in frame.items() if ability.strike), "")
        called = record.text("Attack Name")
        with record.blaming("Attack"):
            name = old or (called if called not in ("", record.text("Name")) else "Beast Attack")
            frame[name] = Ability.model_validate(_strike(attack))
    if verbs := record.limited(300, "Advantage On", "Advantages"):
        frame[ADVANTAGES] = Ability.model_validate(_advantages(verbs))
    return frame


def frame_cells(lore: Lore, ours: Lore | None) -> tuple[dict[str, str], set[str]]:
    """What `frame_from` reads back, and the names of the abilities that this accounts for."""
    cells = dict.fromkeys(("Trait Bonus", "Evasion Bonus", "Attack Name", *_ATTACK, "Advantage On"), "")
    told = set()
    for name, ability in frame_of(lore).items():
        own = _cells(name, ability)
        try:
            same = frame_from(Record("", {re.sub(" ", "", k.lower()): v for k, v in own.items()}), None)
        except RuleError:
            same = {}
        if same.get(name) == ability:
            cells |= own
            told.add(name)
        elif ours and ours.features.get(name) == ability:
            told.add(name)
    return cells, told


def _cells(name: str, ability: Ability) -> dict[str, str]:
    effects = ability.model_dump(mode="json").get("do") or [{}]
    if name == ADVANTAGES:
        return {"Advantage On": ability.note.removeprefix(_BEFORE).removesuffix(".")}
    if name == BODY:
        bonuses = {str(e["bonus"]): str(e.get("amount", "")) for e in effects if "bonus" in e}
        signed = {stat: by if by.startswith("-") else f"+{by}" for stat, by in bonuses.items()}
        evasion = signed.pop("evasion", "")
        traits = ", ".join(f"{trait.title()} {by}" for trait, by in signed.items())
        return {"Trait Bonus": traits, "Evasion Bonus": evasion}
    damage = str((effects[0].get("success") or [{}])[0].get("damage", ""))
    return {
        "Attack Name": name,
        "Attack Range": ability.note.removeprefix("Within ").removesuffix("."),
        "Attack Trait": " ".join(re.findall(_TRAIT, str(effects[0].get("attempt")))).title(),
        "Attack Damage": damage.removeprefix("{proficiency}"),
    }
