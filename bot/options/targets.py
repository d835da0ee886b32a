"""Naming whom a roll or an effect is aimed at."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.pipeline.context import Context
from bot.pipeline.options import Long, Suggest
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary, Combatant, combatants, find_targets


def combatant_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    standing = [c for c in combatants(ctx.world, ctx.is_gm) if not (isinstance(c, Adversary) and c.defeated)]
    return [creature.name for creature in standing]


Targets = Annotated[
    str | None,
    "Adversaries or characters, separated by commas",
    Suggest(combatant_names, several=True),
    Long(),
]


def targets_of(ctx: Context, typed: str | None) -> list[Combatant]:
    targets = find_targets(ctx.world, typed, ctx.is_gm) if typed else []
    if len({target.hidden for target in targets}) > 1:
        raise RuleError(
            "Some of those are secret, so the table could not be told. Use /adversary reveal first."
        )
    ctx.touches_secret |= any(target.hidden for target in targets)
    return targets
