"""A hoard, and the menu that rolls one."""

from bot.ui.card import Accent, Button, Card, Choice, Menu, Style
from bot.ui.lore import feature_words
from bot.ui.markup import bold, clip, dotted, lines, small, struck
from mechanics.core.characters.party import party
from mechanics.core.lore.library import perk_named
from mechanics.core.lore.perks import LOOT
from mechanics.core.state.world import World
from mechanics.play.loot import D12S, Find, Hoard, Rarity

_ROOM = 2400  # characters for what the finds do


def _does(world: World, hoard: Hoard, find: Find) -> str:
    if not (perk := perk_named(world, hoard.sort, find.name)):
        return ""
    words = " ".join(feature_words(world, perk.lore, name) for name in perk.abilities())
    return clip(words or perk.lore.about, min(500, _ROOM // len(hoard.finds)))


def _row(world: World, hoard: Hoard, place: int) -> str:
    find, taker = hoard.finds[place], hoard.takers.get(place)
    if taker or hoard.closed:
        return dotted(struck(find.name), f"taken by {taker}" if taker else "left behind")
    total = f" = {sum(find.faces)}" * (len(find.faces) > 1)
    rolled = f"{len(find.faces)}d12: {' + '.join(map(str, find.faces))}{total}"
    return lines(bold(find.name), _does(world, hoard, find), small(dotted(f"Table {find.table}", rolled)))


def hoard_card(world: World, hoard: Hoard) -> Card:
    takes = [
        Button(f"Take {find.name}", "loot.take", hoard, place, style=Style.PRIMARY)
        for place, find in enumerate(hoard.finds)
        if hoard.open and place not in hoard.takers
    ]
    return Card(
        f"Loot: {hoard.rarity} {hoard.sort}{'s' * (len(hoard.finds) > 1)}",
        *(_row(world, hoard, place) for place in range(len(hoard.finds))),
        small("What nobody takes is left behind after the next rest.") if takes else "",
        takes,
        takes and [Button("More (GM)", "loot.ask"), Button("Close (GM)", "loot.close", hoard)],
        accent=Accent.HOPE if takes else Accent.PLAIN,
        follows=hoard,
    )


def asking() -> Card:
    choices = [
        Choice(f"{rarity.title()} {sort}s", f"{sort} {rarity}", "{}d12 or {}d12".format(*D12S[rarity]))
        for sort in reversed(LOOT)
        for rarity in Rarity
    ]
    menu = Menu("Roll for…", choices, "loot.roll")
    return Card("Loot", "I roll once for each character, and the table sees it.", menu, private=True)


def who_takes(world: World, hoard: Hoard, place: int) -> Card:
    choices = [Choice(character.name, character.key) for character in party(world)]
    menu = Menu("Give it to…", choices, "loot.give", hoard, place)
    return Card("", f"Who takes {bold(hoard.finds[place].name)}?", menu, private=True)
