"""Cards, classes, heritage, loot and beastforms from a table's files."""

from functools import partial

from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.lore.homebrew import own_entry
from mechanics.core.lore.library import CustomLore, browse, own_lore
from mechanics.core.lore.lore import SHELVES, Lore, Sort
from mechanics.core.state.world import World
from mechanics.core.text import fold
from mechanics.library.lore_rows import lore_from, row_of
from mechanics.library.namesakes import bare, likeness_words
from mechanics.library.records import Content, each_once, store_all
from mechanics.play.homebrew import update_copies


def _with_classes(world: World, subclasses: list[Lore]) -> list[Lore]:
    """The published files say whose a subclass is only in the class's own row."""
    classes = browse(world, Sort.CLASS)
    names = {bare(lore.name): lore.name for lore in classes}
    owners = {bare(lore.name): lore.of for lore in own_lore(world, Sort.SUBCLASS)}
    owners |= {bare(name): lore.name for lore in classes for name in lore.subclasses}
    placed = []
    for lore in subclasses:
        if not (of := names.get(bare(lore.of), lore.of) or owners.get(bare(lore.name))):
            raise RuleError(
                f"I can't tell which class {lore.name} belongs to. Give it a Class column, or first import "
                "a class that names it under Subclass 1 or Subclass 2. Nothing was imported."
            )
        placed.append(lore.model_copy(update={"of": of}))
    return placed


def _with_domains(world: World, entries: list[Lore]) -> list[Lore]:
    """Each domain as it is already spelled."""
    known = {fold(lore.domain): lore.domain for lore in browse(world, Sort.CARD)}
    known |= {fold(domain): domain for lore in own_lore(world, Sort.CLASS) for domain in lore.domains}

    def spelled(domain: str) -> str:
        return known.setdefault(fold(domain), domain)

    return [
        lore.model_copy(
            update={"domain": spelled(lore.domain)}
            if lore.domain
            else {"domains": [*map(spelled, lore.domains)]}
        )
        for lore in entries
    ]


def _store(sort: Sort, world: World, entries: list[Lore]) -> int:
    if sort is Sort.SUBCLASS:
        entries = _with_classes(world, entries)
    elif sort in (Sort.CARD, Sort.CLASS):
        entries = _with_domains(world, entries)
    own = [CustomLore(name=lore.name, sort=sort, lore=lore) for lore in entries]
    new = store_all(world, CustomLore, own, lambda entry: (entry.sort, fold(entry.name)))
    held = {fold(perk.name) for character in world.all(Character) for perk in character.perks}
    for entry in own:
        if fold(entry.name) in held:
            update_copies(world, entry)
    return new


def _remove(sort: Sort, world: World, lore: Lore) -> None:
    if entry := own_entry(world, sort, lore.name):
        world.remove(entry)


def _remark(sort: Sort, entries: list[Lore]) -> str:
    kept, runs, text, changed = 0, 0, 0, []
    for lore in entries:
        ours = SHELVES[sort].get(lore.name)
        standard, abilities = ours.abilities() if ours else {}, lore.abilities()
        for name in lore.wording:
            if name not in abilities or abilities[name] == standard.get(name):
                kept += 1
                continue
            if ours:
                changed.append(lore.name if name == lore.name else f"{lore.name}: {name}")
            running = any(rule.do for rule in abilities[name].rules)
            runs, text = runs + running, text + (not running)
    told = [likeness_words(kept, changed)]
    if runs or text:
        told.append(f"Features read from their text that run by themselves: {runs} of {runs + text}.")
    if text:
        told.append("The rest pay any cost that I could read, and show their text.")
    return " ".join(filter(None, told))


def _content(
    sort: Sort, nouns: tuple[str, str], signature: tuple[tuple[str, ...], ...], example: dict[str, str]
) -> Content[Lore]:
    return Content[Lore](
        name=nouns[1],
        nouns=nouns,
        signature=signature,
        parse=lambda records: each_once(records, partial(lore_from, sort), lambda lore: fold(lore.name)),
        store=partial(_store, sort),
        held=lambda world: own_lore(world, sort),
        label=lambda lore: lore.name,
        remove=partial(_remove, sort),
        rows=lambda lore: [row_of(sort, lore)],
        template=[example],
        remark=partial(_remark, sort),
    )


