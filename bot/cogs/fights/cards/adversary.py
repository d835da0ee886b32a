"""Adversaries, as the GM sees them and as the table does."""

from collections.abc import Iterable

from bot.cogs.characters.cards.character import usage_words
from bot.cogs.characters.cards.conditions import condition, condition_names
from bot.cogs.fights.cards.moves import feature_lines, in_full, move_buttons
from bot.cogs.fights.cards.readings import check_menu
from bot.cogs.fights.cards.targets import attack_by, attack_on
from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, page_of
from bot.ui.facts import damage_words
from bot.ui.markup import bold, clip, dotted, lines, signed, small, struck
from bot.ui.words import Words
from mechanics.colossus.colossus import framed_by, is_beaten
from mechanics.core.creatures.creature import Track
from mechanics.core.fights.adversary import Adversary, AdversaryChanged, Defeated, StatBlock
from mechanics.core.fights.bestiary import Arrival
from mechanics.core.fights.damage import thresholds
from mechanics.core.fights.shapes import shapes_of
from mechanics.core.fights.targeting import difficulty_of
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import DamageType
from mechanics.core.text import listed

words = Words()

_PER_PAGE = 10
_FEATURE_ROOM = 2600  # characters of one card
_UNCUT = 9999
_ASSUMED = {"hp": "HP", "modifier": "attack modifier", "damage": "damage"}


def _track(name: str, track: Track) -> str:
    return f"{name} {track.marked}/{track.slots}" if track.slots else ""


def tracks(block: StatBlock) -> str:
    return dotted(_track("HP", block.hp), _track("Stress", block.stress))


def tracks_in_play(world: World, foe: Adversary) -> str:
    """A framework's Hit Points are in its segments."""
    return _track("Stress", foe.stress) if framed_by(world, foe) else tracks(foe)


def defenses(world: World, foe: Adversary, short: bool = False) -> str:
    difficulty = f"Difficulty {difficulty_of(world, foe)}"
    if foe.framework:
        return difficulty
    major, severe = thresholds(world, foe)
    limits = "No thresholds" * (not short) if major is None else f"Thresholds {major}/{severe or 'none'}"
    return limits if framed_by(world, foe) else dotted(difficulty, limits)


def damage_kind(world: World, types: Iterable[DamageType], direct: bool) -> str:
    return "direct " * direct + listed(damage_words(world, kind) for kind in types)


def attack_line(world: World, foe: StatBlock) -> str:
    attack = foe.attack
    modifier = attack.modifier if attack.modifier.startswith(("-", "−")) else f"+{attack.modifier}"
    damage = f"{attack.damage} {damage_kind(world, foe.damage_types, attack.direct)}"
    return dotted(f"{bold(attack.name)} {modifier.replace('-', '−')}", attack.range.title(), damage)


def block_kind(block: StatBlock) -> str:
    return f"Tier {block.tier} {block.type.title()}" + (f" ({block.horde} per HP)" if block.horde else "")


def _withstands(world: World, block: StatBlock) -> str:
    ways = (("Resists", block.resists), ("Immune to", block.immune_to))
    return dotted(*(f"{way} {listed(damage_words(world, k) for k in kinds)}" for way, kinds in ways if kinds))


def block_passages(world: World, block: StatBlock) -> list[str]:
    """All of a stat block that is not in play."""
    limits = f"Thresholds {block.major}/{block.severe or 'none'}" if block.major else "No thresholds"
    numbers = lines(
        dotted(f"Difficulty {block.difficulty}", limits),
        dotted(f"{block.hp.slots} HP", f"{block.stress.slots} Stress"),
        attack_line(world, block),
        _withstands(world, block),
    )
    return [numbers, lore(world, block)[0], *(feature_lines(world, [f], _UNCUT) for f in block.features)]


def _numbers(world: World, foe: Adversary) -> str:
    return lines(
        small(block_kind(foe)),
        bold(marks) if (marks := tracks_in_play(world, foe)) else "",
        defenses(world, foe),
        "" if framed_by(world, foe) else attack_line(world, foe),
        small("Its thresholds and Stress are the colossus's.") if foe.framework else "",
        _withstands(world, foe),
    )


def _visibility(foe: Adversary) -> str:
    return "Secret" if foe.secret else "Numbers shown" if foe.shown else "Numbers hidden"


def lore(world: World, foe: StatBlock, space: int = _FEATURE_ROOM) -> list[str]:
    """What it is like, and then its features, cut to about `space` characters."""
    experiences = ", ".join(f"{known.name} {signed(known.bonus)}" for known in foe.experiences)
    return [
        lines(
            foe.description,
            foe.motives and f"Motives: {foe.motives}",
            experiences and f"Experience: {experiences}",
        ),
        feature_lines(world, foe.features, space),
    ]


def _gm_details(world: World, foe: Adversary) -> list[str]:
    food = "Harvested" if foe.harvested else "Edible" if foe.edible else "Not edible"
    return [
        *lore(world, foe),
        small(dotted(_visibility(foe), food, foe.prize and f"Prize: {foe.prize}", usage_words(foe))),
    ]


def harvest_button(world: World, foe: Adversary) -> list[Button]:
    if not (foe.harvestable and world.one(Settings).feasts):
        return []
    return [Button(f"Harvest {clip(foe.name, 40)}", "adversary.harvest", foe)]


