"""Travel rolls, camps and supplies under the hexploration rules."""

from bot.cogs.travel.cards.travel import KEY, exhaustion_line, press_on, supplies_line, way_buttons
from bot.ui.buttons import travel_on
from bot.ui.card import Button, Card, Style
from bot.ui.markup import bold, dotted, lines, small
from bot.ui.words import Words
from mechanics.core.characters.money import price
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import Meter
from mechanics.core.state.settings import TravelRules
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.travel.atlas import Ground
from mechanics.travel.expedition import LADDER, Camp, Expedition, Provisions, TravelTable
from mechanics.travel.hexploration import (
    MISFORTUNE_FEAR,
    Camped,
    MisfortuneOffered,
    Progress,
    RouteFollowed,
    misfortunes_open,
)
from mechanics.travel.journey import travel_rules

words = Words()

RECOVERIES = {
    Meter.HOPE: "Gain 1 Hope",
    Meter.HP: "Clear 1 HP",
    Meter.STRESS: "Clear 1 Stress",
    Meter.ARMOR: "Clear 1 Armor",
}


def table_card(world: World) -> Card:
    table, expedition = world.one(TravelTable), world.one(Expedition)
    room = (
        len(expedition.supplies) < table.most_supplies and travel_rules(world) is not TravelRules.POINTCRAWL
    )
    richest = max((character.coins for character in party(world)), default=0)
    return Card(
        "Hexploration",
        dotted(supplies_line(list(expedition.supplies)), exhaustion_line(expedition.exhaustion)),
        lines(
            *(f"{bold(f'd{sides}')} of supplies: {price(world, table.price(sides))}" for sides in LADDER),
            small(f"The party can carry {counted(table.most_supplies, 'die', 'dice')}."),
        ),
        lines(
            *(
                f"{bold(ground.title())}: {counted(on.cost, 'action')}, Difficulty {on.difficulty}"
                for ground, on in zip(Ground, map(table.on, Ground), strict=True)
            )
        ),
        [
            Button(f"Buy d{sides}", "supplies.buy", f"d{sides}")
            for sides in LADDER
            if table.price(sides) <= richest
        ]
        * room,
    )


@words.describe
def _provisions(fact: Provisions, world: World) -> str:
    return (
        exhaustion_line(fact.exhaustion or 0) if fact.supplies is None else supplies_line(list(fact.supplies))
    )


@words.describe
def _progress(fact: Progress, world: World) -> str:
    banked = f"Travel Actions {world.one(Expedition).actions}"
    return f"{bold(banked)} (+{fact.gained})" if fact.gained else f"{bold('The party is lost.')} {banked}"


@words.next_steps
def _move_on(fact: Progress, world: World) -> list[Button]:
    return [*way_buttons(world), Button("Look around", "travel.show")]


@words.describe
def _route(fact: RouteFollowed, world: World) -> str:
    if fact.blocked:
        return f"The route ends at {fact.at}: {fact.blocked}."
    where = f"the party {'pauses' if fact.steps else 'is' if fact.left else 'arrives'} at {fact.at}"
    return f"{bold(f'Route {fact.left}/{fact.length}')}: {where}."


@words.next_steps
def _keep_going(fact: RouteFollowed, world: World) -> list[Button]:
    return [
        *(press_on(world) or [Button("Travel roll", "travel.roll")] * bool(fact.left)),
        Button("Look around", "travel.show"),
        KEY,
    ]


@words.describe
def _camped(fact: Camped, world: World) -> str:
    return lines(
        f"The night allows {bold(fact.camp)}.",
        small(f"The GM gains Fear: d4 ({fact.fear_die})") if fact.fear_die else "",
    )


@words.next_steps
def _settle_in(fact: Camped, world: World) -> list[Button]:
    if fact.camp is Camp.ON_ALERT:
        return [
            *(Button(label, "camp.recover", meter) for meter, label in RECOVERIES.items()),
            *travel_on(world),
        ]
    if fact.camp is Camp.SLEEPLESS:
        return travel_on(world)
    long = fact.camp is Camp.LONG
    return [
        Button("Long rest" if long else "Short rest", "rest.begin", long, style=Style.PRIMARY),
        *travel_on(world),
    ]


@words.describe
def _misfortune(fact: MisfortuneOffered, world: World) -> str:
    return small(f"The GM may spend {MISFORTUNE_FEAR} Fear on each misfortune.") * bool(
        misfortunes_open(world)
    )


@words.next_steps
def _misfortunes(fact: MisfortuneOffered, world: World) -> list[Button]:
    return [
        Button(f"{misfortune.title()} (GM)", "travel.fear", misfortune)
        for misfortune in misfortunes_open(world)
    ]
