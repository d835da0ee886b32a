"""Factions as rows, with their assets, problems, objectives and relationships."""

import re
from typing import NamedTuple

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Key
from mechanics.core.state.world import World
from mechanics.core.text import TEXT_LENGTH, find, fold, namesake, spelling, straighten
from mechanics.faction.factions import MOST_HELD, RANKS, Faction, Holding, relate, relationships
from mechanics.faction.objectives import Agenda, add_objective, agendas, resize
from mechanics.library.cells import by_name, entries, joined, maybe_flag, short, yes_no
from mechanics.library.records import Content, Record

_COLUMNS = {Holding.ASSET: "Assets", Holding.PROBLEM: "Problems"}
_RANKS = {word: n for n, name in RANKS.items() for word in (fold(name), str(n), f"{n:+}")}
_MOST_OBJECTIVES = 20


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
            holdings[holding] = [short(text) for text in _listed(record, column, MOST_HELD)]
            if len(set(map(spelling, holdings[holding]))) < len(holdings[holding]):
                raise RuleError(f"It already has that {holding}.")
    with record.blaming("Objectives"):
        goals = [_goal(text) for text in _listed(record, "Objectives", _MOST_OBJECTIVES)]
        if len({spelling(goal.name) for goal in goals}) < len(goals):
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
            was, place = said.setdefault(
                frozenset(map(spelling, (plan.name, other))), (rank, plan.record.place)
            )
            if was != rank:
                plan.record.refuse("Relationships", f"{place} ranks {plan.name} and {other} differently.")
    return plans


def _set_holdings(faction: Faction, holding: Holding, plan: FactionPlan) -> None:
    """A file that names a settled goal is older than its outcome, so the outcome stands."""
    goals, shown = {spelling(goal.name) for goal in plan.goals}, faction.shown(holding)
    since = [deed for deed in faction.deeds if not deed.secret and spelling(deed.goal) in goals]
    lost = {spelling(deed.loss(holding)) for deed in since} - set(map(spelling, shown))
    texts = {spelling(text): text for text in plan.holdings[holding] if spelling(text) not in lost}
    gains = [deed.gain(holding) for deed in since if deed.gain(holding) in shown]
    texts |= {spelling(text): text for text in gains if spelling(text) not in texts}
    for deed in faction.secret_deeds:
        texts.pop(spelling(deed.gain(holding)), None)
        deed.set_loss(holding, texts.get(spelling(deed.loss(holding)), ""))
    if len(texts) > MOST_HELD:
        raise RuleError(f"With what it has gained in play, that is more than {MOST_HELD}.")
    shown[:] = texts.values()


def _build(world: World, plan: FactionPlan, known: dict[str, Faction], held: dict[Key, Agenda]) -> Faction:
    if not (faction := known.get(spelling(plan.name))):
        with plan.record.blaming("Faction"):
            faction = known[spelling(plan.name)] = world.add(Faction(name=plan.name))
    faction.name, faction.description = plan.name, plan.description or faction.description
    if plan.secret is not None:
        faction.secret = plan.secret
    for holding, texts in plan.holdings.items():
        if texts:
            with plan.record.blaming(_COLUMNS[holding]):
                _set_holdings(faction, holding, plan)
    agenda, settled = held.setdefault(faction.key, []), {spelling(deed.goal) for deed in faction.deeds}
    with plan.record.blaming("Objectives"):
        for goal in plan.goals:
            if objective := namesake(goal.name, agenda):
                objective.secret |= goal.secret
                resize(world, objective, goal.length, agenda)
            elif spelling(goal.name) not in settled:
                add_objective(world, faction, *goal, agenda)
    return faction


def _store(world: World, plans: list[FactionPlan]) -> int:
    known, held = {spelling(faction.name): faction for faction in world.all(Faction)}, agendas(world)
    before = len(known)
    # The file is the GM's word, and a card that they overfilled must come back as it was exported.
    was, world.overruled = world.overruled, True
    try:
        built = [_build(world, plan, known, held) for plan in plans]
    finally:
        world.overruled = was
    for faction, plan in zip(built, plans, strict=True):
        with plan.record.blaming("Relationships"):
            for other, rank in plan.ranks:
                relate(
                    world, faction, known.get(spelling(other)) or find(other, known.values(), "faction"), rank
                )
    return len(known) - before


def _held(world: World) -> list[FactionPlan]:
    held = agendas(world)
    ranks: dict[Key, list[tuple[str, int]]] = {key: [] for key in held}
    for one, other, rank in relationships(world, to_gm=True):
        ranks[one.key].append((other.name, rank))
    return [
        FactionPlan(
            faction.name,
            faction.description,
            faction.secret,
            {holding: list(faction.shown(holding)) for holding in Holding},
            [Goal(o.name, o.length, o.secret) for o in held[faction.key]],
            ranks[faction.key],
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
