"""“Where were we?”, for the table and for the GM."""

from collections.abc import Mapping

from bot.cogs.characters.cards.conditions import condition_names
from bot.cogs.fights.cards.moves import GM_MOVE
from bot.cogs.fights.cards.screen import start_button
from bot.cogs.memory.cards.account import account_lines
from bot.cogs.rolls.cards.countdowns import reading
from bot.cogs.travel.cards.travel import land_name
from bot.ui.buttons import FACTION_TICK, travel_on
from bot.ui.card import INBOX, PLAY, Accent, Button, Card, Style
from bot.ui.facts import meter
from bot.ui.markup import bold, clip, dotted
from bot.ui.room import Section, fitted, some
from bot.ui.waiting import open_now
from mechanics.core.characters.character import Character, Status
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import MOST_FEAR, Meter, fear, keeps_sheets
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.environment import Environment
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.rolls.teamwork import GameSession
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.notes import Note
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.encounter.encounter import Encounter
from mechanics.faction.factions import Faction
from mechanics.faction.objectives import Objective, is_public
from mechanics.hunt.hunt import Hunt
from mechanics.play.deeds import Account
from mechanics.play.due import due
from mechanics.play.travel import under_way
from mechanics.play.waiting import standing_foes
from mechanics.travel.atlas import as_known
from mechanics.travel.journey import party_coord, party_hex
from mechanics.travel.pointcrawl import party_point

CLOSE = 3  # the most that one roll can tick a countdown
MOST_UNREAD = 20
_TITLE, _ROOM = "Where were we?", 3950
_LISTED, _LINE = 8, 120


def table_card(world: World, story: Mapping[int, Account]) -> Card:
    """`story` holds the accounts of the latest game sessions."""
    sections, buttons = _in_the_open(world, story)
    return Card(_TITLE, *fitted(sections, _ROOM), buttons, accent=Accent.HEARTH)


def gm_card(world: World, story: Mapping[int, Account], unread: int) -> Card:
    (sections, buttons), (owed, steps) = _in_the_open(world, story), _due(world, unread)
    return Card(
        _TITLE,
        *fitted([*sections, *_secrets(world), owed], _ROOM),
        buttons,
        [*steps, Button("Show the table", "session.share", style=Style.PRIMARY)],
        accent=Accent.SECRET,
        private=True,
    )


def _in_the_open(world: World, story: Mapping[int, Account]) -> tuple[list[Section], list[Button]]:
    (waiting, buttons), now = open_now(world), world.one(GameSession).number
    sections = [
        Section("", _setting(world), whole=True, weight=2),
        Section("Wounds", _wounds(world), weight=2),
        waiting if waiting.lines else Section("", ["Nothing is open."]),
        Section("Close to triggering", _countdowns(world, secret=False)),
        Section("Open quests", _quests(world, secret=False)),
        *(
            Section(
                "So far this game session" if number == now else f"Last time, in game session {number}",
                account_lines(account, 3),
                weight=2,
            )
            for number, account in story.items()
        ),
    ]
    return sections, [*buttons, *travel_on(world), PLAY]


def whereabouts(world: World) -> str:
    """The place as the party knows it, if they are on a journey."""
    if hex := party_hex(world):
        return dotted(some(as_known(hex).places), f"{land_name(hex)}, hex {party_coord(world)}")
    point = party_point(world) if under_way(world) else None
    return point.name if point and not point.secret else ""


def _setting(world: World) -> list[str]:
    calendar, scene, hunt = world.one(Calendar), world.latest(Environment), world.latest(Hunt)
    place = dotted(scene.name if scene else "", whereabouts(world))
    when = dotted(
        f"Game session {world.one(GameSession).number}",
        f"Day {calendar.day}",
        f"Week {calendar.week}" * (calendar.week > 1),
    )
    hunting = f"{bold(hunt.name)}: {hunt.beat.title()}" if hunt and not hunt.ended else ""
    return list(filter(None, [place and bold(place), when, hunting, f"Fear {fear(world)}/{MOST_FEAR}"]))


