"""What one edition of the chronicle holds. Every secret is filtered here, or in `figures`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.cogs.characters.cards.character import experiences, nature_line, party_lines
from bot.cogs.faction.cards.faction import countdown, rank
from bot.cogs.feast.cards.cookbook import record
from bot.cogs.feast.cards.ingredients import entry
from bot.cogs.memory.cards.account import account_lines
from bot.cogs.memory.cards.recap import standing
from bot.cogs.memory.cards.resume import whereabouts
from bot.cogs.memory.chronicle import figures
from bot.cogs.memory.chronicle.figures import Figure
from bot.ui.markup import bold, dotted, lines, signed
from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.party import in_play
from mechanics.core.lore.lore import Sort
from mechanics.core.rolls.teamwork import GameSession
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.notes import Note, NoteKind
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Row, World
from mechanics.core.stats import Trait
from mechanics.core.text import fold
from mechanics.faction.factions import Faction, Holding, Relationship, relationships
from mechanics.faction.objectives import Objective
from mechanics.feast.cookbook import Recipe
from mechanics.play.deeds import Deed, accounts
from mechanics.transformation.state import Nature
from mechanics.travel.atlas import MapSheet
from mechanics.travel.journey import Journey
from mechanics.travel.points import Path, Point
from storage.journal import Entry

KINDS_READ: tuple[type[Entity], ...] = (
    *(Settings, GameSession, Calendar, Deed, Character, Nature, Note, Recipe),
    *(Journey, MapSheet, Point, Path, Faction, Relationship, Objective),
)
_NOTES = {NoteKind.QUEST: "Quest", NoteKind.NPC: "NPC", NoteKind.PLACE: "Place", NoteKind.NOTE: "Note"}


@dataclass(frozen=True)
class Item:
    """`prose` is a user's own text, and `about` and `facts` are marked up as on a card."""

    name: str
    about: str = ""
    prose: str = ""
    facts: str = ""
    secret: bool = False


@dataclass(frozen=True)
class Part:
    title: str
    items: Sequence[Item]
    figures: Sequence[Figure] = ()


@dataclass(frozen=True)
class Chapter:
    number: int
    times: Sequence[int]  # of its first and last events, if it has any
    account: Sequence[str]
    transcript: Sequence[tuple[str, str]]  # what the table saw of each action, and what it did not


@dataclass(frozen=True)
class Contents:
    to_gm: bool
    now: str
    chapters: Sequence[Chapter]
    parts: Sequence[Part]


def gather(world: World, rows: list[Row], journal: Mapping[int, list[Entry]], to_gm: bool) -> Contents:
    told = accounts(world, (row for row in rows if Key(row.key).kind == Deed.kind), journal)
    chapters = [_chapter(n, account_lines(told[n]), entries, to_gm) for n, entries in journal.items()]
    heroes = sorted(world.all(Character), key=lambda hero: list(Status).index(hero.status))
    parts = [
        Part("Party", [_hero(world, hero) for hero in heroes]),
        Part("Map", _points(world, to_gm), [*figures.hexes(world, to_gm), *figures.points(world, to_gm)]),
        Part("Factions", _factions(world, to_gm), figures.web(world, to_gm)),
        Part("Cookbook", [_recipe(r) for r in sorted(world.all(Recipe), key=lambda r: fold(r.name))]),
        Part("Notes", _notes(world, to_gm)),
    ]
    return Contents(
        to_gm,
        dotted(f"Day {world.one(Calendar).day}", whereabouts(world)),
        [chapter for chapter in chapters if chapter.account or chapter.transcript],
        [part for part in parts if part.items or part.figures],
    )


def _chapter(number: int, account: list[str], entries: list[Entry], to_gm: bool) -> Chapter:
    shown = [e for e in standing(entries) if e.public or to_gm]
    transcript = [(e.public, lines(e.private, e.gm_note) if to_gm else "") for e in shown]
    return Chapter(number, [e.at for e in shown[:1] + shown[-1:]], account, transcript)


def _hero(world: World, hero: Character) -> Item:
    origins = [perk.name for s in (Sort.SUBCLASS, Sort.ANCESTRY, Sort.COMMUNITY) for perk in hero.perks_of(s)]
    status = "" if hero.status is Status.PRESENT else bold(hero.status)
    _, _, tracks = party_lines(world, [hero]).partition("\n")
    return Item(
        hero.name,
        dotted(f"Level {hero.level} {hero.class_name}".strip(), *origins, nature_line(world, hero), status),
        facts=lines(
            tracks if in_play(hero) else "",
            dotted(*(f"{trait.title()}\xa0{signed(hero.stat(trait))}" for trait in Trait if hero.traits)),
            _labelled("Experiences", [experiences(hero)] if hero.experiences else []),
            _labelled("Carries", [item.name for item in hero.kit.equipped]),
            _labelled("Loadout", [card.name for card in hero.loadout]),
            _labelled("Scars", [str(hero.scars)] if hero.scars else []),
        ),
    )


def _labelled(label: str, things: Sequence[str]) -> str:
    return f"{bold(label)}: {'; '.join(things)}" if things else ""


def _points(world: World, to_gm: bool) -> list[Item]:
    """The picture has room for only the nearest."""
    points = world.known(Point, to_gm)
    visited = _labelled("Visited", [point.name for point in points if point.visited and not point.secret])
    heard_of = _labelled("Known of", [point.name for point in points if not (point.visited or point.secret)])
    items = [Item("Points", facts=lines(visited, heard_of))] if visited or heard_of else []
    keyed = [point for point in points if to_gm and (point.secret or point.note)]
    return items + [Item(point.name, prose=point.note, secret=True) for point in keyed]


def _factions(world: World, to_gm: bool) -> list[Item]:
    ties, goals, items = relationships(world, to_gm), world.known(Objective, to_gm), []
    for faction in world.known(Faction, to_gm):
        holdings = faction.held if to_gm else faction.shown
        aims = [countdown(goal) + " (secret)" * goal.secret for goal in goals if goal.faction == faction.key]
        done = [deed.goal + " (secret)" * deed.secret for deed in faction.deeds if to_gm or not deed.secret]
        others = [(b if a is faction else a, value) for a, b, value in ties if a is faction or b is faction]
        facts = lines(
            *(_labelled(f"{holding.title()}s", holdings(holding)) for holding in Holding),
            _labelled("Objectives", aims),
            _labelled("Achieved", done),
            _labelled("Ties", [f"{other.name}: {rank(value)}" for other, value in others]),
        )
        items.append(Item(faction.name, prose=faction.description, facts=facts, secret=faction.secret))
    return items


def _recipe(recipe: Recipe) -> Item:
    facts = lines(*map(entry, recipe.ingredients))
    return Item(recipe.name, record(recipe), lines(recipe.description, recipe.method), facts)


def _notes(world: World, to_gm: bool) -> list[Item]:
    notes = sorted(world.known(Note, to_gm), key=lambda note: (list(_NOTES).index(note.sort), note.done))
    return [
        Item(note.name, dotted(_NOTES[note.sort], "completed" * note.done), note.text, secret=note.hidden)
        for note in notes
    ]
