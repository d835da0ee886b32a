"""Weapons, armor, a character's kit and the catalogue."""

from enum import StrEnum

from bot.ui.buttons import mark
from bot.ui.card import Button, Card, Choice, Menu, Style, page_of
from bot.ui.facts import damage_words, meter
from bot.ui.markup import bold, clip, dotted, lines, signed, small
from bot.ui.words import Words
from mechanics.core.abilities.changes import Ammo
from mechanics.core.characters.character import Character
from mechanics.core.characters.resources import Meter, keeps_sheets
from mechanics.core.gear.catalogue import Counted, Gear, catalogue, frame_gear, homebrew
from mechanics.core.gear.features import stance_words
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.gear.standard import is_standard
from mechanics.core.inventory.carrying import (
    INVENTORY_WEAPONS,
    CountChanged,
    GearMoved,
    Move,
    SwapPriced,
    TradeOffer,
)
from mechanics.core.inventory.left_behind import StillMarked
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.stats import Stat
from mechanics.core.text import counted

words = Words()


class Shelf(StrEnum):
    ALL = "all"
    PRIMARY = "primary"
    SECONDARY = "secondary"
    ARMOR = "armor"
    HOMEBREW = "homebrew"


class Source(StrEnum):
    ALL = "all"
    STANDARD = "standard"
    FRAMES = "frames"


_SOURCES = {Source.ALL: "Every source", Source.STANDARD: "Standard", Source.FRAMES: "Campaign frames"}


def _shelf(item: Gear) -> Shelf:
    return Shelf.ARMOR if isinstance(item, Armor) else Shelf.SECONDARY if item.secondary else Shelf.PRIMARY


def _grade(item: Gear) -> str:
    iconic = isinstance(item, Weapon) and item.iconic  # it has no tier of its own
    return "Iconic Weapon" if iconic else f"Tier {item.tier} {_shelf(item)}"


def gear_mark(item: Gear) -> str:
    return f"{item.tier}-{mark(item.name)}"


def outfitting(world: World, character: Character) -> list[Button]:
    """Buttons for whichever of a weapon and armor the character lacks."""
    buttons = []
    if not character.kit.primary:
        buttons.append(
            Button("Design an Iconic Weapon", "iconic.form", character, style=Style.PRIMARY)
            if world.one(Settings).tech
            else Button("Choose a weapon", "gear.browse", Shelf.PRIMARY.value, character.tier)
        )
    if not character.kit.armor:
        buttons.append(Button("Choose armor", "gear.browse", Shelf.ARMOR.value, character.tier))
    return buttons


def ammo(weapon: Weapon) -> str:
    feature = weapon.feature(Ammo)
    return f"Ammo {max(0, feature.amount - weapon.ammo_spent)}/{feature.amount}" if feature else ""


def numbers(world: World, item: Gear) -> str:
    if isinstance(item, Armor):
        return dotted(f"Base thresholds {item.major}/{item.severe}", f"Base score {item.score}")
    kind = damage_words(world, "physical or magic" if item.either_type else item.damage_type)
    return dotted(
        f"{stance_words(item)} {kind}", "Two-Handed" if item.two_handed else "One-Handed", ammo(item)
    )


def details(world: World, item: Gear | Counted, longest: int = 1000) -> str:
    if isinstance(item, Counted):
        return item.text
    features = (
        f"{feature.name}: {damage_words(world, feature.text)}".removesuffix(": ") for feature in item.features
    )
    return lines(numbers(world, item), small(clip(lines(*features), longest)))


def entry(world: World, item: Gear, longest: int = 400) -> str:
    return lines(dotted(bold(item.name), _grade(item)), details(world, item, longest))


def defenses(world: World, character: Character) -> str:
    score = f"Armor Score {character.stat(Stat.ARMOR_SCORE)}"
    return dotted(
        f"Evasion {character.stat(Stat.EVASION)}",
        f"Thresholds {character.stat(Stat.MAJOR)}/{character.stat(Stat.SEVERE)}",
        meter(character, Meter.ARMOR) if keeps_sheets(world) else score,
    )


def changed(world: World, character: Character, item: Gear | Counted, title: str = "") -> Card:
    """The reply to moving an item. Facts add where everything went."""
    if isinstance(item, Counted):
        return Card(title or item.name, small(item.text))
    return Card(title, entry(world, item), lines(title and bold(character.name), defenses(world, character)))


def trade_terms(*traders: Character) -> str:
    """Stands for what each wears, so that an old offer trades nothing else."""
    return mark(",".join(gear_mark(one.kit.armor) if one.kit.armor else "" for one in traders))


def trade_offer(world: World, giver: Character, taker: Character, offer: TradeOffer, calm: bool) -> Card:
    sides = (
        lines(
            f"{one.name} gives {bold(armor.name)}",
            small(dotted(numbers(world, armor), _worn_down(world, one))),
        )
        for one, armor in zip((giver, taker), offer, strict=True)
    )
    accept = Button("Trade", "gear.trade", giver, taker, trade_terms(giver, taker), calm, style=Style.PRIMARY)
    why = small(f"Nobody carries spare armor. {taker.name}'s player or the GM can accept.")
    return Card(f"{giver.name} offers {taker.name} a trade", *sides, why, [accept])


