"""Character sheets and the party."""

from collections.abc import Sequence

from bot.cogs.characters.cards.conditions import condition, condition_names
from bot.ui.card import Accent, Card, Choice, Form, Question, page_of
from bot.ui.facts import meter, purse
from bot.ui.markup import bold, dotted, lines, mention, pips, signed, small
from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.party import party
from mechanics.core.characters.perks import FULL_LOADOUT
from mechanics.core.characters.resources import MOST_FEAR, Meter, fear, keeps_sheets, reading
from mechanics.core.characters.sheet import CLASSES
from mechanics.core.creatures.creature import Creature
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait
from mechanics.core.text import listed
from mechanics.transformation.state import LYCANTHROPY, MOST_TOKENS, Transformation, nature_of
from mechanics.travel.hexcrawl import (
    ENDURANCE,
    endurance_of,
)

_METERS = (Meter.HOPE, Meter.STRESS, Meter.HP, Meter.ARMOR)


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


def endurance(world: World, character: Character) -> str:
    left = endurance_of(world, character)
    return "" if left is None else f"Endurance {left}/{ENDURANCE}"


def nature_line(world: World, character: Character) -> str:
    nature = nature_of(world, character)
    return dotted(
        nature.transformation and nature.transformation.title(),
        f"Loadout {nature.loadout}/{FULL_LOADOUT}" * (nature.transformation is Transformation.REANIMATED),
        f"Tokens {nature.tokens}/{MOST_TOKENS}" * (nature.transformation is Transformation.VAMPIRE),
        "in wolf form" * nature.shifted,
        f"Lycanthropy {nature.lycanthropy}/{LYCANTHROPY}" if nature.lycanthropy else None,
        "Shadow-Touched" * nature.shadow_touched,
    )


def character_form() -> Form:
    classes = [Choice(known.name, known.name) for known in CLASSES]
    questions = [
        Question("name", "Name"),
        Question("class", "Class", required=False, choices=classes),
        Question(
            "traits",
            "Traits, like 2 1 1 0 0 -1",
            required=False,
            hint=f"In order: {listed(t.title() for t in Trait)}",
        ),
    ]
    return Form("Make a character", questions, "character.made")
