"""What the bot has understood of a table's own features."""

from bot.ui.abilities import describe
from bot.ui.buttons import mark
from bot.ui.card import Accent, Button, Card, Choice, Form, Menu, Question, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.fights.adversary import BestiaryEntry, StatBlock
from mechanics.core.fights.features import AdversaryFeature, understood
from mechanics.core.state.world import World

_PER_PAGE = 6


def reading(feature: AdversaryFeature) -> str:
    if not (ability := feature.ability):
        return "It is only text, for you to run."
    return (
        f"I run it as: {describe(ability)}"
        if feature.runs
        else "I pay any cost of it, and the rest is yours to run."
    )


def corrections(block: StatBlock, feature: AdversaryFeature) -> list[Button]:
    which = mark(feature.name)
    readable = not feature.ability and understood(feature.name, feature.text, block.stock_name).ability
    return [
        *[Button("Keep it as text", "feature.automate", block, which, False)] * bool(feature.ability),
        *[Button("Automate it", "feature.automate", block, which, True)] * bool(readable),
        Button("Reword…", "feature.reword", block, which),
    ]


def check_menu(block: StatBlock) -> Menu:
    written = [feature for feature in block.features if feature.text]
    choices = {mark(f.name): Choice(f.name, mark(f.name), "runs" if f.runs else "text") for f in written}
    return Menu("Check how I read…", list(choices.values()), "feature.check", block)


def reading_card(block: StatBlock, feature: AdversaryFeature) -> Card:
    back = (
        Button("Back", "feature.list", 1)
        if isinstance(block, BestiaryEntry)
        else Button("Back", "creature.open", block)
    )
    return Card(
        dotted(block.name, feature.name),
        feature.text,
        reading(feature),
        [*corrections(block, feature), back],
        accent=Accent.SECRET,
        private=True,
    )


def reword_form(block: StatBlock, feature: AdversaryFeature) -> Form:
    hint = "I know the game's usual phrasing, like “Mark a Stress to make an attack…”."
    question = Question("text", "What it does", feature.text, length=2000, hint=hint)
    return Form(feature.name, [question], "feature.reworded", block, mark(feature.name))


def bestiary_readings(world: World, page: int) -> Card:
    """The newest first, and only those that do something, since a wrong reading can't hide in the rest."""
    found = [(e, f) for e in reversed(world.all(BestiaryEntry)) for f in e.features if f.text and f.runs]
    shown, turns = page_of(found, page, _PER_PAGE, "feature.list")
    rows = [
        lines(
            bold(clip(dotted(entry.name, feature.name), 80)),
            small(clip(feature.text, 260)),
            clip(reading(feature), 260),
        )
        for entry, feature in shown
    ]
    picks = {f"{entry.key} {mark(f.name)}": dotted(entry.name, f.name) for entry, f in shown}
    return Card(
        "What I understood",
        lines(*rows) or "None of the bestiary's own features runs by itself.",
        Menu("Correct…", [Choice(label, value) for value, label in picks.items()], "feature.pick"),
        turns,
        accent=Accent.SECRET,
        private=True,
    )
