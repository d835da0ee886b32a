"""Three people using commands and old buttons at random. The `faults` fixture fails on any crash."""

import random

import pytest

from bot.demo.table import walk
from mechanics.core.state.settings import SETTINGS, values_of
from mechanics.core.state.world import Row, read_row
from mechanics.kinds import KINDS
from mechanics.library.archive import problems
from tests.declared import COMMANDS
from tests.helpers import query

LINES = [
    *(c.usage for c in COMMANDS.values() if not c.name.startswith(("campaign", "library import"))),
    *(
        f"/campaign set setting: {setting} value: {value}"
        for setting in SETTINGS
        for value in values_of(setting)
    ),
    *["/undo"] * 12,
]


async def use_a_control(chance, person, post):
    control = chance.choice([*post.buttons, *range(len(post.menus))])
    if isinstance(control, int):
        return await person.pick(post, chance.choice(post.menus[control]["options"])["label"], menu=control)
    reply = await person.tap(post, control)
    if not reply.result.modal:
        return reply
    fields = [part for part in walk(reply.result.modal["components"]) if "custom_id" in part]
    answers = {
        part["custom_id"]: [chance.choice(part["options"])["value"]]
        if "options" in part
        else chance.choice(["2", "Thing"])[: part.get("max_length")]
        for part in fields
    }
    return await person.fill(reply, **answers)


@pytest.mark.walk
@pytest.mark.parametrize("seed", range(2))
async def test_nothing_crashes_and_every_reference_holds(sample, seed):
    chance, posts = random.Random(seed), []
    await sample.gm("/character switch character: Mira")
    for turn in range(500):
        person = chance.choice([sample.gm, sample.gm, sample.mira, sample.tobin])
        usable = [(post, owner) for post, owner in posts[-15:] if post.buttons or post.menus]
        if usable and chance.random() < 0.4:
            post, owner = chance.choice(usable)
            person = owner if post.private else person
            reply = await use_a_control(chance, person, post)
        else:
            reply = await person(chance.choice(LINES))
        posts += [(post, person) for post in reply.posts if post.buttons or post.menus]
        if turn % 50 == 49:
            rows = query(sample, "SELECT key, revision, format, body FROM entities")
            assert problems(read_row(KINDS, Row(*row)) for row in rows) == []
    assert query(sample, "SELECT count(DISTINCT action) FROM journal")[0][0] > 80
