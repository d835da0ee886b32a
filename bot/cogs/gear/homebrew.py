"""A campaign's own weapons and armor, and changes to a character's copy."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.gear import cards
from bot.cogs.gear.gear import Own
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Suggest, Who
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.errors import RuleError
from mechanics.core.gear import catalogue
from mechanics.core.gear.features import FEATURES, read_damage, read_features, set_damage, standard_features
from mechanics.core.gear.items import Armor, Weapon
from mechanics.core.inventory import gear_use
from mechanics.core.stats import Range, Trait
from mechanics.core.text import listed

handlers = Handlers("Gear")
handlers.group("gear define", "Add your own weapons and armor to the catalogue")


def _features(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [feature.name for feature in (*FEATURES, *standard_features())]


def _homebrew(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    return [entry.name for entry in catalogue.homebrew(ctx.world)]


Called = Annotated[str, "Its name. The same name and tier again updates it"]
OfTier = Annotated[int, "Its tier", Between(1, 4)]
Features = Annotated[
    str, "Like Reliable, or Lucky: +1 to Evasion. Put | between several", Long(), Suggest(_features)
]


def _defined(ctx: Context, item: catalogue.Gear, new: bool) -> Card:
    return Card(
        "Added to the catalogue" if new else "Updated in the catalogue",
        cards.entry(ctx.world, item),
        private=True,
    )


@handlers.command(
    "gear define weapon", Access.GM, "name: Eel Spear trait: finesse range: very close damage: d8+2 phy"
)
def define_weapon(
    ctx: Context,
    name: Called,
    trait: Annotated[Trait, "The trait it attacks with"],
    range_: Annotated[Range, "How far it reaches"],
    damage: Annotated[str, "Like d10+3 phy, d8 mag or d6 phy or mag"],
    tier: OfTier = 1,
    two_handed: Annotated[bool, "It takes both hands"] = False,
    secondary: Annotated[bool, "It is a secondary weapon"] = False,
    features: Features = "",
) -> Card:
    """Add a weapon to this campaign's catalogue, where players can see it."""
    weapon = Weapon(
        name=name,
        tier=tier,
        trait=trait,
        range=range_,
        die=read_damage(damage).die,
        two_handed=two_handed,
        secondary=secondary,
        features=read_features(features),
    )
    set_damage(weapon, damage)
    return _defined(ctx, weapon, catalogue.define_weapon(ctx.world, weapon))


@handlers.command(
    "gear define armor", Access.GM, "name: Reed Vest major: 5 severe: 12 score: 3 features: Flexible"
)
def define_armor(
    ctx: Context,
    name: Called,
    major: Annotated[int, "Its base Major threshold", Between(0, 999)],
    severe: Annotated[int, "Its base Severe threshold", Between(0, 999)],
    score: Annotated[int, "Its base Armor Score", Between(0, 12)],
    tier: OfTier = 1,
    features: Features = "",
) -> Card:
    """Add armor to this campaign's catalogue, where players can see it."""
    armor = Armor(
        name=name,
        tier=tier,
        major=major,
        severe=severe,
        score=score,
        features=read_features(features, armor=True),
    )
    return _defined(ctx, armor, catalogue.define_armor(ctx.world, armor))


@handlers.command("gear forget", Access.GM, "item: Boat Hook")
def forget(
    ctx: Context,
    item: Annotated[str, "One of this campaign's own", Suggest(_homebrew)],
    tier: Annotated[int | None, "Which tier, if not all", Between(1, 4)] = None,
) -> Card:
    """Take a homebrew item out of the catalogue. Characters keep their copies."""
    gone = catalogue.forget_gear(ctx.world, item, tier)
    tiers = listed(sorted(str(version.tier) for version in gone))
    return note(
        f"{bold(gone[0].name)} (tier {tiers}) is out of the catalogue. Characters keep their copies.",
        private=True,
    )


@handlers.command("gear edit", Access.PLAYER, "item: Revolver rename: Old Faithful", overrulable=True)
def edit(
    ctx: Context,
    character: Who,
    item: Own,
    rename: Annotated[str | None, "A new name"] = None,
    trait: Annotated[Trait | None, "The trait a weapon attacks with"] = None,
    damage: Annotated[str | None, "A weapon's damage, like d10+3 phy"] = None,
) -> Card:
    """Change a character's own copy of a weapon, or rename their armor."""
    if not (rename or trait or damage):
        raise RuleError("Say what to change: rename, trait or damage.")
    edited = gear_use.edit(ctx.world, character, item, rename, trait, damage)
    return Card(f"{character.name}'s gear is changed", cards.entry(ctx.world, edited))
