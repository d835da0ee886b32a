"""Tag Team rolls: two characters roll, and one result stands for both."""

from dataclasses import dataclass
from typing import ClassVar

from mechanics.colossus.fight import in_the_field
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import gain_hope, keeps_sheets, spend_hope
from mechanics.core.creatures.creature import Creature
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_active, require_targets, targetable
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.damage import roll_damage
from mechanics.core.fights.harm import Harm, deliver, plain_harm, without_choices
from mechanics.core.fights.targeting import conclude_attack, roll_at
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality
from mechanics.core.rolls.teamwork import GameSession, TeamStage, Teamwork, begin
from mechanics.core.state.entities import Key, Model
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Trait
from mechanics.play.abilities.resolving import resolve
from mechanics.play.action import plan_roll, settle_roll, take_turn
from mechanics.play.attempt import Attempt
from mechanics.play.blows import Blow, declare_attack
from mechanics.play.planning import experiences_named, moment_after
from mechanics.play.spell_attacks import declare_spell, harms_of, spell_named
from mechanics.play.weapon_damage import Strike, choose_weapon

TAG_TEAM_HOPE = 3


class Share(Model):
    """One character's part in a Tag Team roll."""

    roll: Duality
    blow: Blow | None = None


class TagTeam(Teamwork, kind="tag_team"):
    noun: ClassVar[str] = "Tag Team roll"
    opened_by: ClassVar[Remedy] = Remedy.START_TAG_TEAM

    session: int  # the game session whose one use it took, or 0
    partner: Key | None = None
    target: Key | None = None
    weapon: str | None = None  # the initiator's; None when it is not an attack
    experiences: list[str] = []  # the initiator's, paid for when the dice are rolled
    shares: dict[Key, Share] = {}


@dataclass(frozen=True)
class DamageSummed(Fact):
    parts: list[int]
    undecided: bool  # there was no Difficulty, so the GM says whether it hits


def require_tag_team_free(world: World, character: Character) -> None:
    world.limit(
        character.key not in world.one(GameSession).tag_teams or bool(in_the_field(world)),
        f"{character.name} has started a Tag Team roll this game session.",
        Remedy.END_SESSION,
    )


def start_tag_team(
    world: World,
    initiator: Character,
    opener: int,
    attempt: Attempt,
    partner: Character | None = None,
    target: Combatant | None = None,
    weapon: str | None = None,
) -> TagTeam:
    require_active(world, initiator)
    require_tag_team_free(world, initiator)
    if partner:
        _check_partner(world, initiator.key, partner)
    if target and target.hidden:
        raise RuleError("Everyone sees a Tag Team card, so its target can't be a secret one.")
    if target and (target is initiator or target is partner):
        raise RuleError("The target can't be one of the Tag Team.")
    if target:
        require_targets(world, [target])
    if target or weapon:
        spell = spell_named(world, initiator, weapon)
        weapon = spell.held.name if spell else choose_weapon(initiator, weapon, attempt.trait).name
    experiences = _declared(world, initiator, attempt.experiences) if attempt.experiences else []
    spend_hope(world, initiator, TAG_TEAM_HOPE)
    session = world.one(GameSession)
    counted = not in_the_field(world)  # against a colossus they are unlimited
    if counted:
        session.tag_teams.append(initiator.key)
    team = TagTeam(
        owner=initiator.key,
        opener=opener,
        trait=attempt.trait,
        difficulty=attempt.difficulty,
        session=session.number if counted else 0,
        partner=partner.key if partner else None,
        target=target.key if target else None,
        weapon=weapon,
        experiences=experiences,
    )
    return begin(world, team)


def _declared(world: World, initiator: Character, typed: str) -> list[str]:
    found = experiences_named(initiator, typed)
    names = list(dict.fromkeys(experience.name for experience in found))
    if keeps_sheets(world) and initiator.hope < (cost := TAG_TEAM_HOPE + len(names)):
        raise RuleError(
            f"With Experiences that takes {cost} Hope, and {initiator.name} has {initiator.hope}."
        )
    return names


def _check_partner(world: World, initiator: Key, partner: Character) -> None:
    if partner.key == initiator:
        raise RuleError(f"A Tag Team takes two. {partner.name} needs another character as partner.")
    require_active(world, partner)


