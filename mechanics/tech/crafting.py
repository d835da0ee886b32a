"""Crafting from Parts, and breaking an Upgrade back into them (SRD p. 196)."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, spend_move
from mechanics.core.characters.party import require_present
from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import Counted
from mechanics.core.inventory.carrying import change_count
from mechanics.core.state.world import World
from mechanics.core.text import counted, find_several, fold, listed, named, take_out
from mechanics.tech.blueprints import Blueprint
from mechanics.tech.iconic import Upgrade, Workshop, find_upgrade, require_downtime, uninstall
from mechanics.tech.remedies import Remedy
from mechanics.tech.scrap import add_parts, lacking, remove_parts
from mechanics.tech.stash import Parts, Stash


@dataclass(frozen=True)
class Shortfall:
    prerequisites: list[str]
    parts: Parts
    relics: int  # of any kind

    def __bool__(self) -> bool:
        return bool(self.prerequisites or self.parts.pieces or self.parts.relics or self.relics)


def _unmet(world: World, character: Character, blueprint: Blueprint) -> list[str]:
    unmet = []
    if character.tier < blueprint.tier:
        unmet.append(f"tier {blueprint.tier}")
    if blueprint.requires and not named(blueprint.requires, world.of(Workshop, character).upgrades):
        unmet.append(blueprint.requires)
    if blueprint.trait and character.stat(blueprint.trait) < blueprint.at_least:
        unmet.append(f"{blueprint.trait.title()} {blueprint.at_least:+}")
    return unmet


def _as_held(held: Parts, relics: dict[str, int]) -> Counter[str]:
    """Relics spelled as their holder spells them, so that the same ones come back."""
    spellings = {fold(name): name for name in held.relics}
    return Counter({spellings.get(fold(name), name): count for name, count in relics.items()})


def _free_relics(held: Parts, blueprint: Blueprint) -> Counter[str]:
    return Counter(held.relics) - _as_held(held, blueprint.cost.relics)


def shortfall(world: World, character: Character, blueprint: Blueprint) -> Shortfall:
    held = world.of(Stash, character).parts
    relics = max(0, blueprint.relics - _free_relics(held, blueprint).total())
    return Shortfall(_unmet(world, character, blueprint), lacking(held, blueprint.cost), relics)


def _choose_relics(
    character: Character, held: Parts, blueprint: Blueprint, typed: str | None
) -> Counter[str]:
    free, wanted = _free_relics(held, blueprint), counted(blueprint.relics, "Relic")
    if not blueprint.relics:
        if typed:
            raise RuleError(f"{blueprint.name} has no Relic to choose. Leave out “relics”.")
        return Counter()
    if free.total() < blueprint.relics:
        raise RuleError(
            f"{blueprint.name} takes {wanted} of any kind, and {character.name} has {free.total()} to spare."
        )
    if typed:
        chosen = Counter(relic.name for relic in find_several(typed, map(Counted, free), "Relic to spare"))
        if chosen.total() != blueprint.relics:
            raise RuleError(f"{blueprint.name} takes {wanted}. Name each, with commas between.")
        return chosen
    if len(free) > 1 and free.total() > blueprint.relics:
        raise RuleError(f"{blueprint.name} takes {wanted}.", Remedy.CHOOSE_RELICS)
    return Counter(list(islice(free.elements(), blueprint.relics)))


def craft(world: World, character: Character, blueprint: Blueprint, relics: str | None = None) -> None:
    require_present(character)
    require_downtime(world, "craft")
    stash = world.of(Stash, character)

    unmet = _unmet(world, character, blueprint)
    world.limit(not unmet, f"To craft {blueprint.name}, {character.name} needs {listed(unmet)}.")
    spent = _as_held(stash.parts, blueprint.cost.relics) + _choose_relics(
        character, stash.parts, blueprint, relics
    )
    paid = Parts(pieces=dict(blueprint.cost.pieces), relics=dict(spent))
    spend_move(world, character, Move.CRAFT, blueprint.name)
    remove_parts(world, character, paid)
    if blueprint.feature:
        upgrade = Upgrade(feature=blueprint.feature.model_copy(deep=True), paid=paid)
        world.of(Workshop, character).upgrades.append(upgrade)
    else:
        change_count(world, character, blueprint.name, 1)


def dismantle(world: World, character: Character, name: str) -> Upgrade:
    """Of several copies, the oldest spare one goes."""
    workshop = world.of(Workshop, character)
    upgrade = find_upgrade(character, name, workshop.spare + workshop.installed)
    if upgrade.installed:
        uninstall(world, character, name)
    take_out(workshop.upgrades, lambda other: other is upgrade)
    add_parts(world, character, upgrade.paid)
    return upgrade
