"""Commands and buttons in any order, with the board up."""

import random

import pytest

from tests.helpers import agreed
from tests.walks.test_chance_play import LINES, use_a_control

OURS = ["/session resume", "/session recap", "/party"]


def open_now(card):
    return card.text.partition("OPEN NOW")[2].partition("\n/party and")[0]


@pytest.mark.parametrize("seed", range(2))
async def test_the_board_never_falls_behind_what_is_open(sample, seed):
    chance, posts, seen = random.Random(seed), [], set()
    lines = [line for line in LINES if not line.startswith(("/board", "/session chronicle"))] + OURS * 10
    await sample.gm("/character switch character: Mira")
    board = await sample.gm("/board show")
    for _ in range(150):
        person = chance.choice([sample.gm, sample.gm, sample.mira, sample.tobin])
        usable = [(post, owner) for post, owner in [(board, None), *posts[-8:]] if post.buttons or post.menus]
        if chance.random() < 0.4:
            post, owner = chance.choice(usable)
            did, person = post.text, owner if post.private else person
            reply = await use_a_control(chance, person, post)
        else:
            reply = await agreed(person, await person(did := chance.choice(lines)))
        posts += [(post, person) for post in reply.posts if "Post the board" not in post.buttons]
        if "The board" not in board.text:  # it was undone
            board = await sample.gm("/board show")
        seen.add(now := open_now(await sample.tobin("/party")))
        assert open_now(board) == now, did
    assert len(seen) > 5
