"""The adventure, as it is written."""

from enum import StrEnum
from functools import cache

from mechanics.core.state.entities import Model
from mechanics.core.state.tables import load_table
from mechanics.core.stats import Trait
from mechanics.play.evening.progress import Step


class Turn(StrEnum):
    """How the roll or the fight went."""

    UNHEARD = "unheard"
    HEARD = "heard"
    WON = "won"
    FLED = "fled"
    LOST = "lost"


class Passage(Model):
    title: str
    text: str


class Roll(Model):
    label: str
    trait: Trait
    difficulty: int


class Foes(Model):
    leader: str
    follower: str


class Written(Model):
    name: str
    text: str


class Gift(Model):
    name: str
    flavors: str


class Adventure(Model):
    title: str
    waking: str
    passages: dict[Step, Passage]
    turns: dict[Turn, str]
    roll: Roll
    fight: Foes
    catch: Written
    gift: Gift
    quest: Written
    thread: Written


@cache
def adventure() -> Adventure:
    return load_table("evening", Adventure)
