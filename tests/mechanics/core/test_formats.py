import pytest

from mechanics.core.state.world import Row


@pytest.mark.parametrize(
    ("stored", "read"), [("shadow-touched", (None, True)), ("vampire", ("vampire", False))]
)
def test_format_1_held_shadow_touched_as_the_transformation(world, stored, read):
    body = f'{{"owner": "character:1.1", "transformation": "{stored}"}}'
    nature = world.read(Row("nature:1.1", 1, 1, body))
    assert (nature.transformation, nature.shadow_touched) == read
