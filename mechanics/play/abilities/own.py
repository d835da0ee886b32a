"""The effects that only a character has: their own rolls, cards, forms and belongings."""

from dataclasses import dataclass, field, replace

from mechanics.core.abilities import effects as fx
from mechanics.core.abilities.effects import Rule, softens
from mechanics.core.characters import money
from mechanics.core.characters.character import COINS_IN_A_HANDFUL, Character
from mechanics.core.characters.conditions import About
from mechanics.core.characters.perks import grant, revoke
from mechanics.core.characters.resources import soften_hit
from mechanics.core.creatures.clauses import reindex
from mechanics.core.creatures.sources import Agenda, scene_changed
from mechanics.core.fights.able import passes, require_able, targetable
from mechanics.core.fights.pending import Kept, Offer, make_offer, withdraw
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.targeting import roll_at
from mechanics.core.inventory.carrying import change_count
from mechanics.core.lore.library import find_perk
from mechanics.core.lore.lore import Sort
from mechanics.core.lore.perks import Perk
from mechanics.core.state.world import World
from mechanics.core.stats import Stat, Trait
from mechanics.core.text import NAME_LENGTH, named
from mechanics.play.abilities.branching import fists_of
from mechanics.play.abilities.steps import do, fighters, whom
from mechanics.play.abilities.throws import Rolled, Throw, let_stand, throw_at
from mechanics.play.attempt import Attempt
from mechanics.play.blows import declare_attack
from mechanics.play.growth.loadout import needs_swap
from mechanics.play.planning import gather_roll
from mechanics.play.weapon_damage import Strike


@dataclass
class Declared:
    """What the player added to an ability, for its first roll."""

    attempt: Attempt = field(default_factory=Attempt)


@dataclass(frozen=True)
class CardMoved(About):
    card: str
    vaulted: bool


@dataclass(frozen=True)
class Became(About):
    form: str  # empty for their own


@dataclass(frozen=True)
class Honed(About):
    experience: str
    bonus: int


def deals_damage(step: fx.Try) -> bool:
    effects = fx.every_effect(step.success)
    return "weapon" in step.attempt or any(isinstance(effect, fx.Damage) for effect in effects)


def attempt_for(step: fx.Try, scope: Scope, character: Character, declared: Attempt) -> Attempt:
    named_traits = [character.spellcast if name == "spellcast" else name for name in step.attempt]
    traits = [trait for trait in named_traits if isinstance(trait, Trait)] or [*Trait] * (not step.attempt)
    return replace(
        declared,
        trait=declared.trait or max(traits, key=character.stat, default=None),
        spell="spellcast" in step.attempt,
        reaction=step.reaction,
        difficulty=step.difficulty if declared.difficulty is None else declared.difficulty,
        advantage=declared.advantage or step.edge == "advantage",
        disadvantage=declared.disadvantage or step.edge == "disadvantage",
        modifier=declared.modifier + scope.signed(step.plus),
    )


@do.register
def _try(step: fx.Try, scope: Scope) -> None:
    world, character = scope.world, scope.bearer if scope.bearer.is_pc else scope.source
    if not (isinstance(character, Character) and passes(require_able, world, character, step.reaction)):
        return
    if fists := fists_of(world, character) if "weapon" in step.attempt else None:
        traits = [name for name in step.attempt if name != "weapon"] or fists.attempt
        step = step.model_copy(update={"attempt": traits, "success": [*fists.success, *step.success]})
    declared = world.scratch(Declared)
    attempt, declared.attempt = attempt_for(step, scope, character, declared.attempt), Attempt()
    attack, aimed = deals_damage(step) and not step.reaction, fighters(scope, step)
    against = [t for t in targetable(world, aimed, character, wounding=attack) if attack or not t.is_pc]
    if "weapon" in step.attempt:
        plan, aims, blow = declare_attack(world, character, Strike(sweep=True), attempt, against)
        start = len(world.facts)
        roll, needs = roll_at(world, plan, aims, attack=True, name_all=True)
        throw = Throw(roller=character.key, roll=roll, needs=needs, moment=blow.moment([]), blow=blow)
        if roll.succeeded is None:
            throw.blow, throw.success = None, [fx.Damage(damage="weapon")]
    else:
        plan = gather_roll(world, character, attempt)
        plan.bonuses += character.bonuses(Stat.ATTACK) * attack
        start = len(world.facts)
        throw = throw_at(world, character, plan, attempt, against, attack)
        ability = scope.clause.held.ability
        primary = bool(fists or (ability.strike and ability.given.unarmed))
        throw.moment = throw.moment.but(melee=ability.strike or primary, primary=primary)
    world.facts.insert(start, Rolled(character, throw.roll))
    throw.kept = Kept.of(scope.at(aimed), Rule(pile=scope.clause.rule.pile)).model_copy(update={"call": None})
    throw.success, throw.fail = [*throw.success, *step.success], step.fail
    let_stand(world, throw)


