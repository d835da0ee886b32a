"""The reaction rolls that everyone makes at once, against a blast or a spell."""

from collections.abc import Sequence

from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import mark_stress
from mechanics.core.fights.able import require_active, require_targets
from mechanics.core.fights.adversary import Combatant, change_stress
from mechanics.core.fights.damage import DamagePlan, roll_damage
from mechanics.core.fights.harm import Harm, deal
from mechanics.core.fights.targeting import begin_attack
from mechanics.core.gear.catalogue import DYNAMITE
from mechanics.core.inventory.carrying import change_count
from mechanics.core.state.world import World
from mechanics.core.stats import Trait
from mechanics.play.abilities.resolving import resolve
from mechanics.play.action import roll_action
from mechanics.play.adversary_attack import Reacted, foe_reacts
from mechanics.play.attempt import Attempt

DYNAMITE_DIFFICULTY = 14
DYNAMITE_DAMAGE = DamagePlan(dice="1d20+5")


def react(
    world: World, creature: Combatant, trait: Trait, difficulty: int, concealed: bool = False
) -> Reacted:
    if not isinstance(creature, Character):
        return foe_reacts(world, creature, difficulty)
    roll = roll_action(
        world,
        creature,
        Attempt(trait=trait, difficulty=difficulty, reaction=True, concealed=concealed),
        final=True,
    )
    world.report(reacted := Reacted(creature, roll, bool(roll.succeeded), roll.critical))
    return reacted


def suffer_stress(world: World, creature: Combatant, amount: int) -> None:
    if isinstance(creature, Character):
        mark_stress(world, creature, amount)
    else:
        change_stress(world, creature, amount)


def throw_dynamite(
    world: World, thrower: Character | None, targets: Sequence[Combatant], trait: Trait, objects: bool
) -> int | None:
    """Everyone reacts, then those who failed share one damage roll. Returns the damage to objects."""
    require_targets(world, targets)
    if thrower:
        require_active(world, thrower)
        change_count(world, thrower, DYNAMITE.name, -1)
        begin_attack(world, thrower, targets)
    reactions = [(target, react(world, target, trait, DYNAMITE_DIFFICULTY)) for target in targets]
    caught = [target for target, reaction in reactions if not reaction.succeeded]
    damage = roll_damage(world, DYNAMITE_DAMAGE) if caught or objects else None
    for target, reaction in reactions:
        if damage and not reaction.succeeded:
            deal(
                world,
                Harm(plan=damage.plan, targets=[], dealer=thrower.key if thrower else None),
                damage,
                target,
            )
        elif not reaction.critical:
            suffer_stress(world, target, 1)
    resolve(world)
    return 2 * damage.total if damage and objects else None
