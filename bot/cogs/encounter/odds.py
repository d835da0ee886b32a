"""The odds of a fight."""

from functools import partial
from typing import Annotated

from bot.cogs.encounter.cards import odds as cards
from bot.cogs.encounter.workers import play_out
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.later import Progress, Watched
from bot.sampling import SeededDice
from bot.ui.buttons import mark
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.encounter.encounter import Encounter
from mechanics.odds.fight.scene import WhatIf, stage
from mechanics.odds.fight.tally import Tally

handlers = Handlers("Encounters")


def _odds(ctx: Context, encounter: Encounter | None, what_if: WhatIf) -> Watched[Tally]:
    staged, server = stage(ctx.world.copy(SeededDice()), encounter, what_if), ctx.caller.guild or 0
    name, key = (encounter.name, encounter.key) if encounter else ("this fight", "")
    card = partial(cards.odds_card, name, staged, what_if, encounter=key)

    async def work(show: Progress) -> Tally:
        return await play_out(staged.scene, server, lambda tally: show(cards.progress_card(tally)))

    return Watched(work, lambda _, tally: card(tally))


@handlers.command("odds fight", Access.GM, "encounter: Toll at the ford", reads=True)
@handlers.action("odds.encounter", Access.GM, reads=True)
def fight(
    ctx: Context,
    encounter: Annotated[Encounter | None, "A prepared encounter, if not the fight in play"] = None,
    rested: Annotated[bool, "Suppose that the party takes a short rest first"] = False,
) -> Watched[Tally]:
    """Play a fight many times with the party as it stands, and get the chance of victory and of death."""
    return _odds(ctx, encounter, WhatIf(rested=rested))


@handlers.action("odds.again", Access.GM, reads=True)
def again(ctx: Context, key: str, which: str, more: int, rested: bool) -> Watched[Tally]:
    encounter = ctx.world.need(Encounter, key) if key else None
    names = (
        [g.name for g in encounter.groups] if encounter else [f.stock_name for f in ctx.world.all(Adversary)]
    )
    foe = next((name for name in names if mark(name) == which), "")
    if more and not foe:
        raise RuleError("That adversary is no longer in the fight.")
    return _odds(ctx, encounter, WhatIf(foe, more, rested))


@handlers.action("odds.change", Access.GM, reads=True)
def change(
    ctx: Context, key: str, which: str, more: int, rested: bool, by: int, values: list[str]
) -> Watched[Tally]:
    """Changes to one kind of foe add up, and a change to another starts afresh."""
    return again(ctx, key, values[0], by + more * (values[0] == which), rested)