def _fallen(world: World, foe: Adversary) -> str:
    if foe.framework and foe.defeated:
        return "Destroyed"
    return "defeated" if is_beaten(world, foe) else ""


def _forms(world: World, foe: Adversary, to_gm: bool) -> str:
    """Players learn of a form only while it is taken."""
    if not (shapes := shapes_of(world, foe)):
        return ""
    others = ", ".join(form.name for form in shapes.forms if to_gm and form.name != shapes.active)
    return lines(
        shapes.active and f"Form: {bold(shapes.active)}",
        small(others and f"Other forms: {clip(others, 150)}"),
    )


def stat_card(world: World, foe: Adversary, to_gm: bool, notice: str = "") -> Card:
    conditions = [condition(held, None if to_gm else foe, on_a_foe=True) for held in foe.conditions]
    conditions += [name for name in condition_names(foe) if name not in {c.name for c in foe.conditions}]
    state = lines(bold(_fallen(world, foe).title()) if _fallen(world, foe) else "", *conditions)
    return Card(
        foe.name,
        notice,
        _forms(world, foe, to_gm),
        _numbers(world, foe) if to_gm or foe.shown else "" if state else "Still standing.",
        state,
        *(_gm_details(world, foe) if to_gm else []),
        move_buttons(world, foe) + in_full(world, foe, _FEATURE_ROOM) if to_gm else None,
        harvest_button(world, foe),
        attack_by(world, foe) if to_gm else attack_on(world, [foe]),
        check_menu(foe) if to_gm else None,
        accent=Accent.SECRET if to_gm else Accent.HARM,
        private=to_gm,
    )


def _row(world: World, foe: Adversary, to_gm: bool) -> str:
    state = _fallen(world, foe) or clip(", ".join(condition_names(foe)), 100)
    numbers = to_gm or foe.shown
    return lines(
        dotted(
            (struck if _fallen(world, foe) else bold)(foe.name), tracks_in_play(world, foe) * numbers, state
        ),
        small(dotted(defenses(world, foe) * numbers, _visibility(foe) * to_gm)),
    )


def roster(world: World, to_gm: bool, page: int) -> Card:
    foes = [foe for foe in world.known(Adversary, to_gm) if not (foe.secret and foe.framework)]
    foes.sort(key=lambda foe: is_beaten(world, foe))
    shown, turns = page_of(foes, page, _PER_PAGE, "adversary.page", int(to_gm))
    return Card(
        "Adversaries",
        lines(*(_row(world, foe, to_gm) for foe in shown)) or "There are none in sight.",
        None if to_gm else attack_on(world, shown),
        turns,
        accent=Accent.SECRET if to_gm else Accent.HARM,
        private=to_gm,
    )


def names(foes: list[Adversary]) -> str:
    return listed(bold(foe.name) for foe in foes)


def unharvested(world: World, foes: list[Adversary]) -> str:
    return listed(foe.name for foe in foes if harvest_button(world, foe))


def appearance(world: World, foes: list[Adversary]) -> Card:
    told = f"{names(foes)} {'appears' if len(foes) == 1 else 'appear'}."
    return Card("", told, attack_on(world, foes), accent=Accent.HARM)


def added(world: World, arrival: Arrival) -> Card:
    first = arrival.adversaries[0]
    assumed = listed(_ASSUMED.get(field, field.title()) for field in arrival.assumed)
    notice = lines(
        f"Added {names(arrival.adversaries)}{' from the bestiary' * arrival.copied}.",
        small(assumed and f"Typical for tier {first.tier}: {assumed}. /adversary edit changes them."),
        arrival.namesake and f"It has a number, since {arrival.namesake} is a character.",
        *(f"The secret {old} is now {bold(new)}." for old, new in arrival.renamed),
    )
    card = stat_card(world, first, True, notice)
    if meant := arrival.meant:
        label = f"Make it {clip(meant.name, 60)}"
        if meant.key:
            fix = Button(label, "adversary.correct", first, meant, arrival.typed)
        else:
            fix = Button(label, "adversary.standard", first, mark(meant.name), arrival.typed)
        card.blocks[1:1] = [f"Did you mean {bold(meant.name)}, from the bestiary?", [fix]]
    return card


@words.describe
def _changed(fact: AdversaryChanged, world: World) -> str:
    foe = fact.creature
    name, track, by = ("HP", foe.hp, fact.hp) if fact.hp else ("Stress", foe.stress, fact.stress)
    if not by:
        return ""
    told = f"{bold(foe.name)} {'marks' if by > 0 else 'clears'} {abs(by)} {name}"
    return dotted(told, _track(name, track)) if foe.shown else f"{told}."


@words.describe
def _defeated(fact: Defeated, world: World) -> str:
    return f"{bold(fact.creature.name)} is {'Destroyed' if fact.creature.framework else 'defeated'}."


@words.next_steps
def _after_defeat(fact: Defeated, world: World) -> list[Button]:
    return harvest_button(world, fact.creature) + spoils(world)


def spoils(world: World, anyway: bool = False) -> list[Button]:
    """In a tech campaign, the Scrap that a fight leaves once its last foe is down."""
    won = world.one(Settings).tech and (anyway or all(is_beaten(world, f) for f in world.known(Adversary)))
    return [Button("Gather Scrap (GM)", "pile.ask")] if won else []
