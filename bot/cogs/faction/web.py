"""The web of relationships, as a picture."""

from functools import partial
from typing import Annotated

from bot.cogs.faction.faction import Share
from bot.cogs.faction.pictures import draw_web
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.ui.card import Card, Picture
from mechanics.core.errors import RuleError
from mechanics.faction import factions as rules
from mechanics.faction.factions import Faction

handlers = Handlers("Factions")


@handlers.command("faction web", Access.TABLE, reads=True)
def web(
    ctx: Context, faction: Annotated[Faction | None, "Only this faction's ties"] = None, share: Share = False
) -> Card:
    """Draw the relationships between factions."""
    to_gm = ctx.is_gm and not share
    known, ties = ctx.world.known(Faction, to_gm), rules.relationships(ctx.world, to_gm)
    if faction:
        ties = [tie for tie in ties if faction in tie[:2]]
        known = [other for other in known if other is faction or any(other in tie[:2] for tie in ties)]
    if not known:
        raise RuleError("No factions are known yet.")
    names = [other.name + " (secret)" * other.secret for other in known]
    draw = partial(
        draw_web, names, [(known.index(one), known.index(other), rank) for one, other, rank in ties]
    )
    told = "; ".join(f"{one.name} and {other.name}: {rules.RANKS[rank]}" for one, other, rank in ties)
    return Card(
        "Faction relationships", Picture(draw, "factions.png", told or "No relationships"), private=to_gm
    )
