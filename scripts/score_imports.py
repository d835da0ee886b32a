"""How many of SRD 1.0's features keep their built-in automation when imported, and how many lose it when
one of their numbers is raised by 1: `python -m scripts.score_imports FOLDER`."""

import argparse
import json
import re
from pathlib import Path

from mechanics.core.gear.standard import standard_gear
from mechanics.core.lore.lore import SHELVES, Lore, Sort
from mechanics.core.text import spelling
from mechanics.library.contents import CONTENTS
from mechanics.library.reading import read_file

SORTS = {
    "abilities": Sort.CARD,
    "classes": Sort.CLASS,
    "subclasses": Sort.SUBCLASS,
    "ancestries": Sort.ANCESTRY,
    "communities": Sort.COMMUNITY,
    "items": Sort.ITEM,
    "consumables": Sort.CONSUMABLE,
    "beastforms": Sort.BEASTFORM,
}
FILES = (*SORTS, "environments", "adversaries", "weapons", "armor")


def kept(file, entry):
    """For each feature, whether it runs as the built-in one. Gear that is not built in is left out."""
    kinds = [content for content in CONTENTS if content.name == file.replace("abilities", "cards")]
    [item] = read_file(json.dumps([entry]).encode(), kinds).items
    if isinstance(item, Lore):
        ours = SHELVES[SORTS[file]].get(item.name)
        standard, abilities = ours.abilities() if ours else {}, item.abilities()
        return [abilities.get(name) == standard.get(name) for name in item.wording]
    if file in ("environments", "adversaries"):
        return ["/" in feature.power for feature in item.features]
    if not (ours := standard_gear().get(spelling(item.name))):
        return []
    effects = [feature.model_dump(exclude={"text"}) for feature in ours.features]
    return [feature.model_dump(exclude={"text"}) in effects for feature in item.features]


def mutants(node, fields):
    """Copies that each have one number of a feature's text raised."""
    if isinstance(node, list):
        for n, child in enumerate(node):
            yield from ([*node[:n], mutant, *node[n + 1 :]] for mutant in mutants(child, fields))
    elif isinstance(node, dict):
        for key, child in node.items():
            if isinstance(child, str) and key.endswith(fields):
                for found in re.finditer("[0-9]+", child):
                    yield node | {key: f"{child[: found.start()]}{int(found[0]) + 1}{child[found.end() :]}"}
            else:
                yield from (node | {key: mutant} for mutant in mutants(child, fields))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for file in FILES:
        features, caught = [], []
        for entry in json.loads((folder / f"{file}.json").read_text("utf-8-sig")):
            features += (before := kept(file, entry))
            if before and all(before):
                fields = ("description",) if file in ("items", "consumables") else ("text",)
                caught += [not all(kept(file, mutant)) for mutant in mutants(entry, fields)]
        print(
            f"{file}: {sum(features)} of {len(features)} kept; {sum(caught)} of {len(caught)} changes noticed"
        )
