"""Words for what happens on the road, and the buttons that follow each."""

from bot.cogs.travel.cards.travel import ADD_FOES, KEY
from bot.ui.buttons import travel_on
from bot.ui.card import INBOX, Button
from bot.ui.markup import bold, lines, small
from bot.ui.words import Words
from mechanics.core.state.calendar import DaysPassed
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.play.travel import SuppliesSpent
from mechanics.travel.atlas import MapReplaced
from mechanics.travel.encounters import EncounterFound, EncounterRoll
from mechanics.travel.hexcrawl import (
    ENDURANCE,
    EnduranceRolled,
    Weather,
)
from mechanics.travel.journey import Vessel
from mechanics.travel.moving import Arrived, Embarked, KeyEntry, Met, Retraced
from mechanics.travel.noticing import Noticed
from mechanics.travel.pointcrawl import (
    Ambushed,
    PointNote,
    Searched,
)

words = Words()

_WEATHER = ("a tailwind", "fair weather", "rough water", "extreme weather")
_TO_NOTICE = small(f"{KEY.label}, on the travel card, offers a roll to notice.")


@words.describe
def _days(fact: DaysPassed, world: World) -> str:
    due = f"{counted(fact.ticks_due, 'faction tick is', 'faction ticks are')} due."
    return lines(
        f"{counted(fact.days, 'day passes', 'days pass')}: Day {fact.day}", due * bool(fact.ticks_due)
    )


@words.next_steps
def _after_a_week(fact: DaysPassed, world: World) -> list[Button]:
    return [Button("Faction tick (GM)", "week.propose")] if fact.ticks_due else []


@words.describe
def _weather(fact: Weather, world: World) -> str:
    return f"Weather d4 ({fact.face}): {_WEATHER[fact.face - 1]}"


@words.describe
def _encounter_roll(fact: EncounterRoll, world: World) -> str:
    target = f", on {fact.at_most} or less" if fact.at_most > 1 else ""
    rolled = f"Encounter dice {len(fact.faces)}d{fact.sides} ({', '.join(map(str, fact.faces))}){target}"
    return f"{rolled}: {bold('an encounter') if fact.triggered else 'all quiet'}"


@words.describe
def _ambushed(fact: Ambushed, world: World) -> str:
    return bold("The search runs into an encounter.")


@words.next_steps
def _after_an_encounter_roll(fact: EncounterRoll, world: World) -> list[Button]:
    return [INBOX, ADD_FOES] if fact.triggered else []


@words.next_steps
def _after_an_ambush(fact: Ambushed, world: World) -> list[Button]:
    return [INBOX, ADD_FOES]


@words.next_steps
def _after_meeting(fact: Met | EncounterFound, world: World) -> list[Button]:
    return [ADD_FOES]


@words.describe
def _found(fact: EncounterFound, world: World) -> str:
    spent = "nothing prepared is left here. Tap Encounter (GM) to roll a fresh one or borrow one."
    return f"{bold(f'Encounter at {fact.where}')}: {fact.text or spent}"


@words.describe
def _met(fact: Met, world: World) -> str:
    return f"{bold(f'In {fact.coord}')}: {fact.text}"


@words.describe
def _key_entry(fact: KeyEntry, world: World) -> str:
    hex = fact.hex
    return lines(
        bold(f"The party enters {fact.coord}"),
        hex.note,
        *(f"Hidden place: {place.name}" for place in hex.places if place.hidden),
        *(f"{'Hidden encounter' if e.hidden else 'Waiting'}: {e.text}" for e in hex.encounters),
        _TO_NOTICE * hex.hides_something,
    )


@words.describe
def _point_note(fact: PointNote, world: World) -> str:
    return lines(
        f"{bold(fact.point.name)}: {fact.point.note}" if fact.point.note else bold(fact.point.name),
        *(f"Secret path: to {far.name}" for far in fact.secret_ways),
        _TO_NOTICE * bool(fact.secret_ways),
    )


@words.describe
def _embarked(fact: Embarked, world: World) -> str:
    return "The party is on foot." if fact.vessel is Vessel.NONE else f"The party has a {fact.vessel}."


@words.describe
def _arrived(fact: Arrived | MapReplaced | Retraced, world: World) -> str:
    return ""


@words.next_steps
def _after_retracing(fact: Retraced, world: World) -> list[Button]:
    return travel_on(world)


@words.next_steps
def _on_arriving(fact: Arrived, world: World) -> list[Button]:
    return [INBOX]


@words.describe
def _noticed(fact: Noticed, world: World) -> str:
    found = listed(map(bold, [*fact.places, *["an encounter"] * fact.encounter]))
    return f"The party finds {found or ('something' if fact.anything else 'nothing')}."


@words.next_steps
def _after_noticing(fact: Noticed, world: World) -> list[Button]:
    return [*[INBOX, ADD_FOES] * fact.encounter, *travel_on(world) * (not fact.explored)]


@words.describe
def _endurance(fact: EnduranceRolled, world: World) -> str:
    return f"{fact.who}: Hope Die {fact.face} · Endurance {fact.left}/{ENDURANCE}"


@words.describe
def _searched(fact: Searched, world: World) -> str:
    if not fact.found:
        return "The party finds nothing."
    return lines(
        "The party finds Camping Supplies" + (", but can carry only one set." if fact.spare else "."),
        "It also finds a comfortable spot, for a long rest that spends none." * fact.campsite,
    )


@words.next_steps
def _after_a_search(fact: Searched, world: World) -> list[Button]:
    return [*[Button("Long rest", "rest.begin", True)] * fact.found, *travel_on(world)]


@words.describe
def _spent(fact: SuppliesSpent, world: World) -> str:
    return "The rest uses up the party's supplies: Camping Supplies 0/1"
