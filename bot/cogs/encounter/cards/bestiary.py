"""The bestiary to browse, and a stat block to read."""

from collections.abc import Iterable, Sequence

from bot.cogs.fights.cards.adversary import block_kind, block_passages
from bot.ui.buttons import mark
from bot.ui.card import MENU_ROOM, Accent, Button, Card, Choice, Menu, page_of
from bot.ui.lore import paged
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.fights.adversary import BestiaryEntry
from mechanics.core.fights.scaling import BENCHMARKS, scaled
from mechanics.core.fights.standard import AdversaryType
from mechanics.core.state.world import World
from mechanics.core.text import counted, listed
from mechanics.encounter.browsing import HABITATS, Listing, Sieve
from mechanics.encounter.encounter import Encounter

ANY, NEW = "any", "new"
BROWSE = Button("Browse the bestiary", "bestiary.page", *Sieve(), 1)
TYPES = tuple(kind.value for kind in AdversaryType if kind is not AdversaryType.COLOSSUS)
_PAGE = 10


def _row(listing: Listing) -> str:
    kind = dotted(f"Tier {listing.tier} {listing.type.title()}", "yours" * listing.own)
    return lines(dotted(bold(listing.name), kind), small(clip(" ".join(listing.about.split()), 110)))


def _filter(sieve: Sieve, field: str, values: Iterable[object], label: str = "{}") -> Menu:
    picked = str(getattr(sieve, field) or ANY)
    choices = [(f"Any {field}", ANY), *((label.format(value).title(), str(value)) for value in values)]
    menu = [Choice(name, value, picked=value == picked) for name, value in choices]
    return Menu(field.title(), menu, "bestiary.sift", *sieve, list(Sieve._fields).index(field))


def browser(found: Sequence[Listing], sieve: Sieve, page: int) -> Card:
    shown, turns = page_of(found, page, _PAGE, "bestiary.page", *sieve)
    return Card(
        "The bestiary",
        small(dotted(counted(len(found), "stat block"), sieve.word and f"with “{sieve.word}”")),
        lines(*map(_row, shown)) or "None is like that. Try a wider search.",
        Menu("Read…", [Choice(one.name, mark(one.name)) for one in shown], "bestiary.pick"),
        _filter(sieve, "tier", BENCHMARKS, "Tier {}"),
        _filter(sieve, "type", TYPES),
        _filter(sieve, "habitat", HABITATS),
        [
            *turns,
            Button("Search for a word", "bestiary.ask", *sieve),
            Button("Encounters", "encounter.page", 1),
        ],
        accent=Accent.SECRET,
        private=True,
    )


def _scaling_note(own: BestiaryEntry, block: BestiaryEntry) -> str:
    if own.tier == block.tier:
        return ""
    text = [feature.title for feature in block.features if feature.text and not feature.runs]
    return small(
        f"Scaled from tier {own.tier}." + f" Left as written: {clip(listed(text), 200)}." * bool(text)
    )


def block_card(world: World, own: BestiaryEntry, tier: int, page: int) -> Card:
    block, which = scaled(own, tier or own.tier), mark(own.name)
    shown, turns = paged(block_passages(world, block), page, "bestiary.read", which, tier)
    homes = Listing(own.name, own.tier, own.type, own.description, "", bool(own.key)).habitats
    unplayed = sorted(world.all(Encounter), key=lambda e: (not e.played, e.key.age), reverse=True)
    into = [Choice(encounter.name, encounter.key) for encounter in unplayed[: MENU_ROOM - 1]]
    return Card(
        own.name,
        lines(small(dotted(block_kind(block), ", ".join(homes))), _scaling_note(own, block)),
        shown,
        turns,
        [Button(f"At tier {n}", "bestiary.read", which, n, 1) for n in BENCHMARKS if n != block.tier],
        Menu("Add to an encounter…", [*into, Choice("A new encounter", NEW)], "bestiary.add", which, tier),
        [Button("Put one in play", "bestiary.play", which, tier)],
        accent=Accent.SECRET,
        private=True,
    )
