"""How much of a list of cards or loot is read: `python -m scripts.score_own_reader PATH [--show]`.

PATH is a JSON list whose entries have a `name`, and a `text` or a `description`. A file whose name holds
"consumable" is read as consumables.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from bot.ui.abilities import describe
from mechanics.core.abilities.prose.own import read_own
from mechanics.core.abilities.terms import FREE
from mechanics.core.lore.wording import divided


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--show", action="store_true", help="print each reading under its text")
    options = parser.parse_args()
    tally = Counter(dict.fromkeys(["whole", "priced", "text"], 0))
    for entry in json.loads(options.path.read_text(encoding="utf-8-sig")):
        for name, text in divided(entry.get("text") or entry["description"]):
            reading = read_own(text, spent="consumable" in options.path.name)
            ability = reading.ability
            result = (
                "whole" if reading.whole else "priced" if ability.uses or ability.cost != FREE else "text"
            )
            tally[result] += 1
            if options.show:
                told = describe(
                    ability if reading.whole else ability.model_copy(update={"note": ""}), me="you"
                )
                print(f"{result}\t{name or entry['name']}\t{' '.join(text.split())}\t{told}")
    print(", ".join(f"{count} {result}" for result, count in tally.items()), f"of {tally.total()}")


if __name__ == "__main__":
    main()
