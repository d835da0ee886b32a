"""Environments from a table's files."""

import re

from mechanics.core.abilities.ability import Ability
from mechanics.core.fights.environment import CustomEnvironment
from mechanics.core.fights.features import LONGEST_FEATURE, AdversaryFeature
from mechanics.core.fights.standard import ENVIRONMENTS, EnvironmentType
from mechanics.core.text import fold
from mechanics.library.equipment import name_of, prose, tiered, titled
from mechanics.library.formatting import unformatted
from mechanics.library.namesakes import built_in, stat_block_features, stat_block_remark, written_features
from mechanics.library.records import Content, Record, each_once, feature_cells, store_all

_FOLLOWS = "Special"  # the Difficulty is that of the hardest adversary
_NEEDS_A_BODY = re.compile(
    r'"(?:attack|like|leave)":|"damage":"[a-z ]*standard|"cost":\{[^}]*"(?:stress|hp)"'
)


def _fits_a_place(ability: Ability) -> bool:
    """Prose is read as an adversary's, but a place has no attack, HP or Stress."""
    return not _NEEDS_A_BODY.search(ability.model_dump_json())


def _features(record: Record, name: str) -> list[AdversaryFeature]:
    written = written_features(record)
    features = stat_block_features(record, written, name, built_in(ENVIRONMENTS, name))
    for (column, _, _), feature in zip(written, features, strict=True):
        if feature.own and not _fits_a_place(feature.own):
            feature.own = None
        stem = column.removeprefix("Feat").removesuffix("Text")
        asked = unformatted(record.text(f"Feat {stem} Question", f"Feature {stem} Question"))
        if asked not in feature.text:
            if len(feature.text) + len(asked) + 2 > LONGEST_FEATURE:
                record.refuse(column, f"With its question it is over {LONGEST_FEATURE} characters long.")
            feature.text = f"{feature.text}\n\n{asked}".strip()
    return features


def _environment(record: Record) -> CustomEnvironment:
    name = titled(name_of(record))
    ours = built_in(ENVIRONMENTS, name)
    follows = fold(record.required("Difficulty")).startswith(fold(_FOLLOWS))
    return CustomEnvironment(
        name=ours.name if ours else name,
        tier=record.between(1, 4, "Tier", default=1),
        type=record.choice(list(EnvironmentType), "Type") if record.text("Type") else None,
        about=prose(record, "Description"),
        motives=prose(record, "Impulses"),
        difficulty=None if follows else record.between(0, 99, "Difficulty"),
        adversaries=prose(record, "Potential Adversaries", "Adversaries"),
        features=_features(record, name),
    )


def _identity(place: CustomEnvironment) -> str:
    return fold(place.name)


def _rows(place: CustomEnvironment) -> list[dict[str, str]]:
    row = {
        "Name": place.name,
        "Tier": str(place.tier),
        "Type": place.type.title() if place.type else "",
        "Description": place.about,
        "Impulses": place.motives,
        "Difficulty": _FOLLOWS if place.difficulty is None else str(place.difficulty),
        "Potential Adversaries": place.adversaries,
    }
    return [row | feature_cells([(feature.name, feature.text) for feature in place.features])]


_FLATS = CustomEnvironment(
    name="Tidal Flats",
    type=EnvironmentType.TRAVERSAL,
    about="Miles of shining mud, with the sea on its way back.",
    motives="Mislead, mire, flood",
    difficulty=12,
    adversaries="Bog Heron, Giant Rat",
    features=[
        AdversaryFeature(
            name="Sinkhole - Action",
            text="Spend a Fear to choose a target. They must succeed on an Agility Reaction Roll "
            "or mark a Stress.",
        )
    ],
)

ENVIRONMENT_CONTENT = Content[CustomEnvironment](
    name="environments",
    nouns=("environment", "environments"),
    signature=(("Name", "Difficulty", "Impulses"), ("Name", "Difficulty", "Potential Adversaries")),
    parse=lambda records: each_once(tiered(records), _environment, _identity),
    store=lambda world, places: store_all(world, CustomEnvironment, places, _identity),
    held=lambda world: world.all(CustomEnvironment),
    label=lambda place: place.name,
    remove=lambda world, place: world.remove(place),
    rows=_rows,
    template=_rows(_FLATS),
    remark=lambda places: stat_block_remark(
        [(place.name, place.name in ENVIRONMENTS.names, place.features) for place in places]
    ),
)
