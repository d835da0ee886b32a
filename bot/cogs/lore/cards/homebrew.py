"""What the bot has understood of a table's own lore."""

from collections.abc import Sequence

from bot.ui.abilities import describe
from bot.ui.card import Button, Card, Form, Question
from bot.ui.lore import facts
from bot.ui.markup import bold, clip, lines, small
from mechanics.core.abilities.ability import Ability
from mechanics.core.abilities.prose.own import read_own
from mechanics.core.characters.character import Character
from mechanics.core.lore.homebrew import STAGES, source
from mechanics.core.lore.library import CustomLore
from mechanics.core.lore.lore import SHELVES, Sort
from mechanics.core.lore.wording import texts_of
from mechanics.core.text import listed

LONGEST_TEXT = 3000
_ROOM = 3000  # characters for all the features


def _runs(ability: Ability) -> bool:
    return any(rule.do for rule in ability.rules)


def _reading(name: str, ability: Ability, typed: bool) -> str:
    told = describe(ability.model_copy(update={"note": ""}) if typed else ability, me="you", name=name)
    if _runs(ability) or not typed:
        return f"I run it as: {told}" if told else "It does nothing."
    return (
        f"{told} I keep track of that, and show the text for the rest."
        if told
        else "I show its text, for the table to apply."
    )


def reading_card(entry: CustomLore, notice: str, holders: Sequence[Character]) -> Card:
    lore, texts = entry.lore, texts_of(entry.lore)
    abilities = lore.abilities()
    room = _ROOM // (len(abilities) or 1)
    rows = [
        lines(
            bold(name) if name != lore.name else "",
            small(clip(texts.get(name, ""), room // 3)),
            clip(_reading(name, ability, name in texts), room * 2 // 3),
        )
        for name, ability in abilities.items()
    ]
    running = any(_runs(abilities[name]) for name in texts if name in abilities)
    readable = not running and any(read_own(t, entry.sort is Sort.CONSUMABLE).whole for t in texts.values())
    notices = lines(
        notice,
        f"It takes the place of the built-in {entry.sort} of that name."
        if SHELVES[entry.sort].get(lore.name)
        else "",
        f"The change reaches {clip(listed(holder.name for holder in holders), 300)}." if holders else "",
    )
    return Card(
        lore.name,
        small(facts(entry.sort, lore)),
        "\n\n".join(rows) or "It has no text yet.",
        notices,
        [
            *[Button("Keep it as text", "lore.automate", entry, False)] * running,
            *[Button("Automate it", "lore.automate", entry, True)] * readable,
            Button("Reword…" if rows else "Write it…", "lore.reword", entry),
        ],
        private=True,
    ).journalled_as(f"{bold(lore.name)}: {notice}")


def reword_form(entry: CustomLore) -> Form:
    hint = "Usual phrasing, like “Spend a Hope to…”, or {YAML}. For several, start each line “Name: ”."
    labels = ("Foundation", "Specialization", "Mastery") if entry.sort is Sort.SUBCLASS else ("What it does",)
    questions = [
        Question(stage, label, source(entry.lore, stage)[:4000], required=False, length=4000, hint=hint)
        for stage, label in zip(STAGES, labels, strict=False)
    ]
    return Form(entry.name, questions, "lore.reworded", entry)
