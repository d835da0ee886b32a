"""Attacks and damage, with their working."""

from collections.abc import Sequence

from bot.cogs.fights.cards.adversary import damage_kind
from bot.cogs.fights.cards.targets import attack_on, from_the_perch
from bot.cogs.rolls.cards import rolls
from bot.ui.card import Accent, Block, Button, Card, Choice, Form, Question, Style
from bot.ui.facts import damage_words
from bot.ui.markup import bold, dotted, lines, signed, small, struck
from bot.ui.words import Words
from mechanics.colossus.fight import perch_of
from mechanics.core.abilities.held import UNARMED
from mechanics.core.characters.character import Character
from mechanics.core.dice.expression import RolledPool
from mechanics.core.fights.adversary import Adversary, Combatant
from mechanics.core.fights.damage import DamageRoll, Hit
from mechanics.core.fights.targeting import Judged
from mechanics.core.rolls.duality import Duality, ExtraDie
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.abilities.simple import Reminder
from mechanics.play.adversary_attack import AdversaryRoll, Reacted
from mechanics.play.blows import AmmoLeft, Blow, OpenAttack, Thrown
from mechanics.play.weapon_damage import PairedUnused

words = Words()

_SEVERITIES = ("no harm", "Minor", "Major", "Severe", "Massive")


def attack_card(
    world: World,
    character: Character,
    targets: list[Combatant],
    roll: Duality,
    blow: Blow,
    waiting: OpenAttack | None,
) -> Card:
    against = f" at {listed(target.name for target in targets)}" if targets else ""
    card = rolls.duality(roll, character.name, blow.weapon + against)
    wound = [Button("Roll damage", "attack.damage", waiting, style=Style.PRIMARY)] if waiting else []
    if waiting and waiting.hit:
        card.add(
            "It hits. Deal its damage, or rope instead?", [*wound, Button("Rope", "attack.rope", waiting)]
        )
        return card
    if waiting:
        card.add(small("If the GM says it hits:"), wound)
    card.blocks += next_blows(world, character, targets)
    return card


def attack_form(character: Character, foe: Adversary, attacks: Sequence[str]) -> Form:
    held = [*attacks[:24], UNARMED]
    weapons = [Choice(name, name, picked=not n) for n, name in enumerate(dict.fromkeys(held))]
    known = [Choice(f"{e.name} {signed(e.bonus)}", e.name) for e in character.experiences]
    edges = [Choice(edge.title(), edge) for edge in ("advantage", "disadvantage")]
    questions = [
        Question("weapon", "Weapon or spell", required=False, choices=weapons),
        *(
            [Question("experience", "An Experience, for 1 Hope", required=False, choices=known)]
            if known
            else []
        ),
        Question("edge", "Advantage or disadvantage", required=False, choices=edges),
        Question("extra", "Further damage on a hit, like 2d6 or 3", required=False),
    ]
    return Form(f"Attack {foe.name}", questions, "attack.chosen", character, foe)


def next_blows(world: World, character: Character, targets: list[Combatant]) -> list[Block]:
    perch = perch_of(world, character)
    if perch and [target.key for target in targets] == [perch.adversary]:
        return from_the_perch(world, character)
    again = attack_on(world, targets)
    return [again] if again else []


def to_hit(roll: AdversaryRoll) -> str:
    counted = {roll.faces.index(swing.face) for swing in roll.swings}
    faces = ", ".join(str(face) if n in counted else struck(face) for n, face in enumerate(roll.faces))
    rolled = any(isinstance(part, RolledPool) for part in roll.modifier.parts)
    alike = len(counted) == 1
    outcomes = [
        f"{'Hits' if swing.hits else 'Misses'} {swing.target.name}"
        + f" (Evasion {swing.difficulty})" * isinstance(swing.target, Character)
        + ("" if alike else f" with {bold(f'Total {swing.total}')}" + ", a critical" * swing.critical)
        for swing in roll.swings
    ]
    return lines(
        bold(f"Total {roll.swings[0].total}") * alike,
        dotted(
            f"d20 ({faces})",
            f"Attack {rolls.breakdown(roll.modifier) if rolled else signed(roll.modifier.total)}",
            *(f"{bonus.source} {signed(bonus.amount)}" for bonus in roll.plan.bonuses),
        ),
        rolls.edges(roll.plan.advantages, roll.plan.disadvantages),
        dotted(*outcomes) if alike else lines(*outcomes),
    )


