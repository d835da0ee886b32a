"""An action or reaction roll from a character's sheet, and what follows from it."""

from collections.abc import Sequence

from mechanics.colossus.fight import add_footing
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import require_present
from mechanics.core.characters.resources import (
    clear_stress,
    gain_fear,
    gain_hope,
    mark_stress,
    spend_hope,
)
from mechanics.core.creatures.creature import Experience
from mechanics.core.creatures.sources import happen, require_unbarred
from mechanics.core.errors import RuleError, suggesting
from mechanics.core.fights.able import require_able, require_targets
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.plans import apply_to_roll
from mechanics.core.fights.spotlight import end_gm_turn
from mechanics.core.fights.targeting import Aim, aim, begin_attack, conclude_each, roll_at
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.countdowns import tick_for_roll
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.rolls.teamwork import take_helpers
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus
from mechanics.core.text import find_several
from mechanics.play.abilities.resolving import move_on, resolve
from mechanics.play.attempt import Attempt, bare_plan
from mechanics.play.death import die
from mechanics.transformation.powers import spend_token
from mechanics.transformation.state import nature_of


def experiences_named(character: Character, typed: str) -> list[Experience]:
    with suggesting(Remedy.ADD_EXPERIENCE):
        return find_several(typed, character.experiences, f"Experience of {character.name}'s")


def moment_of(attempt: Attempt) -> Moment:
    declared = ["Quiet"] * attempt.quiet + ["Token"] * attempt.token
    return Moment(trait=attempt.trait, declared=declared, practice=attempt.practice)


def plan_roll(world: World, character: Character, attempt: Attempt) -> RollPlan:
    """Gather a roll from the sheet, and pay for it. An action roll first settles what was waiting."""
    plan = bare_plan(attempt)
    if not attempt.practice:
        require_able(world, character, attempt.reaction)
        if not attempt.reaction:
            move_on(world, character)
            happen(world, When.SPOTLIGHT, character)
            resolve(world)
        plan.helpers = [] if attempt.reaction else take_helpers(world, character)
        plan.certain = character.blazing and not attempt.reaction
    if trait := attempt.trait:
        plan.trait = trait
        plan.bonuses[:0] = [Bonus(trait.title(), character.traits.get(trait, 0)), *character.bonuses(trait)]
    apply_to_roll(
        world, character, plan, ("all", "reactions" if attempt.reaction else "actions"), moment_of(attempt)
    )
    if attempt.token:
        spend_token(world, character, attempt.reaction, attempt.practice)
    if attempt.experiences:
        used = experiences_named(character, attempt.experiences)
        if len({experience.name for experience in used}) < len(used):
            raise RuleError("Each Experience counts once on a roll.")
        plan.bonuses += [Bonus(experience.name, experience.bonus) for experience in used]
        if not attempt.practice and world.one(Settings).auto_resources:
            spend_hope(world, character, len(used))
    return plan


def settle_roll(world: World, rollers: list[Character], roll: Duality, attack: bool = False) -> None:
    """Apply all that an action roll sets off. A reaction roll sets off only what watches for one."""
    for character in rollers:
        moment = Moment(result=roll.results, trait=roll.trait, attack=attack)
        happen(world, When.REACTS if roll.reaction else When.ROLLS, character, moment=moment)
    if roll.reaction:
        return
    if world.one(Settings).auto_resources:
        if roll.with_hope:
            for character in rollers:
                gain_hope(world, character, 1)
                if roll.critical:
                    clear_stress(world, character, 1)
                if nature_of(world, character).shifted:
                    mark_stress(world, character, 1)
        else:
            gain_fear(world, len(rollers))
    tick_for_roll(world, roll)
    end_gm_turn(world)
    resolve(world)
    for character in rollers:
        if character.blazing:
            die(world, character)


def is_attack(attempt: Attempt, spellcast: bool, targets: Sequence[Combatant]) -> bool:
    """Unless the player says otherwise, a Spellcast roll at an adversary is an attack."""
    return spellcast and not attempt.reaction and any(isinstance(target, Adversary) for target in targets)


def aim_attack(
    world: World, character: Character, plan: RollPlan, targets: Sequence[Combatant], moment: Moment
) -> list[Aim]:
    """Add what counts on any attack of a character's, by weapon or by spell."""
    if not moment.practice:
        require_unbarred(world, character, "act")
    apply_to_roll(world, character, plan, ["attacks"], moment)
    aims = aim(world, character, plan, targets, moment)
    add_footing(world, character, aims)
    return aims


def roll_action(
    world: World,
    character: Character,
    attempt: Attempt,
    targets: Sequence[Combatant] = (),
    attack: bool = False,
) -> Duality:
    require_targets(world, targets, character if attack else None, wounding=False)
    if targets and not attempt.practice:
        require_present(character)
    plan = plan_roll(world, character, attempt)
    moment = moment_of(attempt).but(attack=attack)
    aims = (aim_attack if attack else aim)(world, character, plan, targets, moment)
    if attack and not attempt.practice:
        begin_attack(world, character, targets, moment)
    roll, hit = roll_at(world, plan, aims, attack, name_all=True)
    if not attempt.practice:
        conclude_each(
            world, character, targets if attack else [], moment.but(result=roll.results), hit * attack
        )
        settle_roll(world, [character], roll, attack)
    return roll
