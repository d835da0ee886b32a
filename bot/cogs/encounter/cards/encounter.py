"""A prepared encounter, and the list of them. All of it is for the GM."""

from bot.cogs.encounter.cards.bestiary import BROWSE
from bot.cogs.fights.cards.screen import start_button
from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, Choice, Menu, page_of
from bot.ui.markup import bold, clip, dotted, lines, signed, small
from bot.ui.words import Words
from mechanics.core.fights.bestiary import stat_block
from mechanics.core.fights.standard import AdversaryType
from mechanics.core.state.world import World
from mechanics.core.text import counted
from mechanics.encounter.encounter import Encounter, Group, Pitch
from mechanics.encounter.points import COSTS, Tally, tally
from mechanics.odds.fight.scene import can_weigh
from mechanics.play.prepared import Waits, reached
from mechanics.travel.points import Point

words = Words()

FIERCE = "fierce"
_PAGE = 10


def group_id(group: Group) -> str:
    return f"{mark(group.name)}.{group.tier or 0}"


def group_label(group: Group) -> str:
    return group.name + f" (tier {group.tier})" * bool(group.tier)


def _group_line(world: World, group: Group) -> str:
    told = f"{group.count} × {bold(group.name)}"
    if not (block := stat_block(world, group.name)):
        return dotted(told, "no longer in the bestiary")
    kind = f"Tier {group.tier or block.tier} {block.type.title()}" + ", scaled" * bool(group.tier)
    cost = "" if block.type is AdversaryType.MINION else counted(COSTS[block.type] * group.count, "point")
    return dotted(told, kind, cost)


def points(plan: Tally) -> str:
    return f"Battle Points {plan.spent}/{plan.budget}"


def _budget(plan: Tally) -> str:
    parts = [f"{signed(adjustment.points)} for {adjustment}" for adjustment in plan.adjustments]
    above = any(rank.tier > plan.tier for rank in plan.ranks)
    return lines(
        dotted(bold(points(plan)), f"{-plan.left} over" * (plan.left < 0)),
        small(dotted(f"{plan.base} for a party of {plan.party} at tier {plan.tier}", *parts)),
        small("Battle Points don't count a tier above the party's. The odds do." * above),
    )


def whereabouts(world: World, encounter: Encounter) -> str:
    if encounter.played:
        return "Played"
    if point := world.get(Point, encounter.point):
        return f"Waits at {point.name}"
    if encounter.beat:
        return f"Waits on the hunt's {encounter.beat.title()}"
    return encounter.hex and f"Waits in hex {encounter.hex}"


def _pitch_menu(encounter: Encounter) -> Menu:
    choices = [Choice(f"{pitch.title()} fight", pitch, picked=pitch is encounter.pitch) for pitch in Pitch]
    choices.append(
        Choice("Take the extra damage away" if encounter.fierce else "+2 to all their damage", FIERCE)
    )
    return Menu("How hard", choices, "encounter.pitch", encounter, not encounter.fierce)


def encounter_card(world: World, encounter: Encounter, notice: str = "", more: Button | None = None) -> Card:
    plan, filled = tally(world, encounter), bool(encounter.groups)
    groups = [Choice(group_label(group), group_id(group)) for group in encounter.groups]
    minions = (
        plan.for_minions and f"Minions cost {counted(plan.for_minions, 'point')}, in groups of {plan.party}."
    )
    card = Card(
        encounter.name,
        notice,
        dotted(
            whereabouts(world, encounter), encounter.environment and f"Environment: {encounter.environment}"
        ),
        lines(*(_group_line(world, group) for group in encounter.groups), small(minions or ""))
        or "No adversaries yet.",
        _budget(plan),
        Menu("One more…", groups, "encounter.adjust", encounter, 1),
        Menu("One fewer…", groups, "encounter.adjust", encounter, -1),
        _pitch_menu(encounter),
        [
            *([more] if more else []),
            *[Button("Fill the budget", "encounter.fill", encounter)] * (plan.left > 0 and not more),
            Button("Add from the bestiary", BROWSE.action, plan.tier, *BROWSE.arguments[1:]),
            Button("Where it waits", "encounter.ask", encounter),
        ],
        [start_button(encounter), *[Button("Odds", "odds.encounter", encounter)] * can_weigh(world)] * filled,
        accent=Accent.SECRET,
        private=True,
    )
    return card.journalled_as(dotted(bold(encounter.name), notice, points(plan)))


def encounter_list(world: World, page: int) -> Card:
    here = reached(world)
    ordered = sorted(world.all(Encounter), key=lambda e: (e.played, all(e is not other for other in here)))
    shown, turns = page_of(ordered, page, _PAGE, "encounter.page")

    def row(encounter: Encounter) -> str:
        foes = clip(", ".join(f"{group.count} × {group.name}" for group in encounter.groups), 100)
        about = dotted(points(tally(world, encounter)), whereabouts(world, encounter))
        return lines(dotted(bold(encounter.name), about), small(foes))

    return Card(
        "Encounters",
        lines(*map(row, shown)) or "None is prepared yet.",
        Menu("Open…", [Choice(encounter.name, encounter.key) for encounter in shown], "encounter.pick"),
        [*turns, Button("Suggest a fight", "encounter.suggest"), BROWSE],
        accent=Accent.SECRET,
        private=True,
    )


@words.describe
def _waits(fact: Waits, world: World) -> str:
    return f"The party has come to your encounter {bold(fact.encounter.name)}."


@words.next_steps
def _start_it(fact: Waits, world: World) -> list[Button]:
    return [start_button(fact.encounter)]
