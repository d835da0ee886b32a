"""A Vampire's bite, and the two curses that adversaries pass on by biting."""

from dataclasses import dataclass
from enum import StrEnum

from mechanics.core.abilities.changes import Bite
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import ALL, keeps_sheets, mark_stress, spend_fear
from mechanics.core.characters.resources import fear as fear_now
from mechanics.core.dice.expression import RolledPool
from mechanics.core.fights.adversary import Adversary, Combatant, bonuses_of, bring_on
from mechanics.core.fights.damage import MAJOR, Cause, DamagePlan, Hit, roll_damage, take_damage
from mechanics.core.fights.scope import standing
from mechanics.core.gear.items import Weapon
from mechanics.core.remedies import Remedy
from mechanics.core.rolls.duality import Duality
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Range, Stat, Trait
from mechanics.play.adversary_attack import AdversaryRoll, require_able_to_attack, roll_to_hit
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.blows import Blow, OpenAttack
from mechanics.play.weapon_damage import Strike
from mechanics.transformation.powers import infect
from mechanics.transformation.state import Transformation, nature_of, require, transform


class Curse(StrEnum):
    VAMPIRE = "vampire"
    WOLF = "wolf"

    @property
    def feature(self) -> str:
        return f"{self.title()}'s Curse"


@dataclass(frozen=True)
class DrewBlood(Fact):
    character: Character


@dataclass(frozen=True)
class Turning(Fact):
    face: int
    matched: bool


def bite(
    world: World, character: Character, attempt: Attempt, targets: list[Combatant]
) -> tuple[Duality, Blow, OpenAttack | None]:
    nature = require(world, character, Transformation.VAMPIRE)
    fangs = Weapon(name="Bite", trait=max(Trait, key=character.stat), range=Range.MELEE, die=6)
    made = attack(world, character, Strike(natural=fangs), attempt, targets)
    nature.blood = sum(fact.marked for fact in world.facts if isinstance(fact, Hit))
    if nature.blood:
        world.report(DrewBlood(character))
    return made


def pass_curse(
    world: World, adversary: Adversary, target: Character, curse: Curse, willing: bool, attempt: Attempt
) -> AdversaryRoll | None:
    """The attack, and on a hit the bite for a Fear. A willing victim is hit without a roll."""
    world.limit(
        any(change.curse == curse for _, change in standing(world, adversary, Bite)),
        f"{adversary.name} does not have the {curse.feature} feature.",
        Remedy.ADD_CURSE_FEATURE,
    )
    world.limit(fear_now(world) > 0, "The bite costs 1 Fear, and the GM has 0.")
    require_able_to_attack(world, adversary, [target])
    bring_on(world, adversary)
    roll = None if willing else roll_to_hit(world, adversary, [target], attempt)
    if roll and not roll.hit:
        return roll
    spend_fear(world, 1)
    sides = 8 if curse is Curse.VAMPIRE else 20
    plan = DamagePlan(dice=f"{adversary.tier}d{sides}", bonuses=bonuses_of(world, adversary, Stat.DAMAGE))
    damage = roll_damage(world, plan, bool(roll and roll.critical))
    hit = take_damage(world, target, damage.total, damage.plan.type, cause=Cause(adversary))
    nature = nature_of(world, target)
    if nature.transformation:
        return roll
    if curse is Curse.VAMPIRE:
        faces = [face for part in damage.rolled.parts if isinstance(part, RolledPool) for face in part.faces]
        if willing or _turns(world, faces):
            mark_stress(world, target, target.stress.free if keeps_sheets(world) else ALL)
            transform(world, target, Transformation.VAMPIRE)
    elif willing or hit.severity >= MAJOR:
        infect(world, target, hit.id if hit.severity == MAJOR and not willing else "")
    return roll


def _turns(world: World, faces: list[int]) -> bool:
    face = world.dice.roll(6)
    world.report(Turning(face, face in faces))
    return face in faces
