"""Stat blocks coming in through a form."""

from functools import partial

from bot.cogs.library.importing import store
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Later
from bot.ui.card import Form, Question
from mechanics.library.pasted import read_pasted
from mechanics.library.reading import Haul, read_entries

handlers = Handlers("Files")

_BOX = 4000  # the most that Discord allows
_NEARLY_FULL = _BOX - 10  # it trims the ends of what it cut


def _read(boxes: list[str]) -> Haul:
    haul = read_entries(read_pasted("\n".join(boxes)))
    if any(len(box) > _NEARLY_FULL for box in boxes):
        haul.notes.insert(0, "A box was full, so Discord may have cut your text. Check its last stat block.")
    return haul


@handlers.command("library paste", Access.GM, "", reads=True)
def paste(ctx: Context) -> Form:
    """Add or update adversaries and environments by pasting their stat blocks."""
    hint = "One or several, from a PDF or a web page, each from its name to its last feature"
    more = (Question(f"more{n}", "More, if the box above is full", "", False, _BOX) for n in (1, 2))
    first = Question("text", "Adversaries or environments", length=_BOX, hint=hint)
    return Form("Paste stat blocks", [first, *more], "library.pasted")


@handlers.action("library.pasted", Access.GM, reads=True)
def pasted(ctx: Context, answers: dict[str, str]) -> Later[Haul]:
    boxes = [answers.get(name, "") for name in ("text", "more1", "more2")]
    return Later(partial(_read, boxes), store, writes=True)
