"""What is said when abilities run."""

from bot.cogs.fights.cards.adversary import names
from bot.cogs.fights.cards.fight import to_hit
from bot.cogs.fights.cards.moves import GM_MOVE, offer_buttons, offer_words, pass_button
from bot.cogs.rolls.cards.countdowns import reading
from bot.cogs.rolls.cards.rolls import breakdown, verdict, working
from bot.ui.card import Button
from bot.ui.markup import bold, clip, lines, signed, small
from bot.ui.words import Words
from mechanics.core.creatures.creature import Creature
from mechanics.core.fights.damage import Shielded
from mechanics.core.fights.harm import WaitingHit, Waits
from mechanics.core.fights.paying import Consumed, TokensChanged
from mechanics.core.fights.pending import Offer, Offered
from mechanics.core.fights.scope import AmountRolled
from mechanics.core.fights.spotlight import Spotlit
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.play.abilities.branching import Untracked
from mechanics.play.abilities.own import Became, CardMoved, Honed
from mechanics.play.abilities.resolving import CutShort, Overflowed, WentAhead
from mechanics.play.abilities.simple import Left, Started, Summoned, Told
from mechanics.play.abilities.steps import Used
from mechanics.play.abilities.swings import Attacked, SwingAmended, SwingWaits
from mechanics.play.abilities.throws import Rolled, RollWaits, WaitingRoll
from mechanics.play.abilities.using import Noted
from mechanics.play.fight import GmMayMove, Unnoticed

words = Words()


@words.describe
def _used(fact: Used, world: World) -> str:
    who = fact.creature.name
    return f"{bold(who)} uses {bold(fact.feature)}." if fact.chosen else f"{who}: {bold(fact.feature)}"


@words.describe
def _attacked(fact: Attacked, world: World) -> str:
    return to_hit(fact.roll) + ", a critical" * (fact.roll.critical and len(fact.roll.swings) == 1)


@words.describe
def _rolled(fact: AmountRolled, world: World) -> str:
    return small(f"{fact.source}: {breakdown(fact.rolled)} = {fact.rolled.total}")


@words.describe
def _told(fact: Told, world: World) -> str:
    return f"{fact.creature.name} {fact.words.removesuffix('.')}." if fact.moved else fact.words


@words.describe
def _summoned(fact: Summoned, world: World) -> str:
    return f"{names(fact.adversaries)} {'appears' if len(fact.adversaries) == 1 else 'appear'}."


@words.describe
def _left(fact: Left, world: World) -> str:
    return f"{bold(fact.creature.name)} is gone."


@words.describe
def _tokens(fact: TokensChanged, world: World) -> str:
    if fact.creature.is_pc:
        return f"{bold(fact.creature.name)}: {fact.of} {fact.tokens}"
    return f"{bold(fact.creature.name)}: {counted(fact.tokens, 'token')}" + (fact.of and f" on {fact.of}")


@words.describe
def _started(fact: Started, world: World) -> str:
    return f"{reading(fact.countdown)} begins."


@words.describe
def _overflowed(fact: Overflowed, world: World) -> str:
    return f"The blow carries on into {listed(foe.name for foe in fact.fallen)}."


@words.describe
def _shielded(fact: Shielded, world: World) -> str:
    return f"{bold(fact.guard.name)} takes the hit for {fact.creature.name}."


@words.describe
def _waits(fact: Waits, world: World) -> str:
    return f"The damage to {fact.creature.name} waits for an answer."


@words.describe
def _went_ahead(fact: WentAhead, world: World) -> str:
    waiting = fact.waiting
    if isinstance(waiting, WaitingRoll) and not waiting.throw.counted:
        roller = world.get(Creature, waiting.throw.roller)
        return small(f"{roller.name}'s roll of {waiting.throw.roll.total} stands.") if roller else ""
    dealer = world.get(Creature, waiting.harm.dealer) if isinstance(waiting, WaitingHit) else None
    return small(f"{dealer.name}'s hit lands.") if dealer and not dealer.hidden else ""


@words.describe
def _cut_short(fact: CutShort, world: World) -> str:
    return "Features kept setting each other off, so I stopped them there."


@words.describe
def _noted(fact: Noted, world: World) -> str:
    held, perk = fact.scope.clause.held, fact.scope.perk
    if fact.creature.is_pc:
        own = perk.lore.wording.get(held.name, perk.lore.text) if perk else getattr(held.giver, "text", "")
        text = "" if fact.scope.clause.rule.do else own
        note = own if perk and held.name in perk.lore.wording else held.ability.note
        by_hand = held.ability.manual and f"By hand: {held.ability.manual}"
        return lines(small(clip(note or text, 1000)), by_hand)
    left = held.ability.manual or held.ability.note or getattr(held.giver, "text", "")
    return lines(f"{bold(held.name)} is yours to finish.", clip(left, 1000)) if left else ""


@words.describe
def _spotlit(fact: Spotlit, world: World) -> str:
    return f"{bold(fact.creature.name)} takes the spotlight."


@words.next_steps
def _to_its_card(fact: Spotlit, world: World) -> list[Button]:
    foe = fact.creature
    here = fact.free and foe.in_scene and world.get(type(foe), foe.key)
    return [Button(f"Play {clip(foe.name, 40)} (GM)", "creature.open", foe)] if here else []


@words.describe
def _offered(fact: Offered, world: World) -> str:
    return offer_words(world, fact.offer)


@words.next_steps
def _answers(fact: Offered, world: World) -> list[Button]:
    offer = fact.offer
    return offer_buttons(world, offer) + pass_button([offer] if offer.hidden and offer.hit else [])


@words.describe
def _cue(fact: GmMayMove | Unnoticed, world: World) -> str:
    return ""


@words.next_steps
def _to_the_gm(fact: GmMayMove | Waits, world: World) -> list[Button]:
    return [GM_MOVE] * (isinstance(fact, GmMayMove) or any(offer.hidden for offer in world.all(Offer)))


@words.describe
def _own_roll(fact: Rolled, world: World) -> str:
    return lines(f"{'Now: ' * fact.again}{bold(verdict(fact.roll))}", working(fact.roll))


@words.describe
def _roll_waits(fact: RollWaits | SwingWaits, world: World) -> str:
    return small("Nothing follows from that until it is changed or left to stand, or play moves on.")


@words.describe
def _amended(fact: SwingAmended, world: World) -> str:
    outcome = f"{'hits' if fact.hits else 'misses'} {fact.creature.name}"
    return f"Now: Total {fact.total} (d20 {fact.face}) {bold(outcome)} (Evasion {fact.evasion})"


@words.describe
def _untracked(fact: Untracked, world: World) -> str:
    return f"Targets make a reaction roll against {fact.difficulty}."


@words.describe
def _consumed(fact: Consumed, world: World) -> str:
    return small(f"{fact.item}: {fact.left} left")


@words.describe
def _card_moved(fact: CardMoved, world: World) -> str:
    return f"{bold(fact.creature.name)}: {fact.card} is in the {'vault' if fact.vaulted else 'loadout'}."


@words.describe
def _became(fact: Became, world: World) -> str:
    form = f"the form of the {fact.form}" if fact.form else "their own form"
    return f"{bold(fact.creature.name)} takes {form}."


@words.describe
def _honed(fact: Honed, world: World) -> str:
    return f"{bold(fact.creature.name)}: {fact.experience} {signed(fact.bonus)}"
