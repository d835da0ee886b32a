import pytest

from mechanics.core.state.notes import Note, NoteKind
from mechanics.play.aftermath import follow_up
from mechanics.play.deeds import Deed, Feat, accounts


def quests(memory):
    account = accounts(memory.world(), memory.by_kind([Deed.kind]), [1])[1]
    return [deed.name or deed.detail for deed in account.get(Feat.QUEST, [])]


def change(memory, **fields):
    with memory.action() as world:
        for name, value in fields.items():
            setattr(world.latest(Note), name, value)
        follow_up(world)


@pytest.mark.parametrize(("name", "told"), [("The bell", "The bell"), ("", "Find it.")])
def test_a_quest_is_told_while_it_is_done_and_known(memory, name, told):
    with memory.action() as world:
        world.add(Note(name=name, text="Find it.", sort=NoteKind.QUEST, secret=True))
    change(memory, done=True)
    assert memory.by_kind([Deed.kind]) == []
    change(memory, secret=False)
    assert quests(memory) == [told]
    change(memory, done=False)
    assert quests(memory) == []
    change(memory, done=True)
    assert quests(memory) == [told]
    change(memory, secret=True)
    assert quests(memory) == []
