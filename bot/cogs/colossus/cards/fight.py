"""What happens in a fight with a colossus, and the Final Colossus's dice."""

from bot.cogs.fights.cards.adversary import attack_line, spoils
from bot.cogs.fights.cards.moves import feature_words, move_buttons
from bot.cogs.fights.cards.targets import attack_by
from bot.ui.card import Accent, Button, Card
from bot.ui.markup import bold, clip, dotted, lines, small
from bot.ui.words import Words
from mechanics.colossus.colossus import Colossus
from mechanics.colossus.fight import MayReact, Toppled, require_landing
from mechanics.colossus.power import (
    DEFEATS_TO_FINAL,
    MOST_POWER,
    MOST_SIPHON,
    FinalPower,
    LevelGained,
    PowerRose,
)
from mechanics.core.abilities.ability import Kind
from mechanics.core.fights.able import passes
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.play.aftermath import Unmoved

words = Words()


def _features(world: World, features: list[AdversaryFeature]) -> str:
    return lines(*(f"{bold(f.name)}: {clip(feature_words(world, f), 400)}" for f in features))


def its_moves(world: World, part: Adversary) -> Card:
    attack = attack_line(world, part) if part.framework else ""
    usable = [feature for feature in part.features if feature.kind is not Kind.REACTION]
    told = lines(attack, _features(world, usable)) or "It has no actions written down."
    return Card(
        part.name, told, move_buttons(world, part), attack_by(world, part), accent=Accent.SECRET, private=True
    )


def _dice(state: FinalPower) -> str:
    return dotted(f"Power {state.power}/{MOST_POWER}", f"Siphoning Die {state.siphon}/{MOST_SIPHON}")


def _final(world: World, state: FinalPower) -> str:
    told = "The Final Colossus reveals itself, with Thresholds {}/{}.".format(*state.thresholds)
    # Which one it is stays the GM's secret until its numbers are shown.
    to_do = not any(c.final and world.need(Adversary, c.framework).shown for c in world.known(Colossus))
    return lines(bold(told), small("GM: build it, then use /colossus final.") * to_do) * state.revealed


def power_card(world: World) -> Card:
    state, settings = world.one(FinalPower), world.one(Settings)
    rests = (
        "Rests tick the Siphoning Die, because the setting siphon-rests is on."
        if settings.siphon_rests
        else "Rests tick the Power Die. The setting siphon-rests makes them tick the Siphoning Die."
    )
    return Card(
        "The Final Colossus",
        lines(_dice(state), f"Colossi defeated {state.defeats}/{DEFEATS_TO_FINAL}", _final(world, state)),
        small(lines("These move only while the setting colossus is on." * (not settings.colossus), rests)),
        accent=Accent.FEAR,
    )


@words.describe
def _may_react(fact: MayReact, world: World) -> str:
    return lines(
        f"{fact.hit.creature.name} marked {fact.hit.marked} HP. These may trigger:",
        _features(world, fact.reactions),
    )


@words.describe
def _toppled(fact: Toppled, world: World) -> str:
    return bold(f"{fact.creature.name} falls, defeated.")


@words.next_steps
def _after_the_fall(fact: Toppled, world: World) -> list[Button]:
    return spoils(world)


@words.describe
def _unmoved(fact: Unmoved, world: World) -> str:
    return f"Nothing moves a colossus: a pull or a push moves {fact.attacker.name} instead."


@words.next_steps
def _ride_the_pull(fact: Unmoved, world: World) -> list[Button]:
    able = passes(require_landing, world, fact.attacker, fact.segment)
    return [Button("Pull me onto it", "colossus.pull", fact.attacker, fact.segment)] if able else []


@words.describe
def _level(fact: LevelGained, world: World) -> str:
    return dotted(*(f"{bold(name)}: Level {level}" for name, level in fact.levels))


@words.describe
def _power(fact: PowerRose, world: World) -> str:
    state = world.one(FinalPower)
    rolled = f"Siphoning {len(fact.faces)}d12 ({', '.join(map(str, fact.faces))})" if fact.faces else ""
    return lines(dotted(rolled, _dice(state)), _final(world, state))
