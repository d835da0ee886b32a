"""An action or reaction roll from a character's sheet, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechanics.colossus.fight import add_footing, end_gm_turn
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
from mechanics.core.errors import RuleError, suggesting
from mechanics.core.fights.able import require_able, require_targets
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.targeting import Aim, aim, begin_attack, roll_at
from mechanics.core.gear.items import Power
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.countdowns import tick_for_roll
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.rolls.teamwork import take_helpers
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, Trait
from mechanics.core.text import find_several
from mechanics.play.death import die
from mechanics.transformation.powers import shape_attack, shape_roll
from mechanics.transformation.state import nature_of


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """What the player declares before rolling."""

    trait: Trait | None = None
    difficulty: int | None = None
    modifier: int = 0
    advantage: bool = False
    disadvantage: bool = False
    experiences: str | None = None  # comma-separated
    reaction: bool = False
    practice: bool = False  # costs nothing and changes nothing
    quiet: bool = False  # to move silently
    token: bool = False  # a Vampire's


def bare_plan(attempt: Attempt) -> RollPlan:
    """The roll as declared, with nothing from a sheet."""
    return RollPlan(
        difficulty=attempt.difficulty,
        reaction=attempt.reaction,
        bonuses=[Bonus("Modifier", attempt.modifier)] if attempt.modifier else [],
        advantages=["declared"] * attempt.advantage,
        disadvantages=["declared"] * attempt.disadvantage,
    )


def experiences_named(character: Character, typed: str) -> list[Experience]:
    with suggesting(Remedy.ADD_EXPERIENCE):
        return find_several(typed, character.experiences, f"Experience of {character.name}'s")


def plan_roll(world: World, character: Character, attempt: Attempt) -> RollPlan:
    """Gather a roll from the sheet, and pay for it."""
    plan = bare_plan(attempt)
    if not attempt.practice:
        require_able(world, character, attempt.reaction)
        plan.helpers = [] if attempt.reaction else take_helpers(world, character)
        plan.certain = character.blazing and not attempt.reaction
    shape_roll(world, character, plan, attempt.token, attempt.practice)
    if trait := attempt.trait:
        plan.bonuses[:0] = [Bonus(trait.title(), character.traits.get(trait, 0)), *character.bonuses(trait)]
    if attempt.quiet and (quiet := character.kit.feature(Power.QUIET)):
        plan.bonuses.append(Bonus(quiet.name, quiet.amount))
    if attempt.experiences:
        used = experiences_named(character, attempt.experiences)
        if len({experience.name for experience in used}) < len(used):
            raise RuleError("Each Experience counts once on a roll.")
        plan.bonuses += [Bonus(experience.name, experience.bonus) for experience in used]
        if not attempt.practice and world.one(Settings).auto_resources:
            spend_hope(world, character, len(used))
    return plan


def settle_roll(world: World, rollers: list[Character], roll: Duality) -> None:
    """Apply all that an action roll sets off. A reaction roll sets off nothing."""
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
    for character in rollers:
        if character.blazing:
            die(world, character)


def is_attack(attempt: Attempt, spellcast: bool, targets: Sequence[Combatant]) -> bool:
    """Unless the player says otherwise, a Spellcast roll at an adversary is an attack."""
    return spellcast and not attempt.reaction and any(isinstance(target, Adversary) for target in targets)


def aim_attack(world: World, character: Character, plan: RollPlan, targets: Sequence[Combatant]) -> list[Aim]:
    """Add what counts on any attack of a character's, by weapon or by spell."""
    shape_attack(world, character, plan)
    aims = aim(world, plan, targets, attack=True)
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
    aims = aim_attack(world, character, plan, targets) if attack else aim(world, plan, targets, attack=False)
    if attack and not attempt.practice:
        begin_attack(world, character, targets)
    roll, _ = roll_at(world, plan, aims, attack, name_all=True)
    if not attempt.practice:
        settle_roll(world, [character], roll)
    return roll
