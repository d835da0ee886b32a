"""Character sheets and the party."""

from collections.abc import Sequence

from bot.cards.card import Accent, Card, page_of
from bot.cards.conditions import condition, condition_names
from bot.cards.facts import purse
from bot.cards.markup import bold, dotted, lines, mention, pips, signed, small
from bot.cards.transformation import nature_line
from bot.cards.travel import endurance
from mechanics.core.character import Character, Status
from mechanics.core.creature import Creature
from mechanics.core.party import party
from mechanics.core.resources import MOST_FEAR, Meter, fear, keeps_sheets, reading
from mechanics.core.stats import Stat, Trait
from mechanics.core.world import World

_METERS = (Meter.HOPE, Meter.STRESS, Meter.HP, Meter.ARMOR)


def meter(character: Character, which: Meter) -> str:
    return "{} {}/{}".format(which, *reading(character, which))


def experiences(creature: Creature) -> str:
    return ", ".join(f"{experience.name} {signed(experience.bonus)}" for experience in creature.experiences)


def _states(character: Character) -> str:
    states = ["must make a death move"] * character.dying + ["unconscious"] * character.unconscious
    states += ["in a Blaze of Glory"] * character.blazing
    return ", ".join(states + condition_names(character))


def _gear(character: Character) -> str:
    return dotted(*(item.name for item in character.kit.equipped))


def _subtitle(character: Character) -> str:
    return dotted(
        f"Level {character.level} {character.class_name}".strip(),
        f"Tier {character.tier}",
        mention(character.player) if character.player else "no player",
        "" if character.status is Status.PRESENT else bold(character.status),
    )


def sheet(world: World, character: Character) -> Card:
    traits = [f"{trait.title()} {signed(character.stat(trait))}" for trait in Trait]
    tracks = [f"{meter(character, which)} {pips(*reading(character, which))}".strip() for which in _METERS]
    numbers = lines(
        dotted(*traits[:3]),
        dotted(*traits[3:]),
        dotted(
            f"Evasion {character.stat(Stat.EVASION)}",
            f"Thresholds {character.stat(Stat.MAJOR)}/{character.stat(Stat.SEVERE)}",
            f"Proficiency {character.stat(Stat.PROFICIENCY)}",
        ),
        character.spellcast and f"Spellcast trait: {character.spellcast.title()}",
        f"Experiences: {experiences(character)}" if character.experiences else None,
        _gear(character),
        dotted(purse(world, character.coins), f"Scars {character.scars}" if character.scars else None),
    )
    return Card(
        character.name,
        small(_subtitle(character)),
        lines(
            *(tracks if keeps_sheets(world) else []),
            endurance(world, character),
            nature_line(world, character),
        ),
        numbers,
        lines(
            _states(character) and bold(_states(character)),
            *(small(condition(c)) for c in character.conditions),
        ),
        accent=Accent.HOPE,
    )


def party_lines(world: World, present: Sequence[Character]) -> str:
    entries = [
        lines(
            dotted(bold(character.name), _states(character)),
            dotted(*(meter(character, which) for which in _METERS)) if keeps_sheets(world) else None,
        )
        for character in present
    ]
    return lines(*entries) or "Nobody yet. Join with /character create."


def party_card(world: World, page: int) -> Card:
    present, turns = page_of(party(world), page, 10, "party.page")
    away = ", ".join(c.name for c in world.all(Character) if c.status is Status.AWAY)
    return Card(
        "The party",
        party_lines(world, present),
        lines(
            f"Fear {fear(world)}/{MOST_FEAR} {pips(fear(world), MOST_FEAR)}", away and small(f"Away: {away}")
        ),
        turns,
        accent=Accent.HOPE,
    )


def roll_call(world: World, active: Character | None, page: int) -> Card:
    shown, turns = page_of(world.all(Character), page, 10, "character.page")
    entries = [lines(bold(c.name) + " (your active one)" * (c is active), small(_subtitle(c))) for c in shown]
    return Card(
        "Characters", lines(*entries) or "None yet. Make one with /character create.", turns, private=True
    )
