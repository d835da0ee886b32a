"""A condition, typed by name."""

from bot.pipeline.context import Context
from bot.pipeline.options import Suggest
from bot.ui.card import note
from mechanics.core.characters.conditions import AILMENTS, STANDARD
from mechanics.core.text import named, near_misses

_KNOWN = STANDARD + AILMENTS
CONDITION_NAMES = Suggest(lambda *_: [condition.name for condition in _KNOWN])


def warn_of_a_slip(ctx: Context, typed: str | None) -> None:
    """Any name is accepted, so a slip would quietly make a condition that does nothing."""
    if typed and not named(typed, _KNOWN) and (near := near_misses(typed, (c.name for c in _KNOWN))):
        told = (
            f"I don't know the condition “{typed}”, so it is only a name. If you meant {near[0]}, use /undo."
        )
        ctx.asides.append(note(told, private=True))
