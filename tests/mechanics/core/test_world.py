import pytest

from mechanics.core.characters.character import Character
from mechanics.core.characters.downtime import Move, Pick, Rest
from mechanics.core.creatures.creature import Experience
from mechanics.core.errors import RuleError
from mechanics.core.state import formats
from mechanics.core.state.settings import Settings
from mechanics.core.state.world import Row
from mechanics.core.text import find
from mechanics.feast.pantry import Pantry


def test_reading_stores_nothing(world):
    world.one(Settings)
    assert world.edits() == []


def test_a_list_that_outgrows_its_limit_is_caught_on_saving(world):
    world.add(Character(name="Mira")).experiences.extend([Experience(name="x")] * 21)
    with pytest.raises(RuleError, match="experiences"):
        world.edits()


def test_removal_mends_every_kind_of_reference(memory):
    with memory.action() as world:
        mira, tobin = world.add(Character(name="Mira")), world.add(Character(name="Tobin"))
        world.of(Pantry, mira).foraged = True
        picks = {mira.key: {1: Pick(move=Move.TEND)}, tobin.key: {1: Pick(move=Move.TEND, ally=mira.key)}}
        world.add(Rest(long=False, opener=1, began=1, picks=picks))
    with memory.action() as world:
        world.remove(world.need(Character, mira.key))
    world = memory.world()
    assert world.all(Pantry) == []
    assert world.latest(Rest).picks == {tobin.key: {1: Pick(move=Move.TEND)}}


def test_an_older_body_is_upgraded_as_it_is_read(memory, monkeypatch):
    with memory.action() as world:
        world.add(Character(name="Mira", level=2))
    monkeypatch.setattr(
        formats, "UPGRADES", [*formats.UPGRADES, lambda kind, body: body.update(level=body["level"] + 1)]
    )
    with memory.action() as world:
        world.latest(Character).hope = 0
    assert memory.world().latest(Character).level == 3  # once, though it was read twice


@pytest.mark.parametrize("typed", ["élodie’s  AXE", "Elodie's Axe", "elodie`saxe"])
def test_names_match_as_people_type_them(typed):
    axe = Experience(name="Élodie's Axe")
    assert find(typed, [Experience(name="Other"), axe], "thing") is axe


def test_a_row_that_is_only_spelled_another_way_is_not_saved_again(memory):
    memory.rows["character:1.1"] = row = Row("character:1.1", 1, formats.current_format(), '{"name": "Mira"}')
    memory.step = 5
    world = memory.world()
    mira = world.need(Character, "character:1.1")
    world.seed([row._replace(body=row.body.encode().decode())], ["character"])  # as a second read gives it
    assert (world.edits(), world.revision(mira)) == ([], 1)
    mira.hope = 5
    (edit,) = world.edits()
    assert (world.before(edit).hope, world.revision(mira)) == (2, 6)


def test_a_kind_lists_what_was_made_removed_and_put_back_oldest_first(memory):
    with memory.action() as world:
        keys = [world.add(Character(name=f"Number {n}")).key for n in range(1, 12)]
    world = memory.world()
    row = world.row(keys[9])
    world.remove(world.need(Character, keys[9]), world.need(Character, keys[0]))
    added = world.add(Character(name="Newest"))
    world.restore(keys[9], row)
    assert [character.key for character in world.all(Character)] == [*keys[1:], added.key]
