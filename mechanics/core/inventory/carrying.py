"""What a character can hold, wear and carry, and what changing it costs."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from mechanics.core.abilities.changes import Shrug
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import open_rest
from mechanics.core.characters.party import require_present
from mechanics.core.characters.perks import grant
from mechanics.core.characters.resources import close_hits, spend_stress
from mechanics.core.characters.sheet import keep_in_bounds
from mechanics.core.errors import RuleError, suggesting
from mechanics.core.fights.adversary import in_danger
from mechanics.core.gear.catalogue import Counted, Gear, look_up, on_offer
from mechanics.core.gear.items import Armor, Kit, Weapon, feature_bonuses
from mechanics.core.gear.standard import is_standard
from mechanics.core.inventory.left_behind import leave_behind, left_by, recall_marks, replaceable
from mechanics.core.lore.library import own_lore, perk_named
from mechanics.core.lore.lore import SHELVES
from mechanics.core.lore.perks import LOOT
from mechanics.core.remedies import Remedy
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import DamageType, Stat
from mechanics.core.text import find, named, take_out

INVENTORY_WEAPONS = 2


class Move(Enum):
    HELD = auto()
    WORN = auto()
    STOWED = auto()
    LEFT = auto()
    KEPT = auto()  # it was equipped already


@dataclass(frozen=True)
class GearMoved(Fact):
    who: str
    item: Gear
    move: Move


@dataclass(frozen=True)
class CountChanged(Fact):
    who: str
    name: str
    by: int
    now: int


@dataclass(frozen=True)
class SwapPriced(Fact):
    danger: bool


class TradeOffer(NamedTuple):
    offered: Armor
    wanted: Armor


def under_pressure(world: World, danger: bool | None) -> bool:
    return in_danger(world) and not open_rest(world) if danger is None else danger


def in_use(kit: Kit) -> list[Gear]:
    return [*kit.wielded, *([kit.armor] if kit.armor else [])]


def belongings(kit: Kit) -> list[Gear | Counted]:
    return [*in_use(kit), *kit.stowed, *kit.thrown, *map(Counted, kit.items)]


def find_own(character: Character, name: str, spare_first: bool = False) -> Gear | Counted:
    things = belongings(character.kit)
    return find(name, reversed(things) if spare_first else things, f"item of {character.name}'s")


def let_go(character: Character, weapon: Weapon) -> None:
    """Empty the hand that holds a weapon. It keeps its own marked slots, and any that no longer fit."""
    kit = character.kit
    if kit.primary is weapon:
        kit.primary = None
    elif kit.secondary is weapon:
        kit.secondary = None
    else:
        return
    own = min(weapon.armor_marked, character.armor_marked)
    weapon.armor_marked = max(own, character.armor_marked - character.stat(Stat.ARMOR_SCORE))
    character.armor_marked -= weapon.armor_marked


def _take_off(character: Character, armor: Armor) -> None:
    """Marked slots go with the armor, apart from those known to be a shield's and any past its own."""
    score, held = character.stat(Stat.ARMOR_SCORE), character.kit.wielded
    character.kit.armor = None
    own = character.armor_marked - sum(weapon.armor_marked for weapon in held)
    armor.marked = max(0, min(own, score - character.stat(Stat.ARMOR_SCORE)))
    character.armor_marked = left = character.armor_marked - armor.marked
    for weapon in held:  # noted, so that they don't pass to the next armor
        slots = sum(bonus.amount for bonus in feature_bonuses(weapon, Stat.ARMOR_SCORE))
        weapon.armor_marked = max(0, min(left, slots))
        left -= weapon.armor_marked


def _release(world: World, character: Character, item: Gear) -> None:
    """Take a piece out of the kit, wherever it is. Two copies can be equal, so this goes by identity."""
    kit = character.kit
    if isinstance(item, Weapon):
        world.limit(
            not item.iconic, f"{item.name} is an Iconic Weapon, and stays in {character.name}'s hands."
        )
        if item.iconic:  # its Upgrades stay with their maker, or a new design would double them
            item.iconic, item.features = False, [f for f in item.features if f.power == "bonded"]
        let_go(character, item)
    elif kit.armor is item:
        _take_off(character, item)
    for place in (kit.stowed, kit.thrown):
        take_out(place, lambda other: other is item)


