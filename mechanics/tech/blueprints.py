"""What can be crafted: our own Upgrades, and the Upgrades and items that a GM adds."""

from typing import ClassVar

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.gear.features import FEATURES, feature_named
from mechanics.core.gear.items import Feature
from mechanics.core.state.entities import Entity, Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.stats import Modifier, Tier, Trait
from mechanics.core.text import Name, Text, find, fold, listed, named, namesake, spelling
from mechanics.tech.remedies import Remedy
from mechanics.tech.stash import Count, Parts, Piece

_NO_USE = ("paired", "quick shot", "bonded")  # a secondary weapon's, or there already


class Prerequisites(Model):
    tier: Tier = 1
    requires: Name = ""  # an Upgrade that the crafter owns
    trait: Trait | None = None
    at_least: Modifier = 1


class Blueprint(Entity, Prerequisites, kind="blueprint"):
    most: ClassVar[int] = 200

    feature: Feature | None = None  # None for an item, which is kept by count
    text: Text = ""
    cost: Parts = Parts()
    relics: int = Field(0, ge=0, le=10)  # of any kind, on top of any that the cost names


def _read_feature(typed: str) -> Feature:
    name, _, text = map(str.strip, typed.partition(":"))
    if not name:
        raise RuleError("Put a feature's name before its colon, like “Lucky: +1 to attack rolls”.")
    if text or named(name, FEATURES):
        return feature_named(name, text)
    # Protective is only its modifiers, so reading plain ones as its text gives them our usual wording.
    plain = feature_named("Protective", name)
    if plain.only_text:
        raise RuleError(
            f"“{name[:100]}” is not a known feature or modifier, like Reliable or +2 to damage rolls. "
            "For one that the table applies, write “Name: what it does”."
        )
    return plain


def upgrade_feature(name: str, typed: str) -> Feature:
    """Read features and plain modifiers, with bars between them, as the one feature that an Upgrade is."""
    parts = [_read_feature(part) for part in typed.split("|") if part.strip()]
    if not parts:
        raise RuleError("Say what the Upgrade does in “features”, like Reliable or +2 to damage rolls.")
    special = [part for part in parts if part.power or part.alternate]
    if len(special) > 1:
        raise RuleError(f"Make {listed(part.name for part in special)} separate Upgrades.")
    if special and special[0].power in _NO_USE:
        raise RuleError(f"{special[0].name} would add nothing to an Iconic Weapon. Pick another feature.")
    main = special[0] if special else parts[0]
    stats = dict.fromkeys(stat for part in parts for stat in part.modifiers)
    return Feature(
        name=name,
        text=" ".join(part.text for part in parts),
        modifiers={stat: sum(part.modifiers.get(stat, 0) for part in parts) for stat in stats},
        power=main.power or ("on hit" if any(part.only_text for part in parts) else None),
        amount=main.amount,
        alternate=main.alternate,
    )


class _Row(Prerequisites):
    name: Name
    features: str
    cost: dict[Piece, Count]
    relics: int = 0


class _Table(Model):
    upgrades: list[_Row]


BUILT_IN = [
    Blueprint(
        feature=upgrade_feature(row.name, row.features),
        cost=Parts(pieces=row.cost),
        **row.model_dump(exclude={"features", "cost"}),
    )
    for row in load_table("upgrades", _Table).upgrades
]


def blueprints(world: World) -> list[Blueprint]:
    """By tier. A campaign's own takes the place of a built-in one of the same name."""
    by_name = {spelling(blueprint.name): blueprint for blueprint in (*BUILT_IN, *world.all(Blueprint))}
    return sorted(by_name.values(), key=lambda blueprint: blueprint.tier)


def find_blueprint(world: World, name: str) -> Blueprint:
    return find(name, blueprints(world), "blueprint")


def define_blueprint(world: World, blueprint: Blueprint) -> bool:
    """Add a blueprint, or update the campaign's own of that name in place. True if it is new."""
    if blueprint.requires:
        upgrades = [other for other in blueprints(world) if other.feature]
        blueprint.requires = find(blueprint.requires, upgrades, "Upgrade").name
        _refuse_loop(blueprint, upgrades)
    if not blueprint.feature:
        _refuse_if_needed(world, blueprint.name)
    if old := world.namesake(Blueprint, blueprint.name):
        world.put(blueprint, old.key.id)
        return False
    world.add(blueprint)
    return namesake(blueprint.name, BUILT_IN) is None


def forget_blueprint(world: World, name: str) -> Blueprint:
    built_in = named(name, BUILT_IN)
    if built_in and not named(name, world.all(Blueprint)):
        raise RuleError(f"{built_in.name} is built in.", Remedy.REDEFINE)
    blueprint = find(name, world.all(Blueprint), "blueprint of this campaign's own")
    world.remove(blueprint)
    if built_in:
        _refuse_loop(built_in, blueprints(world))
    else:
        _refuse_if_needed(world, blueprint.name)
    return blueprint


def _refuse_loop(blueprint: Blueprint, others: list[Blueprint]) -> None:
    step: Blueprint | None = blueprint
    while step and step.requires:
        if fold(step.requires) == fold(blueprint.name):
            raise RuleError(
                f"{blueprint.name} would need itself to be crafted. Change what {step.name} requires."
            )
        step = named(step.requires, others)


def _refuse_if_needed(world: World, name: str) -> None:
    if other := next((other for other in blueprints(world) if fold(other.requires) == fold(name)), None):
        raise RuleError(f"{other.name} requires the Upgrade {other.requires}. Change or forget that first.")
