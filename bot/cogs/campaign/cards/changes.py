"""The values that a table watches, before and after a change."""

from bot.cogs.characters.cards.readings import differences, readings
from bot.ui.markup import bold
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import MOST_FEAR, Fear, starting_fear
from mechanics.core.fights.adversary import Adversary
from mechanics.core.rolls.countdowns import Countdown
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import SETTINGS, Settings
from mechanics.core.state.title import Title
from mechanics.core.state.world import World

_STORED_ONCE_CHANGED = (Fear, Calendar, Settings)


def _values(world: World, entity: Entity, to_gm: bool) -> dict[str, str]:
    match entity:
        case Character():
            return readings(world, entity)
        case Adversary(hp=hp, stress=stress) if to_gm or entity.shown:
            return {"HP": f"{hp.marked}/{hp.slots}", "Stress": f"{stress.marked}/{stress.slots}"}
        case Countdown():
            return {"": f"{entity.left}/{entity.start}"}
        case Fear(value=value):
            return {"Fear": f"{starting_fear(world) if value is None else value}/{MOST_FEAR}"}
        case Calendar():
            return {"Day": str(entity.day), "Week": str(entity.week)}
        case Settings():
            return {setting: entity.shown(setting) for setting in SETTINGS}
        case Title():
            return {"Name": entity.name}
    return {}


def change_line(world: World, before: Entity | None, after: Entity | None, to_gm: bool) -> str:
    either = after or before
    if isinstance(either, _STORED_ONCE_CHANGED):
        before, after = before or type(either)(), after or type(either)()
    if not (before and after) or ((before.hidden or after.hidden) and not to_gm):
        return ""
    told = differences(_values(world, before, to_gm), _values(world, after, to_gm))
    return f"{bold(after.name)}: {told}" if told and after.name and not isinstance(after, Title) else told
