"""Making a character, and editing the numbers on their sheet."""

from mechanics.core.characters.character import Character
from mechanics.core.characters.money import STARTING_CREDITS, uses_credits
from mechanics.core.characters.party import take_seat
from mechanics.core.creatures.creature import Creature, Experience
from mechanics.core.errors import RuleError
from mechanics.core.lore.lore import Lore
from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait
from mechanics.core.text import named, namesake


class CharacterClass(Model):
    name: str
    hp: int
    evasion: int
    spellcast: Trait | None = None


class _Classes(Model):
    classes: list[CharacterClass]


CLASSES = load_table("classes", _Classes).classes


def create_character(
    world: World, name: str, player: int, class_name: str | None, level: int, traits: dict[Trait, int]
) -> Character:
    character = world.add(Character(name=name, player=player, level=level, traits=traits))
    if uses_credits(world):
        character.coins = STARTING_CREDITS
    if class_name:
        set_class(character, class_name)
    take_seat(world, player, character)
    return character


def set_class(character: Character, name: str) -> None:
    """Change class, keeping any HP slots gained since. A homebrew class changes only the name."""
    _change_class(character, name, named(name, CLASSES))


def take_class(character: Character, lore: Lore) -> None:
    """As `set_class`, for a class whose numbers are known even if it is a table's own."""
    built_in = named(lore.name, CLASSES)
    same = built_in and (built_in.hp, built_in.evasion) == (lore.hp, lore.evasion)
    own = CharacterClass(name=lore.name, hp=lore.hp, evasion=lore.evasion)
    _change_class(character, lore.name, built_in if same else own)


def _change_class(character: Character, name: str, new: CharacterClass | None) -> None:
    old = named(character.class_name, CLASSES)
    homebrew = character.class_name and not old  # its starting HP is unknown, so nothing counts as gained
    character.class_name = new.name if new else name
    if new and new is not old:
        gained = 0 if homebrew else character.hp.slots - (old.hp if old else Character().hp.slots)
        character.hp.resize(max(1, min(12, new.hp + gained)))
        character.base_evasion, character.spellcast = new.evasion, new.spellcast


def set_stat(character: Character, stat: Stat, value: int) -> None:
    """Make a derived number read `value` now. It goes on following level, gear and conditions."""
    character.adjustments[stat] = character.adjustments.get(stat, 0) + value - character.unbounded(stat)


def keep_totals(character: Character, before: Character) -> None:
    """Make every number read as it did, whatever has been added to it since."""
    for stat in (*Trait, Stat.PROFICIENCY, Stat.EVASION, Stat.ARMOR_SCORE, Stat.MAJOR, Stat.SEVERE):
        if change := before.unbounded(stat) - character.unbounded(stat):
            character.adjustments[stat] = character.adjustments.get(stat, 0) + change
    character.hp, character.stress = before.hp.model_copy(), before.stress.model_copy()
    character.hope, character.hope_slots = before.hope, before.hope_slots
    slots = {what: character.added(what) for what in ("hp slots", "stress slots", "hope slots")}
    character.granted = {what: sum(b.amount for b in bonuses) for what, bonuses in slots.items() if bonuses}


def keep_in_bounds(character: Character) -> None:
    """Trim Hope and marked Armor Slots after whatever holds them has shrunk."""
    if character.scars > character.hope_slots:
        raise RuleError(f"{character.name} can't have more scars than Hope slots.")
    character.hope = min(character.hope, character.most_hope)
    character.armor_marked = min(character.armor_marked, character.stat(Stat.ARMOR_SCORE))
    character.dying &= character.stricken or not character.hp.free


def set_experience(creature: Creature, name: str, bonus: int) -> None:
    """Add or change an Experience. A bonus of 0 removes it."""
    experience = (namesake if bonus else named)(name, creature.experiences)
    if experience and bonus:
        experience.bonus = bonus
    elif experience:
        creature.experiences.remove(experience)
    elif bonus:
        creature.experiences.append(Experience(name=name, bonus=bonus))
    else:
        raise RuleError(f"{creature.name} has no Experience called “{name}” to remove.")
