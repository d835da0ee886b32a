import discord
import pytest

from bot import Config, create_bot
from bot.cogs.notes import Notes
from bot.pipeline.tree import register
from bot.reference import reference
from tests.bot.cogs.notes.helpers import stored
from tests.helpers import asked, refused, shows
from tests.strict import thread_in

SAVE = "Save as note"


async def test_a_persons_message_is_saved_without_formatting_or_ids(table):
    typed = f"**Odo** told <@{table.tobin.member.id}> in <#{table.channel.id}>: 2*3 ~~gold~~ @everyone"
    message = await table.gm.member.send(table.channel, typed)
    card = await table.mira.apps(message, SAVE)
    assert not card.private and "Edit" in card.buttons
    assert stored(table)[0]["text"] == "Odo told Tobin's player in #table: 2*3 ~~gold~~ @everyone"
    await table.mira.tap(await asked(table, table.mira.apps(message, SAVE), "already"), "Add it again")
    assert len(stored(table)) == 2


async def test_one_of_the_bots_cards_is_saved_as_it_reads(table):
    await table.gm("/faction create", name="The *Guild*", description="# Sell_salt [cheap] \\ <3")
    card = await table.mira("/faction show faction: The *Guild*")
    await table.mira.apps(card, SAVE)
    (note,) = stored(table)
    assert f"{note['name']}\n{note['text']}" == card.text and note["name"] == "The *Guild*"


async def test_a_forwarded_message_and_an_embed_are_read(table):
    elsewhere = table.guild.create_text_channel("elsewhere")
    original = await table.gm.member.send(elsewhere, "From afar.")
    await table.mira.apps(await table.gm.member.forward(original, table.channel), SAVE)
    embed = discord.Embed(title="Odo", description="A ferryman.").add_field(name="Fee", value="2 coins")
    await table.mira.apps(await table.env.bot.get_channel(table.channel.id).send(embed=embed), SAVE)
    assert {note["text"] for note in stored(table)} == {"From afar.", "Odo\nA ferryman.\nFee: 2 coins"}


async def test_files_are_never_dropped_in_silence(table):
    bare, captioned = [
        await table.gm.member.send(table.channel, text, attachments=[("map.png", b"x")])
        for text in ("", "Map")
    ]
    await refused(table, table.mira.apps(bare, SAVE), "no text", "pictures")
    shows(await table.mira.apps(captioned, SAVE), "files are not saved")


@pytest.mark.parametrize("text", [" ".join(f"w{n}" for n in range(800)), "x" * 3999])
async def test_a_long_message_fills_several_notes_that_one_undo_removes(table, text):
    view = discord.ui.LayoutView().add_item(discord.ui.TextDisplay(text))
    message = await table.env.bot.get_channel(table.channel.id).send(view=view)
    shows(await table.mira.apps(message, SAVE), "Message (1/2)", "fills 2")
    parts = [note["text"] for note in sorted(stored(table), key=lambda note: note["name"])]
    assert (" " if " " in text else "").join(parts) == text
    await table.mira("/undo")
    assert stored(table) == []


@pytest.mark.parametrize("where", ["ephemeral", "spoiler", "prep", "thread", "closed"])
async def test_what_the_table_could_not_see_is_saved_as_a_secret(table, where):
    channel = table.channel
    if where == "thread":
        channel = thread_in(table, private=True)
    elif where in ("prep", "closed"):
        shut = {table.tobin.member: discord.PermissionOverwrite(view_channel=False)}
        channel = table.guild.create_text_channel(where, overwrites=shut if where == "closed" else {})
        await table.gm("/campaign bind campaign: Test Table", channel, prep=where == "prep")
    if where == "ephemeral":
        message = await table.gm("/dice expression: d6 Xyzzy secret: True")
    else:
        message = await table.gm.member.send(channel, "||Xyzzy||" if where == "spoiler" else "Xyzzy")
    assert shows(await table.gm.apps(message, SAVE, channel), "Xyzzy", "saved as a secret").private
    shows(await table.mira("/journal search: xyzzy"), "Nothing")


async def test_an_open_thread_and_a_tables_own_closed_channel_are_public(table):
    shut = {table.add_person("Stranger").member: discord.PermissionOverwrite(view_channel=False)}
    own = table.guild.create_text_channel("own", overwrites=shut)
    await table.gm("/campaign create name: Second", own)
    for channel in (thread_in(table), own):
        await table.gm.apps(await table.gm.member.send(channel, "Hello"), SAVE, channel)
    assert [note["secret"] for note in stored(table)] == [False, False]


async def test_the_entry_is_registered_once_and_again_when_it_is_missing(table, monkeypatch):
    tree, syncs = table.env.bot.tree, []
    theirs = await tree.client.http.get_global_commands(tree.client.application_id)
    theirs = [command | {"description": ""} if command["type"] == 3 else command for command in theirs]

    async def held(_):
        return theirs

    async def sync():
        syncs.append(True)
        return []

    monkeypatch.setattr(tree.client.http, "get_global_commands", held)
    monkeypatch.setattr(tree, "sync", sync)
    await register(tree)
    assert syncs == []
    theirs = [command for command in theirs if command["name"] != SAVE]
    await register(tree)
    assert syncs == [True]


async def test_the_entry_leaves_and_returns_with_its_cog():
    bot = create_bot(Config())
    await bot.remove_cog("Notes")
    assert bot.tree.get_commands(type=discord.AppCommandType.message) == []
    assert SAVE not in bot.pipeline.registry.all_commands
    await bot.add_cog(Notes(bot))
    assert bot.tree.get_command(SAVE, type=discord.AppCommandType.message)


async def test_help_and_the_reference_list_the_entry(table):
    shows(await table.mira("/help topic: Notes and memory"), SAVE)
    assert SAVE in reference()