def _hands(character: Character, weapon: Weapon) -> tuple[Weapon | None, Weapon | None]:
    """What is in a weapon's own hand, and what in the other hand leaves no room for it."""
    kit = character.kit
    same, other = (kit.secondary, kit.primary) if weapon.secondary else (kit.primary, kit.secondary)
    crowded = other and (other.two_handed or weapon.two_handed) and not _ignores_burden(character)
    return same, other if crowded else None


def crowded_out(character: Character, weapon: Weapon) -> bool:
    return _hands(character, weapon)[1] is not None


def _ignores_burden(character: Character) -> bool:
    effects = (effect for held in character.abilities() for rule in held.ability.rules for effect in rule.do)
    return any(isinstance(effect, Shrug) and "burden" in effect.shrugs for effect in effects)


def _allow_another(world: World, character: Character) -> None:
    for held in character.kit.wielded:
        world.limit(
            not held.iconic, f"{character.name} has an Iconic Weapon, {held.name}, and takes no other."
        )


def _allow_new(world: World, character: Character) -> None:
    _allow_another(world, character)
    world.limit(
        not world.one(Settings).tech,
        "In a tech campaign an Iconic Weapon replaces ordinary ones.",
        Remedy.DESIGN_ICONIC,
    )


def _can_wield(character: Character, weapon: Weapon) -> bool:
    magic = weapon.spellcast or (weapon.damage_type is DamageType.MAGIC and not weapon.either_type)
    return not magic or character.spellcast is not None


def _attune(character: Character, item: Gear) -> None:
    if isinstance(item, Weapon) and item.spellcast:
        item.trait = character.spellcast or item.trait


def allow_magic(world: World, character: Character, weapon: Weapon) -> None:
    kind = "tech" if world.one(Settings).tech else "magic"
    world.limit(
        _can_wield(character, weapon),
        f"{weapon.name} is a {kind} weapon, and {character.name} has no Spellcast trait.",
        Remedy.GAIN_SPELLCAST,
    )


def _hold(world: World, character: Character, weapon: Weapon) -> None:
    allow_magic(world, character, weapon)
    _attune(character, weapon)
    if weapon.secondary:
        character.kit.secondary = weapon
    else:
        character.kit.primary = weapon
    character.armor_marked += weapon.armor_marked
    world.report(GearMoved(character.name, weapon, Move.HELD))


def _pack(world: World, character: Character, weapon: Weapon) -> None:
    world.limit(
        len(character.kit.stowed) < INVENTORY_WEAPONS,
        f"{character.name} has no room for {weapon.name}: an inventory holds {INVENTORY_WEAPONS} weapons.",
        Remedy.MAKE_ROOM,
    )
    character.kit.stowed.append(weapon)
    world.report(GearMoved(character.name, weapon, Move.STOWED))


def take_up_iconic(world: World, character: Character, weapon: Weapon) -> None:
    """It needs both hands, and no Spellcast trait."""
    for old in character.kit.wielded:
        if not old.iconic:
            _release(world, character, old)
            _pack(world, character, old)
    character.kit.primary = weapon


def _take(world: World, character: Character, weapon: Weapon) -> None:
    ready = not any(_hands(character, weapon)) and (world.overruled or _can_wield(character, weapon))
    (_hold if ready else _pack)(world, character, weapon)


def _give_up(world: World, character: Character, item: Gear) -> None:
    _release(world, character, item)
    leave_behind(world, character, item)
    world.report(GearMoved(character.name, item, Move.LEFT))


def _require_calm(world: World, danger: bool | None) -> None:
    if under_pressure(world, danger):
        raise RuleError("Armor can't be put on in danger.", Remedy.DECLARE_CALM)


