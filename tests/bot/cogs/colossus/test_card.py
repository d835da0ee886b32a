from tests.helpers import shows


async def take_the_field(table):
    await table.gm("/colossus sample")
    return (await table.gm("/colossus reveal colossus: Ashwalker")).posts[1]


async def test_the_colossus_card_follows_climbers_and_destruction(table):
    field = await take_the_field(table)
    drawn = field.files
    await table.mira.pick(field, "Left Leg")
    assert shows(field, "Left Leg · carrying Mira").files["colossus.png"] != drawn["colossus.png"]
    await table.gm("/adversary hp adversary: Ashwalker Right Leg amount: 99")
    shows(field, "Right Leg · Destroyed")
    await table.gm("/undo")
    assert "Destroyed" not in field.text


async def test_the_colossus_card_is_not_touched_for_hidden_numbers(table):
    field = await take_the_field(table)
    await table.gm("/adversary feature add adversary: Ashwalker Head name: Glare")
    await table.gm("/colossus segment edit colossus: Ashwalker segment: Head hp: 9")
    assert edits(table) == 0
    await table.gm("/adversary reveal adversary: Ashwalker Head numbers: True")
    await table.gm("/adversary hp adversary: Ashwalker Head amount: 1")
    shows(field, "HP 1/9")


async def test_a_colossus_hidden_again_leaves_its_card(table):
    field = await take_the_field(table)
    await table.gm("/colossus edit colossus: Ashwalker secret: True rename: The Sleeper")
    assert (field.text, field.files) == ("It is out of sight.", {})
    before = edits(table)
    await table.gm("/colossus segment add colossus: The Sleeper name: Tail")
    assert edits(table) == before


def edits(table):
    return sum(
        request.method == "PATCH" and "/channels/" in request.path for request in table.env.http_requests
    )
