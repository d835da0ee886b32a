"""A character's attack with a weapon, from first to last."""

from collections.abc import Sequence

from mechanics.core.abilities.changes import Rope
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import require_active, targetable
from mechanics.core.fights.adversary import Combatant, combatants
from mechanics.core.fights.targeting import roll_at
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality
from mechanics.core.state.world import World
from mechanics.play.abilities.resolving import resolve
from mechanics.play.abilities.throws import Throw, let_stand
from mechanics.play.action import take_turn
from mechanics.play.attempt import Attempt
from mechanics.play.blows import Blow, OpenAttack, declare_attack, land
from mechanics.play.weapon_damage import (
    Strike,
)


def attack(
    world: World, character: Character, strike: Strike, attempt: Attempt, targets: Sequence[Combatant]
) -> tuple[Duality, Blow, OpenAttack | None]:
    require_active(world, character)
    take_turn(world, character, targets)
    plan, aims, blow = declare_attack(world, character, strike, attempt, targets)
    for earlier in world.all(OpenAttack):
        if earlier.owner == character.key:
            if still_hit(world, earlier):
                loss = f"{character.name}'s last hit with {earlier.blow.weapon} has yet to rope or wound."
                world.confirm(f"{loss} A new attack gives it up.", go="Attack anyway")
            world.remove(earlier)
    roll, needs = roll_at(world, plan, aims, attack=True)
    throw = Throw(roller=character.key, roll=roll, needs=needs, moment=blow.moment([]), blow=blow)
    hit, waiting = [target.key for target in throw.hit(world)], None
    # A Blaze of Glory leaves nobody to hold a rope.
    if (hit and blow.may_rope and not character.blazing) or (roll.succeeded is None and not blow.rope):
        waiting = OpenAttack(
            owner=character.key, blow=blow, hit=hit, critical=roll.critical, results=roll.results
        )
        world.put(waiting, world.new_id())
        throw.blow, throw.landed = None, True
    let_stand(world, throw)
    resolve(world)
    return roll, blow, waiting


def still_hit(world: World, waiting: OpenAttack) -> list[Combatant]:
    """Those it hit who have not left the fight since."""
    return targetable(world, (c for c in combatants(world, to_gm=True) if c.key in waiting.hit))


def land_open_attack(world: World, waiting: OpenAttack, rope: bool = False) -> None:
    character, targets = world.need(Character, waiting.owner), still_hit(world, waiting)
    if rope:
        require_active(world, character)
        if not character.kit.feature(Rope):
            raise RuleError(f"{waiting.blow.weapon} is not in {character.name}'s hands.", Remedy.EQUIP_FIRST)
        if not targets:
            raise RuleError("Nobody that it hit is still in the fight.")
    results = [*waiting.results, "success", *["critical"] * waiting.critical]
    land(
        world,
        character,
        waiting.blow.model_copy(update={"rope": rope}),
        targets,
        waiting.blow.moment(results),
    )
    world.remove(waiting)
    resolve(world)


def drop_ropes(world: World, holder: Character) -> None:
    for creature in combatants(world, to_gm=True):
        end_conditions(world, creature, lambda held: held.holder == holder.key)
