"""A sheet as named values, so that two states of it can be compared."""

from collections.abc import Mapping

from bot.cogs.characters.cards.character import experiences
from bot.ui.markup import dotted, mention, signed
from mechanics.core.characters.character import Character
from mechanics.core.characters.money import sum_words
from mechanics.core.characters.resources import Meter, reading
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait


def readings(world: World, character: Character) -> dict[str, str]:
    meters = (Meter.HOPE, Meter.STRESS, Meter.HP, Meter.ARMOR)
    return {
        "Name": character.name,
        "Player": mention(character.player) if character.player else "",
        "Status": character.status,
        "Class": character.class_name,
        "Level": str(character.level),
        **{meter: "{}/{}".format(*reading(character, meter)) for meter in meters},
        **{trait.title(): signed(character.stat(trait)) for trait in Trait},
        "Spellcast trait": (character.spellcast or "").title(),
        "Evasion": str(character.stat(Stat.EVASION)),
        "Thresholds": f"{character.stat(Stat.MAJOR)}/{character.stat(Stat.SEVERE)}",
        "Proficiency": str(character.stat(Stat.PROFICIENCY)),
        "Scars": str(character.scars),
        "Purse": sum_words(world, character.coins),
        "Experiences": experiences(character),
        "Conditions": ", ".join(held.name for held in character.conditions),
        "Equipped": ", ".join(item.name for item in character.kit.equipped),
    }


def differences(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    changed = (name for name in after if name in before and before[name] != after[name])
    return dotted(*(f"{name} {before[name] or 'none'} → {after[name] or 'none'}".strip() for name in changed))