def _wear(world: World, character: Character, armor: Armor, danger: bool | None, new: bool) -> None:
    _require_calm(world, danger)
    if old := character.kit.armor:
        _give_up(world, character, old)
    if new:
        recall_marks(world, character, armor)
    character.kit.armor = armor
    character.armor_marked, armor.marked = character.armor_marked + armor.marked, 0
    close_hits(character)  # new armor can't soften an old hit
    world.report(GearMoved(character.name, armor, Move.WORN))


def receive(
    world: World, character: Character, item: Gear, danger: bool | None = None, new: bool = True
) -> None:
    """A weapon goes to free hands, or else the inventory. Armor replaces what is worn.

    What is not `new` came from an ally, with its own marked slots.
    """
    if isinstance(item, Armor):
        _wear(world, character, item, danger, new)
    else:
        _allow_new(world, character)
        if new:
            recall_marks(world, character, item)
        _take(world, character, item)
    keep_in_bounds(character)


def known_loot(world: World) -> list[Counted]:
    own = (lore.name for sort in LOOT for lore in own_lore(world, sort))
    return [*map(Counted, own), *(Counted(name) for sort in LOOT for name in SHELVES[sort].names)]


def identify(world: World, character: Character, name: str) -> None:
    """A counted item that bears the name of some loot gains its abilities."""
    carried = named(name, map(Counted, character.kit.items))
    if not carried or named(name, (perk for perk in character.perks if perk.sort in LOOT)):
        return
    if perk := next(filter(None, (perk_named(world, sort, name) for sort in LOOT)), None):
        character.kit.items[perk.name] = character.kit.items.pop(carried.name)
        grant(world, character, perk)


def change_count(world: World, character: Character, name: str, by: int) -> None:
    items = character.kit.items
    name = (named(name, map(Counted, items)) or Counted(name)).name
    had = items.get(name, 0)
    if had + by < 0:
        raise RuleError(f"That takes {-by} of {name}, and {character.name} has {had}.")
    if not had:
        name = (named(name, known_loot(world)) or Counted(name)).name
    items[name] = had + by
    if by > 0:
        identify(world, character, name)
    if not had + by:
        del items[name]
    world.report(CountChanged(character.name, name, by, had + by))


def _require_countable(item: Gear | Counted, count: int | None) -> None:
    if (count or 1) > 1 and not isinstance(item, Counted):
        raise RuleError("Weapons and armor go one at a time. Leave out the count.")


def give(
    world: World,
    character: Character,
    name: str,
    tier: int | None = None,
    count: int | None = None,
    danger: bool | None = None,
) -> Gear | Counted:
    """Only a count makes an unknown name a new item, so that a slip gets the nearest names."""
    known = [*on_offer(world), *map(Counted, character.kit.items), *known_loot(world)]
    with suggesting(Remedy.COUNT_NEW_ITEM):
        item = (named(name, known) or Counted(name)) if count else find(name, known, "item")
    if is_standard(item) and ((count or 1) > 1 or named(name, map(Counted, character.kit.items))):
        item = Counted(item.name)  # a table may keep Javelins by number
    _require_countable(item, count)
    if isinstance(item, Counted):
        change_count(world, character, item.name, count or 1)
        return item
    gear = look_up(world, name, tier, character.tier)
    receive(world, character, gear, danger)
    return gear


def equip(
    world: World, character: Character, name: str, tier: int | None = None, danger: bool | None = None
) -> Gear:
    """Equip a character's own copy, or failing that a new one from the catalogue."""
    kit = character.kit
    own = [item for item in belongings(kit) if isinstance(item, Counted) or tier in (None, item.tier)]
    item = named(name, own)
    if item is None:
        renamed = named(name, (old for old in left_by(world, character)[::-1] if not replaceable(world, old)))
        item = renamed.model_copy(deep=True) if renamed else None
    if item is None:
        item = find(name, [*belongings(kit), *on_offer(world)], "weapon or armor")
        item = item if isinstance(item, Counted) else look_up(world, name, tier, character.tier)
    if isinstance(item, Counted):
        raise RuleError(f"{item.name} is not a weapon or armor, so it needs no equipping.")
    if any(item is held for held in kit.equipped):
        _attune(character, item)
        world.report(GearMoved(character.name, item, Move.KEPT))
    elif isinstance(item, Armor):
        receive(world, character, item, danger)
    else:
        if all(item is not spare for spare in own):
            _allow_new(world, character)
            recall_marks(world, character, item)
        _swap_to(world, character, item, under_pressure(world, danger))
    return item


