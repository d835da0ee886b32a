import random

import pytest

from mechanics.core.dice.expression import parse
from mechanics.core.errors import RuleError
from mechanics.core.gear.features import read_damage
from mechanics.core.written_damage import read_written

TERMS = ["2d8", "d6", "3", "4d6kh3", "12", "1d10"]
PHYSICAL, MAGIC = ["phy", "Phys", "physical"], ["mag", "MAGIC", "magical", "tech"]
STRAYS = ["fire", "ice", "x", "magi", "indirect", "or", "and", "#", "é", "火", "half", "?", "vs"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("2d8+3", ("2d8+3", (), False)),
        ("2D8 + 3mag", ("2d8+3", ("magic",), False)),
        ("2d6 magic damage", ("2d6", ("magic",), False)),
        ("2d6 [tech] − 1", ("2d6-1", ("magic",), False)),
        ("direct 4 phy", ("4", ("physical",), True)),
        ("1d10 phy (direct)", ("1d10", ("physical",), True)),
        ("2d6 phy + 1d4 mag", ("2d6+1d4", ("physical", "magic"), False)),
    ],
)
def test_words_are_read_wherever_they_stand(typed, read):
    assert read_written(typed)[:3] == read


@pytest.mark.parametrize(
    "typed", ["", "magic", "2d6 fire", "2d6 fire + 3", "2d6 [a] + 3", "3 mag 2d6", "6 4d6"]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(RuleError):
        read_written(typed)


def test_no_word_is_dropped():
    chance = random.Random(7)
    for _ in range(2000):
        terms = chance.choices(TERMS, k=chance.randint(1, 3))
        words = chance.sample([*PHYSICAL, *MAGIC, "direct"], chance.randint(0, 3))
        strays = chance.sample(STRAYS, chance.random() < 0.4)
        parts = list(terms)
        for word in strays + words:
            parts[chance.randrange(len(parts))] += chance.choice([" {}", " ({})", " [{}]"]).format(word)
        typed = chance.choice(["+", " + "]).join(parts)
        if strays:
            with pytest.raises(RuleError):
                print(typed, read_written(typed))
            continue
        written = read_written(typed)
        assert parse(written.dice).tokens == parse("+".join(terms)).tokens, typed
        assert ("physical" in written.types) == any(word in PHYSICAL for word in words), typed
        assert ("magic" in written.types) == any(word in MAGIC for word in words), typed
        assert written.direct == ("direct" in words), typed


@pytest.mark.parametrize("typed", ["d8 direct", "d8 phy and mag", "d8 mag fire"])
def test_a_weapon_refuses_what_it_cannot_hold(typed):
    with pytest.raises(RuleError):
        read_damage(typed)
