"""An ability in plain English, generated from its data so that the two can't disagree."""

from collections.abc import Sequence

from bot.ui.ability_words import notes, sentences
from bot.ui.ability_words.terms import ENDINGS, costs, times
from bot.ui.ability_words.voice import Voice, joined, punctuated
from mechanics.core.abilities.ability import Ability, stock
from mechanics.core.abilities.effects import Effect, Ending, Rule
from mechanics.core.abilities.terms import Cost


def describe(ability: Ability, amount: str = "", *, me: str = "it", name: str = "") -> str:
    """A character's is told with `me="you"`. Its `name` is that of any condition that is named after it."""
    shared = stock()[ability.like].note if ability.like else ""
    tiers = [] if amount else [Voice(me=me).some(step) for step in ability.amounts]
    voice = Voice(amount or (ability.amounts[0] if tiers else ability.amount), me)
    by_tier = f"The {tiers[0]} changes with {voice.my} tier: {', '.join(tiers)}" if tiers else ""
    rules = [describe_rule(rule, voice.amount, me=me, pile=ability.pile, name=name) for rule in ability.rules]
    return punctuated(
        [
            ability.replaces and f"Replaces {ability.replaces}", _improvement(ability, voice),
            *dict.fromkeys(rules), voice.fill("This is {my} usual attack") * ability.strike,
            by_tier, shared, ability.note, ability.manual and f"By hand: {ability.manual}",
        ]
    )  # fmt: skip


def describe_rule(rule: Rule, amount: str = "", *, me: str = "it", pile: str = "", name: str = "") -> str:
    """`me` is "it", "you", or for a rule of a condition its bearer's name."""
    voice = Voice(amount, me, pile=pile, name=name)
    return punctuated(sentences.rule_words(rule, voice) if me == "you" else [notes.rule_words(rule, voice)])


def describe_effects(
    effects: Sequence[Effect],
    amount: str = "",
    *,
    me: str = "it",
    pile: str = "",
    name: str = "",
    evading: bool = False,
) -> str:
    voice = Voice(amount, me, pile=pile, name=name)
    if me == "you":
        return punctuated(sentences.effect_words(effects, voice._replace(them="the target"), evading=evading))
    return punctuated([notes.effect_words(effects, voice)])


def cost_words(cost: Cost, amount: str = "", pile: str = "") -> str:
    return ", ".join(costs(cost, Voice(amount, pile=pile)))


def ending_words(ending: Ending, *, me: str = "its bearer") -> str:
    return Voice(me=me, source="its source").fill(ENDINGS[ending])


def _improvement(ability: Ability, voice: Voice) -> str:
    if not ability.improves:
        return ""
    amount = voice.amount != "0" and f"now uses {voice.some('{amount}')}"
    better = joined(amount, ability.uses and f"can now be used {times(ability.uses)}", by=" and ")
    return f"{ability.improves} {better}" if better else f"Improves {ability.improves}"