def _swap_to(world: World, character: Character, weapon: Weapon, danger: bool) -> None:
    kit = character.kit
    _allow_another(world, character)
    same, other = _hands(character, weapon)
    if other and weapon.secondary:
        world.limit(
            False,
            f"{character.name} has too few hands for both {other.name} and {weapon.name}.",
            Remedy.STOW_FIRST,
        )
        other = None
    picked_up = any(weapon is lying for lying in kit.thrown) and not (same or other)
    for place in (kit.stowed, kit.thrown):
        take_out(place, lambda spare: spare is weapon)
    for old in filter(None, (same, other)):
        _release(world, character, old)
        _pack(world, character, old)
    _hold(world, character, weapon)
    keep_in_bounds(character)
    if not picked_up:
        if danger:
            spend_stress(world, character)
        world.report(SwapPriced(danger))


def stow(world: World, character: Character, name: str) -> Weapon:
    item = find_own(character, name)
    if isinstance(item, Armor):
        raise RuleError("An inventory holds no spare armor.", Remedy.PART_WITH_ARMOR)
    if isinstance(item, Counted) or item not in character.kit.wielded:
        raise RuleError(f"{item.name} is not in {character.name}'s hands.")
    _release(world, character, item)
    _pack(world, character, item)
    keep_in_bounds(character)
    return item


def drop(world: World, character: Character, name: str, count: int | None = None) -> Gear | Counted:
    item = find_own(character, name, spare_first=True)
    _require_countable(item, count)
    if isinstance(item, Counted):
        change_count(world, character, item.name, -(count or character.kit.items[item.name]))
    else:
        _give_up(world, character, item)
        keep_in_bounds(character)
    return item


def hand(
    world: World,
    giver: Character,
    taker: Character,
    name: str,
    count: int | None = None,
    danger: bool | None = None,
) -> Gear | Counted | TradeOffer:
    """Nobody carries spare armor, so armor for someone who wears some only offers a trade."""
    if giver is taker:
        raise RuleError("Pick another character to hand it to.")
    require_present(taker)
    item = find_own(giver, name, spare_first=True)
    _require_countable(item, count)
    if isinstance(item, Counted):
        count = count or giver.kit.items[item.name]
        change_count(world, giver, item.name, -count)
        change_count(world, taker, item.name, count)
        return item
    if any(item is lying for lying in giver.kit.thrown):
        raise RuleError(f"{item.name} was thrown.", Remedy.RETRIEVE_FIRST)
    if isinstance(item, Armor) and taker.kit.armor and not world.overruled:
        _require_calm(world, danger)
        return TradeOffer(item, taker.kit.armor)
    _release(world, giver, item)
    keep_in_bounds(giver)
    receive(world, taker, item, danger, new=False)
    return item


def trade_armor(world: World, one: Character, other: Character, danger: bool | None) -> None:
    """Each puts on what the other wore, marked slots and all."""
    first, second = one.kit.armor, other.kit.armor
    assert first and second
    for character, armor in ((one, first), (other, second)):
        require_present(character)
        _release(world, character, armor)
    receive(world, one, second, danger, new=False)
    receive(world, other, first, danger, new=False)


def retrieve(world: World, character: Character, name: str | None = None) -> Weapon:
    thrown = character.kit.thrown
    if not thrown:
        raise RuleError(f"{character.name} has no thrown weapon to retrieve.")
    weapon = find(name, thrown, "thrown weapon") if name else thrown[-1]
    _release(world, character, weapon)
    _allow_another(world, character)
    _take(world, character, weapon)
    keep_in_bounds(character)
    return weapon
