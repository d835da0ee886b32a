import pytest

from tests.helpers import refused, shows


@pytest.mark.parametrize(
    ("typed", "script", "words"),
    [
        ("3d6 [fire] + 1d4", "d6=1,2,3 d4=4", ["Total 10", "3d6 (1, 2, 3) [fire] + 1d4 (4)"]),
        ("2d6 fire + 3", "d6=1,2", ["Total 6", "2d6 (1, 2) fire + 3"]),
        ("6d10 t7", "d10=7,6,10,1,2,8", ["Total 3", "3 successes"]),
        ("3d10 t8 f1", "d10=8,1,5", ["Total 0", "1 success, less 1 failure"]),
        ("4d6 d1", "d6=2,1,3,4", ["Total 9"]),
        ("2d6ro<3", "d6=2,3,1", ["Total 4"]),
        ("8d6mi2", "d6=1,1,2,3,4,5,6,1", ["Total 26", "(1→2, 1→2, 2, 3"]),
        ("4df+1", "d3=1,2,3,3", ["Total 2", "4dF (−, 0, +, +) + 1"]),
        ("3d6kh2dl1", "d6=3,5,1", ["Total 5"]),
        ("(d4+1)*2-1", "d4=3", ["Total 7", "(1d4 (3) + 1) × 2 − 1"]),
        (
            "6 4d6 stats",
            "d6=" + ",".join(face for face in "123456" for _ in range(4)),
            ["6 rolls", "stats", "4 = 4d6 (1, 1, 1, 1)", "24 = 4d6 (6, 6, 6, 6)", "together 84"],
        ),
    ],
)
async def test_other_bots_notation_is_rolled_and_shown(table, dice, typed, script, words):
    with dice.rolling(script):
        reply = await table.mira("/dice", expression=typed)
    shows(reply, *words)


async def test_notation_that_cannot_be_applied_is_never_a_label(table):
    await refused(table, table.mira("/dice", expression="6d10 cs>7"), "“cs>7” looks like dice notation")


async def test_every_total_of_the_longest_repeated_roll_arrives(table):
    reply = await table.mira("/dice", expression="20 1d1 " + "_" * 150 + " +d1" * 35)
    assert reply.text.count("36 = ") == 20


async def test_a_countdown_needs_one_total(table):
    await refused(table, table.gm("/countdown create name: Flood roll: 6 4d6"), "6 separate rolls")
