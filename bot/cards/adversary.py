"""Adversaries, as the GM sees them and as the table does."""

from bot.cards.card import Accent, Button, Card, page_of
from bot.cards.conditions import condition, condition_names
from bot.cards.facts import describe, next_steps
from bot.cards.markup import bold, clip, dotted, lines, signed, small, struck
from mechanics.core.adversary import Adversary, AdversaryChanged, Defeated, StatBlock
from mechanics.core.bestiary import Arrival
from mechanics.core.creature import Track
from mechanics.core.damage import thresholds
from mechanics.core.settings import Settings
from mechanics.core.text import listed
from mechanics.core.world import World

_PER_PAGE = 10
_FEATURE_ROOM = 2400  # characters of one card
_ASSUMED = {"hp": "HP", "modifier": "attack modifier", "damage": "damage"}


def _track(name: str, track: Track) -> str:
    return f"{name} {track.marked}/{track.slots}" if track.slots else ""


def tracks(block: StatBlock) -> str:
    return dotted(_track("HP", block.hp), _track("Stress", block.stress))


def _defenses(foe: Adversary) -> str:
    major, severe = thresholds(foe)
    limits = "No thresholds" if major is None else f"Thresholds {major}/{severe or 'none'}"
    return dotted(f"Difficulty {foe.difficulty}", limits)


def _numbers(foe: Adversary) -> str:
    attack = foe.attack
    modifier = attack.modifier if attack.modifier.startswith(("-", "−")) else f"+{attack.modifier}"
    damage = f"{attack.damage} {'direct ' * attack.direct}{attack.damage_type}"
    return lines(
        small(f"Tier {foe.tier} {foe.type.title()}" + (f" ({foe.horde} per HP)" if foe.horde else "")),
        bold(tracks(foe)),
        _defenses(foe),
        dotted(f"{bold(attack.name)} {modifier.replace('-', '−')}", attack.range.title(), damage),
        dotted(
            f"Resists {listed(foe.resists)}" if foe.resists else "",
            f"Immune to {listed(foe.immune_to)}" if foe.immune_to else "",
        ),
    )


def _visibility(foe: Adversary) -> str:
    return "Secret" if foe.secret else "Numbers shown" if foe.shown else "Numbers hidden"


def _gm_details(foe: Adversary) -> list[str]:
    crowded = sum(len(f.name) + len(f.text) for f in foe.features) > _FEATURE_ROOM
    room = _FEATURE_ROOM // len(foe.features) if crowded else _FEATURE_ROOM
    features = (
        bold(f.name) + (f": {clip(f.text, max(20, room - len(f.name)))}" if f.text else "")
        for f in foe.features
    )
    experiences = ", ".join(f"{known.name} {signed(known.bonus)}" for known in foe.experiences)
    food = "Harvested" if foe.harvested else "Edible" if foe.edible else "Not edible"
    return [
        lines(
            foe.description,
            foe.motives and f"Motives: {foe.motives}",
            experiences and f"Experience: {experiences}",
        ),
        lines(*features),
        small(dotted(_visibility(foe), food, foe.prize and f"Prize: {foe.prize}")),
    ]


def _harvest_button(world: World, foe: Adversary) -> list[Button]:
    if not (foe.harvestable and world.one(Settings).feasts):
        return []
    return [Button(f"Harvest {clip(foe.name, 40)}", "adversary.harvest", foe)]


def stat_card(world: World, foe: Adversary, to_gm: bool, notice: str = "") -> Card:
    conditions = [condition(held) for held in foe.conditions]
    conditions += [name for name in condition_names(foe) if name not in {c.name for c in foe.conditions}]
    state = lines(bold("Defeated") * foe.defeated, *conditions)
    return Card(
        foe.name,
        notice,
        _numbers(foe) if to_gm or foe.shown else "" if state else "Still standing.",
        state,
        *(_gm_details(foe) if to_gm else []),
        _harvest_button(world, foe),
        accent=Accent.SECRET if to_gm else Accent.HARM,
        private=to_gm,
    )


def _row(foe: Adversary, to_gm: bool) -> str:
    state = "defeated" if foe.defeated else clip(", ".join(condition_names(foe)), 100)
    numbers = to_gm or foe.shown
    return lines(
        dotted((struck if foe.defeated else bold)(foe.name), tracks(foe) * numbers, state),
        small(dotted(_defenses(foe) * numbers, _visibility(foe) * to_gm)),
    )


def roster(world: World, to_gm: bool, page: int) -> Card:
    foes = sorted(world.known(Adversary, to_gm), key=lambda foe: foe.defeated)
    shown, turns = page_of(foes, page, _PER_PAGE, "adversary.page", int(to_gm))
    return Card(
        "Adversaries",
        lines(*(_row(foe, to_gm) for foe in shown)) or "There are none in sight.",
        turns,
        accent=Accent.SECRET if to_gm else Accent.HARM,
        private=to_gm,
    )


def names(foes: list[Adversary]) -> str:
    return listed(bold(foe.name) for foe in foes)


def unharvested(world: World, foes: list[Adversary]) -> str:
    return listed(foe.name for foe in foes if _harvest_button(world, foe))


def appearance(foes: list[Adversary]) -> Card:
    return Card("", f"{names(foes)} {'appears' if len(foes) == 1 else 'appear'}.", accent=Accent.HARM)


def added(world: World, arrival: Arrival) -> Card:
    first = arrival.adversaries[0]
    assumed = listed(_ASSUMED.get(field, field.title()) for field in arrival.assumed)
    notice = lines(
        f"Added {names(arrival.adversaries)}{' from the bestiary' * arrival.copied}.",
        small(assumed and f"Typical for tier {first.tier}: {assumed}. /adversary edit changes them."),
        *(f"The secret {old} is now {bold(new)}." for old, new in arrival.renamed),
    )
    return stat_card(world, first, True, notice)


@describe.register
def _changed(fact: AdversaryChanged, world: World) -> str:
    foe = fact.creature
    name, track, by = ("HP", foe.hp, fact.hp) if fact.hp else ("Stress", foe.stress, fact.stress)
    if not by:
        return ""
    told = f"{bold(foe.name)} {'marks' if by > 0 else 'clears'} {abs(by)} {name}"
    return dotted(told, _track(name, track)) if foe.shown else f"{told}."


@describe.register
def _defeated(fact: Defeated, world: World) -> str:
    return f"{bold(fact.creature.name)} is defeated."


@next_steps.register
def _after_defeat(fact: Defeated, world: World) -> list[Button]:
    return _harvest_button(world, fact.creature)
