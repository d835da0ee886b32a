"""Adversaries that transform."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.cogs.fairy_tale.cards import forms as cards
from bot.cogs.fights import adversary as option
from bot.cogs.fights.adversary import SAMPLE, Foe
from bot.cogs.fights.cards.adversary import stat_card
from bot.pipeline.context import Access, Context
from bot.pipeline.handlers import Handlers
from bot.pipeline.options import Between, Long, Suggest
from bot.ui.card import Card, note
from bot.ui.markup import bold
from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.bestiary import Stats
from mechanics.core.fights.features import understood
from mechanics.core.fights.shapes import shapes_of
from mechanics.core.text import named
from mechanics.fairy_tale import forms as rules

handlers = Handlers("Fairy tales")
handlers.group("adversary form", "The other shapes an adversary can take")


def _forms(ctx: Context, filled: Mapping[str, Any]) -> list[str]:
    foe = named(filled.get("adversary") or "", ctx.world.all(Adversary)) if ctx.is_gm else None
    shapes = shapes_of(ctx.world, foe) if foe else None
    return [form.name for form in shapes.forms] if shapes else []


@handlers.command("adversary form add", Access.GM, f"{SAMPLE} name: Mist difficulty: 16")
def add(
    ctx: Context,
    adversary: Foe,
    name: Annotated[str, "The form's name, secret until it is taken", Suggest(_forms)],
    difficulty: option.Difficulty = None,
    major: option.Major = None,
    severe: option.Severe = None,
    attack: option.AttackName = None,
    modifier: option.AttackModifier = None,
    damage: option.Damage = None,
    damage_type: option.DamageKind = None,
    range_: option.Reach = None,
    hp: Annotated[int | None, "Hit Points of its own, if not shared", Between(1, 999)] = None,
    stress: Annotated[int | None, "Stress slots of its own, if not shared", Between(0, 99)] = None,
    feature: Annotated[str | None, "A feature it has in this form"] = None,
    text: Annotated[str, "What that feature does", Long()] = "",
) -> Card:
    """Give an adversary a form, or add to one. What you leave out comes from its primary block."""
    if text and not feature:
        raise RuleError("Name the feature that the text describes, in “feature”.")
    stats = Stats(
        hp=hp,
        difficulty=difficulty,
        major=major,
        severe=severe,
        stress=stress,
        attack=attack,
        modifier=modifier,
        damage=damage,
        damage_type=damage_type,
        range=range_,
    )
    gained = understood(feature, text, adversary.stock_name) if feature else None
    form = rules.write_form(ctx.world, adversary, name, stats, gained)
    return cards.form_card(ctx.world, adversary, form.name)


@handlers.command("adversary form remove", Access.GM, f"{SAMPLE} form: Heron")
def remove(ctx: Context, adversary: Foe, form: Annotated[str, "Which form", Suggest(_forms)]) -> Card:
    """Take a form away from an adversary."""
    gone = rules.remove_form(ctx.world, adversary, form)
    return note(f"{bold(adversary.name)} no longer has the form {bold(gone.name)}.", private=True)


@handlers.command("adversary transform", Access.GM, f"{SAMPLE} form: Heron", overrulable=True)
def transform(
    ctx: Context,
    adversary: Foe,
    form: Annotated[
        str,
        "The form it takes, or Primary to change back",
        Suggest(lambda ctx, filled: [*_forms(ctx, filled), rules.PRIMARY]),
    ],
) -> Card:
    """Shift an adversary into another form, and announce it."""
    told = cards.transformed(adversary, rules.transform(ctx.world, adversary, form))
    if not adversary.secret:
        ctx.announce(told)
    return stat_card(ctx.world, adversary, True).journalled_as(told.text)
