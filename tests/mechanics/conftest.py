import pytest

from mechanics.core.characters.character import Character
from mechanics.core.creatures.creature import Experience, Track
from mechanics.core.fights.adversary import Adversary, AdversaryAttack
from mechanics.core.gear.items import Armor
from mechanics.core.stats import Trait


def _character(world, name, player, **traits):
    """Evasion 10, thresholds 7 and 14, Hope 2 of 6, and six slots each of HP and Stress."""
    character = Character(
        name=name,
        player=player,
        traits={Trait(trait): value for trait, value in traits.items()},
        experiences=[Experience(name="Tracker"), Experience(name="Sailor", bonus=3)],
    )
    character.kit.armor = Armor(name="Jerkin", major=6, severe=13, score=3)
    return world.add(character)


@pytest.fixture
def mira(world):
    return _character(world, "Mira", 1, agility=2, finesse=1, knowledge=-1)


@pytest.fixture
def tobin(world):
    return _character(world, "Tobin", 2, strength=2, agility=1, finesse=-1)


def _adversary(world, name, difficulty):
    bite = AdversaryAttack(modifier="1", damage="1d8+2")
    return world.add(
        Adversary(name=name, difficulty=difficulty, major=7, severe=14, hp=Track(slots=6), attack=bite)
    )


@pytest.fixture
def wolf(world):
    return _adversary(world, "Wolf", 12)


@pytest.fixture
def bear(world):
    return _adversary(world, "Bear", 16)
