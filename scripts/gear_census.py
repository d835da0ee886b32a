"""How many of the built-in gear's features run by themselves: `python -m scripts.gear_census`."""

from collections import Counter

from mechanics.core.abilities.ability import stock
from mechanics.core.gear.catalogue import frame_gear
from mechanics.core.gear.items import Feature
from mechanics.core.gear.standard import standard_gear
from scripts.census import grade


def grade_feature(feature: Feature) -> str:
    """Modifiers and a second way to attack need no ability."""
    graded: str = grade(stock()[feature.power]) if feature.power else "fiction"
    return "automatic" if graded == "fiction" and (feature.modifiers or feature.alternate) else graded


def gear_census() -> Counter[str]:
    """A feature counts once, whatever its numbers. Two of one name that do different things are two."""
    items = [*frame_gear(), *standard_gear().values()]
    distinct = {(feature.name, feature.power): feature for item in items for feature in item.features}
    return Counter(map(grade_feature, distinct.values()))


if __name__ == "__main__":
    counts = gear_census()
    mechanical = counts["automatic"] + counts["by hand"]
    print(
        f"gear: {len(frame_gear()) + len(standard_gear())} entries, {counts.total()} features: "
        f"{counts['fiction']} are only fiction, and of the other {mechanical}, "
        f"{counts['automatic']} need nothing by hand ({counts['automatic'] / mechanical:.1%})"
    )
