"""How much of the built-in content runs by itself: `python -m scripts.census`."""

from collections import Counter

from mechanics.core.abilities.effects import Move, Say, within
from mechanics.core.abilities.terms import FREE
from mechanics.core.fights.standard import ADVERSARIES, ENVIRONMENTS


def grade(ability):
    """Words for the table are no mechanical effect, but paying a cost is."""
    if ability.manual:
        return "by hand"
    for rule in ability.rules:
        effects = [inner for effect in rule.do for inner in (effect, *within(effect))]
        if rule.cost != FREE or not all(isinstance(effect, Say | Move) for effect in effects):
            return "automatic"
    return "fiction"


def census(shelf):
    return Counter(grade(ability) for entry in shelf.all() for ability in entry.features.values())


if __name__ == "__main__":
    for noun, shelf in (("adversaries", ADVERSARIES), ("environments", ENVIRONMENTS)):
        counts = census(shelf)
        mechanical = counts["automatic"] + counts["by hand"]
        print(
            f"{len(shelf.names)} {noun}, {counts.total()} features: {counts['fiction']} are only fiction, "
            f"and of the other {mechanical}, {counts['automatic']} need nothing by hand "
            f"({counts['automatic'] / mechanical:.1%})"
        )