def target_of(world: World, team: TagTeam) -> Combatant | None:
    target = world.get(Creature, team.target)
    return target if isinstance(target, Character | Adversary) and not target.hidden else None


def require_joinable(world: World, team: TagTeam, partner: Character) -> None:
    team.require_open()
    if team.shares:
        raise RuleError("Both have rolled. Choose the roll that stands.")
    _check_partner(world, team.owner, partner)
    if team.partner not in (None, partner.key):
        raise RuleError(f"This Tag Team roll is with {world.need(Character, team.partner).name}.")


def join_tag_team(
    world: World,
    team: TagTeam,
    partner: Character,
    trait: Trait | None = None,
    weapon: str | None = None,
    experiences: str | None = None,
) -> None:
    """Make both rolls. Nothing follows from either until one is chosen."""
    require_joinable(world, team, partner)
    if weapon and not team.weapon:
        raise RuleError("This Tag Team roll is not an attack. Give a trait in place of a weapon.")
    require_active(world, world.need(Character, team.owner))
    team.partner = partner.key
    target = target_of(world, team)
    parts = (
        (world.need(Character, team.owner), team.trait, team.weapon, ", ".join(team.experiences)),
        (partner, trait, weapon, experiences),
    )
    for character, own_trait, own_weapon, used in parts:
        attempt, blow = Attempt(trait=own_trait, difficulty=team.difficulty, experiences=used), None
        if team.weapon:
            take_turn(world, character)
            targets = [target] if target else []
            if spell := spell_named(world, character, own_weapon):
                plan, aims, blow = declare_spell(world, spell, attempt, targets)
            else:
                plan, aims, blow = declare_attack(
                    world, character, Strike(weapon=own_weapon), attempt, targets
                )
        else:
            plan, aims = plan_roll(world, character, attempt), []
        team.shares[character.key] = Share(roll=roll_at(world, plan, aims, attack=True)[0], blow=blow)


def choose_roll(world: World, team: TagTeam, roller: Character) -> Duality:
    team.require_open()
    if roller.key not in team.shares:
        raise RuleError(f"{roller.name} has not rolled in this Tag Team.")
    roll = team.shares[roller.key].roll
    team.stage = TeamStage.ROLLED
    if team.weapon and roll.succeeded is not False:
        _land_together(world, team, roll)
    settle_roll(world, [world.need(Character, key) for key in team.shares], roll, bool(team.weapon))
    return roll


def _land_together(world: World, team: TagTeam, roll: Duality) -> None:
    blows = {key: share.blow for key, share in team.shares.items() if share.blow}
    target = target_of(world, team)
    targets = targetable(world, [target] if target else [])
    moments = {key: moment_after(roll, blow.moment([])) for key, blow in blows.items()}
    harms = []
    for key, blow in blows.items():
        plain = Harm(plan=blow.damage, targets=[], dealer=key, moment=moments[key])
        harms += harms_of(world, blow, targets, moments[key]) if blow.then else [plain]
    plans = [without_choices(world, harm, next(iter(targets), None)) for harm in harms]
    parts = [roll_damage(world, plan, roll.critical).total for plan in plans]
    if parts:
        world.report(DamageSummed(parts, roll.succeeded is None))
    for target in targets if parts else ():
        harm = plain_harm(target, sum(parts), [kind for plan in plans for kind in plan.types])
        harm.dealer, harm.moment = team.owner, moments[team.owner]
        harm.sequel = next((part.sequel for part in harms if part.sequel), None)
        deliver(world, harm)
    for key in blows:
        conclude_attack(world, world.need(Character, key), targets, moments[key], hit=True)
    resolve(world)


def close_tag_team(world: World, team: TagTeam, stage: TeamStage = TeamStage.CLOSED) -> None:
    """Until the dice are thrown, the Hope and the use come back."""
    team.require_open()
    if team.shares and stage is TeamStage.CLOSED:
        raise RuleError("Both have rolled, so one of the rolls must stand. Choose it.")
    team.stage = stage
    if team.shares:
        return
    gain_hope(world, world.need(Character, team.owner), TAG_TEAM_HOPE)
    session = world.one(GameSession)
    if team.session == session.number:
        session.tag_teams.remove(team.owner)