def _loot(sort: Sort, name: str, text: str) -> Content[Lore]:
    table = f"{sort.title()} Table"
    signature = (("Name", "Roll", "Description"), ("Name", "Roll", "Description", table), ("Name", table))
    example = {"Name": name, "Roll": "", table: "1", "Description": text}
    return _content(sort, (sort.value, f"{sort}s"), signature, example)


_FIRST = ("Feat 1 Name", "Feature 1 Name")

LORE_CONTENTS = [
    _content(
        Sort.CARD,
        ("card", "cards"),
        (("Name", "Domain", "Level"), ("Name", "Domain", "Text")),
        {
            "Name": "Second Breath",
            "Level": "1",
            "Domain": "Valor",
            "Type": "Ability",
            "Recall": "1",
            "Text": "Once per rest, spend a Hope to clear 2 Stress.",
        },
    ),
    _content(
        Sort.CLASS,
        ("class", "classes"),
        tuple(("Name", domains, stat) for domains in ("Domain 1", "Domains") for stat in ("Evasion", "HP")),
        {
            "Name": "Lamplighter",
            "Description": "Keeps the roads lit, and knows what waits beside them.",
            "Domain 1": "Splendor",
            "Domain 2": "Midnight",
            "Evasion": "10",
            "HP": "6",
            "Subclass 1": "Wickwarden",
            "Subclass 2": "",
            "Hope Feat Name": "Warm Glow",
            "Hope Feat Text": "Spend 3 Hope to clear 2 Stress.",
            "Class Feat 1 Name": "Long Pole",
            "Class Feat 1 Text": "You can light or snuff any flame within Very Close range.",
        },
    ),
    _content(
        Sort.SUBCLASS,
        ("subclass", "subclasses"),
        tuple(("Name", f"Foundation{rest}") for rest in (" 1 Name", " 1 Text", " Name", "", "s")),
        {
            "Name": "Hedge Walker",
            "Description": "For those who keep to the edges of fields.",
            "Class": "Ranger",
            "Spellcast Trait": "Instinct",
            "Foundation 1 Name": "Thorn Coat",
            "Foundation 1 Text": "Gain a +1 bonus to your Evasion.",
            "Specialization 1 Name": "Berries",
            "Specialization 1 Text": "Once per rest, clear a Stress.",
            "Mastery 1 Name": "Deep Roots",
            "Mastery 1 Text": "Gain a +2 bonus to your damage thresholds.",
        },
    ),
    _content(
        Sort.ANCESTRY,
        ("ancestry", "ancestries"),
        (("Description", "Feat 2 Name"), ("Description", "Feature 2 Name")),
        {
            "Name": "Wisp",
            "Description": "A marsh light that has taken a liking to people.",
            "Feat 1 Name": "Faint",
            "Feat 1 Text": "Gain a +1 bonus to your Evasion.",
            "Feat 2 Name": "Glow",
            "Feat 2 Text": "Mark a Stress to shine like a lantern.",
        },
    ),
    _content(
        Sort.COMMUNITY,
        ("community", "communities"),
        tuple(("Name", "Note", column) for column in (*_FIRST, "Feat Name", "Feature Name")),
        {
            "Name": "Bargeborne",
            "Description": "You grew up on the canals.",
            "Note": "They are often patient and nosy.",
            "Feat 1 Name": "Towpath Tea",
            "Feat 1 Text": "Once per long rest, clear a Stress.",
        },
    ),
    _loot(Sort.ITEM, "Heron Feather", "Gain a +1 bonus to your Agility."),
    _loot(Sort.CONSUMABLE, "Nettle Tea", "Clear 1d4 Stress."),
    _content(
        Sort.BEASTFORM,
        ("beastform", "beastforms"),
        (("Name", "Evasion Bonus"), ("Name", "Tier", "Examples"), ("Name", "Tier", "Evasion Bonus")),
        {
            "Name": "River Hunter",
            "Tier": "1",
            "Examples": "Otter, mink",
            "Trait Bonus": "Finesse +1",
            "Evasion Bonus": "+2",
            "Attack Name": "Nip",
            "Attack Range": "Melee",
            "Attack Trait": "Finesse",
            "Attack Damage": "d6 phy",
            "Advantage On": "swim, sneak",
            "Feature 1 Name": "Sleek",
            "Feature 1 Text": "You can hold your breath for a whole scene.",
        },
    ),
]
