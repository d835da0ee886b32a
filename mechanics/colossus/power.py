"""A campaign of colossi: a level for each, and the dice that build the Final Colossus."""

from dataclasses import dataclass

from pydantic import Field

from mechanics.colossus.colossus import Colossus
from mechanics.core.characters.growth import level_party
from mechanics.core.dice.source import roll_several
from mechanics.core.fights.adversary import Adversary
from mechanics.core.state.entities import Entity
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Fact, World

MOST_POWER, MOST_SIPHON, DEFEATS_TO_FINAL = 100, 10, 9


class FinalPower(Entity, kind="final_power"):
    siphon: int = Field(1, ge=1, le=MOST_SIPHON)
    power: int = Field(0, ge=0, le=MOST_POWER)
    defeats: int = Field(0, ge=0, le=99)

    @property
    def revealed(self) -> bool:
        return self.defeats >= DEFEATS_TO_FINAL or self.power == MOST_POWER

    @property
    def thresholds(self) -> tuple[int, int]:
        return max(1, (self.power + 1) // 2), max(1, self.power)


@dataclass(frozen=True)
class PowerRose(Fact):
    faces: tuple[int, ...] = ()  # the Siphoning Die's d12s, if they were rolled


@dataclass(frozen=True)
class LevelGained(Fact):
    levels: list[tuple[str, int]]


def _siphon(world: World, state: FinalPower) -> None:
    faces = roll_several(world.dice, state.siphon, 12)
    state.power, state.siphon = min(MOST_POWER, state.power + max(faces)), 1
    world.report(PowerRose(faces))


def count_defeat(world: World) -> None:
    if not world.one(Settings).colossus:
        return
    world.report(LevelGained([(character.name, character.level) for character in level_party(world)]))
    state = world.one(FinalPower)
    was_revealed, state.defeats = state.revealed, state.defeats + 1
    if not was_revealed:
        _siphon(world, state)


def count_rest(world: World, long: bool) -> None:
    settings = world.one(Settings)
    if not settings.colossus or (state := world.one(FinalPower)).revealed:
        return
    ticks = 2 if long else 1
    if settings.siphon_rests:
        state.siphon = min(MOST_SIPHON, state.siphon + ticks)
    else:
        state.power = min(MOST_POWER, state.power + ticks)
    if state.siphon == MOST_SIPHON:
        _siphon(world, state)
    else:
        world.report(PowerRose())


def make_final(world: World, colossus: Colossus) -> None:
    state = world.one(FinalPower)
    world.limit(
        state.revealed,
        f"The Final Colossus appears after {DEFEATS_TO_FINAL} defeats, or at Power {MOST_POWER}.",
    )
    framework = world.need(Adversary, colossus.framework)
    colossus.final, (framework.major, framework.severe) = True, state.thresholds
