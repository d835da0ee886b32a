"""Changing an adversary's stat block."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.fights import adversary as option
from bot.cogs.fights.adversary import SAMPLE, Foe
from bot.cogs.fights.cards import adversary as cards
from bot.cogs.fights.cards import readings
from bot.options.ingredients import specials
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, OneOf, Page, Suggest
from bot.ui.buttons import mark
from bot.ui.card import Card, Form
from bot.ui.markup import bold, clip
from mechanics.core.characters.sheet import set_experience
from mechanics.core.errors import RuleError
from mechanics.core.fights import bestiary
from mechanics.core.fights.adversary import Adversary, BestiaryEntry, StatBlock
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.stats import DamageType
from mechanics.core.text import find, fold, named, namesake, tidy_text
from mechanics.feast.harvest import set_prize
from mechanics.play import stat_blocks as rules

handlers = Handlers("Fights")
handlers.group("adversary feature", "An adversary's passives, actions and reactions")

_TYPES = {"none": [], "both": list(DamageType)} | {kind.value: [kind] for kind in DamageType}


def _features(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    foe = named(filled.get("adversary") or "", ctx.world.all(Adversary)) if ctx.is_gm else None
    return [feature.name for feature in foe.features] if foe else []


def _edited(ctx: Context, foe: Adversary, told: str) -> Card:
    return cards.stat_card(ctx.world, foe, True, told).journalled_as(f"{bold(foe.name)}: {told}")


@handlers.command("adversary edit", Access.GM, f"{SAMPLE} difficulty: 14", overrulable=True)
def edit(
    ctx: Context,
    adversary: Foe,
    rename: Annotated[str | None, "A new name"] = None,
    hp: option.HitPoints = None,
    difficulty: option.Difficulty = None,
    major: option.Major = None,
    severe: option.Severe = None,
    stress: option.StressSlots = None,
    tier: option.Tier = None,
    type_: option.Type = None,
    attack: option.AttackName = None,
    modifier: option.AttackModifier = None,
    damage: option.Damage = None,
    damage_type: option.DamageKind = None,
    range_: option.Reach = None,
    direct: Annotated[bool | None, "Whether its damage ignores Armor Slots"] = None,
    horde: Annotated[int | None, "Creatures per HP in a horde; 0 for none", Between(0, 999)] = None,
    resistance: Annotated[str | None, "Damage that it halves", OneOf(tuple(_TYPES))] = None,
    immunity: Annotated[str | None, "Damage that it ignores", OneOf(tuple(_TYPES))] = None,
    edible: option.Edible = None,
    prize: Annotated[
        str | None, "A Leader's or Solo's special ingredient, or none", Suggest(specials)
    ] = None,
    description: Annotated[str | None, "What it is like", Long(400)] = None,
    motives: Annotated[str | None, "Its motives and tactics", Long(200)] = None,
    secret: Annotated[bool | None, "Hide it from players, or show it without an announcement"] = None,
) -> Card:
    """Change an adversary's name, numbers, resistances or prize."""
    world, before = ctx.world, adversary.model_dump()
    stats = bestiary.Stats(
        hp=hp,
        difficulty=difficulty,
        major=major,
        severe=severe,
        stress=stress,
        tier=tier,
        type=type_,
        attack=attack,
        modifier=modifier,
        damage=damage,
        damage_type=damage_type,
        range=range_,
        edible=edible,
        direct=direct,
        horde=horde,
        description=description,
        motives=motives,
    )
    rules.change(world, adversary, stats, rename, secret)
    option.announce_defeats(ctx)
    if resistance:
        adversary.resists = list(_TYPES[resistance])
    if immunity:
        adversary.immune_to = list(_TYPES[immunity])
    if prize:
        set_prize(world, adversary, None if fold(prize) == "none" else prize)
    elif type_:
        rules.require_fitting_prize(world, adversary)
    return _edited(ctx, adversary, "Nothing changed." if adversary.model_dump() == before else "Edited.")


@handlers.command(
    "adversary feature add", Access.GM, f"{SAMPLE} name: Howl text: Mark a Stress to call the pack."
)
def add_feature(
    ctx: Context,
    adversary: Foe,
    name: Annotated[str, "The feature's name"],
    text: Annotated[str, "What it does", Long()] = "",
) -> Card:
    """Give an adversary a feature, or reword one. I say what I understood of it. Only the GM sees it."""
    known = namesake(name, adversary.features)
    feature = rules.write_feature(adversary, name, text)
    card = _edited(ctx, adversary, f"{name} is {'reworded' if known else 'added'}.")
    if feature.text or feature.ability:
        card.blocks[1:1] = [clip(readings.reading(feature), 600), readings.corrections(adversary, feature)]
    return card


def _feature(block: StatBlock, which: str) -> AdversaryFeature:
    if feature := next((feature for feature in block.features if mark(feature.name) == which), None):
        return feature
    raise RuleError("It no longer has that feature.")


@handlers.action("feature.list", Access.GM, reads=True)
def list_readings(ctx: Context, page: Page) -> Card:
    return readings.bestiary_readings(ctx.world, page).in_place()


@handlers.action("feature.pick", Access.GM, reads=True)
def pick_reading(ctx: Context, values: list[str]) -> Card:
    key, which = values[0].split()
    return check(ctx, ctx.world.need(BestiaryEntry, key), [which])


@handlers.action("feature.check", Access.GM, reads=True)
def check(ctx: Context, block: StatBlock, values: list[str]) -> Card:
    return readings.reading_card(block, _feature(block, values[0])).in_place()


@handlers.action("feature.automate", Access.GM)
def automate(ctx: Context, block: StatBlock, which: str, on: bool) -> Card:
    feature = _feature(block, which)
    if on:
        rules.read_afresh(block, feature, feature.text)
    else:
        rules.keep_as_text(feature)
    return check(ctx, block, [which])


@handlers.action("feature.reword", Access.GM, reads=True)
def ask_wording(ctx: Context, block: StatBlock, which: str) -> Form:
    return readings.reword_form(block, _feature(block, which))


@handlers.action("feature.reworded", Access.GM)
def reword(ctx: Context, block: StatBlock, which: str, answers: dict[str, str]) -> Card:
    rules.read_afresh(block, _feature(block, which), tidy_text(answers["text"]))
    return check(ctx, block, [which])


@handlers.command("adversary feature remove", Access.GM, f"{SAMPLE} name: Pack Tactics")
def remove_feature(
    ctx: Context, adversary: Foe, name: Annotated[str, "The feature", Suggest(_features)]
) -> Card:
    """Take a feature from an adversary."""
    feature = find(name, adversary.features, "feature")
    adversary.features.remove(feature)
    return _edited(ctx, adversary, f"{feature.name} is removed.")


@handlers.command("adversary experience", Access.GM, f"{SAMPLE} name: Keen Senses bonus: 3")
def experience(
    ctx: Context,
    adversary: Foe,
    name: Annotated[str, "The Experience"],
    bonus: Annotated[int, "Its bonus; 0 removes it", Between(0, 20)] = 2,
) -> Card:
    """Give an adversary an Experience, change its bonus or remove it."""
    set_experience(adversary, name, bonus)
    return _edited(ctx, adversary, f"{name} is {'set' if bonus else 'removed'}.")
