"""Which weapon an attack uses, and the one place where a character's damage is worked out."""

from collections.abc import Callable
from dataclasses import dataclass

from mechanics.core.abilities.held import UNARMED, Moment
from mechanics.core.abilities.terms import When
from mechanics.core.characters.character import Character
from mechanics.core.dice.expression import Pool, parse
from mechanics.core.errors import RuleError, suggesting
from mechanics.core.fights.damage import DamagePlan
from mechanics.core.fights.harm import declare_damage
from mechanics.core.fights.scope import scopes
from mechanics.core.gear.items import Feature, Item, Stance, Weapon, feature_bonuses
from mechanics.core.remedies import Remedy
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import DamageType, Range, Stat, Trait
from mechanics.core.text import find, named
from mechanics.core.written_damage import read_written


@dataclass(frozen=True, kw_only=True)
class Strike:
    """How the player uses their weapon."""

    weapon: str | None = None
    thrown: bool = False
    versatile: bool = False
    melee: bool | None = None  # whether the target is within Melee range; None goes by the weapon's range
    sightline: bool = False
    quick_shot: bool = False
    rope: bool | None = None  # None leaves a Roped weapon's choice until it has hit
    sweep: bool = False  # something other than the weapon allows several targets
    ammunition: str | None = None
    extra: str | None = None  # further damage, as dice
    damage_type: DamageType | None = None
    natural: Weapon | None = None  # a part of the body, in place of anything held


@dataclass(frozen=True)
class PairedUnused(Fact):
    feature: Feature


def choose_weapon(character: Character, name: str | None, trait: Trait | None = None) -> Weapon:
    best = max((Trait.STRENGTH, Trait.FINESSE), key=character.stat)
    held = [*character.kit.wielded, Weapon(name=UNARMED, trait=best, range=Range.MELEE, die=4)]
    if name and not named(name, held) and (away := named(name, character.kit.stowed + character.kit.thrown)):
        raise RuleError(f"{away.name} is not in {character.name}'s hands.", Remedy.EQUIP_FIRST)
    with suggesting(Remedy.TAKE_UP_WEAPON):
        weapon = find(name, held, f"weapon in {character.name}'s hands") if name else held[0]
    if weapon is held[-1] and trait not in (None, Trait.STRENGTH, Trait.FINESSE):
        raise RuleError("An unarmed attack uses Strength or Finesse.")
    return weapon


def require_feature(item: Item, found: Callable[[Feature], bool], called: str) -> None:
    if not any(map(found, item.features)):
        raise RuleError(f"{item.name} does not have the {called} feature.")


def require_option(item: Item, called: str) -> None:
    require_feature(
        item, lambda feature: any(rule.given.declared == called for rule in feature.rules), called
    )


def strike_moment(character: Character, weapon: Weapon, strike: Strike) -> Moment:
    usually = stance_of(weapon, strike).range is Range.MELEE and not strike.thrown
    return Moment(
        attack=True,
        weapon=weapon.name,
        primary=weapon is character.kit.primary,
        melee=usually if strike.melee is None else strike.melee,
        declared=["Sightline"] * strike.sightline + ["Quick Shot"] * strike.quick_shot,
    )


def stance_of(weapon: Weapon, strike: Strike) -> Stance:
    if not strike.versatile:
        return weapon
    if alternate := next((feature.alternate for feature in weapon.features if feature.alternate), None):
        return alternate
    raise RuleError(f"{weapon.name} does not have the Versatile feature.")


def weapon_damage(world: World, character: Character, weapon: Weapon, strike: Strike) -> DamagePlan:
    stance, count = stance_of(weapon, strike), character.stat(Stat.PROFICIENCY)
    dice = f"{count}d{stance.die}" if count else "0"
    dice += f"{stance.bonus:+}" if stance.bonus else ""
    moment = strike_moment(character, weapon, strike)
    _check_the_other_hand(world, character, strike, moment)
    usual = stance.deals or weapon.damage_type
    if strike.damage_type not in (None, usual) and (stance.deals or not weapon.either_type):
        raise RuleError(f"{weapon.name} deals only one type of damage.")
    plan = DamagePlan(dice=dice, type=strike.damage_type or usual)
    if strike.extra:
        extra = read_written(strike.extra)
        plan = DamagePlan.of(f"{dice}+{extra.dice}", (plan.type, *extra.dealt_as()), extra.direct)
    plan.bonuses = feature_bonuses(weapon, Stat.DAMAGE)
    return character_damage(world, character, plan, moment)


def _check_the_other_hand(world: World, character: Character, strike: Strike, moment: Moment) -> None:
    if strike.melee is None and not moment.melee:
        for scope in scopes(world, character, When.DEALING_DAMAGE, moment.but(melee=True)):
            if scope.clause.rule.given.melee and scope.clause.held.item:
                world.report(PairedUnused(scope.clause.held.giver))
    if strike.quick_shot:
        if not (moment.primary and character.kit.secondary):
            raise RuleError(
                "Quick Shot is a secondary weapon's feature, and adds to the primary weapon's damage."
            )
        require_option(character.kit.secondary, "Quick Shot")


def character_damage(world: World, character: Character, plan: DamagePlan, moment: Moment) -> DamagePlan:
    """Any damage that a character deals, by weapon or by spell."""
    plan.bonuses += character.bonuses(Stat.DAMAGE)
    return declare_damage(world, character, plan, moment.but(types=list(plan.types)))


def free_damage(
    world: World,
    dealer: Character | None,
    dice: str | None,
    strike: Strike,
    *,
    proficiency: bool,
    direct: bool,
) -> DamagePlan:
    """Damage with no attack roll: the dice given, or else the dealer's weapon. A hazard has no dealer."""
    if dice and strike.weapon:
        raise RuleError("Give dice or a weapon, not both.")
    if dealer and not dice:
        plan = weapon_damage(world, dealer, choose_weapon(dealer, strike.weapon), strike)
        plan.direct = direct
        return plan
    if strike.versatile or strike.melee is not None:
        raise RuleError("“versatile” and “melee” are for a weapon. Leave them out, or the dice.")
    written = read_written(dice or "")
    rolled = _scaled(written.dice, dealer.stat(Stat.PROFICIENCY)) if dealer and proficiency else written.dice
    plan = DamagePlan.of(rolled, written.dealt_as(strike.damage_type), direct or written.direct)
    return character_damage(world, dealer, plan, Moment()) if dealer else plan


def _scaled(dice: str, times: int) -> str:
    scaled = [t._replace(size=t.size * times) if isinstance(t, Pool) else t for t in parse(dice).tokens]
    return "".join("0" if isinstance(t, Pool) and not t.size else str(t) for t in scaled)
