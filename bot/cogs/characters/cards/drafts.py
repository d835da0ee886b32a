"""One step of a draft: what has been chosen, what is on offer, and the suggestion."""

from collections.abc import Sequence
from itertools import groupby

from bot.cogs.gear.cards import numbers
from bot.ui.abilities import describe
from bot.ui.buttons import mark
from bot.ui.card import MENU_ROOM, Argument, Block, Button, Choice, Menu, Style, page_of
from bot.ui.markup import bold, clip, dotted, lines, small
from mechanics.core.lore.library import find_perk
from mechanics.core.lore.lore import Lore, Sort
from mechanics.core.state.world import World
from mechanics.core.text import listed
from mechanics.play.growth.ascent import TRADE
from mechanics.play.growth.drafts import Draft, Option, Progress, Step
from mechanics.play.growth.origins import STAGES
from mechanics.play.growth.steps import VAULT

_ON_A_PAGE = 3 * MENU_ROOM
_SPELLED_OUT = 6  # options of a step
_ROOM = 2400  # for their words


def menus(
    prompt: str, choices: Sequence[Choice], action: str, *arguments: Argument, most: int = 1
) -> list[Menu]:
    """As many as the choices need. Each carries its number last, since no two may be alike."""
    parts = [choices[n : n + MENU_ROOM] for n in range(0, len(choices), MENU_ROOM)]
    return [
        Menu(prompt + f" ({n}/{len(parts)})" * (len(parts) > 1), part, action, *arguments, n, most=most)
        for n, part in enumerate(parts, 1)
    ]


def card_line(lore: Lore) -> str:
    return dotted(f"Level {lore.level} {lore.domain}".strip() + f" {lore.type}", f"Recall {lore.recall}")


def wording(lore: Lore, stage: int = 1) -> str:
    """What it does, or for a subclass what this stage adds."""
    abilities = (lore.abilities(1), lore.specialization, lore.mastery)[stage - 1]
    told = (
        f"{name}: " * (name != lore.name) + (lore.wording.get(name) or describe(ability, me="you", name=name))
        for name, ability in abilities.items()
    )
    return lore.text or lines(*told)


def _detail(world: World, option: Option) -> str:
    if option.gear:
        return dotted(numbers(world, option.gear), *(feature.name for feature in option.gear.features))
    if option.detail or not option.sort:
        return option.detail
    lore = find_perk(world, option.sort, option.name).lore
    match option.sort:
        case Sort.CLASS:
            return dotted(listed(lore.domains), lore.about)
        case Sort.CARD:
            return dotted(card_line(lore), listed(lore.features) or wording(lore).partition("\n")[0])
        case Sort.ANCESTRY | Sort.COMMUNITY:
            return dotted(listed(lore.features), lore.about)
    return lore.about or wording(lore).partition("\n")[0]


def _spelled_out(world: World, step: Step) -> str:
    """A short list in full, the newest cards of a long one, and otherwise the suggestion."""
    shown = [] if step.title in (TRADE, VAULT) else step.left  # they know their own cards
    if len(shown) > _SPELLED_OUT and shown[0].sort is Sort.CARD:
        cards = [(option, find_perk(world, Sort.CARD, option.name).lore) for option in shown[:_SPELLED_OUT]]
        shown = [option for option, lore in cards if lore.level == cards[0][1].level]
    elif len(shown) > _SPELLED_OUT:
        shown = step.suggested[:_SPELLED_OUT]
    entries = []
    for option in shown:
        if option.sort and option.sort is not Sort.CLASS:
            lore = find_perk(world, option.sort, option.name).lore
            stage = STAGES.index(option.detail) + 1 if option.detail in STAGES else 1
            head = dotted(bold(lore.name), card_line(lore) if option.sort is Sort.CARD else option.detail)
            entries.append(lines(head, small(clip(wording(lore, stage), _ROOM // len(shown)))))
    return lines(*entries)


def choices_made(chosen: Progress) -> str:
    steps = [*chosen.done, *filter(None, [chosen.step])]
    return lines(*(f"{step.title}: {listed(o.name for o in step.taken)}" for step in steps if step.taken))


def back(draft: Draft, chosen: Progress) -> list[Button]:
    begun = chosen.done or (chosen.step and chosen.step.taken)
    return [Button("Back", "draft.back", draft)] if begun else []


def step_blocks(world: World, draft: Draft, chosen: Progress, page: int) -> list[Block]:
    step = chosen.step
    assert step
    shown, turns = page_of(step.left, page, _ON_A_PAGE, "draft.page", draft)
    count = f"pick {'up to ' * bool(step.decline)}{step.wanted}" * (step.wanted > 1)
    blocks: list[Block] = [
        small(choices_made(chosen)),
        lines(dotted(bold(step.title), count), step.hint),
        _spelled_out(world, step),
    ]
    for n, (group, options) in enumerate(groupby(shown, lambda option: option.group)):
        choices = [Choice(option.name, mark(option.id), _detail(world, option)) for option in options]
        blocks += menus(group or step.title, choices, "draft.pick", draft, n, most=step.wanted)
    usual = listed(option.name for option in step.suggested)
    buttons = [Button(f"Suggested: {usual}", "draft.suggested", draft, style=Style.PRIMARY)] * bool(usual)
    if step.decline:
        buttons.append(
            Button(step.decline, "draft.enough", draft, style=Style.PLAIN if usual else Style.PRIMARY)
        )
    return [*blocks, turns, buttons, [*back(draft, chosen), Button("Suggest the rest", "draft.rest", draft)]]
