"""What other systems make of an action's wounds and defeats, wherever they came from. It runs once, last."""

from dataclasses import dataclass

from mechanics.colossus import fight
from mechanics.core.abilities.changes import Rope
from mechanics.core.characters.character import Character
from mechanics.core.characters.perks import FULL_LOADOUT, tidy_perks
from mechanics.core.characters.resources import StressFull, Wounded
from mechanics.core.fights.adversary import Adversary, Defeated
from mechanics.core.fights.damage import Hit, Softened
from mechanics.core.state.calendar import Calendar
from mechanics.core.state.notes import outlive_the_map
from mechanics.core.state.world import Fact, World
from mechanics.play.abilities.resolving import resolve
from mechanics.play.abilities.simple import Reminder
from mechanics.play.attack import drop_ropes
from mechanics.play.bonfires import burn_down
from mechanics.play.encounters import note_encounter
from mechanics.play.fight import follow_fight
from mechanics.play.growth.loadout import fit_loadout
from mechanics.play.noting import note_deeds
from mechanics.play.prepared import leave_the_map, tell_of_waiting
from mechanics.school.flight import Artifact, watch_fliers
from mechanics.school.infirmary import discharge_the_well
from mechanics.transformation.powers import after_armor, frenzy, stir
from mechanics.transformation.state import Nature, Transformation, is_a, nature_of
from mechanics.travel.atlas import MapReplaced


@dataclass(frozen=True)
class Unmoved(Fact):
    """A push or a pull moves the attacker, since nothing moves a colossus."""

    attacker: Character
    segment: Adversary


def react(world: World, facts: list[Fact]) -> None:
    """The part that bears on a fight."""
    _for_colossi(world, facts)
    _for_werewolves(world, facts)


def follow_up(world: World) -> None:
    resolve(world)
    react(world, facts := list(world.facts))
    _for_changed_sheets(world)
    watch_fliers(world, list(world.facts))
    burn_down(world)
    follow_fight(world)
    note_encounter(world, facts)
    if world.reported(MapReplaced):
        outlive_the_map(world)
        leave_the_map(world)
    tell_of_waiting(world)
    if world.has_read(Calendar):  # or time can't have passed
        discharge_the_well(world)
    note_deeds(world)


def _for_changed_sheets(world: World) -> None:
    """Whoever leaves the party or their rope lets go, by whichever of the many routes."""
    for key, _, _ in world.edits(Nature):
        if (nature := world.get(Nature, key)) and (owner := world.get(Character, nature.owner)):
            fit_loadout(world, owner)
    for edit in world.edits(Character):
        character = world.get(Character, edit.key)
        if character and (character.perks or character.granted):
            tidy_perks(character)
            if len(character.loadout) > FULL_LOADOUT:  # by an ability that may have gone
                fit_loadout(world, character)
        if not (character and isinstance(before := world.before(edit), Character)):
            continue
        moved = character.status is not before.status
        if moved:
            fight.put_on(world, character, None)
            world.of(Artifact, character).flying = False
        if moved or (before.kit.feature(Rope) and not character.kit.feature(Rope)):
            drop_ropes(world, character)


def _for_werewolves(world: World, facts: list[Fact]) -> None:
    for fact in facts:
        if isinstance(fact, Wounded) and is_a(world, fact.character, Transformation.WEREWOLF):
            hits = [hit for hit in facts if isinstance(hit, Hit) and hit.creature is fact.character]
            stir(world, fact.character, next((hit.id for hit in hits if hit.dealt == 1), ""))
        elif isinstance(fact, StressFull) and nature_of(world, fact.character).shifted:
            frenzy(world, fact.character)
        elif isinstance(fact, Softened):
            after_armor(world, fact.character, fact.hit)


def _for_colossi(world: World, facts: list[Fact]) -> None:
    wounded = [(fact, fact.creature) for fact in facts if isinstance(fact, Hit)]
    for hit, creature in wounded:
        if isinstance(creature, Adversary):
            fight.after_hit(world, hit, creature)
    for fact in facts:
        if isinstance(fact, Defeated):
            fight.after_destruction(world, fact.creature)
        if isinstance(fact, Reminder) and fact.feature.moves_target:
            for _, part in wounded[:1]:
                if isinstance(part, Adversary) and part.framework:
                    world.report(Unmoved(fact.character, part))