def _hurts(world: World, character: Character) -> str:
    marks = {
        Meter.HP: character.hp.marked,
        Meter.STRESS: character.stress.marked,
        Meter.ARMOR: character.armor_marked,
    }
    return dotted(
        *(meter(character, which) for which, marked in marks.items() if marked and keeps_sheets(world)),
        "unconscious" * character.unconscious,
        "in a Blaze of Glory" * character.blazing,
        some(condition_names(character)),
    )


def _wounds(world: World) -> list[str]:
    """The nearest to falling first."""
    present = sorted(party(world), key=lambda character: character.hp.free)
    told = [f"{bold(clip(c.name, _LINE // 3))}: {hurts}" for c in present if (hurts := _hurts(world, c))]
    abed = some(c.name for c in world.all(Character) if c.status is Status.RECOVERING)
    told += [f"In the infirmary: {abed}"] * bool(abed)
    return told or ["Nobody is hurt."] * bool(present and keeps_sheets(world))


def _countdowns(world: World, secret: bool) -> list[str]:
    """The nearest first. The GM is reminded of every secret one, however far off."""
    running = [c for c in world.all(Countdown) if c.left and c.secret == secret]
    told = [(c.left, reading(c)) for c in running if secret or c.left <= CLOSE]
    told += [
        (1, f"{world.need(Faction, goal.faction).name}: {bold(goal.name)} 1/{goal.length}")
        for goal in world.all(Objective)
        if goal.left == 1 and is_public(world, goal) != secret
    ]
    return [line for _, line in sorted(told, key=lambda pair: pair[0])]


def _quests(world: World, secret: bool) -> list[str]:
    """The newest first."""
    notes = reversed(world.known(Note, secret))
    quests = [n for n in notes if n.is_open_quest and n.hidden == secret]
    return [f"• {clip(quest.name or ' '.join(quest.text.split()), _LINE)}" for quest in quests]


def _secrets(world: World) -> list[Section]:
    foes = standing_foes(world, [foe for foe in world.all(Adversary) if foe.secret])
    ready = [encounter.name for encounter in world.all(Encounter) if not encounter.played]
    return [
        Section("Secret countdowns", _countdowns(world, secret=True)),
        Section("Secret quests", _quests(world, secret=True)),
        Section("Secret foes", [some(foes, _LISTED)] if foes else []),
        Section("Prepared", [some(ready, _LISTED)] if ready else []),
    ]


def due_from_gm(world: World, unread: int) -> list[tuple[str, Button]]:
    owed, rows = due(world), []
    if unread:
        count = f"{MOST_UNREAD} or more" if unread >= MOST_UNREAD else unread
        rows.append((f"{count} new in your inbox", INBOX))
    rows += [(f"The encounter {clip(met.name, _LINE)}", start_button(met)) for met in owed.encounters[:2]]
    if owed.offers:
        rows.append((f"Your answer to {some(dict.fromkeys(o.kept.name for o in owed.offers))}", GM_MOVE))
    if owed.unjudged:
        rows.append((f"Your call on {counted(len(owed.unjudged), 'roll')}", Button("Judge", "due.rolls")))
    if owed.doom:
        rows.append((f"A box of {some(track.name for track in owed.doom)}", Button("Doom", "due.doom")))
    if owed.outcomes:
        goals = some(objective.name for objective in owed.outcomes)
        rows.append((f"The outcome of {goals}", Button("Outcomes", "week.outcomes")))
    if owed.ticks or owed.proposed:
        ticks = counted(owed.ticks, "faction tick") if owed.ticks else "The faction tick that you began"
        rows.append((ticks, FACTION_TICK))
    if owed.long_term:
        rows.append(("A long-term countdown's tick", Button("Tick a countdown", "countdown.offer")))
    return rows


def _due(world: World, unread: int) -> tuple[Section, list[Button]]:
    rows = due_from_gm(world, unread)
    told = [f"• {line}" for line, _ in rows] or ["Nothing."]
    return Section("Due from you", told, whole=True, weight=2), [button for _, button in rows]
