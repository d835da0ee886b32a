"""How much of a bestiary's prose is read: `python -m scripts.score_reader PATH [--show]`.

PATH is a JSON list of stat blocks, each with a `name`, and `feats` that have a `name` and `text`.
"""

import argparse
import json
import re
import time
from pathlib import Path

from bot.ui.abilities import describe
from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.changes import Toll
from mechanics.core.abilities.effects import Perhaps, within
from mechanics.core.abilities.prose.features import Reading, read_feature
from mechanics.core.fights.standard import ADVERSARIES
from mechanics.core.text import fold

Costs = set[tuple[str, str]]

# Deliberately crude, and sharing nothing with the reader: any order to pay that no "must" governs.
PAYMENT = re.compile(
    r"(?<!must )(?<!must also )(?<!to )(?<!or )\b(?:spend|mark) (a|an|\d+|a number of)?"
    r" ?(fear|stress|hp)\b(?! as usual)"
)


def searched(text: str) -> Costs:
    """The first payment that is for something."""
    for sentence in re.split(r"[.;]", text.lower().replace("*", "").replace("you must", "you")):
        for found in PAYMENT.finditer(sentence):
            rest = sentence[found.end() :]
            if not sentence[: found.start()].strip() or found[2] == "fear" or re.match(" (to|before) ", rest):
                size = "varies" if found[1] == "a number of" or rest.startswith(" per ") else found[1] or "1"
                return {(found[2], "1" if size in ("a", "an") else size)}
    return set()


def charged(ability: Ability) -> Costs:
    effects = [inner for rule in ability.rules for effect in rule.do for inner in (effect, *within(effect))]
    costs = [rule.cost for rule in ability.rules] + [e.cost for e in effects if isinstance(e, Perhaps)]
    paid = {(what, getattr(cost, what)) for cost in costs for what in ("fear", "stress", "hp")}
    paid |= {("fear", effect.toll) for effect in effects if isinstance(effect, Toll)}
    return {(what, size if size.isdigit() else "varies") for what, size in paid if size != "0"}


def built_in(owner: str, name: str) -> Costs | None:
    features = entry.features if (entry := ADVERSARIES.get(owner)) else {}
    title = fold(name.rsplit(" - ", 1)[0])
    return next((charged(ability) for known, ability in features.items() if fold(known) == title), None)


def compare(judge: str, rows: list[tuple[str, Costs, Costs]]) -> None:
    priced = [wanted == read for _, wanted, read in rows if wanted]
    invented = sum(bool(read) for _, wanted, read in rows if not wanted)
    print(
        f"Costs, by {judge}: {sum(priced)} of {len(priced)} read ({sum(priced) / max(len(priced), 1):.1%}), "
        f"and {invented} read among the {len(rows) - len(priced)} features where it has none"
    )
    for label, wanted, read in rows:
        if wanted != read:
            print(f"  {label}: expected {sorted(wanted)}, read {sorted(read)}")


def show(label: str, text: str, reading: Reading) -> None:
    print(f"{'WHOLE' if reading.whole else 'PART'} {label}\n  {text}\n  => {describe(reading.ability)}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--show", action="store_true", help="print each text beside what was read")
    options = parser.parse_args()
    blocks = json.loads(options.path.read_text("utf-8-sig"))
    features = [
        (feat["name"], feat["text"], block["name"]) for block in blocks for feat in block.get("feats", [])
    ]
    started = time.process_time()
    readings = [read_feature(*feature) for feature in features]
    seconds = time.process_time() - started

    by_search, by_data = [], []
    for (name, text, owner), reading in zip(features, readings, strict=True):
        label, read = f"{owner}, {name}", charged(reading.ability)
        if options.show:
            show(label, text, reading)
        by_search.append((label, searched(text), read))
        if (known := built_in(owner, name)) is not None:
            by_data.append((label, known, read))
    compare("a plain search", by_search)
    compare("the built-in data", by_data)

    whole = [reading.ability for reading in readings if reading.whole]
    count = max(len(features), 1)
    print(
        f"Whole: {len(whole)} of {len(features)} ({len(whole) / count:.1%}), of which "
        f"{sum(bool(ability.like) for ability in whole)} are stock and "
        f"{sum(not any(rule.do for rule in ability.rules) for ability in whole)} are only fiction or a cost"
    )
    print(f"{seconds / count * 1000:.2f} ms a feature, including the compiling of patterns")


if __name__ == "__main__":
    main()
