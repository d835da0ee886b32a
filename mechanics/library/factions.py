"""Factions as rows, with their assets, problems, objectives and relationships."""

import re
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.state.world import World
from mechanics.core.text import TEXT_LENGTH, find, fold, named, straighten
from mechanics.faction.factions import RANKS, Faction, Holding, add_holding, relate, relationships
from mechanics.faction.objectives import add_objective, objectives_of, resize
from mechanics.library.cells import by_name, entries, joined, maybe_flag, short, yes_no
from mechanics.library.records import Content, Record

_COLUMNS = {Holding.ASSET: "Assets", Holding.PROBLEM: "Problems"}
_RANKS = {word: n for n, name in RANKS.items() for word in (fold(name), str(n), f"{n:+}")}
_MOST_HOLDINGS, _MOST_OBJECTIVES = 10, 20


class Goal(NamedTuple):
    name: str
    length: int
    secret: bool


class FactionPlan(NamedTuple):
    name: str
    description: str
    secret: bool | None  # None leaves it as it is
    holdings: dict[Holding, list[str]]
    goals: list[Goal]
    ranks: list[tuple[str, int]]
    record: Record = Record("", {})


def _goal(typed: str) -> Goal:
    match = re.fullmatch(r"(.+)\( ?([0-9]{1,2})(,? ?secret)? ?\)", typed, re.IGNORECASE)
    if not match or not 1 <= int(match[2]) <= 20:
        raise RuleError("Give each a length from 1 to 20, like “Buy the bridge (10) | Spy (4, secret)”.")
    return Goal(short(match[1]), int(match[2]), bool(match[3]))


def _rank(typed: str) -> tuple[str, int]:
    other, _, rank = typed.rpartition(":")
    if not other or fold(straighten(rank)) not in _RANKS:
        raise RuleError("Give each a rank from −3 to 3, like “Reed Folk: -2 | Salt Guild: Allied”.")
    return short(other), _RANKS[fold(rank)]


def _listed(record: Record, column: str, most: int) -> list[str]:
    if len(found := entries(record.text(column))) > most:
        record.refuse(column, f"There is room for {most}.")
    return found


def _read(name: str, record: Record) -> FactionPlan:
    holdings = {}
    for holding, column in _COLUMNS.items():
        with record.blaming(column):
            holdings[holding] = [short(text) for text in _listed(record, column, _MOST_HOLDINGS)]
    with record.blaming("Objectives"):
        goals = [_goal(text) for text in _listed(record, "Objectives", _MOST_OBJECTIVES)]
        if len({fold(goal.name) for goal in goals}) < len(goals):
            raise RuleError("Two have the same goal.")
    with record.blaming("Relationships"):
        ranks = [_rank(text) for text in _listed(record, "Relationships", Faction.most)]
    description = record.limited(TEXT_LENGTH, "Description")
    return FactionPlan(name, description, maybe_flag(record, "Secret"), holdings, goals, ranks, record)


def _parse(records: list[Record]) -> list[FactionPlan]:
    plans = [_read(*pair) for pair in by_name(records, "Faction", "Name").items()]
    said: dict[frozenset[str], tuple[int, str]] = {}
    for plan in plans:
        for other, rank in plan.ranks:
            was, place = said.setdefault(frozenset(map(fold, (plan.name, other))), (rank, plan.record.place))
            if was != rank:
                plan.record.refuse("Relationships", f"{place} ranks {plan.name} and {other} differently.")
    return plans


def _build(world: World, plan: FactionPlan) -> Faction:
    with plan.record.blaming("Faction"):
        faction = named(plan.name, world.all(Faction)) or world.add(Faction(name=plan.name))
    faction.name, faction.description = plan.name, plan.description or faction.description
    if plan.secret is not None:
        faction.secret = plan.secret
    for holding, texts in plan.holdings.items():
        if texts:
            faction.held(holding).clear()
        with plan.record.blaming(_COLUMNS[holding]):
            for text in texts:
                add_holding(world, faction, holding, text)
    with plan.record.blaming("Objectives"):
        for goal in plan.goals:
            if objective := named(goal.name, objectives_of(world, faction)):
                objective.secret |= goal.secret
                resize(world, objective, goal.length)
            else:
                add_objective(world, faction, *goal)
    return faction


def _store(world: World, plans: list[FactionPlan]) -> int:
    before = len(world.all(Faction))
    # The file is the GM's word, and a card that they overfilled must come back as it was exported.
    was, world.overruled = world.overruled, True
    try:
        built = [_build(world, plan) for plan in plans]
    finally:
        world.overruled = was
    everyone = world.all(Faction)
    for faction, plan in zip(built, plans, strict=True):
        with plan.record.blaming("Relationships"):
            for other, rank in plan.ranks:
                relate(world, faction, find(other, everyone, "faction"), rank)
    return len(everyone) - before


def _held(world: World) -> list[FactionPlan]:
    pairs = relationships(world, to_gm=True)
    return [
        FactionPlan(
            faction.name,
            faction.description,
            faction.secret,
            {holding: list(faction.held(holding)) for holding in Holding},
            [Goal(o.name, o.length, o.secret) for o in objectives_of(world, faction)],
            [(other.name, rank) for one, other, rank in pairs if one is faction],
        )
        for faction in world.all(Faction)
    ]


def _rows(plan: FactionPlan) -> list[dict[str, str]]:
    return [
        {
            "Faction": plan.name,
            "Description": plan.description,
            "Secret": yes_no(plan.secret),
            **{column: joined(plan.holdings[holding]) for holding, column in _COLUMNS.items()},
            "Objectives": joined(f"{g.name} ({g.length}{', secret' * g.secret})" for g in plan.goals),
            "Relationships": joined(f"{other}: {rank}" for other, rank in plan.ranks),
        }
    ]


FACTIONS = Content[FactionPlan](
    name="factions",
    nouns=("faction", "factions"),
    signature=(("Faction",), ("Name", "Assets"), ("Name", "Objectives"), ("Name", "Relationships")),
    parse=_parse,
    store=_store,
    held=_held,
    label=lambda plan: plan.name,
    remove=lambda world, plan: world.remove(find(plan.name, world.all(Faction), "faction")),
    rows=_rows,
    template=[
        {
            "Faction": "Bell Founders",
            "Description": "They cast every bell in the valley.",
            "Secret": "no",
            "Assets": "A great furnace | Friends at court",
            "Problems": "Short of tin",
            "Objectives": "Reopen the tin mine (10) | Plant a spy (4, secret)",
            "Relationships": "The Hush: -2",
        },
        {"Faction": "The Hush", "Secret": "yes", "Objectives": "Steal the clappers (6)"},
    ],
)
