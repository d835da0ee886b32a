"""Blighted criticals and an Enviromancer's spells."""

from bot.cogs.characters.cards.conditions import way_out
from bot.cogs.fights.cards.fight import to_hit
from bot.ui.card import Accent, Button, Card
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.words import Words
from mechanics.core.characters.conditions import ConditionGained
from mechanics.core.fights.adversary import Adversary
from mechanics.core.state.world import World
from mechanics.core.stats import Until
from mechanics.play.adversary_attack import AdversaryRoll, WidenedCritical
from mechanics.play.habitat import BLASTS, Pushed, Spell

words = Words()

_SIGHTS = {
    Spell.HEAT: "The air shimmers like the mouth of a kiln.",
    Spell.OVERGROWTH: "Thorns and creepers lash out on every side.",
    Spell.WIND: "A howling funnel of wind closes around it.",
    Spell.ICE: "A volley of icicles whistles out.",
    Spell.POISON: "A sickly haze rolls over the ground.",
    Spell.STONE: "Rock creeps over its body.",
    Spell.WATER: "A wall of water rears up and falls.",
}


def _ways_out(world: World) -> list[Button]:
    return [
        button
        for fact in world.facts
        if isinstance(fact, ConditionGained) and fact.condition.until in (Until.TEMPORARY, Until.HOPE_SPENT)
        for button in way_out(fact.creature, fact.condition, world.step, f": {clip(fact.creature.name, 40)}")
    ]


def spell_card(
    world: World, caster: Adversary, spell: Spell, roll: AdversaryRoll | None, difficulty: int
) -> Card:
    blast, reactions = BLASTS.get(spell), None
    if blast and blast.reaction:
        against = f" against Difficulty {difficulty}" if caster.shown else ""
        reactions = f"{blast.reaction.title()} reaction rolls{against}"
    return Card(
        f"{spell.title()} Spell",
        lines(small(dotted(caster.name, reactions)), _SIGHTS[spell]),
        lines(bold("Critical hit") if roll.critical else None, to_hit(roll)) if roll else None,
        _ways_out(world),
        accent=Accent.HARM if blast else Accent.PLAIN,
    )


@words.describe
def _widened(fact: WidenedCritical, world: World) -> str:
    return f"{fact.creature.name} is {bold(fact.feature)}: here, {fact.lowest}–20 is a critical."


@words.describe
def _pushed(fact: Pushed, world: World) -> str:
    if not fact.how_far:
        return f"{fact.creature.name} stays where it is: nothing moves a colossus."
    return f"{fact.creature.name} is pushed {fact.how_far}."
