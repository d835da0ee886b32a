"""How much of the built-in content runs by itself: `python -m scripts.census`."""

from collections import Counter

from mechanics.core.abilities.effects import Move, Say, within
from mechanics.core.abilities.terms import FREE
from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS
from mechanics.core.lore.lore import SHELVES, Lore


def grade(ability):
    """Words for the table are no mechanical effect, but paying a cost is."""
    if ability.manual:
        return "by hand"
    if ability.improves:
        return "automatic"
    for rule in ability.rules:
        effects = [inner for effect in rule.do for inner in (effect, *within(effect))]
        if rule.cost != FREE or rule.uses or not all(isinstance(effect, Say | Move) for effect in effects):
            return "automatic"
    return "fiction"


def abilities_in(entry):
    return entry.abilities() if isinstance(entry, Lore) else entry.features


def census(shelf):
    return Counter(grade(ability) for entry in shelf.all() for ability in abilities_in(entry).values())


if __name__ == "__main__":
    for noun, shelf in {"adversary": ADVERSARIES, "environment": ENVIRONMENTS, **SHELVES}.items():
        counts = census(shelf)
        mechanical = counts["automatic"] + counts["by hand"]
        print(
            f"{noun}: {len(shelf.names)} entries, {counts.total()} features: "
            f"{counts['fiction']} are only fiction, and of the other {mechanical}, "
            f"{counts['automatic']} need nothing by hand ({counts['automatic'] / (mechanical or 1):.1%})"
        )
