"""The GM's private card for each step."""

from typing import NamedTuple

from bot.cogs.campaign.cards.welcome import systems_menu
from bot.cogs.evening.cards.table import passage_words, ready_menus
from bot.cogs.fights.cards.moves import GM_MOVE
from bot.ui.card import MENU_ROOM, PLAY, Accent, Block, Button, Card, Choice, Menu, Style
from bot.ui.markup import bold, clip, lines, small
from mechanics.core.characters.downtime import open_rest
from mechanics.core.characters.party import characters_of, in_play, party
from mechanics.core.characters.resources import keeps_sheets
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.evening import standing
from mechanics.play.evening.adventure import Turn, adventure
from mechanics.play.evening.progress import Evening, Step
from mechanics.play.evening.steps import has_been_played

LEAVE = "leave"
_STEPS = len(Step) - 1


class Coaching(NamedTuple):
    name: str
    why: str
    go: str


COACHING = {
    Step.HOOK: Coaching(
        "The hook", "While players pick characters, give them a reason to act together.", "Tell the hook"
    ),
    Step.ROLL: Coaching(
        "A first roll",
        "Call for a roll when failing would be interesting. If most fail this one, you gain a Fear.",
        "Tell it and call the roll",
    ),
    Step.FIGHT: Coaching(
        "The fight",
        "It is short, and sized to whoever is here.",
        "Tell it and start the fight",
    ),
    Step.HARVEST: Coaching(
        "The harvest", "When the fight is decided, what fell becomes ingredients.", "Tell it and harvest"
    ),
    Step.FEAST: Coaching(
        "The feast",
        "Once they have their ingredients, the party rests and cooks. Matching dice make a meal that heals.",
        "Tell it and open the pot",
    ),
    Step.NIGHT: Coaching(
        "The rest ends",
        "Once they have eaten, finish the rest. Their other moves are made, and you gain Fear.",
        "Tell it and finish the rest",
    ),
    Step.ENDING: Coaching(
        "The ending",
        "Stop on a reward and a question, so that they want to come back.",
        "Tell it and give loot",
    ),
}
_MEANWHILE = {
    Step.FIGHT: f"When a player fails or rolls with Fear, tap {bold(GM_MOVE.label)}, spotlight a foe, and "
    "pick whom it attacks. If its damage waits, let it land.",
    Step.FEAST: "Ask what each of them brings to the dish. You can cook for a chef who is slow.",
}


def _card(title: str, *blocks: Block | None) -> Card:
    return Card(title, *blocks, accent=Accent.SECRET, private=True)


def _title(step: Step) -> str:
    return f"Step {step.number} of {_STEPS}: {COACHING[step].name}"


def _opening(world: World) -> Card:
    feasts = world.one(Settings).feasts
    begin = Button(
        "Begin" if feasts else "Turn feasts on and begin", "evening.begin", not feasts, style=Style.PRIMARY
    )
    as_it_is = [Button("Begin with feasts off", "evening.begin", False)] * (
        has_been_played(world) and not feasts
    )
    return _card(
        f"Step 1 of {_STEPS}: Pick the systems",
        f"{bold(adventure().title)} is a roll, a fight and a feast. Only you see this guide.",
        "It uses Feasts, where cooking replaces healing at rests.",
        [begin, *as_it_is],
        systems_menu(world, "Add other systems, if you like", "evening.systems"),
    )


def _closing() -> Card:
    return _card(
        "The evening is yours",
        "That was the whole loop: describe, ask what they do, roll, and follow the dice.",
        lines(bold(f"For next time: {adventure().thread.name}"), adventure().thread.text),
        small("/note list has your notes. Use /session end when you stop."),
        [PLAY],
    )


def _left(evening: Evening) -> Card:
    return _card(
        "The guide is put away",
        f"Whatever is in play stays. /campaign welcome leads back to step {evening.step.number}.",
        [Button("Resume the guide", "evening.resume", style=Style.PRIMARY), PLAY],
    )


def _warnings(world: World, step: Step) -> str:
    """What a hurried table may have overlooked. Who has yet to act is left to the cards that stay current."""
    fighting, present = step is Step.FIGHT, party(world)
    unarmed = listed(character.name for character in present if not character.kit.primary) * fighting
    dying = listed(character.name for character in present if character.dying)
    told = [
        unarmed and f"No weapon yet: {unarmed}. Their sheet offers one.",
        dying and f"A death move comes before eating, for {dying}.",
        "A rest is open. Unless you finish it, the feast will be part of it."
        * bool(open_rest(world) and step in (Step.FIGHT, Step.HARVEST, Step.FEAST)),
        "Sheets are off, so players mark their own Hope, Stress and HP."
        * (fighting and not keeps_sheets(world)),
    ]
    return small(clip(lines(*told), 800))


def _turn(world: World, step: Step) -> Turn | None:
    """Only once it is settled, since this card is not kept current."""
    if step is Step.FIGHT and not standing.yet_to_roll(world):
        return standing.roll_turn(world)
    turn = standing.fight_turn(world) if step is Step.HARVEST else None
    return None if turn is Turn.FLED else turn


def _go(world: World, step: Step) -> list[Block]:
    if step in standing.NEED_A_PARTY and not party(world):
        return [
            bold("This needs a character who is present.")
            + " Wait for the players, or take some to try it alone.",
            [Button("They are ready", "evening.guide", style=Style.PRIMARY)],
            *ready_menus(world, "Take a character yourself"),
        ]
    return [[Button(COACHING[step].go, "evening.step", step, style=Style.PRIMARY)]]


def _seats(world: World, gm: int) -> Menu | None:
    own = [Choice(c.name, c.key) for c in characters_of(world, gm) if in_play(c)][:MENU_ROOM]
    return Menu("Your taps act for…", own, "evening.seat") if len(own) > 1 else None


def guide(world: World, gm: int, remark: str = "") -> Card:
    evening = world.one(Evening)
    step = evening.step
    if step is Step.DONE:
        card = _closing()
    elif evening.left:
        card = _left(evening)
    elif step is Step.SYSTEMS:
        card = _opening(world)
    else:
        skips = [Choice(f"Skip to: {COACHING[to].name}", to) for to in step.later if to in COACHING]
        card = _card(
            _title(step),
            _MEANWHILE[Step.FIGHT] * (step is Step.HARVEST and standing.fight_turn(world) is Turn.FLED),
            COACHING[step].why,
            lines(bold("Read aloud (your tap posts it)"), passage_words(step, _turn(world, step))),
            _warnings(world, step),
            *_go(world, step),
            _seats(world, gm),
            Menu("Skip ahead, or leave…", [*skips, Choice("Leave the guide", LEAVE)], "evening.skip", step),
        )
    if remark:
        card.blocks.insert(0, small(remark))
    return card


def after(world: World, gm: int, taken: Step) -> Card:
    """A step that takes the table a while is not crowded by the next one's passage."""
    if taken not in _MEANWHILE:
        return guide(world, gm)
    onward = [Button("Next step", "evening.guide")]
    return _card(_title(taken), _MEANWHILE[taken], _seats(world, gm), onward)
