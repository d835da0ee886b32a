"""An action or reaction roll from a character's sheet, and what follows from it."""

from collections.abc import Sequence

from mechanics.core.abilities.held import Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.characters.party import require_present
from mechanics.core.creatures.sources import happen
from mechanics.core.errors import OvertakenError
from mechanics.core.fights.able import passes, require_able, require_targets
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.harm import WaitingHit
from mechanics.core.fights.pending import Offer
from mechanics.core.rolls.duality import Duality, RollPlan
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.abilities.resolving import move_on, resolve
from mechanics.play.abilities.throws import Throw, let_stand, throw_at
from mechanics.play.attempt import Attempt
from mechanics.play.planning import announce_roll, apply_roll, gather_roll


def is_attack(attempt: Attempt, spellcast: bool, targets: Sequence[Combatant]) -> bool:
    """Unless the player says otherwise, a Spellcast roll at an adversary is an attack."""
    return spellcast and not attempt.reaction and any(isinstance(target, Adversary) for target in targets)


def _settle_before(world: World, character: Character, targets: Sequence[Combatant]) -> None:
    standing = [target for target in targets if target.in_scene]
    able = not world.overruled and passes(require_able, world, character)
    move_on(world, character)
    fallen = [target.name for target in standing if not target.in_scene]
    if fallen := fallen + [character.name] * (able and not passes(require_able, world, character)):
        raise OvertakenError(f"{listed(fallen)} fell first, so {character.name} has not rolled.")


def take_turn(world: World, character: Character, targets: Sequence[Combatant] = ()) -> None:
    """Settle whatever was waiting, before an action roll."""
    for waiting in world.all(WaitingHit):
        for target in (target for target in targets if target.key in waiting.harm.targets):
            loss = f"The last hit on {target.name} waits for an answer. A new attack lands it as it is."
            world.confirm(loss, go="Attack anyway")
    if world.all(Offer):
        _settle_before(world, character, targets)
    happen(world, When.SPOTLIGHT, character)
    resolve(world)


def plan_roll(world: World, character: Character, attempt: Attempt) -> RollPlan:
    if not (attempt.practice or attempt.reaction):
        require_able(world, character)
        take_turn(world, character)
    return gather_roll(world, character, attempt)


def settle_roll(world: World, rollers: list[Character], roll: Duality, attack: bool = False) -> None:
    """For a roll that no ability may change once it is thrown."""
    announce_roll(world, rollers, roll, Moment(attack=attack))
    apply_roll(world, rollers, roll)
    resolve(world)


def make_throw(
    world: World,
    character: Character,
    attempt: Attempt,
    targets: Sequence[Combatant] = (),
    attack: bool = False,
) -> Throw:
    """The dice are thrown, and nothing has followed from them yet."""
    require_targets(world, targets, character if attack else None, wounding=False)
    if targets and not attempt.practice:
        require_present(character)
    return throw_at(world, character, plan_roll(world, character, attempt), attempt, targets, attack)


def roll_action(
    world: World,
    character: Character,
    attempt: Attempt,
    targets: Sequence[Combatant] = (),
    attack: bool = False,
    final: bool = False,
) -> Duality:
    """Unless it is `final`, it may wait for an ability that would change it."""
    throw = make_throw(world, character, attempt, targets, attack)
    if not attempt.practice:
        let_stand(world, throw, final)
        resolve(world)
    return throw.roll