def adversary_attack_card(adversary: Adversary, roll: AdversaryRoll | None, called: str) -> Card:
    if roll is None:
        return Card("", f"{adversary.name} falls before it can attack.")
    verdict = "Critical hit" if roll.critical else "Hit" if roll.hit else "Miss"
    told = lines(small(dotted(adversary.name, called)), to_hit(roll))
    return Card(verdict, told, accent=Accent.HARM if roll.hit else Accent.PLAIN)


@words.describe
def _damage(fact: DamageRoll, world: World) -> str:
    plan = fact.plan
    if plan.severity or (plan.told and not (plan.bonuses or plan.sources or plan.half)):
        return ""  # there is no working to show
    kind = damage_kind(world, plan.types, plan.direct)
    working = dotted(
        rolls.breakdown(fact.rolled),
        f"1s count as {plan.ones}" * bool(fact.from_ones),
        f"× {plan.times}" * (plan.times != 1),
        *(f"{bonus.source} {signed(bonus.amount)}" for bonus in fact.plan.bonuses),
        f"Critical +{fact.critical}" if fact.critical else None,
        f"× {2**plan.doublings}" * bool(plan.doublings),
        "halved" * plan.half,
        f"with {listed(plan.sources)}" if plan.sources else None,
    )
    return f"{bold(f'Damage {fact.total}')} {kind}: {working}"


@words.describe
def _hit(fact: Hit, world: World) -> str:
    creature = fact.creature
    steps = "".join(f", {step.source}: {step.amount}" for step in fact.reductions)
    kind = damage_kind(world, [fact.type], fact.direct)
    amount = "" if fact.severity and not (fact.amount or fact.reductions) else f"{fact.amount} "
    told = f"{creature.name} takes {amount}{kind}{steps}" + " damage" * (not amount)
    told += f" → {bold(_SEVERITIES[fact.severity])}" + ", less one for armor" * fact.armored
    told += "".join(f", {signed(shift.amount)} HP for {shift.source}" for shift in fact.shifts)
    if (isinstance(creature, Character) or creature.shown) and fact.thresholds[0] is not None:
        told += " (Thresholds {}/{})".format(
            *("none" if limit is None else limit for limit in fact.thresholds)
        )
    if isinstance(creature, Adversary) and fact.dealt:
        total = f"HP {creature.hp.marked}/{creature.hp.slots}" * creature.shown
        return dotted(f"{told}, and marks {fact.dealt} HP", total)
    return told


@words.next_steps
def _offer_armor(fact: Hit, world: World) -> list[Button]:
    label = f"Mark an Armor Slot ({fact.creature.name})"
    is_open = isinstance(fact.creature, Character) and fact.id in fact.creature.open_hits
    return [Button(label, "damage.armor", fact.creature, fact.id)] if is_open else []


@words.describe
def _judged(fact: Judged, world: World) -> str:
    verbs = ("misses", "hits") if fact.attack else ("fails against", "succeeds against")
    told = f"It {verbs[fact.hit]} {fact.creature.name}"
    if not (own := fact.own):
        return f"{told}."
    edge = [f"{die.source} d6 {signed(die.sign * die.face)}" for die in own.extra if _is_edge(die)]
    return lines(
        dotted(f"{told} with Total {own.total}", *edge), rolls.edges(own.advantages, own.disadvantages)
    )


def _is_edge(die: ExtraDie) -> bool:
    return die.counts and die.source in ("Advantage", "Disadvantage")


@words.describe
def _reminder(fact: Reminder, world: World) -> str:
    text = damage_words(world, fact.feature.text)
    return small(f"{fact.feature.name}: {text}" if text else fact.feature.name)


@words.describe
def _paired(fact: PairedUnused, world: World) -> str:
    return small(f"{fact.feature.name} was not added. Use melee: True when the target is within Melee range.")


@words.describe
def _ammo(fact: AmmoLeft, world: World) -> str:
    return f"Ammo {fact.left}/{fact.most}"


@words.describe
def _thrown(fact: Thrown, world: World) -> str:
    return f"{fact.weapon} is thrown (Very Close range), and lost until /gear retrieve."


@words.describe
def _reacted(fact: Reacted, world: World) -> str:
    verb = "reacts" if isinstance(fact.roll, int) or fact.roll.reaction else "rolls"
    verdict = "a critical success" if fact.critical else "success" if fact.succeeded else "failure"
    working = (
        f"d20 ({fact.roll})" + f" {signed(fact.added)}" * bool(fact.added)
        if isinstance(fact.roll, int)
        else dotted(f"Total {fact.roll.total}", rolls.terms(fact.roll))
    )
    return lines(
        f"{fact.creature.name} {verb}: {bold(verdict)}",
        small(working),
    )
