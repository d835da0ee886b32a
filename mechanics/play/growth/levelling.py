"""Taking a level-up, and taking it back."""

from mechanics.core.abilities.changes import OnASheet
from mechanics.core.characters.character import Character
from mechanics.core.characters.growth import LevelUp, growth_of, latest_taken, owed, settled_level
from mechanics.core.characters.perks import awaken, grant
from mechanics.core.characters.sheet import set_experience
from mechanics.core.errors import RuleError
from mechanics.core.lore.library import find_perk
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Gain
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait
from mechanics.core.text import fold, named, namesake, numbered
from mechanics.play.growth import ascent as titles
from mechanics.play.growth import steps
from mechanics.play.growth.advancements import Advancement, growing_die, opens_tier
from mechanics.play.growth.ascent import NEW_EXPERIENCE, Ascent
from mechanics.play.growth.drafts import Progress, finished
from mechanics.play.growth.learning import give_up
from mechanics.play.growth.loadout import fit_loadout, own_card, refit

_GAINS: dict[str, OnASheet] = {
    Advancement.HP: "hp slots",
    Advancement.STRESS: "stress slots",
    Advancement.EVASION: Stat.EVASION,
    Advancement.PROFICIENCY: Stat.PROFICIENCY,
}
_USUAL_EXPERIENCES = {2: "Knows the road", 5: "Has seen worse", 8: "A name that opens doors"}


def usual_experience(character: Character, level: int) -> str:
    return numbered(_USUAL_EXPERIENCES.get(level, ""), (held.name for held in character.experiences))


def _claim(world: World, ascent: Ascent) -> tuple[Character, LevelUp]:
    character = world.need(Character, ascent.owner)
    if not owed(world, character) or ascent.level != settled_level(world, character) + 1:
        raise RuleError(f"{character.name} does not owe level {ascent.level} next.")
    growth = growth_of(world, character)
    growth.settled = ascent.level
    growth.levels.append(LevelUp(level=ascent.level, spellcast=character.spellcast))
    world.remove(ascent)
    return character, growth.levels[-1]


def pass_over(world: World, ascent: Ascent) -> Character:
    """For a level-up that its player has applied by hand."""
    return _claim(world, ascent)[0]


def level_up(world: World, ascent: Ascent, experience: str = "") -> Character:
    """Base Proficiency and thresholds follow the level by themselves."""
    chosen = finished(world, ascent)
    character, record = _claim(world, ascent)
    if opens_tier(record.level):
        if not fold(experience):
            raise RuleError(f"Level {record.level} brings a new Experience, which needs a name.")
        if held := namesake(experience, character.experiences):
            raise RuleError(f"{character.name} already has the Experience {held.name}. Name a new one.")
        set_experience(character, experience, 2)
        record.experience = character.experiences[-1].name
    _advance(world, character, record, chosen)
    _learn(world, character, record, chosen)
    return character


def _advance(world: World, character: Character, record: LevelUp, chosen: Progress) -> None:
    known = {held.name for held in character.abilities()}
    record.advancements = [name for title in titles.ADVANCEMENTS for name in chosen.names(title)]
    record.traits = [Trait(name.lower()) for title in titles.TRAITS for name in chosen.names(title)]
    record.upgraded = [name for title in titles.UPGRADES for name in chosen.names(title)]
    honed = (option for title in titles.EXPERIENCES for option in chosen.taken(title))
    record.honed = [record.experience if option == NEW_EXPERIENCE else option.name for option in honed]
    character.gains += gains_of(record)
    _shift(character, record, 1)
    awaken(world, character, known)


def gains_of(record: LevelUp) -> list[Gain]:
    stats = [*record.traits, *(_GAINS[name] for name in record.advancements if name in _GAINS)]
    return [Gain(source=f"Level {record.level}", stat=stat, level=record.level) for stat in stats]


def _shift(character: Character, record: LevelUp, by: int) -> None:
    for experience in character.experiences:
        experience.bonus += by * record.honed.count(experience.name)
    if (die := growing_die(character)) in (piles := character.usage.piles):
        piles[die] = max(0, piles[die] + 2 * by * record.advancements.count(Advancement.DIE))
    for subclass in character.perks_of(Sort.SUBCLASS):
        subclass.stage = max(1, subclass.stage + by * record.upgraded.count(subclass.name))


def _learn(world: World, character: Character, record: LevelUp, chosen: Progress) -> None:
    for name in chosen.names(titles.TRADE):
        record.traded = own_card(character, name)
        give_up(world, character, record.traded)
    perks = steps.perks_in(world, chosen)
    perks += [find_perk(world, Sort.CARD, name) for name in chosen.names(titles.TRADE_FOR)]
    record.learned = [perk.name for perk in perks]
    for perk in perks:
        perk.level = record.level
        grant(world, character, perk)
        trait = perk.lore.spellcast
        if trait and (not character.spellcast or character.stat(trait) > character.stat(character.spellcast)):
            character.spellcast = trait
    for domain in chosen.names(steps.SECOND_DOMAIN):
        growth_of(world, character).second_domain = domain
    record.vaulted = chosen.names(steps.VAULT)
    for name in record.vaulted:
        own_card(character, name).vaulted = True
    refit(world, character)


def take_back(world: World, character: Character) -> int:
    """The latest level-up, whose level is returned. They stay at that level, and owe it again."""
    growth = growth_of(world, character)
    if not latest_taken(world, character):
        raise RuleError(f"{character.name} has no level-up to take back.")
    record = growth.levels.pop()
    level = record.level
    growth.settled = level - 1
    character.gains = [gain for gain in character.gains if gain.level != level]
    _shift(character, record, -1)
    character.experiences = [held for held in character.experiences if held.name != record.experience]
    for perk in [perk for perk in character.perks if perk.level == level]:
        give_up(world, character, perk)
    if Advancement.MULTICLASS in record.advancements:
        growth.second_domain, character.spellcast = "", record.spellcast
    if record.traded and not named(record.traded.name, character.perks_of(Sort.CARD)):
        character.perks.append(record.traded)  # not granted, since what it did on arrival was never undone
    for card in character.perks_of(Sort.CARD):
        card.vaulted &= card.name not in record.vaulted
    refit(world, character)
    fit_loadout(world, character)
    return level
