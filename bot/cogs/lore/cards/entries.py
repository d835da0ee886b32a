"""The card for each kind of thing that can be looked up."""

from collections.abc import Iterable

from bot.cogs.characters.cards.conditions import condition
from bot.cogs.fights.cards.adversary import block_kind, block_passages
from bot.cogs.fights.cards.moves import feature_lines
from bot.cogs.gear.cards import entry as gear_entry
from bot.cogs.gear.cards import item_card
from bot.cogs.lore.index import CONDITIONS, Entry, Other
from bot.ui.buttons import mark
from bot.ui.card import MENU_ROOM, Accent, Button, Card, Choice, Menu
from bot.ui.facts import damage_words
from bot.ui.lore import facts, feature_words, lore_card, paged
from bot.ui.markup import clip, dotted, lines, small
from mechanics.core.fights.bestiary import stat_block
from mechanics.core.fights.environment import find_environment
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.gear.catalogue import Counted, catalogue, on_offer, versions
from mechanics.core.lore.library import browse, find_perk
from mechanics.core.lore.lore import Sort
from mechanics.core.state.world import World
from mechanics.core.text import find, fold, listed

FOR_THE_GM = (Other.STAT_BLOCK, Other.ENVIRONMENT)
_UNCUT = 9999


def _choice(entry: Entry) -> Choice:
    what = f"From the {entry.shelf} {entry.within}" if entry.within else entry.shelf.capitalize()
    return Choice(entry.name, entry.id, what)


def choices(typed: str, found: list[Entry]) -> Card:
    more = f" These are the first {MENU_ROOM}: type more of the name for the rest." * (len(found) > MENU_ROOM)
    return Card(
        "Which one?",
        f"{len(found)} things match “{typed}”.{more}",
        Menu("Read…", [*map(_choice, found)], "lookup.pick"),
        private=True,
    )


def entry_card(world: World, entry: Entry, page: int) -> Card:
    if isinstance(entry.shelf, Sort):
        return (_part if entry.within else _whole)(world, entry, entry.shelf, page)
    match entry.shelf:
        case Other.GEAR:
            return _gear(world, entry, page)
        case Other.GEAR_FEATURE:
            return _gear_feature(world, entry, page)
        case Other.STAT_BLOCK:
            return _stat_block(world, entry, page)
        case Other.ENVIRONMENT:
            return _environment(world, entry, page)
    told = condition(find(entry.name, CONDITIONS, "condition")).removeprefix(f"{entry.name} (")[:-1]
    return _card(entry, "Condition", [f"{told[:1].upper()}{told[1:]}."], page)


def _card(entry: Entry, what: str, passages: Iterable[str], page: int) -> Card:
    shown, turns = paged(passages, page, "lookup.page", entry.id)
    accent = Accent.SECRET if entry.shelf in FOR_THE_GM else Accent.PLAIN
    return Card(entry.name, small(what), shown, turns, accent=accent, private=True)


def _whole(world: World, entry: Entry, sort: Sort, page: int) -> Card:
    card = lore_card(world, sort, find_perk(world, sort, entry.name).lore, page)
    if sort is Sort.CLASS:
        own = [lore for lore in browse(world, Sort.SUBCLASS) if fold(lore.of) == fold(entry.name)]
        card.add(
            "", [Button(lore.name, "lookup.page", Entry(lore.name, Sort.SUBCLASS).id, 1) for lore in own[:10]]
        )
    return card


def _part(world: World, entry: Entry, sort: Sort, page: int) -> Card:
    """A condition is told by the entry that imposes it."""
    whole, holder = find_perk(world, sort, entry.within).lore, Entry(entry.within, sort)
    if entry.name not in whole.abilities():
        card = _whole(world, holder, sort, page)
        card.blocks.insert(0, small(f"{entry.name} comes from this."))
        return card
    stage = "specialization" * (entry.name in whole.specialization) + "mastery" * (
        entry.name in whole.mastery
    )
    what = dotted(f"From {whole.name}", stage.title(), facts(sort, whole))
    card = _card(entry, what, [feature_words(world, whole, entry.name)], page)
    card.add("", [Button(f"All of {whole.name}", "lookup.page", holder.id, 1)])
    return card


def _gear(world: World, entry: Entry, page: int) -> Card:
    item = find(entry.name, on_offer(world), "item")
    if isinstance(item, Counted):
        return item_card(world, item, [])
    tiers = versions(world, item.name)
    if len(tiers) == 1:
        return item_card(world, item, [])
    return _card(entry, "", [gear_entry(world, tier, _UNCUT) for tier in tiers], page)


def _gear_feature(world: World, entry: Entry, page: int) -> Card:
    """Its numbers may differ from one piece to another."""
    bearers: dict[str, dict[str, None]] = {}
    for item in catalogue(world):
        for feature in item.features:
            if fold(feature.name) == fold(entry.name):
                bearers.setdefault(damage_words(world, feature.text), {})[item.name] = None
    passages = [lines(text, small(clip(f"On {listed(names)}", 200))) for text, names in bearers.items()]
    return _card(entry, "Gear feature", passages, page)


def _features(world: World, features: Iterable[AdversaryFeature]) -> list[str]:
    return [feature_lines(world, [feature], _UNCUT) for feature in features]


def _stat_block(world: World, entry: Entry, page: int) -> Card:
    block = stat_block(world, entry.name)
    assert block
    card = _card(entry, block_kind(block), block_passages(world, block), page)
    card.add("", [Button("Use it…", "bestiary.read", mark(block.name), 0, 1)])
    return card


def _environment(world: World, entry: Entry, page: int) -> Card:
    place = find_environment(world, entry.name)
    about = lines(
        f"Difficulty {place.difficulty or 'as the hardest adversary'}",
        place.about,
        f"Impulses: {place.motives}" if place.motives else "",
        f"Adversaries: {place.adversaries}" if place.adversaries else "",
    )
    what = " ".join(filter(None, [f"Tier {place.tier}", place.type and place.type.title(), "environment"]))
    return _card(entry, what, [about, *_features(world, place.features)], page)