def _characters(scope: Scope, step: fx.Step) -> list[Character]:
    return [creature for creature in whom(scope, step) if isinstance(creature, Character)]


@do.register
def _soften(step: fx.Soften, scope: Scope) -> None:
    taken_back, hit = scope.world.scratch(Agenda).taken_back, scope.moment.softenable
    for character in _characters(scope, step):
        # An ally's hit may have marked an HP where the bearer's own no longer does.
        left = max(scope.moment.marked, character is not scope.bearer) - taken_back.get(hit, 0)
        count = min(scope.number(step.soften), left)
        for _ in range(count):
            soften_hit(scope.world, character)
        if hit in character.open_hits:
            taken_back[hit] = taken_back.get(hit, 0) + count
            if count == left:  # or anything more would heal an older wound
                _close(scope.world, character, hit)


def _close(world: World, character: Character, hit: str) -> None:
    character.open_hits.remove(hit)
    about_it = [offer for offer in world.all(Offer) if offer.kept.moment.softenable == hit]
    withdraw(world, *(offer for offer in about_it if softens(offer.kept.rule)))


@do.register
def _regain(step: fx.Regain, scope: Scope) -> None:
    """A roll that succeeded against anyone has used it."""
    if step.regain == "this" and "success" in scope.moment.result and scope.moment.missed:
        return
    name = scope.name if step.regain == "this" else step.regain
    for creature in whom(scope, step):
        for spent in creature.usage.spent.values():
            for id in [id for id in spent if id.startswith(f"{name}#")][-1:]:
                spent[id] -= 1
                if not spent[id]:
                    del spent[id]


@do.register
def _gold(step: fx.Gold, scope: Scope) -> None:
    for character in _characters(scope, step):
        money.earn(scope.world, character, scope.number(step.gain_gold) * COINS_IN_A_HANDFUL)


@do.register
def _give(step: fx.Give, scope: Scope) -> None:
    for character in _characters(scope, step):
        if amount := scope.number(step.amount):
            change_count(scope.world, character, step.give, amount)


def _offer_swap(scope: Scope, character: Character) -> None:
    options: dict[str, fx.Effects] = {
        f"Vault {card.name}"[:NAME_LENGTH]: [fx.Recall(recall="picked", swap=card.name)]
        for card in character.loadout
    }
    options["Keep this loadout"] = []
    make_offer(scope.world, Offer(kept=Kept.of(scope, Rule()), options=options, chooser=character.key))


def _shelve(world: World, character: Character, card: Perk, vaulted: bool) -> None:
    card.vaulted = vaulted
    reindex(character)
    scene_changed(world)
    world.report(CardMoved(character, card.name, vaulted))


@do.register
def _move_card(step: fx.Vault | fx.Recall, scope: Scope) -> None:
    vaulted = isinstance(step, fx.Vault)
    own = isinstance(step, fx.Vault) and step.vault == "this"
    for character in _characters(scope, step):
        cards = character.perks_of(Sort.CARD)
        holder = next((card for card in cards if scope.name in card.abilities()), None)
        if not (card := holder if own else named(scope.moment.choice, cards)) or card.vaulted == vaulted:
            continue
        if isinstance(step, fx.Recall) and step.swap and (swap := named(step.swap, character.loadout)):
            _shelve(scope.world, character, swap, vaulted=True)
        if not needs_swap(scope.world, character, card):
            _shelve(scope.world, character, card, vaulted)
        else:
            _offer_swap(scope, character)


@do.register
def _become(step: fx.Become, scope: Scope) -> None:
    world, form = scope.world, scope.moment.choice * (step.become == "picked")
    for character in _characters(scope, step):
        for old in (forms := character.perks_of(Sort.BEASTFORM)):
            revoke(world, character, old)
        if form:
            grant(world, character, find_perk(world, Sort.BEASTFORM, form))
        if form or forms:
            world.report(Became(character, form))


@do.register
def _hone(step: fx.Hone, scope: Scope) -> None:
    for character in _characters(scope, step):
        if experience := named(scope.moment.choice, character.experiences):
            experience.bonus += scope.number(step.hone)
            scope.world.report(Honed(character, experience.name, experience.bonus))
