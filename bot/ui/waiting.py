"""What is open, for every card that lists it: a line and a button for each sort of thing."""

from itertools import groupby

from bot.ui.card import Button
from bot.ui.markup import bold, dotted, mention
from bot.ui.room import Section, some
from mechanics.core.characters.downtime import Rest
from mechanics.core.state.world import World
from mechanics.feast.meal import Meal, Stage
from mechanics.play.waiting import Matter, Sort, open_matters

RESUME = Button("Where were we?", "session.resume")
_LABELS = {
    Sort.DEATH: "Death move",
    Sort.FIGHT: "Fight",
    Sort.CALL: "Called roll",
    Sort.CHOICE: "Choice",
    Sort.GROUP: "Group action",
    Sort.TAG_TEAM: "Tag Team",
    Sort.HELP: "Help",
    Sort.CAMP: "Camp",
    Sort.REST: "Rest",
    Sort.MEAL: "Meal",
    Sort.HARVEST: "Harvest",
    Sort.SCRAP: "Scrap",
    Sort.LOOT: "Loot",
    Sort.LEVEL: "Level-up",
    Sort.VILLAIN: "Villain",
}


def open_now(world: World) -> tuple[Section, list[Button]]:
    groups = [list(alike) for _, alike in groupby(open_matters(world), lambda matter: matter.sort)]
    section = Section("Open now", [line_of(alike) for alike in groups], whole=True, weight=4)
    return section, [button_for(alike[0]) for alike in groups]


def label_of(matter: Matter) -> str:
    match matter.entity:
        case Rest(long=long):
            return "Long rest" if long else "Short rest"
        case Meal(stage=Stage.FILLING | Stage.COOKING):
            return "Pot"
        case None if matter.sort is Sort.FIGHT:
            return "Foes"
    return _LABELS[matter.sort]


def _people(matter: Matter) -> list[str]:
    if matter.on_gm:
        return ["the GM"]
    return [mention(matter.user)] if matter.user else [character.name for character in matter.on]


def line_of(alike: list[Matter]) -> str:
    label = bold(label_of(alike[0]) + f" ×{len(alike)}" * (len(alike) > 1))
    about = some(dict.fromkeys(name for matter in alike for name in matter.names), 3)
    people = some(dict.fromkeys(person for matter in alike for person in _people(matter)))
    to = " or ".join(dict.fromkeys(matter.to for matter in alike))
    return dotted(
        f"{label}: {about}" if about else label,
        f"waiting on {people} to {to}" if people else f"anyone may {to}",
    )


def button_for(matter: Matter) -> Button:
    if matter.sort is Sort.FIGHT:
        return Button("Fight", "fight.show")
    if matter.sort is Sort.LEVEL:
        return Button("Level up", "advance.start")
    return Button(label_of(matter), "open.show", matter.sort)
