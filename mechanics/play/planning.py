"""Gathering a character's roll from their sheet, and the Hope, Fear and ticks that it brings."""

from collections.abc import Sequence

from mechanics.colossus.fight import add_footing
from mechanics.core.abilities.changes import DualityDie
from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party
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
from mechanics.core.fights.able import require_able
from mechanics.core.fights.adversary import Combatant
from mechanics.core.fights.plans import apply_to_roll
from mechanics.core.fights.scope import standing
from mechanics.core.fights.spotlight import end_gm_turn
from mechanics.core.fights.targeting import Aim, aim
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.countdowns import tick_for_roll
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.rolls.teamwork import take_helpers
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus
from mechanics.core.text import find_several
from mechanics.play.attempt import Attempt, bare_plan
from mechanics.play.death import die
from mechanics.transformation.powers import spend_token
from mechanics.transformation.state import nature_of


def experiences_named(character: Character, typed: str) -> list[Experience]:
    with suggesting(Remedy.ADD_EXPERIENCE):
        return find_several(typed, character.experiences, f"Experience of {character.name}'s")


def moment_of(attempt: Attempt) -> Moment:
    declared = ["Quiet"] * attempt.quiet + ["Token"] * attempt.token
    return Moment(
        trait=attempt.trait,
        spell=attempt.spell,
        reaction=attempt.reaction,
        experience=bool(attempt.experiences),
        declared=declared,
        practice=attempt.practice,
    )


def gather_roll(world: World, character: Character, attempt: Attempt) -> RollPlan:
    """Gather a roll from the sheet, and pay for it."""
    plan = bare_plan(attempt)
    plan.spell, plan.experience = attempt.spell, bool(attempt.experiences)
    if not attempt.practice:
        require_able(world, character, attempt.reaction)
        plan.helpers = [] if attempt.reaction else take_helpers(world, character)
        for helper in (c for c in party(world) if c.name in plan.helpers) if plan.helpers else ():
            dice = standing(world, helper, DualityDie, moment_of(attempt))
            sides = (c.sides for _, c in dice if c.die == "help")
            plan.help_sides[helper.name] = max(sides, default=6)
        plan.certain = character.blazing and not attempt.reaction
    if trait := attempt.trait:
        plan.trait = trait
        gained, extras = {gain.source for gain in character.gains}, character.bonuses(trait)
        score = character.traits.get(trait, 0) + sum(b.amount for b in extras if b.source in gained)
        plan.bonuses[:0] = [Bonus(trait.title(), score), *(b for b in extras if b.source not in gained)]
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


def moment_after(roll: Duality, before: Moment) -> Moment:
    shown = {"trait", "total", "spell", "reaction", "experience"}
    told = {field: getattr(roll, field) for field in shown}
    return before.but(result=roll.results, hope_die=roll.hope, fear_die=roll.fear, **told)


def announce_roll(
    world: World, rollers: list[Character], roll: Duality, before: Moment, targets: Sequence[Combatant] = ()
) -> None:
    """Before its results, so that what they impose does not count it as the next roll."""
    for character in rollers:
        happen(
            world,
            When.REACTS if roll.reaction else When.ROLLS,
            character,
            targets,
            moment_after(roll, before),
        )


def apply_roll(world: World, rollers: list[Character], roll: Duality) -> None:
    """The Hope, Fear and ticks of an action roll. A reaction roll brings none."""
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
