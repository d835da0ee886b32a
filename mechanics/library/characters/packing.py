"""An outline's weapons, armor, loot and gold as a kit."""

from mechanics.core.characters.character import Character
from mechanics.core.characters.money import STARTING_CREDITS, uses_credits
from mechanics.core.gear.catalogue import Counted
from mechanics.core.gear.items import Armor, Kit, Weapon
from mechanics.core.inventory.carrying import crowded_out
from mechanics.core.lore.lore import Sort
from mechanics.core.text import NAME_LENGTH, listed, named
from mechanics.library.characters.matching import Matcher
from mechanics.library.characters.nodes import letters
from mechanics.library.characters.outline import Mention, Outline
from mechanics.play.growth.building import SUPPLIES

MOST_STOWED = 10
_MOST_KINDS, _MOST_OF_ONE = 50, 999


def add_count(kit: Kit, name: str, count: int) -> bool:
    """False if the inventory has no room."""
    name = (named(name, map(Counted, kit.items)) or Counted(name)).name
    if name not in kit.items and len(kit.items) >= _MOST_KINDS:
        return False
    kit.items[name] = min(_MOST_OF_ONE, kit.items.get(name, 0) + count)
    return True


def pack(matcher: Matcher, character: Character, outline: Outline) -> None:
    spare = [*_weapons(matcher, character, outline), *_armor(matcher, character, outline)]
    if spare:
        outline.notes.append(f"Carried by name only, with no numbers: {listed(dict.fromkeys(spare))}.")
    # Under its bare name, a counted thing would hide the real one from whoever equips it later.
    plain = [
        *(f"{name[: NAME_LENGTH - 8]} (spare)" for name in spare),
        *(SUPPLIES if outline.coins is None else ()),
    ]
    items = [*outline.items, *map(Mention, plain)]
    for sort, mentions in ((Sort.CONSUMABLE, outline.consumables), (Sort.ITEM, items)):
        for mention in (mention for mention in mentions if mention.count):
            perk = matcher.loot(sort, mention)
            name = perk.name if perk else mention.name
            new = not named(name, map(Counted, character.kit.items))
            if not add_count(character.kit, name, mention.count):
                outline.left_out.append(f"{name} (no room)")
            elif perk and new:
                character.perks.append(perk)
    if outline.coins is not None:
        character.coins = outline.coins
    elif uses_credits(matcher.world):
        character.coins = STARTING_CREDITS


def _weapons(matcher: Matcher, character: Character, outline: Outline) -> list[str]:
    """Returns the names of those that can't be kept as weapons."""
    kit, spare = character.kit, []
    for piece in outline.weapons:
        weapon = matcher.gear(piece, Weapon, character.tier)
        if not isinstance(weapon, Weapon):
            spare.append(piece.name)
            continue
        if weapon.spellcast:
            weapon.trait = character.spellcast or weapon.trait
        hand = "secondary" if piece.secondary else "primary"
        if piece.equipped and not getattr(kit, hand):
            weapon.secondary = piece.secondary
            setattr(kit, hand, weapon)
        elif len(kit.stowed) < MOST_STOWED:
            kit.stowed.append(weapon)
        else:
            spare.append(weapon.name)
    if kit.primary and kit.secondary and crowded_out(character, kit.secondary):
        outline.notes.append(
            f"{kit.primary.name} and {kit.secondary.name} need more than two hands. Stow one."
        )
    return spare


def _armor(matcher: Matcher, character: Character, outline: Outline) -> list[str]:
    """Nobody carries spare armor, so it is kept by name."""
    cards, spare = {letters(card.name) for card in character.perks_of(Sort.CARD)}, []
    for piece in outline.armor:
        if letters(piece.name) in cards:  # older Foundryborne stands in for Bare Bones with a suit of armor
            continue
        wears = piece.equipped and not character.kit.armor
        if wears and isinstance(armor := matcher.gear(piece, Armor, character.tier), Armor):
            character.kit.armor = armor.model_copy(update={"marked": 0})
        else:
            spare.append(piece.name)
    return spare
