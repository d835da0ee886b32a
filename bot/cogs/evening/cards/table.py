"""What the players see: each passage once it is told, and what to tap."""

from bot.cogs.characters.cards.drafts import menus
from bot.ui.buttons import mark
from bot.ui.card import PLAY, Accent, Button, Card, Choice, Menu
from bot.ui.markup import bold, clip, lines
from bot.ui.words import Words
from mechanics.core.state.world import World
from mechanics.play.evening.adventure import Turn, adventure
from mechanics.play.evening.progress import Step
from mechanics.play.evening.standing import StepPlayed
from mechanics.play.growth.building import ready_made

words = Words()

NEXT_STEP = Button("Next step (GM)", "evening.guide")
_JOIN = Button("Join in", "build.start")
_TO_DO = {
    Step.HOOK: "Say who you are, and who you know on those boats.",
    Step.ROLL: f"Tap {bold('Roll')} below. The higher die gives you a Hope, or the GM a Fear.",
    Step.FIGHT: f"Pick a foe from {bold('Attack…')} below. There is no turn order.",
    Step.HARVEST: f"Tap {bold('Take')} on an ingredient, unless you have one.",
    Step.FEAST: f"Tap {bold('Add ingredients')} below. Then the chef taps {bold('Cook it all')}, and "
    f"everyone taps {bold('Eat')}. That is your first move. Pick any others on the rest's card.",
    Step.ENDING: f"Tap {bold('Take')} on one gift each.",
}


def ready_menus(world: World, prompt: str) -> list[Menu]:
    choices = [
        Choice(f"{usual.name}, {lore.name}", mark(lore.name), clip(lore.about, 100))
        for lore, usual in ready_made(world)
    ]
    return menus(prompt, choices, "evening.ready")[:2]


def gathering(world: World) -> Card:
    return Card(
        "Who will you be?",
        "Players: pick a ready-made character, unless you have one.",
        *ready_menus(world, "Pick a character"),
        [Button("Build my own", "build.start"), NEXT_STEP],
        accent=Accent.HEARTH,
    )


def passage_words(step: Step, turn: Turn | None) -> str:
    return lines(adventure().turns[turn] if turn else None, adventure().passages[step].text)


def passage(step: Step, turn: Turn | None = None, coda: str = "") -> Card:
    title, told = adventure().passages[step].title, lines(passage_words(step, turn), coda)
    return Card(
        title,
        told,
        f"{bold('Players:')} {_TO_DO[step]}" if step in _TO_DO else None,
        [PLAY] if step is Step.ENDING else [_JOIN, NEXT_STEP],
        accent=Accent.HEARTH,
    ).journalled_as(lines(bold(title), told))


@words.describe
def _played(fact: StepPlayed, world: World) -> str:
    return ""


@words.next_steps
def _back_to_the_guide(fact: StepPlayed, world: World) -> list[Button]:
    return [NEXT_STEP]
