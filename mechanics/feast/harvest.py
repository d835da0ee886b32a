"""Getting ingredients from defeated creatures and from the land."""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import Field

from mechanics.core.characters.character import Character
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import spend_hope
from mechanics.core.dice.source import Dice, choose
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.state.entities import Entity, Key, Model
from mechanics.core.state.world import World
from mechanics.core.text import NAME_LENGTH, find, named
from mechanics.feast.flavors import Flavor, Profile, combined
from mechanics.feast.ingredients import TABLES, Ingredient, known_ingredients, serving
from mechanics.feast.pantry import Pantry, require_room, stock

# Faces of a d12 given to each flavor from Sweet to Weird, by how many ingredients the creature yields.
_FLAVOR_FACES = {1: (4, 3, 2, 1, 1, 1), 2: (3, 3, 2, 2, 1, 1), 3: (1, 1, 2, 3, 3, 2), 4: (1, 1, 1, 3, 3, 3)}


class Cut(Model):
    ingredient: Ingredient
    taken: bool = False
    taker: Key | None = None


class Spoils(Entity, kind="spoils"):
    noun: ClassVar[str] = "harvest"
    personal: ClassVar[tuple[str, ...]] = ("cuts",)
    most: ClassVar[int] = 50
    unique_names: ClassVar[bool] = False
    gone: ClassVar[str] = "That harvest is gone. Spoils keep until the end of the next rest."

    opener: int
    since: int  # a step
    cuts: list[Cut] = Field(max_length=5)
    closed: bool = False

    @property
    def open(self) -> bool:
        return not self.closed and not all(cut.taken for cut in self.cuts)


@dataclass(frozen=True)
class Foraged:
    hope_die: int | None  # None when the GM chose the flavors
    ingredient: Ingredient


def ingredient_count(hit_points: int) -> int:
    return 1 + (hit_points >= 5) + (hit_points >= 8) + (hit_points >= 12)


def inspiration(dice: Dice, animal: bool) -> tuple[str, str]:
    """The quick generator: what kind of ingredient it is, and what is interesting about it."""
    return choose(dice, TABLES.animal if animal else TABLES.plant), choose(dice, TABLES.details)


def harvest(world: World, creature: str, hit_points: int, opener: int, special: Ingredient | None) -> Spoils:
    count = ingredient_count(hit_points)
    table = [flavor for flavor, faces in zip(Flavor, _FLAVOR_FACES[count], strict=True) for _ in range(faces)]
    ingredients = [special] if special else []
    while len(ingredients) < count:
        part, detail = inspiration(world.dice, animal=True)
        flavors = combined({choose(world.dice, table): 1} for _ in range(1 + world.dice.roll(2)))
        name = f"{creature[: NAME_LENGTH - 10]} {part}"
        ingredients.append(Ingredient(id=world.new_id(), name=name, flavors=flavors, detail=detail))
    for finished in world.all(Spoils):
        if not finished.open:
            world.remove(finished)
    cuts = [Cut(ingredient=ingredient) for ingredient in ingredients]
    return world.add(Spoils(name=creature, opener=opener, since=world.step, cuts=cuts))


def _require_special_source(world: World, foe: Adversary) -> None:
    world.limit(foe.yields_special, "Only a Leader or a Solo yields a special ingredient.")


def set_prize(world: World, foe: Adversary, name: str | None) -> None:
    if name:
        _require_special_source(world, foe)
    foe.prize = find(name, known_ingredients(world), "ingredient").name if name else ""


def harvest_adversary(world: World, foe: Adversary, opener: int, special: Ingredient | None) -> Spoils:
    if foe.secret:
        raise RuleError("A harvest is public, and that adversary is a secret. The GM must reveal it first.")
    world.limit(foe.defeated, f"{foe.name} must be defeated before it is harvested.")
    world.limit(foe.edible, f"{foe.name} is not edible.")
    world.limit(not foe.harvested, f"{foe.name} has already been harvested.")
    if special:
        _require_special_source(world, foe)
    elif named(foe.prize, known_ingredients(world)):
        special = serving(world, foe.prize)
    foe.harvested = True
    spoils = harvest(world, foe.name, foe.hp.slots, opener, special)
    if foe.prize and not special:  # an ingredient that nobody defined keeps the flavors just rolled
        spoils.cuts[0].ingredient.name = foe.prize
    return spoils


def untaken(spoils: Spoils, position: int) -> Cut:
    if spoils.closed:
        raise RuleError("The party has left the rest of that harvest behind.")
    cut = spoils.cuts[position]
    if cut.taken:
        raise RuleError(f"{cut.ingredient.name} has already been taken.")
    return cut


def take_cut(world: World, spoils: Spoils, position: int, character: Character) -> Ingredient:
    require_present(character)
    cut = untaken(spoils, position)
    stock(world, character, cut.ingredient.model_copy(deep=True))
    cut.taken, cut.taker = True, character.key
    return cut.ingredient


def change_cut(world: World, spoils: Spoils, position: int, typed: str) -> None:
    """Rename or reflavor a cut from `name: flavors`. A known ingredient needs only its name."""
    cut = untaken(spoils, position)
    name, _, flavors = typed.rpartition(":") if ":" in typed else (typed, "", "")
    if not name.strip():
        raise RuleError("Write each ingredient like “Boar ribs: Salty (1), Savory (2)”.")
    if not flavors.strip() and not named(name, known_ingredients(world)):
        changed = Ingredient(name=name, flavors=cut.ingredient.flavors)
    else:
        changed = serving(world, name, flavors.strip())
    cut.ingredient.name, cut.ingredient.flavors = changed.name, changed.flavors
    if changed.feature or changed.written:
        cut.ingredient.feature, cut.ingredient.written = changed.feature, changed.written


def expiring_spoils(world: World, before: int) -> list[Spoils]:
    return [spoils for spoils in world.all(Spoils) if spoils.open and spoils.since < before]


def clear_spoils(world: World, before: int) -> None:
    for spoils in expiring_spoils(world, before):
        spoils.closed = True


def forage(world: World, character: Character, name: str | None, flavors: Profile | None) -> Foraged:
    require_present(character)
    pantry = world.of(Pantry, character)
    world.limit(not pantry.foraged, f"{character.name} has already foraged, and can again after a rest.")
    require_room(world, character)
    spend_hope(world, character, 1)
    pantry.foraged = True
    die = None
    if flavors is None:
        die = world.dice.roll(12)
        flavors = {list(Flavor)[(die - 1) // 2]: 1}
    detail = ""
    if name is None:
        part, detail = inspiration(world.dice, animal=False)
        name = f"{next(iter(flavors)).title()} {part}"
    ingredient = Ingredient(id=world.new_id(), name=name, flavors=flavors, detail=detail)
    stock(world, character, ingredient)
    return Foraged(die, ingredient)
