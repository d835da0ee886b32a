"""Importing again. The file says who a character is, and the campaign what has happened to them."""

from mechanics.core.abilities.effects import Hone
from mechanics.core.abilities.terms import Per
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import growth_of
from mechanics.core.characters.money import sum_words
from mechanics.core.characters.perks import fit_slots
from mechanics.core.creatures.clauses import clauses_in
from mechanics.core.gear.catalogue import Counted
from mechanics.core.gear.items import Kit, Weapon
from mechanics.core.inventory.left_behind import leave_behind, replaceable
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import LOOT, Perk, held_by
from mechanics.core.state.world import World
from mechanics.core.stats import Until
from mechanics.core.text import fold, listed, named, take_out
from mechanics.library.characters.packing import MOST_STOWED, add_count
from mechanics.library.characters.parcel import Parcel
from mechanics.play.growth.adopting import Adoption
from mechanics.play.growth.ascent import Ascent
from mechanics.play.growth.learning import give_up

_FROM_THE_FILE = (
    "class_name", "level", "traits", "spellcast", "adjustments", "base_evasion", "experiences", "gains",
    "hp", "stress", "hope_slots", "granted",
)  # fmt: skip
_OF_THE_CAMPAIGN = (*LOOT, Sort.BEASTFORM, Sort.TRANSFORMATION)


def update(world: World, character: Character, parcel: Parcel) -> None:
    before, new = character.model_copy(deep=True), parcel.character
    _perks(world, character, parcel)
    _gear(world, character, parcel)
    if parcel.has_inventory:
        _inventory(world, character, parcel)
    _keep_honing(world, character, parcel)
    for field in _FROM_THE_FILE:
        setattr(character, field, getattr(new, field))
    # What the file's numbers owe to a once-only gift comes with them.
    if gifts := new.usage.spent.get(Per.EVER):
        character.usage.spent.setdefault(Per.EVER, {}).update(gifts)
    lasting = (held for held in new.conditions if held.until is Until.LIFTED and held.imposer)
    character.conditions += [held for held in lasting if not named(held.name, character.conditions)]
    fit_slots(character)
    # A shorter track must not fell them.
    character.hp.marked = min(before.hp.marked, character.hp.slots - bool(before.hp.free))
    character.stress.marked = min(before.stress.marked, character.stress.slots)
    character.scars = min(max(before.scars, new.scars), character.hope_slots)
    character.hope, character.armor_marked = before.hope, before.armor_marked
    drafts = (world.get(cls, f"{cls.kind}:{character.key.id}") for cls in (Ascent, Adoption))
    world.remove(*filter(None, drafts))


def _perks(world: World, character: Character, parcel: Parcel) -> None:
    new = [perk for perk in parcel.character.perks if perk.sort not in _OF_THE_CAMPAIGN]
    names = {(perk.sort, fold(perk.name)) for perk in new}
    # Other tools keep no stances, and little of a companion's training.
    taught = {perk.lore.learns for perk in new if not parcel.played}
    kept: list[Perk] = []
    for perk in list(character.perks):
        if (perk.sort, fold(perk.name)) in names:
            continue
        if perk.sort in _OF_THE_CAMPAIGN or perk.sort.value in taught:
            kept.append(perk)
        else:
            give_up(world, character, perk)
    for perk in new:  # a name alone must not replace a copy that has its abilities
        old = named(perk.name, character.perks_of(perk.sort))
        if old and old.own and not perk.lore.abilities():
            perk.own = old.own
    character.perks = new + kept


def _keep_honing(world: World, character: Character, parcel: Parcel) -> None:
    """An ability that raised an Experience here stays used, so its bonus stays too."""
    new = parcel.character
    used = character.usage.spent.get(Per.EVER, {}).keys() - new.usage.spent.get(Per.EVER, {}).keys()
    givers = held_by(character.perks, character.tier)
    honing = {
        c.held.name for c in clauses_in(character, givers) if any(isinstance(e, Hone) for e in c.rule.do)
    }
    if not honing & {id.rpartition("#")[0] for id in used}:
        return
    for experience in new.experiences:
        if old := named(experience.name, character.experiences):
            then, now = (
                sum(record.honed.count(held.name) for record in growth.levels)
                for held, growth in ((old, growth_of(world, character)), (experience, parcel.growth))
            )
            experience.bonus = max(experience.bonus, old.bonus - then + now)


def stow_all(character: Character, weapons: list[Weapon], notes: list[str]) -> None:
    kit = character.kit
    kit.primary, kit.secondary = (None if held in weapons else held for held in (kit.primary, kit.secondary))
    kit.stowed += weapons
    _fit_stowed(kit, notes)


def _fit_stowed(kit: Kit, notes: list[str]) -> None:
    if excess := kit.stowed[MOST_STOWED:]:
        notes.append(f"There is no room for {listed(weapon.name for weapon in excess)}.")
        del kit.stowed[MOST_STOWED:]


def _gear(world: World, character: Character, parcel: Parcel) -> None:
    """The file says what is in hand and worn. Whatever could not be had again is kept."""
    kit, new = character.kit, parcel.character.kit
    held, stowed = kit.wielded, kit.stowed
    if any(weapon.iconic for weapon in held):
        stow_all(parcel.character, new.wielded, parcel.notes)
        take_out(new.stowed, lambda weapon: weapon.iconic)
        new.primary, new.secondary, held = kit.primary, kit.secondary, []
    new.stowed += new.thrown
    for lying in kit.thrown:
        twin = named(lying.name, [*new.wielded, *new.stowed])
        new.primary, new.secondary = (None if w is twin else w for w in (new.primary, new.secondary))
        new.stowed = [weapon for weapon in new.stowed if weapon is not twin]
    for weapon in (*new.wielded, *new.stowed):
        if old := named(weapon.name, [*held, *stowed]):
            weapon.ammo_spent, weapon.armor_marked = old.ammo_spent, old.armor_marked
            held, stowed = ([other for other in place if other is not old] for place in (held, stowed))
    kit.primary, kit.secondary = new.primary, new.secondary
    kit.stowed = [*stowed, *(weapon for weapon in held if not replaceable(world, weapon)), *new.stowed]
    _fit_stowed(kit, parcel.notes)
    if kit.armor and not (new.armor and fold(new.armor.name) == fold(kit.armor.name)):
        leave_behind(world, character, kit.armor)
    kit.armor = new.armor


def _inventory(world: World, character: Character, parcel: Parcel) -> None:
    """Only what they lack is added, since things are found and used up here."""
    new, kit, differing = parcel.character, character.kit, []
    for name, count in new.kit.items.items():
        if held := named(name, map(Counted, kit.items)):
            differing += [f"{name} ×{count}"] * (kit.items[held.name] != count)
        elif add_count(kit, name, count):
            character.perks += [perk for perk in new.perks if perk.sort in LOOT and perk.name == name]
        else:
            parcel.notes.append(f"There is no room for {name}.")
    differing += [f"a purse of {sum_words(world, new.coins)}"] * (new.coins != character.coins)
    if differing:
        parcel.notes.append(f"The file has {listed(differing)}. I kept what they have here.")
