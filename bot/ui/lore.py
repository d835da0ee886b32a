"""A class, card, item or any other lore, as a card."""

from collections.abc import Iterable, Iterator

from bot.ui.abilities import describe
from bot.ui.buttons import mark
from bot.ui.card import Button, Card, page_of
from bot.ui.facts import damage_words
from bot.ui.markup import bold, dotted, lines, small
from mechanics.core.lore.lore import Lore, Sort
from mechanics.core.lore.wording import texts_of
from mechanics.core.state.world import World
from mechanics.core.text import listed

_PAGE_ROOM = 1800  # characters, which is about two screens of a phone


def facts(sort: Sort, lore: Lore) -> str:
    """What it is, in a line."""
    match sort:
        case Sort.CARD:
            return dotted(f"Level {lore.level} {lore.domain} {lore.type}", f"Recall Cost {lore.recall}")
        case Sort.CLASS:
            return dotted("Class", listed(lore.domains), f"Evasion {lore.evasion}", f"{lore.hp} HP")
        case Sort.SUBCLASS:
            return dotted(f"{lore.of} subclass", lore.spellcast and f"Spellcast: {lore.spellcast.title()}")
        case Sort.BEASTFORM | Sort.STANCE:
            return f"Tier {lore.tier} {sort}"
        case Sort.TRAINING:
            return "Companion's training"
    return dotted(sort.title(), f"{lore.roll} on loot table {lore.table}" if lore.roll else "")


def feature_words(world: World | None, lore: Lore, name: str) -> str:
    """A table's own wording comes before ours."""
    abilities = lore.abilities()
    ability = abilities[name]
    if any(other.pile == name for other in abilities.values()):  # its tokens go by name elsewhere
        ability = ability.model_copy(update={"pile": name})
    words = texts_of(lore).get(name) or describe(ability, me="you", name=name)
    return damage_words(world, words) if world else words


def _passages(world: World | None, lore: Lore) -> Iterator[str]:
    if lore.about:
        yield lore.about
    if (whole := texts_of(lore).get(lore.name)) and lore.name not in lore.features:
        yield damage_words(world, whole) if world else whole
        return
    if lore.does:
        yield feature_words(world, lore, lore.name)
    stages = {"Foundation": lore.features, "Specialization": lore.specialization, "Mastery": lore.mastery}
    for stage, features in stages.items():
        for place, name in enumerate(features):
            heading = small(stage) if not place and (lore.specialization or lore.mastery) else ""
            label = bold(name) + " (Hope feature)" * (name == lore.hope_feature)
            yield lines(heading, f"{label}: {feature_words(world, lore, name)}".removesuffix(": "))


def paged(passages: Iterable[str], page: int, action: str, *arguments: str | int) -> tuple[str, list[Button]]:
    """One page of text. A passage is divided only if it is longer than a page."""
    pages = [""]
    for passage in filter(None, passages):
        pages += [""] * (len(pages[-1]) + len(passage) > _PAGE_ROOM and bool(pages[-1]))
        while len(passage) > _PAGE_ROOM:
            end = passage.rfind(" ", _PAGE_ROOM // 2, _PAGE_ROOM) + 1 or _PAGE_ROOM
            pages[-1:], passage = [passage[:end], ""], passage[end:]
        pages[-1] = "\n\n".join(filter(None, [pages[-1], passage]))
    [shown], turns = page_of(pages, max(1, page), 1, action, *arguments)
    return shown, turns


def lore_card(world: World | None, sort: Sort, lore: Lore, page: int = 1) -> Card:
    shown, turns = paged(_passages(world, lore), page, "lookup.page", f"{sort}:{mark(lore.name)}:")
    return Card(lore.name, small(facts(sort, lore)), shown, turns, private=True)