def _worn_down(world: World, character: Character) -> str:
    return meter(character, Meter.ARMOR) if keeps_sheets(world) else ""


def item_card(world: World, item: Gear | Counted, tiers: list[int]) -> Card:
    if isinstance(item, Counted):
        return Card(
            item.name, item.text or "An item kept by count. The table decides what it does.", private=True
        )
    others = ", ".join(str(tier) for tier in tiers if tier != item.tier)
    subtitle = dotted(_grade(item), others and f"also at tier {others}")
    return Card(item.name, small(subtitle), details(world, item, 3000), private=True)


def kit_card(world: World, character: Character) -> Card:
    kit = character.kit
    held = [entry(world, item) for item in (kit.primary, kit.secondary, kit.armor) if item]
    stowed = (dotted(weapon.name, stance_words(weapon), ammo(weapon)) for weapon in kit.stowed)
    carried = lines(
        bold(f"Inventory weapons {len(kit.stowed)}/{INVENTORY_WEAPONS}"),
        *stowed,
        f"{bold('Thrown')}: {', '.join(weapon.name for weapon in kit.thrown)}" if kit.thrown else None,
        dotted(*(f"{name} ×{count}" for name, count in kit.items.items())),
    )
    return Card(
        f"{character.name}'s gear",
        *(held or ["Nothing equipped."]),
        defenses(world, character),
        carried,
        outfitting(world, character),
    )


def _listed(world: World, shelf: Shelf, source: Source) -> list[Gear]:
    if shelf is Shelf.HOMEBREW:
        return [own.item for own in homebrew(world)]
    items = [item for item in catalogue(world) if shelf in (Shelf.ALL, _shelf(item))]
    if source is Source.FRAMES:
        frames = set(map(id, frame_gear()))
        return [item for item in items if id(item) in frames]
    return [item for item in items if source is Source.ALL or is_standard(item)]


def _view(shelf: Shelf, tier: int, source: Source) -> tuple[str, *tuple[str | int, ...]]:
    """The action that shows a list, and its arguments before the page."""
    if source is Source.ALL:
        return "gear.page", shelf.value, tier
    return "gear.source", shelf.value, tier, source.value


def _filters(shelf: Shelf, tier: int, source: Source) -> list[list[Button]]:
    """Each button changes one thing about the list, and starts it again."""
    if shelf is Shelf.HOMEBREW:
        return []
    kinds = (Shelf.PRIMARY, Shelf.SECONDARY, Shelf.ARMOR)
    return [
        [Button(f"Tier {to}", *_view(shelf, to, source), 1) for to in range(1, 5) if to != tier],
        [
            *(Button(to.title(), *_view(to, tier, source), 1) for to in kinds if to is not shelf),
            *(Button(_SOURCES[to], *_view(shelf, tier, to), 1) for to in Source if to is not source),
        ],
    ]


def catalogue_card(world: World, shelf: Shelf, tier: int, page: int, source: Source = Source.ALL) -> Card:
    """Tier 0 lists every tier."""
    items = [item for item in _listed(world, shelf, source) if tier in (0, item.tier)]
    items.sort(key=lambda item: (item.tier, item.name.casefold()))
    shown, turns = page_of(items, page, 10, *_view(shelf, tier, source))
    entries = [
        lines(
            dotted(bold(item.name), _grade(item)),
            small(
                dotted(numbers(world, item), clip(", ".join(feature.name for feature in item.features), 80))
            ),
        )
        for item in shown
    ]
    empty = "Nothing of that kind. The GM can add more with /gear define."
    takeable = [item for item in shown if isinstance(item, Armor) or not world.one(Settings).tech]
    choices = [Choice(item.name, gear_mark(item), _grade(item)) for item in takeable]
    return Card(
        "Gear catalogue",
        lines(*entries) or empty,
        Menu("Take…", choices, "gear.take"),
        turns,
        *_filters(shelf, tier, source),
        private=True,
    )


_MOVES = {
    Move.HELD: "{who} takes {item} in hand.",
    Move.WORN: "{who} puts on {item}.",
    Move.STOWED: "{item} goes into {who}'s inventory.",
    Move.LEFT: "{who} leaves {item} behind.",
    Move.KEPT: "{who} already has {item} equipped.",
}


@words.describe
def _moved(fact: GearMoved, world: World) -> str:
    return _MOVES[fact.move].format(who=fact.who, item=fact.item.name)


@words.describe
def _still_marked(fact: StillMarked, world: World) -> str:
    return small(f"{fact.name} still has {counted(fact.marked, 'Armor Slot')} marked from before.")


@words.describe
def _counted(fact: CountChanged, world: World) -> str:
    return f"{bold(fact.who)}: {fact.name} ×{fact.now} ({signed(fact.by)})"


@words.describe
def _priced(fact: SwapPriced, world: World) -> str:
    if fact.danger:
        return small("In danger, this costs a Stress. With danger: False it is free.")
    return small("Out of danger, this is free.")
