"""Transforming adversaries: writing forms and moving between them."""

from copy import deepcopy

from mechanics.core.errors import RuleError
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.bestiary import Stats, apply_stats
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.fights.shapes import MOST_FORMS, Shape, Shapes, shift
from mechanics.core.fights.standard import AdversaryType
from mechanics.core.state.world import World
from mechanics.core.text import find, fold, named, namesake, take_out
from mechanics.fairy_tale.remedies import Remedy

PRIMARY = "Primary"
_MOST_FEATURES = 20

# Each stat that a form can have of its own, and the typed values that give it one.
_SET_BY = {
    "difficulty": ("difficulty",),
    "major": ("major", "severe"),
    "severe": ("major", "severe"),
    "attack": ("attack", "modifier", "damage", "damage_type", "range"),
    "hp": ("hp",),
    "stress": ("stress",),
}


def write_form(
    world: World, foe: Adversary, name: str, stats: Stats, feature: AdversaryFeature | None = None
) -> Shape:
    """Add a form, or change the one of that name."""
    if foe.framework or foe.type is AdversaryType.COLOSSUS:
        raise RuleError("A colossus and its segments can't have forms. Pick another adversary.")
    if fold(name) == fold(PRIMARY):
        raise RuleError(f"“{PRIMARY}” means its main stat block.", Remedy.EDIT_BLOCK)
    shapes = world.of(Shapes, foe)
    active = named(shapes.active, shapes.forms)
    if not (form := namesake(name, shapes.forms)):
        if len(shapes.forms) >= MOST_FORMS:
            raise RuleError(f"An adversary has room for {MOST_FORMS} forms. Remove one first.")
        shapes.forms.append(form := Shape(name=name))
    shift(foe, shapes, None)
    for stat, typed in _SET_BY.items():
        if stat not in form.own and any(getattr(stats, field) is not None for field in typed):
            form.own.append(stat)
            if stat not in ("hp", "stress"):  # a track of its own starts unmarked
                setattr(form, stat, deepcopy(getattr(foe, stat)))
    if feature:
        for old in take_out(form.features, lambda held: fold(held.name) == fold(feature.name)):
            feature.text = feature.text or old.text
        form.features.append(feature)
    shift(foe, shapes, form)
    _require_room(foe)
    apply_stats(foe, stats)
    shift(foe, shapes, active)
    return form


def _require_room(foe: Adversary) -> None:
    if len(foe.features) > _MOST_FEATURES:
        raise RuleError(f"In that form it would have over {_MOST_FEATURES} features. Remove one first.")


def remove_form(world: World, foe: Adversary, name: str) -> Shape:
    shapes = world.of(Shapes, foe)
    form = find(name, shapes.forms, "form")
    if form.name == shapes.active:
        raise RuleError(f"{foe.name} is in that form now.", Remedy.CHANGE_FORM_FIRST)
    shapes.forms.remove(form)
    return form


def transform(world: World, foe: Adversary, name: str) -> Shape | None:
    """Take a form, or with PRIMARY leave the active one."""
    shapes = world.of(Shapes, foe)
    if not shapes.forms:
        raise RuleError(f"{foe.name} has no forms.", Remedy.ADD_FORM)
    form = None if fold(name) == fold(PRIMARY) else find(name, shapes.forms, "form")
    if shapes.active == (form.name if form else ""):
        raise RuleError(f"{foe.name} is already in that form.")
    shift(foe, shapes, form)
    _require_room(foe)
    world.limit(not foe.defeated, f"{foe.name} has no HP left in that form. Clear one, or pick another form.")
    return form
