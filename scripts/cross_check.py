"""Where the built-in entries differ from SRD 1.0's JSON files: `python -m scripts.cross_check FOLDER`."""

import argparse
import json
import re
from pathlib import Path

from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS

DICE = re.compile(r"\b([0-9]*)(d[0-9]+(?:[+-][0-9]+\b)?)")
KIND = re.compile(r" *[-–] *(Passive|Action|Reaction).*")
WORDS = {"note", "manual", "ask", "say", "move", "offer"}  # dice named in these are never rolled


def key(name):
    return " ".join(re.findall(r"[\w+]+", name.casefold().replace("’", "").replace("'", "")))


def numbers(text):
    return [int(number) for number in re.findall(r"[+-]?[0-9]+", text)]


def dice_in(node):
    if isinstance(node, str):
        return {f"{count or 1}{rest}" for count, rest in DICE.findall(node)}
    if isinstance(node, dict):
        node = [child for field, child in node.items() if field not in WORDS]
    return set().union(*map(dice_in, node)) if isinstance(node, list) else set()


def our_facts(entry):
    facts = {"tier": entry.tier, "type": entry.type.value, "Difficulty": entry.difficulty}
    if hasattr(entry, "attack"):
        name, modifier, reach, damage = entry.attack
        facts |= {
            "creatures per HP": entry.horde,
            "thresholds": entry.thresholds,
            "HP": entry.hp,
            "Stress": entry.stress,
            "attack": key(name),
            "attack modifier": str(modifier),
            "range": key(reach.value),
            "damage": damage,
            "Experiences": {key(name): bonus for name, bonus in entry.experiences.items()},
        }
    return facts


def their_facts(block):
    facts = {
        "tier": int(block["tier"]),
        "type": block["type"].split()[0].lower(),
        "Difficulty": next(iter(numbers(block["difficulty"])), None),
    }
    if "attack" in block:
        experiences = re.findall(r"([^,]+?) *\+([0-9]+)", block.get("experience") or "")
        facts |= {
            "creatures per HP": next(iter(numbers(block["type"])), None),
            "thresholds": numbers(block["thresholds"]),
            "HP": int(block["hp"]),
            "Stress": int(block["stress"]),
            "attack": key(block["attack"]),
            "attack modifier": block["atk"].removeprefix("+"),
            "range": key(block["range"]),
            "damage": block["damage"],
            "Experiences": {key(name): int(bonus) for name, bonus in experiences},
        }
    return facts


def differences(entry, block):
    ours, theirs = our_facts(entry), their_facts(block)
    for fact in ours:
        if ours[fact] != theirs[fact]:
            yield f"{fact}: ours {ours[fact]}, theirs {theirs[fact]}"
    named = [(KIND.sub("", feat["name"]), f"{feat['name']} {feat['text']}") for feat in block["feats"]]
    texts = {key(name): text for name, text in named}
    for name, ability in entry.features.items():
        if key(name) not in texts:
            yield f"only we have {name}"
            continue
        rolled = dice_in(ability.model_dump(mode="json", exclude_defaults=True))
        if rolled != (written := dice_in(texts[key(name)])):
            yield f"dice of {name}: ours {sorted(rolled)}, theirs {sorted(written)}"
    known = set(map(key, entry.features))
    yield from (f"only they have {name}" for name, _ in named if key(name) not in known)


def cross_check(shelf, blocks):
    """A name of theirs such as "Volcanic Dragon: Ashen Tyrant" is ours without its first part."""
    entries = {key(entry.name): entry for entry in shelf.all()}
    for block in blocks:
        entry = entries.get(key(block["name"])) or entries.get(key(block["name"].rpartition(":")[2]))
        for difference in differences(entry, block) if entry else ["we have no such entry"]:
            yield f"{block['name']}: {difference}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds adversaries.json and environments.json")
    folder = parser.parse_args().folder
    for noun, shelf in (("adversaries", ADVERSARIES), ("environments", ENVIRONMENTS)):
        if not (file := folder / f"{noun}.json").is_file():
            parser.error(f"there is no {file}")
        blocks = json.loads(file.read_text("utf-8-sig"))
        found = list(cross_check(shelf, blocks))
        print(*found, f"{len(blocks)} {noun} compared: {len(found)} differences", sep="\n")
