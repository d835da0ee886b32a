"""Curses, with their cures for those who may know them."""

from bot.cogs.characters.cards.conditions import condition
from bot.ui.card import Accent, Card, page_of
from bot.ui.markup import bold, lines, small
from mechanics.core.state.world import World
from mechanics.fairy_tale.curses import Curse, condition_of, known_curses, victim_of


def _cure(curse: Curse, to_gm: bool) -> str:
    if curse.revealed:
        return f"Cure: {curse.cure}"
    return f"Secret cure: {curse.cure}" if to_gm else small("The cure is unknown.")


def _entry(world: World, curse: Curse, to_gm: bool) -> str:
    held = condition_of(world, curse)
    changes = condition(held.model_copy(update={"source": ""})) if held else ""
    return lines(
        f"{bold(curse.name)} on {bold(victim_of(world, curse).name)}",
        curse.effect,
        small(changes) if held and (held.modifiers or held.effects) else "",
        _cure(curse, to_gm),
    )


def for_gm(world: World, curse: Curse, title: str) -> Card:
    return Card(title, _entry(world, curse, True), accent=Accent.SECRET, private=True)


def for_table(world: World, curse: Curse, title: str) -> Card:
    return Card(title, _entry(world, curse, False), accent=Accent.GOOD if curse.revealed else Accent.FEAR)


def listing(world: World, to_gm: bool, page: int) -> Card:
    shown, turns = page_of(known_curses(world, to_gm), page, 4, "curse.page", int(to_gm))
    entries = [_entry(world, curse, to_gm) for curse in shown] or ["Nobody is cursed."]
    return Card("Curses", *entries, turns, accent=Accent.SECRET if to_gm else Accent.FEAR, private=to_gm)
