"""Crafting from Parts, and breaking what was made back into them (SRD p. 196)."""

from collections import Counter
from dataclasses import dataclass
from itertools import islice

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, require_move_free, spend_move
from mechanics.core.characters.party import require_present
from mechanics.core.errors import RuleError
from mechanics.core.gear.catalogue import Counted
from mechanics.core.inventory.carrying import change_count
from mechanics.core.state.world import World
from mechanics.core.text import Named, counted, find, find_several, fold, listed, named, take_out
from mechanics.tech.blueprints import Blueprint
from mechanics.tech.iconic import (
    MOST_MADE,
    MadeItem,
    Upgrade,
    Workshop,
    require_downtime,
    uninstall,
)
from mechanics.tech.remedies import Remedy
from mechanics.tech.scrap import add_parts, lacking, remove_parts
from mechanics.tech.stash import Parts, Stash


@dataclass(frozen=True)
class Shortfall:
    prerequisites: list[str]
    parts: Parts
    relics: int  # of any kind

    @property
    def size(self) -> tuple[int, int]:
        return len(self.prerequisites), sum(self.parts.pieces.values()) + len(self.parts.relics) + self.relics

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
    spend_move(world, character, Move.CRAFT, blueprint.name)
    paid = remove_parts(world, character, Parts(pieces=dict(blueprint.cost.pieces), relics=dict(spent)))
    workshop = world.of(Workshop, character)
    if blueprint.feature:
        workshop.upgrades.append(Upgrade(feature=blueprint.feature.model_copy(deep=True), paid=paid))
    else:
        _forget_used_up(world, workshop)
        workshop.items = [*workshop.items, MadeItem(name=blueprint.name, paid=paid)][-MOST_MADE:]
        change_count(world, character, blueprint.name, 1)


def obstacle(world: World, character: Character) -> str:
    """Why a character can craft nothing now, whatever they hold."""
    try:
        require_present(character)
        require_downtime(world, "craft")
        require_move_free(world, character)
    except RuleError as refusal:
        return str(refusal)
    return ""


def relic_choice(world: World, character: Character, blueprint: Blueprint) -> list[str]:
    """The Relics to choose from, or none if there is no choice to make."""
    free = _free_relics(world.of(Stash, character).parts, blueprint)
    return list(free.elements()) if len(free) > 1 and free.total() > blueprint.relics > 0 else []


def _forget_used_up(world: World, workshop: Workshop) -> None:
    about: Counter[str] = Counter()
    for holder in world.all(Character):
        about.update({fold(name): count for name, count in holder.kit.items.items()})
    kept = []
    for made in reversed(workshop.items):
        about[fold(made.name)] -= 1
        kept += [made] * (about[fold(made.name)] >= 0)
    workshop.items = kept[::-1]


def breakable(world: World, character: Character) -> list[Upgrade | Counted]:
    """A character's Upgrades, spares first, and the items they carry that can be crafted."""
    workshop = world.of(Workshop, character)
    kinds: list[Named] = [
        *(made for shop in world.all(Workshop) for made in shop.items),
        *_item_blueprints(world),
    ]
    craftable = {fold(kind.name) for kind in kinds}
    items = [Counted(name) for name in character.kit.items if fold(name) in craftable]
    return [*workshop.spare, *workshop.installed, *items]


def _item_blueprints(world: World) -> list[Blueprint]:
    return [blueprint for blueprint in world.all(Blueprint) if not blueprint.feature]


def _cost_of(world: World, character: Character, name: str) -> Parts:
    """What the newest such item cost, whoever made it. That craft can't be claimed again."""
    for workshop in (world.of(Workshop, character), *world.all(Workshop)):
        if made := named(name, reversed(workshop.items)):
            workshop.items.remove(made)
            return made.paid
    world.limit(False, f"There is no record of that {name} being crafted, so it gives back no Parts.")
    return find(name, _item_blueprints(world), "blueprint").cost


def dismantle(world: World, character: Character, name: str) -> Upgrade | Counted:
    """Of several copies of an Upgrade, the oldest spare one goes."""
    made = find(name, breakable(world, character), f"Upgrade or crafted item of {character.name}'s")
    if isinstance(made, Counted):
        paid = _cost_of(world, character, made.name)
        change_count(world, character, made.name, -1)
    else:
        if made.installed:
            uninstall(world, character, name)
        take_out(world.of(Workshop, character).upgrades, lambda other: other is made)
        paid = made.paid
    add_parts(world, character, paid)
    return made
