"""Naming the special ingredient that an adversary yields."""

from collections.abc import Mapping
from typing import Any

from bot.pipeline.context import Context
from mechanics.feast.ingredients import known_ingredients


def specials(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [i.name for i in known_ingredients(ctx.world) if i.feature or i.written] if ctx.is_gm else []
