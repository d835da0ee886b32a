"""The GM's own Upgrades and craftable items."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.tech.cards import iconic as cards
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Suggest
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.errors import RuleError
from mechanics.core.gear.features import FEATURES
from mechanics.core.stats import Trait
from mechanics.core.text import named
from mechanics.tech import blueprints as rules
from mechanics.tech.blueprints import BUILT_IN, Blueprint
from mechanics.tech.scrap import read_parts

handlers = Handlers("Tech")


def _features(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [feature.name for feature in FEATURES]


def _upgrades(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [blueprint.name for blueprint in rules.blueprints(ctx.world) if blueprint.feature]


@handlers.command(
    "iconic define", Access.GM, "name: Coil Whip cost: 2 Coil, 1 Copper features: Hooked | +1 to damage rolls"
)
def define(
    ctx: Context,
    name: Annotated[str, "Its name. The same name again updates it"],
    cost: Annotated[str, "Its Parts, like 2 Gear, 1 Copper, relic: Warden Core", Long()],
    features: Annotated[
        str, "Like Reliable, or +2 to damage rolls. Put | between several", Long(500), Suggest(_features)
    ] = "",
    item: Annotated[bool, "It is an item to carry, and not an Upgrade"] = False,
    description: Annotated[str, "Anything else that players should read", Long()] = "",
    relics: Annotated[int, "How many Relics of any kind it also costs", Between(0, 10)] = 0,
    tier: Annotated[int, "The lowest tier that can craft it", Between(1, 4)] = 1,
    requires: Annotated[str, "An Upgrade that the crafter must own", Suggest(_upgrades)] = "",
    trait: Annotated[Trait | None, "A trait that the crafter needs"] = None,
    at_least: Annotated[int | None, "How high that trait must be, if not +1", Between(-3, 12)] = None,
) -> Card:
    """Add an Upgrade or item that players can see and craft."""
    if item and features:
        raise RuleError("An item has no weapon features. Say what it does in “description”.")
    if at_least is not None and not trait:
        raise RuleError("“at_least” needs a “trait” to go with it.")
    blueprint = Blueprint(
        name=name,
        feature=None if item else rules.upgrade_feature(name, features),
        text=description,
        cost=read_parts(ctx.world, cost),
        relics=relics,
        tier=tier,
        requires=requires,
        trait=trait,
        at_least=1 if at_least is None else at_least,
    )
    new = rules.define_blueprint(ctx.world, blueprint)
    return Card(
        "Blueprint added" if new else "Blueprint updated", cards.entry(ctx.world, blueprint), private=True
    )


def _own(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [blueprint.name for blueprint in ctx.world.all(Blueprint)]


@handlers.command("iconic forget", Access.GM, "blueprint: Signal Flare")
def forget(ctx: Context, blueprint: Annotated[str, "One of this campaign's own", Suggest(_own)]) -> Card:
    """Remove a blueprint of your own. Characters keep what they crafted."""
    gone = rules.forget_blueprint(ctx.world, blueprint)
    fate = "is back to its built-in form" if named(gone.name, BUILT_IN) else "can no longer be crafted"
    return note(f"{bold(gone.name)} {fate}. Characters keep their copies.", private=True)
