"""Items and actors exported from Foundry VTT's Daggerheart system, Foundryborne."""

from collections.abc import Callable

from mechanics.core.errors import RuleError
from mechanics.library.adapters import foundry_actors as actors
from mechanics.library.adapters import foundry_items as items
from mechanics.library.adapters.entry import Entry
from mechanics.library.adapters.foundry_document import Document
from mechanics.library.adapters.values import filled, quoted, text, words
from mechanics.library.remedies import Remedy

_TYPES: dict[str, tuple[str, Callable[[Document], dict[str, str]]]] = {
    "adversary": ("adversaries", actors.adversary),
    "environment": ("environments", actors.environment),
    "weapon": ("weapons", items.weapon),
    "armor": ("armor", items.armor),
    "domainCard": ("cards", items.card),
    "class": ("classes", items.class_),
    "subclass": ("subclasses", items.subclass),
    "ancestry": ("ancestries", items.heritage),
    "community": ("communities", items.heritage),
    "loot": ("items", items.loot),
    "miscellaneous": ("items", items.loot),  # loot's earlier name
    "consumable": ("consumables", items.loot),
    "beastform": ("beastforms", items.beastform),
}


def adapt(entry: dict[str, object]) -> list[Entry] | None:
    if text(entry, "_key").startswith("!folders!"):
        return []
    name, sort = text(entry, "name"), text(entry, "type")
    if not (isinstance(entry.get("system"), dict) and sort):
        return None
    if (system := text(entry, "_stats.systemId")) not in ("", "daggerheart"):
        raise RuleError(
            f"{quoted(name)} comes from the Foundry system {quoted(system)}. I read only Foundryborne's."
        )
    if sort == "character":
        raise RuleError(
            f"{quoted(name)} is a player's character. Import it as a character instead.",
            Remedy.IMPORT_AS_CHARACTER,
        )
    if sort not in _TYPES:
        noun = words(sort[:40]).lower()
        return [Entry("", {}, (f"{quoted(name)} was left out: a Foundry {noun} can't be imported alone.",))]
    kind, read = _TYPES[sort]
    document = Document(entry)
    cells = filled({"Name": name} | read(document))
    return [Entry(kind, cells, document.notes())]
