"""A campaign's switches. One exists only where a system replaces other rules."""

from enum import StrEnum

from pydantic import Field

from mechanics.core.errors import RuleError
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import fold, listed


class TravelRules(StrEnum):
    HEXCRAWL = "hexcrawl"
    POINTCRAWL = "pointcrawl"
    HEXPLORATION = "hexploration"


class Settings(Entity, kind="settings"):
    sheets: bool = Field(True, description="The bot keeps Hope, Stress, HP and Armor Slots")
    auto_resources: bool = Field(True, description="Rolls move Hope, Fear and Stress")
    invite_only: bool = Field(False, description="Only invited people may make a character")
    feasts: bool = Field(False, description="Make a Feast replaces the healing and Hope downtime moves")
    massive_damage: bool = Field(False, description="Twice the Severe threshold marks 4 HP")
    travel: TravelRules = Field(TravelRules.HEXCRAWL, description="Which travel rules the party follows")
    endurance: bool = Field(False, description="Endurance Countdowns wear on a hex crawl")
    tech: bool = Field(False, description="Tech damage, Credits and Iconic Weapons replace magic and gold")
    colossus: bool = Field(
        False, description="Each colossus defeated is a level, and the Final Colossus grows"
    )
    siphon_rests: bool = Field(False, description="Rests tick the Siphoning Die in place of the Power Die")
    less_lethal: bool = Field(False, description="A death becomes weeks in the infirmary")
    advice: bool = Field(True, description="The pot's card shows its odds and the best discard")
    reminders: bool = Field(False, description="The one player whom the game is waiting on is mentioned")

    def shown(self, setting: str) -> str:
        value = getattr(self, setting.replace("-", "_"))
        return str(value) if isinstance(value, StrEnum) else "on" if value else "off"


SETTINGS = {
    name.replace("_", "-"): field.description or ""
    for name, field in Settings.model_fields.items()
    if name not in Entity.model_fields
}


def values_of(setting: str) -> dict[str, object]:
    default = Settings.model_fields[setting.replace("-", "_")].default
    return {str(v): v for v in type(default)} if isinstance(default, StrEnum) else {"on": True, "off": False}


def change_setting(world: World, setting: str, value: str) -> None:
    values = values_of(setting)
    if fold(value) not in values:
        raise RuleError(f"The setting {setting} is {listed(values, 'or')}.")
    setattr(world.one(Settings), setting.replace("-", "_"), values[fold(value)])
