"""Naming whom a roll or an effect is aimed at, and who is behind it."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.pipeline.context import Context
from bot.pipeline.options import Long, Suggest
from mechanics.core.characters.character import Character
from mechanics.core.errors import RuleError
from mechanics.core.fights.able import targetable
from mechanics.core.fights.adversary import Adversary, Combatant, combatants
from mechanics.core.fights.naming import find_targets, typed_names
from mechanics.core.text import named


def offered(ctx: Context, attacker: Combatant | None = None, wounding: bool = True) -> list[str]:
    able = targetable(ctx.world, combatants(ctx.world, ctx.is_gm), attacker, wounding)
    return typed_names(ctx.world, able, ctx.is_gm)


def victim_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    """For an attack, by the adversary or character named so far, or else by the caller's own."""
    if foe := filled.get("adversary"):
        return offered(ctx, named(foe, ctx.world.known(Adversary, ctx.is_gm)))
    return offered(ctx, named(filled.get("character") or "", ctx.world.all(Character)) or own_unless_gm(ctx))


def _own_names(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [character.name for character in ctx.world.all(Character) if ctx.may_act_for(character)]


SEVERAL = "Adversaries or characters, separated by commas"
Targets = Annotated[
    str | None, SEVERAL, Suggest(lambda ctx, _: offered(ctx, wounding=False), several=True), Long()
]
Harmed = Annotated[str | None, SEVERAL, Suggest(lambda ctx, _: offered(ctx), several=True), Long()]
Victims = Annotated[str | None, SEVERAL, Suggest(victim_names, several=True), Long()]
Doer = Annotated[Character | None, "Which character, if not a player's active one", Suggest(_own_names)]


def own_unless_gm(ctx: Context) -> Character | None:
    """What the GM does is the world's doing, unless they name a character."""
    return None if ctx.is_gm else ctx.own_character


def doer_of(ctx: Context, character: Character | None) -> Character | None:
    return ctx.act_for(character) if character else own_unless_gm(ctx)


def targets_of(ctx: Context, typed: str | None) -> list[Combatant]:
    if not typed:
        return []
    targets = find_targets(ctx.world, typed, ctx.is_gm)
    if len({target.hidden for target in targets}) > 1:
        raise RuleError(
            "Some of those are secret, so the table could not be told. Use /adversary reveal first."
        )
    ctx.touches_secret |= any(target.hidden for target in targets)
    return targets
