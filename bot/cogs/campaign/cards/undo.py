"""What an undo or a redo did, and what it asks first."""

from bot.cogs.campaign.cards.changes import change_line
from bot.cogs.campaign.cards.journal import readable
from bot.ui.card import Accent, Button, Card, Style
from bot.ui.markup import bold, clip, dotted, inline, lines, mention
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import World
from mechanics.core.text import counted
from storage.journal import Entry

_HEADLINE = 140
_CHANGES_SHOWN, _EDITS_READ = 12, 200


def _headline(text: str) -> str:
    """The first lines, each of them whole where there is room."""
    first, *rest = inline(text).splitlines() or [""]
    told = clip(first, _HEADLINE)
    for line in rest:
        if len(told) + len(line) > _HEADLINE:
            break
        told = dotted(told, line)
    return told


def _headlines(entries: list[Entry], texts: list[str]) -> str:
    return lines(*(f"• {mention(e.actor)}: {_headline(t)}" for e, t in zip(entries, texts, strict=True) if t))


def rewind_preview(entries: list[Entry]) -> Card:
    return Card(
        f"Rewind {counted(len(entries), 'step')}?",
        _headlines(entries, [readable(entry, None) for entry in entries]),
        [
            Button(
                "Rewind",
                "rewind.confirm",
                entries[0].step,
                len(entries),
                entries[-1].step,
                style=Style.DANGER,
            )
        ],
        accent=Accent.HARM,
        private=True,
    )


def _named(entry: Entry, reader: int | None) -> str:
    if entry.silent:
        return "a tap" if entry.tap else f"/{entry.action}"
    told = _headline(readable(entry, reader))
    return f"“{told}”" if told else "something done in private"


def in_the_way(later: Entry, reader: int | None) -> str:
    what = _named(later, reader)
    return f"A later action changed the same things: {what}. Undo that first, or the GM can /rewind."


def question(entry: Entry, passed: Entry | None, deleted: str, reader: int | None) -> str:
    why = "is already undone" if passed and passed.undone else "left nothing that can be undone"
    return lines(
        f"The last action, {_named(passed, reader)}, {why}." if passed else "",
        f"This would take back {'an earlier one: ' * bool(passed)}{_named(entry, reader)}.",
        deleted and bold(f"It deletes {deleted}."),
    )


def _changes(world: World, to_gm: bool) -> str:
    told: list[str] = []
    for edit in world.edits()[:_EDITS_READ]:
        if line := change_line(world, world.before(edit), world.get(Entity, edit.key), to_gm):
            told.append(clip(line, 300))
    return lines(*told[:_CHANGES_SHOWN])


def in_brief(title: str, entries: list[Entry]) -> Card:
    return Card(title, _headlines(entries, [entry.public for entry in entries]))


def reversal(world: World, title: str, entries: list[Entry], buttons: list[Button]) -> Card:
    card = in_brief(title, entries)
    card.add(_changes(world, to_gm=False), buttons)
    return card


def private_reversal(
    world: World, title: str, entries: list[Entry], buttons: list[Button], reader: int | None
) -> Card:
    told = _headlines(entries, [readable(entry, reader) for entry in entries])
    return Card(title, told, _changes(world, to_gm=reader is None), buttons, private=True)
