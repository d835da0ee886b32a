"""Character sheets and the party."""

from collections.abc import Sequence

from bot.cogs.characters.cards.conditions import condition, condition_names
from bot.ui.card import Accent, Button, Card, Choice, Form, Question, Style, page_of
from bot.ui.facts import meter, purse
from bot.ui.markup import bold, dotted, lines, mention, pips, signed, small
from bot.ui.notes import with_notes
from bot.ui.room import fitted
from bot.ui.waiting import open_now
from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.growth import owed
from mechanics.core.characters.party import in_play, party
from mechanics.core.characters.perks import FULL_LOADOUT
from mechanics.core.characters.resources import MOST_FEAR, Meter, fear, keeps_sheets, reading
from mechanics.core.characters.sheet import CLASSES
from mechanics.core.creatures.creature import Creature
from mechanics.core.lore.lore import Sort
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait
from mechanics.core.text import counted, listed
from mechanics.play.growth.adopting import lacks_abilities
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


def usage_words(creature: Creature) -> str:
    usage = creature.usage
    spent = [id.partition("#")[0].lstrip("~") for uses in usage.spent.values() for id in uses]
    piles = (f"{name} {tokens}" for name, tokens in usage.piles.items())
    tokens = counted(usage.tokens, "token") if usage.tokens else ""
    return dotted(tokens, *piles, f"Used: {listed(dict.fromkeys(spent))}" if spent else "")


def _origins(character: Character) -> str:
    sorts = (Sort.SUBCLASS, Sort.ANCESTRY, Sort.COMMUNITY, Sort.BEASTFORM)
    second = [perk.name for perk in character.perks_of(Sort.CLASS) if perk.name != character.class_name]
    return dotted(*second, *(perk.name for sort in sorts for perk in character.perks_of(sort)))


def _taps(world: World, character: Character) -> list[Button]:
    if not in_play(character):
        return []
    return [
        Button("Attack", "sheet.attack", character, style=Style.PRIMARY),
        Button("Use…", "sheet.use", character),
        Button("Roll…", "sheet.roll", character),
        Button("Totals", "sheet.totals", character),
        *[Button("Cards", "card.list", character)] * bool(character.perks_of(Sort.CARD)),
        *[Button("Take up abilities", "build.adopt", character)] * lacks_abilities(character),
        *[Button("Level up", "advance.start", character, style=Style.PRIMARY)] * bool(owed(world, character)),
    ]


def totals(character: Character) -> Card:
    """Where each number comes from."""
    rows = []
    for stat in (*Trait, Stat.EVASION, Stat.PROFICIENCY, Stat.ARMOR_SCORE, Stat.MAJOR, Stat.SEVERE):
        parts = [f"{source} {signed(amount)}" for source, amount in character.parts(stat) if amount]
        total = signed(character.stat(stat)) if isinstance(stat, Trait) else character.stat(stat)
        rows.append(lines(bold(f"{stat.title()} {total}"), small(dotted(*parts))))
    for what, slots in (("hp slots", character.hp.slots), ("stress slots", character.stress.slots)):
        parts = [f"{source} {signed(amount)}" for source, amount in character.added(what)]
        base = f"Base {signed(slots - character.granted.get(what, 0))}"
        rows.append(
            lines(bold(f"{what.capitalize().replace('Hp', 'HP')} {slots}"), small(dotted(base, *parts)))
        )
    return Card(f"{character.name}'s totals", lines(*rows), private=True)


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
        f"Loadout: {', '.join(card.name for card in character.loadout)}" if character.loadout else None,
        dotted(purse(world, character.coins), f"Scars {character.scars}" if character.scars else None),
    )
    card = Card(
        character.name,
        small(lines(_subtitle(character), _origins(character))),
        lines(
            *(tracks if keeps_sheets(world) else []),
            endurance(world, character),
            nature_line(world, character),
            usage_words(character),
        ),
        numbers,
        lines(
            _states(character) and bold(_states(character)),
            *(small(condition(c)) for c in character.conditions),
        ),
        _taps(world, character),
        accent=Accent.HOPE,
    )
    return with_notes(card, world, character)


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
    waiting, buttons = open_now(world)
    return Card(
        "The party",
        party_lines(world, present),
        lines(
            f"Fear {fear(world)}/{MOST_FEAR} {pips(fear(world), MOST_FEAR)}", away and small(f"Away: {away}")
        ),
        *fitted([waiting], 1500),
        turns,
        buttons,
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
