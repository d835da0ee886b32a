"""Short ways to set a scene and read it back, for tests of the rules."""

import pytest

from mechanics.core.errors import RuleError
from mechanics.core.fights.features import AdversaryFeature
from mechanics.core.gear.catalogue import look_up
from mechanics.core.state.settings import Settings
from mechanics.feast.pantry import Pantry


def refusal(word=None):
    return pytest.raises(RuleError, match=word)


def switch(world, **settings):
    for name, value in settings.items():
        setattr(world.one(Settings), name, value)


def hurt(character, hp=0, stress=0, armor=0):
    character.hp.marked, character.stress.marked, character.armor_marked = hp, stress, armor


def meters(character):
    """Marked HP, marked Stress and Hope."""
    return character.hp.marked, character.stress.marked, character.hope


def held(creature):
    return [condition.name for condition in creature.conditions]


def reported(world, kind):
    return [fact for fact in world.facts if isinstance(fact, kind)]


def arm(world, character, *names):
    for name in names:
        weapon = look_up(world, name, usual=character.tier)
        setattr(character.kit, "secondary" if weapon.secondary else "primary", weapon)


def endow(adversary, *features):
    adversary.features += [AdversaryFeature(name=name) for name in features]


def carrying(world, character):
    return [ingredient.name for ingredient in world.of(Pantry, character).ingredients]
