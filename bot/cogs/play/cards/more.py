"""The menus at the panel's foot, which hold whatever is not pressing."""

from collections.abc import Sequence

from bot.cogs.play.cards.scene import ADD_FOES, downtime, foes_in_sight, shops
from bot.cogs.play.cards.viewer import Viewer, command, entry, menu_of
from bot.cogs.travel.cards.travel import ROUTES
from bot.ui.buttons import BUILD, FACTION_TICK, HELP
from bot.ui.card import MENU_ROOM, Button, Choice, Menu
from bot.ui.waiting import RESUME, button_for, label_of
from mechanics.core.characters.character import Status
from mechanics.core.characters.party import in_play
from mechanics.play.systems import System
from mechanics.play.travel import under_way
from mechanics.play.waiting import Matter, Sort

_VIEWS = {
    System.FEASTS: [command("Pantry", "pantry show"), command("Cookbook", "cookbook list")],
    System.FACTIONS: [command("Factions", "faction show")],
    System.TECH: [command("Scrap and Credits", "scrap show"), command("Iconic Weapon", "iconic show")],
    System.COLOSSI: [command("Colossus", "colossus show")],
    System.GRIMDARK: [command("Bonfires", "bonfire show")],
    System.SCHOOL: [command("Flight", "flight show")],
    System.FAIRY_TALE: [command("Curses", "curse show")],
    System.HUNTING: [command("The hunt", "hunt show")],
}
_GM_TABLE = {
    System.FEASTS: Button("Harvest a creature", "harvest.ask"),
    System.TECH: Button("Gather Scrap", "pile.ask"),
}
_GM_PREP = {
    System.FACTIONS: Button("New faction", "faction.form"),
    System.HUNTING: Button("Start a hunt", "hunt.start"),
}


def _own(viewer: Viewer) -> list[Choice]:
    if not (character := viewer.character) or viewer.in_prep:
        return []
    acts = [Button("Roll", "sheet.roll", character), Button("Abilities", "sheet.use", character)]
    return [
        command("Sheet", "character show"),
        command("Gear", "gear show"),
        *viewer.entries(map(entry, acts if in_play(character) else [])),
    ]


def _reposts(matters: Sequence[Matter]) -> list[Choice]:
    one_each = {matter.sort: matter for matter in matters if matter.sort not in (Sort.LEVEL, Sort.FIGHT)}
    return [
        entry(button_for(matter), "Post its card again")._replace(label=f"Show: {label_of(matter)}")
        for matter in one_each.values()
    ]


def _systems(viewer: Viewer) -> list[Choice]:
    views = viewer.entries(view for system in viewer.systems for view in _VIEWS.get(system, []))
    if not under_way(viewer.world):
        return views + ([] if viewer.in_prep else shops(viewer))
    return [command("Travel card", "travel show"), command("Map", "map show"), entry(ROUTES), *views]


def _despite_foes(viewer: Viewer) -> list[Choice]:
    """A foe that was talked down or left behind still stands, and must not bar the way to a rest."""
    return viewer.entries(map(entry, downtime(viewer))) if viewer.takes_part and foes_in_sight(viewer) else []


def _seats(viewer: Viewer) -> list[Choice]:
    if viewer.in_prep or not (character := viewer.character):
        return []
    return [
        *(entry(Button(f"Play as {c.name}", "play.as", c)) for c in viewer.own if c is not character),
        *[command("Step away", "character away", "Nobody waits for you until you are back")]
        * (character.status is Status.PRESENT),
        *viewer.entries([entry(BUILD)._replace(label="Build another character")]),
    ]


def more_menus(viewer: Viewer, matters: Sequence[Matter]) -> list[Menu]:
    whose = "the last action by anyone" if viewer.is_gm else "your last action"
    choices = [
        *_own(viewer),
        command("Party", "party"),
        *_despite_foes(viewer),
        *_systems(viewer),
        *_reposts(matters),
        command("Notes", "note list"),
        *viewer.entries([entry(Button("Write a note", "note.new"))]),
        entry(RESUME),
        *viewer.entries([command("Journal", "journal", "Read back what happened, or search it")]),
        *_seats(viewer),
        *[command("Undo", "undo", f"Take back {whose}")] * viewer.can_undo,
        entry(HELP),
    ]
    menus = [menu_of("More…", "more", choices), menu_of("Even more…", "rest", choices[MENU_ROOM:])]
    return [menu_of("Run the game…", "gm", _running(viewer)), *menus] if viewer.is_gm else menus


def _running(viewer: Viewer) -> list[Choice]:
    prep = [
        *viewer.entries([entry(FACTION_TICK, "Propose this week's moves")]),
        entry(Button("Encounters", "encounter.page"), "Those that you have prepared"),
        entry(Button("Prepare an encounter", "encounter.new")),
        command("Bestiary", "adversary browse"),
        command("Countdowns", "countdown show"),
        *viewer.entries(entry(button) for system, button in _GM_PREP.items() if system in viewer.systems),
    ]
    levelling = viewer.entries([entry(Button("Level up the party", "advance.party"))])
    if viewer.in_prep:  # where the cards of the rest would not reach the table
        return [*prep, *levelling]
    return [
        entry(ADD_FOES),
        entry(Button("Call for a roll", "call.ask")),
        entry(Button("Roll loot", "loot.ask")),
        *viewer.entries([entry(Button("Hand out loot", "fight.loot"))]),
        *(entry(button) for system, button in _GM_TABLE.items() if system in viewer.systems),
        *levelling,
        *prep,
        command("Welcome card", "campaign welcome", "Pick systems, or start the guided first evening"),
        entry(Button("Post the board", "board.show")),
        entry(Button("End the game session", "session.end")),
    ]
