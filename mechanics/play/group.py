"""Help an Ally and group actions."""

from dataclasses import replace

from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import party, require_present
from mechanics.core.characters.resources import gain_hope, spend_hope
from mechanics.core.creatures.sources import happen
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_able
from mechanics.core.rolls.duality import Duality, roll_duality
from mechanics.core.rolls.teamwork import GroupRoll, HelpCall, TeamStage, begin, open_for
from mechanics.core.state.world import World
from mechanics.core.stats import Bonus, Trait
from mechanics.play.abilities.resolving import resolve
from mechanics.play.abilities.throws import let_stand
from mechanics.play.action import make_throw, plan_roll, roll_action, settle_roll
from mechanics.play.attempt import Attempt
from mechanics.play.travel import Purpose, conclude_roll, difficulty_for, open_rolls, prepare_roll, set_aside
from mechanics.travel.hexploration import require_new_night

HELP_HOPE = 1


def ask_for_help(
    world: World, asker: Character, opener: int, trait: Trait | None, difficulty: int | None
) -> HelpCall:
    """Open a call for help, or amend the one that is open."""
    require_able(world, asker)
    call = open_for(world, HelpCall, asker) or begin(world, HelpCall(owner=asker.key, opener=opener))
    call.trait = trait or call.trait
    call.difficulty = call.difficulty if difficulty is None else difficulty
    return call


def give_help(world: World, call: HelpCall, helper: Character) -> None:
    call.require_open()
    if helper.key == call.owner:
        raise RuleError(f"{helper.name} can't help their own roll. An ally has to.")
    if helper.key in call.helpers:
        raise RuleError(f"{helper.name} is already helping. Each ally helps once.")
    require_able(world, helper)
    spend_hope(world, helper, HELP_HOPE)
    call.helpers.append(helper.key)
    happen(world, When.HELPS, helper, [world.need(Character, call.owner)])


def roll_with_help(world: World, call: HelpCall) -> Duality:
    call.require_open()
    return roll_action(
        world, world.need(Character, call.owner), Attempt(trait=call.trait, difficulty=call.difficulty)
    )


def close_help(world: World, call: HelpCall, stage: TeamStage = TeamStage.CLOSED) -> None:
    call.require_open()
    call.stage = stage
    for key in call.helpers:
        gain_hope(world, world.need(Character, key), HELP_HOPE)


def open_group(
    world: World,
    leader: Character,
    opener: int,
    trait: Trait | None,
    difficulty: int,
    label: str,
    purpose: str = "",
) -> GroupRoll:
    require_able(world, leader)
    return begin(
        world,
        GroupRoll(
            owner=leader.key, opener=opener, trait=trait, difficulty=difficulty, label=label, purpose=purpose
        ),
    )


def call_travel_roll(
    world: World,
    leader: Character,
    opener: int,
    purpose: Purpose,
    trait: Trait | None,
    difficulty: int | None,
) -> GroupRoll:
    """Open one of travel's rolls, or amend the one that is open. The party makes one at a time."""
    usual, rolls = difficulty_for(world, purpose), open_rolls(world)
    same = next((group for group in rolls if group.purpose == purpose), None)
    if same and (
        same.owner == leader.key or (not trait and _can_roll(world, world.need(Character, same.owner)))
    ):
        same.trait, same.difficulty = trait or same.trait, difficulty or same.difficulty
        return same
    require_able(world, leader)
    if purpose is Purpose.CAMP and not same:
        require_new_night(world)
    for group in rolls:
        doing = f"Having {leader.name} lead {'instead' if same else f'a {purpose} roll'}"
        set_aside(
            world,
            group,
            doing,
            ask=group.opener != opener or group.owner != leader.key or bool(group.reactions),
        )
    trait = trait or (Trait.KNOWLEDGE if purpose is Purpose.CAMP else Trait.INSTINCT)
    difficulty = difficulty or (same.difficulty if same else None) or usual
    return open_group(world, leader, opener, trait, difficulty, f"{purpose.title()} roll", purpose)


def _can_roll(world: World, character: Character) -> bool:
    try:
        require_present(character)
        require_able(world, character)
    except RuleError:
        return False
    return True


def lookout(world: World) -> Character | None:
    """Who leads a roll to notice: the keenest of those who are free to."""
    busy = {group.owner for group in world.all(GroupRoll) if group.open and not group.purpose}
    able = [
        character for character in party(world) if character.key not in busy and _can_roll(world, character)
    ]
    return max(able, key=lambda character: character.traits.get(Trait.INSTINCT, 0), default=None)


def call_notice_roll(world: World, opener: int) -> GroupRoll:
    if (leader := lookout(world)) is None:
        raise RuleError("Nobody in the party is free to lead the roll.")
    return call_travel_roll(world, leader, opener, Purpose.NOTICE, None, None)


def join_group(world: World, group: GroupRoll, member: Character, attempt: Attempt) -> Duality:
    group.require_open()
    if member.key == group.owner:
        raise RuleError(f"{member.name} leads this group action, and rolls last with the Roll button.")
    if member.key in group.reactions:
        raise RuleError(f"{member.name} has already rolled for this group action.")
    require_able(world, member)
    throw = make_throw(world, member, replace(attempt, difficulty=group.difficulty, reaction=True))
    throw.group = group.key
    let_stand(world, throw)
    resolve(world)
    return throw.roll


def lead_group(world: World, group: GroupRoll, attempt: Attempt | None = None) -> Duality:
    """The leader's action roll. The trait and the Difficulty are the group's, whatever `attempt` says."""
    group.require_open()
    leader = world.need(Character, group.owner)
    plan = plan_roll(
        world, leader, replace(attempt or Attempt(), trait=group.trait, difficulty=group.difficulty)
    )
    if group.reactions:
        plan.bonuses.append(Bonus("Group", group.modifier))
    if group.purpose:
        prepare_roll(world, Purpose(group.purpose), plan)
    roll = roll_duality(world.dice, plan)
    group.stage = TeamStage.ROLLED
    settle_roll(world, [leader], roll)
    if group.purpose:
        conclude_roll(world, Purpose(group.purpose), roll)
    return roll


def close_group(group: GroupRoll, stage: TeamStage = TeamStage.CLOSED) -> None:
    group.require_open()
    group.stage = stage
