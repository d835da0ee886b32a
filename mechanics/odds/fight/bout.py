"""One fight, played to its end. Every roll, hit and ability goes through the rules that the table uses."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import cycle

from pydantic import ValidationError

from mechanics.core.abilities.held import UNARMED
from mechanics.core.characters.character import Character
from mechanics.core.characters.conditions import end_conditions
from mechanics.core.characters.party import party
from mechanics.core.characters.resources import close_hits, fear
from mechanics.core.creatures.creature import Creature
from mechanics.core.creatures.sources import Watch, bars
from mechanics.core.dice.source import choose
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.damage import use_armor
from mechanics.core.fights.pending import Call, Offer
from mechanics.core.fights.scope import Scope
from mechanics.core.fights.spotlight import Spotlit, end_gm_turn, require_spotlight
from mechanics.core.rolls.duality import Duality
from mechanics.core.state.world import Fact, World
from mechanics.core.stats import Until
from mechanics.odds.fight import tactics
from mechanics.odds.fight.tally import Tally
from mechanics.play.abilities import using
from mechanics.play.abilities.resolving import resolve
from mechanics.play.abilities.throws import Rolled, WaitingRoll
from mechanics.play.adversary_attack import standard_reach
from mechanics.play.aftermath import react
from mechanics.play.attack import attack
from mechanics.play.attempt import Attempt
from mechanics.play.calls import able_to_answer, answer_call
from mechanics.play.death import avoid_death
from mechanics.play.weapon_damage import Strike

MOST_TURNS = 150  # of the characters', after which a fight counts as undecided
_MOST_ANSWERS = 60  # in one turn
_MOST_SENT_IN = 12


class Bout:
    def __init__(self, world: World) -> None:
        self.world, self.party = world, party(world)
        self.death_move = False
        self._last_spotlit: dict[str, int] = {}
        self._met: dict[int, Fact] = {}  # those that other systems have reacted to

    def play(self) -> Tally:
        for character in self.party:
            close_hits(character)
        self._settle()
        free, self.death_move = [character.hp.free for character in self.party], False
        order, turns = cycle(self.party), 0
        with suppress(RuleError, ValidationError):  # a limit of the campaign's, which leaves it undecided
            while self._foes() and self._standing() and turns < MOST_TURNS:
                turns += 1
                if not self._keeps_the_spotlight(next(c for c in order if c.on_their_feet)):
                    self._gm_turn()
        lost = not self._standing()
        return Tally(
            fights=1,
            won=not (lost or self._foes()),
            lost=lost,
            death_moves=self.death_move,
            marked=[max(0, was - c.hp.free) for c, was in zip(self.party, free, strict=True)],
            free=free,
            lengths={turns: 1},
        )

    def _next_action(self) -> None:
        self.world.next_action(Watch)
        tactics.steady(self.world)

    def _foes(self) -> list[Adversary]:
        return [foe for foe in self.world.all(Adversary) if foe.in_scene]

    def _standing(self) -> list[Character]:
        return [character for character in self.party if character.on_their_feet]

    def _prey(self, hunter: Creature) -> Sequence[Combatant]:
        """For a character, those nearest to defeat. For the GM, a character at random and the next ones."""
        if hunter.is_pc:
            return sorted(self._foes(), key=lambda foe: foe.hp.free)
        if not (standing := self._standing()):
            return []
        first = choose(self.world.dice, range(len(standing)))
        return standing[first:] + standing[:first]

    def _better_attacks(self, creature: Combatant, prey: Sequence[Combatant]) -> list[Callable[[], None]]:
        """Its abilities that beat its plain attack and can be paid for, best first."""
        world, ranked = self.world, []
        for clause in tactics.attacks_of(creature):
            scope = Scope(world, clause)
            picks = tactics.aim(scope, prey)
            if picks.count and (picks.targets or not clause.rule.targets) and not tactics.is_rash(scope):
                gain = tactics.worth(scope, picks) - tactics.plain_damage(creature)
                ranked += [(gain, partial(using.use, world, clause, picks))] * (gain >= 0)
        return [use for _, use in sorted(ranked, key=lambda pair: -pair[0])]

    def _keeps_the_spotlight(self, character: Character) -> bool:
        """A character's turn, which the GM's follows unless it is a success with Hope."""
        world, prey = self.world, self._prey(character)
        self._next_action()
        roll: Duality | None = None
        if not _one_works(self._better_attacks(character, prey)):
            for strike in (Strike(rope=False), Strike(weapon=UNARMED)):
                with suppress(RuleError):
                    roll = attack(world, character, strike, Attempt(), prey[:1])[0]
                    break
            else:
                self._shake_off(character)
        self._settle()
        rolls = (f.roll for f in world.facts if isinstance(f, Rolled) and f.creature is character)
        roll = [roll, *(roll for roll in rolls if not roll.reaction)][-1]
        return bool(roll and roll.succeeded and roll.with_hope)

    def _shake_off(self, creature: Combatant) -> None:
        """Whoever can't attack spends the turn on what holds them."""
        end_conditions(self.world, creature, lambda held: held.until is Until.TEMPORARY)
        if creature.is_pc:
            end_gm_turn(self.world)

    def _gm_turn(self) -> None:
        world = self.world
        for paid in (False, True):
            if not self._standing() or (paid and not fear(world)):
                return
            waiting = sorted(self._foes(), key=lambda foe: self._last_spotlit.get(foe.key, 0))
            if not (foe := next((foe for foe in waiting if passes(require_spotlight, world, foe)), None)):
                return
            self._next_action()
            self._last_spotlit[foe.key] = world.step
            using.spotlight(world, foe)
            self._settle()
            self._act(foe, chooses=True)
            for ally, _ in zip(self._sent_in(), range(_MOST_SENT_IN), strict=False):
                self._act(ally, chooses=False)

    def _sent_in(self) -> Iterator[Adversary]:
        """Those to whom a feature has given a spotlight, including any given while they act."""
        return (fact.creature for fact in self.world.facts if isinstance(fact, Spotlit) and fact.free)

    def _act(self, foe: Adversary, chooses: bool) -> None:
        world = self.world
        if not (foe.in_scene and world.get(Adversary, foe.key) and (prey := self._prey(foe))):
            return
        if foe.conditions and bars(world, foe, "act"):
            self._shake_off(foe)
        elif not (chooses and _one_works(self._better_attacks(foe, prey))):
            reach = min(tactics.CAUGHT, standard_reach(world, foe))
            with suppress(RuleError):
                using.adversary_attack(world, foe, prey[:reach], Attempt())
        self._settle()

    def _settle(self) -> None:
        """Answer all that waits: armor first, since it may call off the rest."""
        world = self.world
        for _ in range(_MOST_ANSWERS):
            if struck := next((character for character in self.party if character.open_hits), None):
                try:
                    use_armor(world, struck, struck.open_hits[0])
                except RuleError:
                    close_hits(struck)
            elif offers := world.all(Offer):
                self._answer(offers[0])
            elif call := world.latest(Call):
                self._roll_for(call)
            else:
                resolve(world)
                fresh = [fact for fact in world.facts if id(fact) not in self._met]
                self._met.update((id(fact), fact) for fact in fresh)
                react(world, fresh)
                if not (world.all(Offer) or world.latest(Call) or any(c.open_hits for c in self.party)):
                    break
        for character in self.party:
            if character.dying and character.in_scene:
                self.death_move = True
                with suppress(RuleError):
                    avoid_death(world, character)

    def _roll_for(self, call: Call) -> None:
        if owing := [character for character in able_to_answer(self.world, call) if character.on_their_feet]:
            answer_call(self.world, call, owing[0], Attempt())
        else:
            self.world.remove(call)

    def _wants(self, offer: Offer, scope: Scope) -> bool:
        rule, waiting = offer.kept.rule, self.world.get(WaitingRoll, offer.hit)
        if tactics.is_judged(rule) or tactics.is_rash(scope):
            return False
        if isinstance(scope.bearer, Character) and offer.chooser and scope.bearer.unconscious:
            return False
        if waiting and scope.bearer.is_pc and offer.chooser and tactics.only_for_a_failure(rule):
            return waiting.throw.roll.succeeded is False
        return True

    def _answer(self, offer: Offer) -> None:
        world = self.world
        with suppress(RuleError):
            if offer.certain or offer.options:
                using.take(world, offer, option=next(reversed(offer.options), ""))
            elif self._wants(offer, scope := offer.kept.scope(world)):
                prey = self._prey(scope.bearer) if offer.kept.rule.targets else ()
                using.take(world, offer, tactics.aim(scope, prey))
        if world.get(Offer, offer.key):
            using.decline(world, [offer])


def _one_works(moves: Sequence[Callable[[], None]]) -> bool:
    for move in moves:
        with suppress(RuleError):
            move()
            return True
    return False
