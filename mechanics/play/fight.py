"""A fight as a whole: the card that shows it, and what ends with its scene."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import ClassVar

from mechanics.core.abilities.terms import Per, When
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.characters.party import party
from mechanics.core.creatures.creature import Condition
from mechanics.core.creatures.sources import Agenda, everyone, happen
from mechanics.core.fights.adversary import Adversary, in_danger
from mechanics.core.fights.environment import Environment
from mechanics.core.fights.harm import WaitingHit
from mechanics.core.fights.pending import Call, Offer, Offered, awaited_in, withdraw
from mechanics.core.fights.spotlight import end_gm_turn
from mechanics.core.rolls.countdowns import Countdown, CountdownKind
from mechanics.core.state.entities import Entity, Key
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Until
from mechanics.core.text import listed
from mechanics.play.abilities.resolving import move_on, resolve
from mechanics.play.abilities.swings import WaitingSwing

_ROLLS_KEPT = 12


class Fight(Entity, kind="fight"):
    """Stands for the card that shows a fight. No rule needs one."""

    personal: ClassVar[tuple[str, ...]] = ("rollers",)
    gone: ClassVar[str] = "That fight is over."

    rollers: list[Key] = []  # who made the latest action rolls
    over: bool = False


@dataclass(frozen=True)
class GmMayMove(Fact):
    """Told whether or not anything waits for the GM, so that it gives nothing away."""


@dataclass(frozen=True)
class Unnoticed(Fact):
    """An offer that no button on the table's card leads to."""

    @property
    def urgent(self) -> bool:
        return True


def current_fight(world: World) -> Fight | None:
    fight = world.latest(Fight)
    return fight if fight and not fight.over else None


def show_fight(world: World) -> Fight:
    if fight := current_fight(world):
        return fight
    world.remove(*world.all(Fight))
    return world.add(Fight())


def overlooked(world: World, fight: Fight) -> list[Character]:
    """Those who have made none of the last action rolls, counting as many rolls as there are characters."""
    present = party(world)
    return [character for character in present if character.key not in fight.rollers[-len(present) :]]


def follow_fight(world: World) -> None:
    seen, fight = world.scratch(Agenda).seen, current_fight(world)
    if not seen:
        return
    if fight and (rollers := [creature.key for when, creature in seen if when is When.ROLLS]):
        fight.rollers = [*fight.rollers, *rollers][-_ROLLS_KEPT:]
    cue = any(
        when is When.ROLLS or (when is When.DAMAGED and not c.is_pc and not c.hidden) for when, c in seen
    )
    cue |= bool(fight) and any(when in (When.ATTACKS, When.REACTS, When.SPOTLIGHT) for when, _ in seen)
    if cue and (fight or world.all(Environment) or in_danger(world)):
        world.report(GmMayMove())
    elif any(isinstance(fact, Offered) and fact.for_gm for fact in world.facts):
        world.report(Unnoticed())


def renew(world: World, spans: Collection[Per]) -> None:
    """Give back the uses that last so long."""
    for creature in everyone(world):
        for span in spans:
            creature.usage.spent.pop(span, None)


def _lasts_a_scene(held: Condition) -> bool:
    """Also what only the foe who imposed it could have ended."""
    from_a_foe = held.imposer is not None and held.imposer.kind != Character.kind
    hangs_on_a_foe = from_a_foe and any(ending.startswith("source") for ending in held.ends)
    return held.until is Until.SCENE or (held.until is Until.LIFTED and hangs_on_a_foe)


def end_scene(world: World) -> None:
    """Whatever still waits for an answer is dropped. Survivors keep the countdowns that no roll ticks."""
    withdraw(world, *world.all(Offer))
    world.remove(*world.all(WaitingSwing), *world.all(WaitingHit))
    for character in party(world):
        happen(world, When.SCENE_ENDS, character)
    resolve(world)
    for call in world.all(Call):
        call.closed |= bool(awaited_in(world, call))
    for creature in everyone(world):
        if not (isinstance(creature, Adversary) and creature.defeated):
            end_conditions(world, creature, _lasts_a_scene)
    renew(world, [Per.SCENE])
    ticking = (
        c for c in world.all(Countdown) if c.type not in (CountdownKind.LONG_TERM, CountdownKind.MANUAL)
    )
    world.remove(*(countdown for countdown in ticking if world.get(Adversary, countdown.owner)))
    for foe in world.all(Adversary):
        foe.engaged = False
    end_gm_turn(world)
    if fight := current_fight(world):
        fight.over = True


def end_fight(world: World) -> None:
    if owing := [character.name for call in world.all(Call) for character in awaited_in(world, call)]:
        world.confirm(
            f"{listed(dict.fromkeys(owing))} still to roll. Ending calls that off.", go="End it anyway"
        )
    if choosing := [
        world.need(Character, o.chooser).name for o in world.all(Offer) if o.chooser and o.options
    ]:
        loss = f"{listed(dict.fromkeys(choosing))} still to choose. Ending applies the last option."
        world.confirm(loss, go="End it anyway")
    move_on(world, everything=True)
    end_scene(world)


def clear_away(world: World, leaves: Callable[[Adversary], bool]) -> list[Adversary]:
    """End the scene, and remove those who leave."""
    end_fight(world)
    world.remove(*(gone := [foe for foe in world.all(Adversary) if leaves(foe)]))
    return gone
