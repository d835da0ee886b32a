"""What fits the scene: a fight, a rest, the road, a town, or none of them."""

from bot.cogs.fights.cards.adversary import harvest_button
from bot.cogs.fights.cards.moves import GM_MOVE
from bot.cogs.fights.cards.screen import attack_menus
from bot.cogs.memory.cards.resume import whereabouts
from bot.cogs.play.cards.viewer import Control, Part, Viewer, command, controls_on, entry, menu_of
from bot.cogs.travel.cards.travel import travel_card, vessel_menu, way_menu
from bot.ui.card import Button, Choice, Style
from bot.ui.markup import bold, clip, dotted
from bot.ui.room import some
from mechanics.core.characters.downtime import open_rest
from mechanics.core.fights.adversary import Adversary
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.settings import TravelRules
from mechanics.feast.meal import Stage
from mechanics.feast.pot import open_meal, takes_more
from mechanics.play.fight import current_fight
from mechanics.play.rest import rests_allowed
from mechanics.play.systems import System
from mechanics.play.travel import in_town, under_way
from mechanics.play.waiting import standing_foes
from mechanics.tech.iconic import iconic_of
from mechanics.tech.merchants import Merchant
from mechanics.travel.journey import travel_rules
from mechanics.travel.points import Point

ADD_FOES = Button("Add foes", "encounter.foes")
_HARVESTS, _MERCHANTS = 2, 5
_ROAD_WORK = {"travel.press_on", "travel.roll", "travel.explore", "camp.make", "supplies.search"}
_TRAVEL = (System.HEXCRAWL, System.HEXPLORATION, System.POINTCRAWL)
_DISHES = {"clear stress": "clear Stress", "clear hp": "clear HP", "gain hope": "gain Hope"}


def foes_in_sight(viewer: Viewer) -> list[str]:
    return standing_foes(viewer.world, viewer.world.known(Adversary, viewer.is_gm))


def scene(viewer: Viewer) -> list[Part]:
    world = viewer.world
    if foes := foes_in_sight(viewer):
        return [_fight(viewer, foes)]
    parts = []
    if viewer.is_gm and current_fight(world):
        end = Button("End the fight", "fight.end", style=Style.PRIMARY)
        parts.append(Part(dotted(bold("Fight"), "no foe is standing"), [end]))
    if open_rest(world):
        return [*parts, _titled("While you rest", viewer.open_to(downtime(viewer)))]
    if under_way(world):
        return [*parts, _road(viewer), _titled("While you are here", viewer.open_to(downtime(viewer)))]
    at_ease = viewer.open_to([*_rolling(viewer), *downtime(viewer)])
    return [*parts, _titled("You could", at_ease), _setting_out(viewer)]


def _titled(title: str, controls: list[Control]) -> Part:
    return Part(bold(title) if controls else "", controls)


def _rolling(viewer: Viewer) -> list[Button]:
    if not (character := viewer.present):
        return []
    using = [Button("Use…", "sheet.use", character)] * bool(character.perks)
    return [Button("Roll…", "sheet.roll", character), *using]


def _fight(viewer: Viewer, foes: list[str]) -> Part:
    world, controls = viewer.world, list[Control]()
    if viewer.present:
        menus = attack_menus(world)  # whoever can attack one of them can attack any
        able = menus and viewer.works(Button("", menus[0].action, 0), menus[0].choices[0].value)
        controls += [*(menus if able else []), *viewer.open_to(_rolling(viewer))]
    if viewer.is_gm:
        controls += [GM_MOVE.styled(Style.PRIMARY), ADD_FOES]
    controls.append(Button("Show the fight", "fight.show"))
    if viewer.is_gm and current_fight(world):
        controls.append(Button("End the fight", "fight.end"))
    return Part(f"{bold('Fight')}: {some(foes, 3)}", controls)


def downtime(viewer: Viewer) -> list[Button]:
    """What the campaign's systems offer between fights, and then the rests."""
    world, character, buttons = viewer.world, viewer.present, []
    if System.FEASTS in viewer.systems:
        buttons += [b for foe in world.known(Adversary) for b in harvest_button(world, foe)][-_HARVESTS:]
        meal = open_meal(world)
        if takes_more(world) and not (meal and meal.stage is Stage.FILLING):
            buttons.append(Button("Make a feast", "pot.open"))
        buttons += [Button("Forage", "harvest.forage")] * bool(character)
    if System.TECH in viewer.systems and character:
        label, action = (
            ("Craft", "iconic.browse") if iconic_of(character) else ("Design a weapon", "iconic.form")
        )
        buttons.append(Button(label, action, character))
    rests = rests_allowed(world)
    return buttons + [Button("Long rest" if long else "Short rest", "rest.begin", long) for long in rests]


def _road(viewer: Viewer) -> Part:
    world = viewer.world
    work = controls_on(travel_card(world), _ROAD_WORK)
    town = menu_of("In town…", "town", shops(viewer)) if in_town(world) else None
    return Part(
        dotted(bold(whereabouts(world) or "On the road"), f"Day {world.one(Calendar).day}"),
        [*filter(None, [way_menu(world), vessel_menu(world), town]), *viewer.open_to(work)],
    )


def shops(viewer: Viewer) -> list[Choice]:
    world, choices = viewer.world, []
    if System.FEASTS in viewer.systems and viewer.present:
        dishes = (Button(f"Eat out to {does}", "restaurant.order", dish) for dish, does in _DISHES.items())
        choices += viewer.entries(entry(dish, "For a handful of gold") for dish in dishes)
    stalls = world.known(Merchant)[-_MERCHANTS:]
    choices += [entry(Button(clip(m.name, 80), "merchant.open", m), "A merchant") for m in stalls]
    if System.HEXPLORATION in viewer.systems:
        choices.append(entry(Button("Buy supplies", "supplies.show")))
    return choices


def _setting_out(viewer: Viewer) -> Part:
    world = viewer.world
    if not (viewer.is_gm and any(system in viewer.systems for system in _TRAVEL)):
        return Part("")
    if travel_rules(world) is TravelRules.POINTCRAWL:
        points = [entry(Button(point.name, "point.start", point)) for point in world.all(Point)]
        told = "No journey is under way." if points else "Lay out a first place with /point add."
        return Part(told, [menu_of("Set out from…", "start", points)])
    if start := viewer.open_to([Button("Set out", "travel.start_form")]):
        return Part("No journey is under way.", start)
    return Part(
        "There is no map yet.", [menu_of("Make a map…", "start", [command("Roll one", "map generate")])]
    )
