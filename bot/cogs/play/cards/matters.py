"""What is open, with the controls that this person can use, taken from each thing's own card."""

from collections.abc import Sequence

from bot.cogs.feast.cards.meal import pantry_menu
from bot.cogs.fights.cards.moves import offer_buttons, offer_words
from bot.cogs.play.cards.viewer import Control, Part, Viewer, controls_on
from bot.cogs.rests.cards import FREE
from bot.ui.card import Button, Menu, Style
from bot.ui.markup import bold, clip, dotted
from bot.ui.room import some
from bot.ui.waiting import label_of, line_of
from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Rest
from mechanics.core.fights.pending import Offer
from mechanics.feast.meal import Meal, Stage
from mechanics.feast.pantry import Pantry
from mechanics.play.waiting import Matter, Sort

MOST_CONTROLS = 5

# For whoever it waits on.
_ANSWERS = {
    Sort.DEATH: {"death.blaze", "death.avoid", "death.risk", "death.persist", "death.split"},
    Sort.CALL: {"call.roll", "call.trait", "call.choose"},
    Sort.GROUP: {"group.join", "group.roll"},
    Sort.TAG_TEAM: {"tagteam.join", "tagteam.how", "tagteam.trait", "tagteam.choose"},
    Sort.HELP: {"help.roll"},
    Sort.CAMP: {"camp.recover", "rest.begin"},
    Sort.REST: {"rest.finish"},
    Sort.MEAL: {"pot.join", "pot.roll", "pot.discard", "pot.cook", "pot.eat", "pot.split"},
    Sort.HARVEST: {"spoils.take"},
    Sort.SCRAP: {"pile.roll"},
    Sort.LOOT: {"loot.take"},
    Sort.VILLAIN: {"villain.join", "villain.begin", "villain.answer"},
}
# For anyone else who may lend a hand, or go on without them.
_MEANWHILE = {
    Sort.CALL: {"call.rest"},
    Sort.GROUP: {"group.roll"},
    Sort.HELP: {"help.give"},
    Sort.REST: {"rest.finish"},
    Sort.MEAL: _ANSWERS[Sort.MEAL],
    Sort.VILLAIN: {"villain.join"},
}
_NAMES_ITS_CHARACTER = (Sort.DEATH, Sort.CALL, Sort.CHOICE, Sort.LEVEL)  # so its buttons need no switch


def _awaited(viewer: Viewer, matter: Matter) -> list[Character]:
    return [character for character in viewer.own if any(character.key == c.key for c in matter.on)]


def is_theirs(viewer: Viewer, matter: Matter) -> bool:
    return bool(_awaited(viewer, matter)) or matter.user == viewer.user or (matter.on_gm and viewer.is_gm)


def _on_its_card(viewer: Viewer, matter: Matter, actions: set[str]) -> list[Control]:
    return controls_on(viewer.card_of(matter.entity), actions) if matter.entity and actions else []


def _moves_left(viewer: Viewer, matter: Matter, rest: Rest, character: Character) -> list[Control]:
    picked, menus = rest.picks.get(character.key, {}), _on_its_card(viewer, matter, {"rest.pick"})
    return [
        Menu(menu.prompt, [c for c in menu.choices if c.value != FREE], menu.action, *menu.arguments)
        for slot, menu in enumerate(menus[: rest.moves_of(character)], 1)
        if slot not in picked and isinstance(menu, Menu)
    ]


def _ingredients(viewer: Viewer, meal: Meal, character: Character) -> list[Control]:
    carried = viewer.world.of(Pantry, character).ingredients
    menus = controls_on(pantry_menu(meal, character, carried), {"pot.add"})
    return [
        Menu("Add to the pot…", menu.choices, menu.action, *menu.arguments, most=menu.most)
        for menu in menus
        if isinstance(menu, Menu)
    ]


def _controls(viewer: Viewer, matter: Matter) -> Sequence[Control]:
    awaited, character = _awaited(viewer, matter), viewer.present
    if awaited and awaited[0] is not viewer.character and matter.sort not in _NAMES_ITS_CHARACTER:
        return [Button(f"Play as {clip(c.name, 30)}", "play.as", c, style=Style.PRIMARY) for c in awaited]
    if matter.sort is Sort.LEVEL:
        return [
            Button(f"Level up {clip(c.name, 30)}", "advance.start", c, style=Style.PRIMARY) for c in awaited
        ]
    for_anyone = not (matter.on or matter.user or matter.on_gm)
    actions = (_ANSWERS if for_anyone or is_theirs(viewer, matter) else _MEANWHILE).get(matter.sort, set())
    controls = _on_its_card(viewer, matter, actions)
    match matter.entity:
        case Offer() as offer if awaited:
            return offer_buttons(viewer.world, offer)
        case Rest() as rest if awaited:
            return _moves_left(viewer, matter, rest, awaited[0]) + controls
        case Meal(stage=Stage.FILLING) as meal if character:
            return _ingredients(viewer, meal, character) + controls
    return controls


def _words(viewer: Viewer, matter: Matter) -> str:
    if not is_theirs(viewer, matter):
        return line_of([matter])
    if isinstance(matter.entity, Offer):
        return clip(offer_words(viewer.world, matter.entity), 400)
    label, about = bold(label_of(matter)), some(matter.names, 3)
    if matter.sort is Sort.CALL and matter.entity:
        about = clip(viewer.card_of(matter.entity).title, 80)
    who = some(c.name for c in _awaited(viewer, matter)) if len(viewer.own) > 1 else ""
    to = "" if matter.sort in (Sort.CALL, Sort.LEVEL) else matter.to  # which its label says
    return dotted(f"{label}: {about}" if about else label, f"{who} to {matter.to}" if who else to)


def part_for(viewer: Viewer, matter: Matter) -> Part:
    return Part(_words(viewer, matter), viewer.open_to(_controls(viewer, matter))[:MOST_CONTROLS])
