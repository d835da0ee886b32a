"""Putting the party's latest travel encounter into play, by the stat blocks that its words name."""

import re

from mechanics.core.dice.expression import parse
from mechanics.core.fights.adversary import Adversary
from mechanics.core.fights.bestiary import Stats, add_adversaries, block_names
from mechanics.core.state.entities import Entity
from mechanics.core.state.world import Fact, World
from mechanics.core.text import Text, fold
from mechanics.travel.encounters import EncounterFound
from mechanics.travel.moving import Met

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_LONGEST_NAME, _MOST = 6, 20  # words, and foes of one kind


class Encountered(Entity, kind="encountered"):
    text: Text = ""  # until it is put into play

    @property
    def hidden(self) -> bool:
        return True


def note_encounter(world: World, facts: list[Fact]) -> None:
    for fact in facts:
        if isinstance(fact, Met | EncounterFound):
            world.one(Encountered).text = fact.text


def _spellings(name: str) -> list[str]:
    plurals = [re.sub("fe?$", "ves", name), re.sub("y$", "ies", name), re.sub("man$", "men", name)]
    return [fold(form) for form in (name, name + "s", name + "es", *plurals)]


def _how_many(world: World, word: str) -> int:
    if re.fullmatch("[1-9][0-9]?(d[1-9][0-9]?)?", word):
        return min(_MOST, parse(word).roll(world.screened_dice).total)
    return _NUMBERS.index(word) + 1 if word in _NUMBERS else 1


def play_encounter(world: World) -> list[Adversary]:
    """The longest name wins, so “Dire Wolves” are not taken for wolves. None may be named at all."""
    met, arrived = world.one(Encountered), []
    words = re.findall(r"[\w'’-]+", met.text.lower())
    known = {form: name for name in (block_names(world) if words else ()) for form in _spellings(name)}
    start = 0
    while start < len(words):
        spans = range(min(_LONGEST_NAME, len(words) - start), 0, -1)
        length = next((n for n in spans if fold(" ".join(words[start : start + n])) in known), 0)
        if length:
            name, count = (
                known[fold(" ".join(words[start : start + length]))],
                words[start - 1] if start else "",
            )
            arrived += add_adversaries(world, name, Stats(), _how_many(world, count)).adversaries
        start += length or 1
    if arrived:
        met.text = ""
    return arrived
