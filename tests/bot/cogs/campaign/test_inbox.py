from tests.helpers import refused, seen_by, shows


async def test_a_secret_waits_in_the_inbox_and_is_copied_to_the_gms_channel(table):
    prep = table.guild.create_text_channel("prep")
    await table.gm("/campaign bind campaign: Test Table prep: True", prep)
    await table.gm("/gm channel", prep)
    await table.gm("/countdown create name: The bridge falls start: 1 secret: True")
    await table.mira("/roll")
    assert "bridge" not in seen_by(table, table.mira) + (await table.mira("/journal")).text
    assert "The bridge falls" in str([part.to_dict() for part in prep.last_message.components])
    assert shows(await table.gm("/gm inbox"), "The bridge falls", "new").private
    assert "new" not in shows(await table.gm("/gm inbox"), "The bridge falls").text
    await refused(table, table.mira("/gm inbox"), "Only the GM")
    await table.gm("/undo")
    shows(await table.gm("/gm inbox"), "Nothing is waiting")


async def test_every_note_can_be_reached(table):
    await table.gm("/countdown create name: Bell start: 1 secret: True loop: same")
    for _ in range(7):
        await table.mira("/roll")
    inbox = await table.gm("/gm inbox")
    newest = inbox.text.count("<t:")
    await table.gm.tap(inbox, "Older")
    assert (newest, inbox.text.count("<t:")) == (5, 2)
