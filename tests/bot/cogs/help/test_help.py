import threading

import pytest

from bot.cogs.help import loading
from bot.cogs.help.topics import TOPICS
from tests.bot.cogs.help.reading import MENTION, answers_on, commands_on
from tests.declared import COMMANDS
from tests.helpers import refused, shows


async def test_help_needs_no_campaign_and_carries_the_licence_notice(server):
    card = await server.mira("/help")
    shows(card, "/campaign create", "Daggerheart™ Compatible", "https://darringtonpress.com/license/")
    assert card.private and "Play" not in card.buttons


async def test_the_first_card_leads_with_play(table):
    card = await table.mira.tap(await table.gm("/campaign welcome"), "Help")
    assert commands_on(card.markdown)[0] == "play"
    assert (await table.mira.tap(card, "Play")).text == (await table.mira("/play")).text


async def test_every_command_is_reached_through_the_topics(server):
    card, read = await server.mira("/help"), set()
    for option in card.menus[0]["options"]:
        await server.mira.pick(card, option["label"])
        read.update(commands_on(card.markdown))
        while any(label.startswith("Next") for label in card.buttons):
            await server.mira.tap(card, "Next")
            read.update(commands_on(card.markdown))
    assert read == set(COMMANDS)


async def test_a_topic_opens_with_its_steps_and_then_its_most_used_commands(table):
    for title, topic in TOPICS.items():
        card = await table.mira("/help", topic=title)
        assert commands_on(card.markdown)[:3] == list(topic.steps)
    listed = (await table.mira("/help topic: Feasts")).markdown.partition("### Commands")[2]
    assert commands_on(listed)[:4] == ["harvest", "feast", "pot eat", "pantry show"]


async def test_a_topic_can_be_a_command_or_a_slip(server):
    for typed in ("gold", "/gold", "/gold give", "/Gold give amount: 3"):
        assert "/hope" not in shows(await server.mira("/help", topic=typed), "/gold spend").text
    shows(await server.mira("/help topic: /dice"), "Roll any dice", "secret ")
    shows(await server.mira("/help topic: Factoins"), "Factions", "Run the week")


async def test_the_gms_commands_are_marked_and_come_later_for_players(table):
    for_player = await table.mira("/help topic: level up")
    shows(for_player, "(GM)\nRaise the whole party's level")
    assert answers_on(for_player)[:2] == ["character advance", "character level"]
    for_gm, for_player = [await person("/help topic: start a fight") for person in (table.gm, table.mira)]
    assert answers_on(for_player)[0] == "fight show" != answers_on(for_gm)[0]
    assert "(GM)" not in (await table.mira("/help topic: Fights")).text.partition("Commands")[2]


async def test_the_form_asks_a_question(table):
    card = await table.mira("/help")
    form = await table.mira.tap(card, "Ask a question")
    reply = await table.mira.fill(form, topic="how do I sleep")
    assert reply.private and answers_on(reply)[0] == "rest long"
    await refused(table, table.mira.fill(await table.mira.tap(reply, "Ask"), topic=" "), "blank")


async def test_a_ruling_is_quoted_and_leads_to_its_page(table):
    card = await table.mira("/help topic: how does advantage work")
    shows(card, "Advantage adds a d6", "From the rules: Core")
    assert "roll" in commands_on(card.markdown) and "|" not in card.text
    page = shows(await table.mira.tap(card, "Rules: Core"), "Advantage adds a d6", "Reaction rolls")
    shows(await table.mira.tap(page, "Next"), "Each scar takes a slot")


@pytest.mark.parametrize("question", ["what does Rain of Blades do", "rain of blaeds"])
async def test_a_name_leads_to_lookup(server, question):
    card = await server.mira("/help", topic=question)
    assert answers_on(card)[0] == "lookup"
    found = await server.mira.tap(card, "Look up Rain of Blades")
    assert found.text == (await server.mira("/lookup name: Rain of Blades")).text


async def test_a_stat_block_is_offered_only_to_the_gm(table):
    await table.gm("/adversary add name: Quillback Horror secret: True")
    before = (await table.mira("/help topic: Quillback Horror")).text
    await table.gm("/adversary keep adversary: Quillback Horror")
    assert "Look up Quillback Horror" in (await table.gm("/help topic: Quillback Horror")).buttons
    assert (await table.mira("/help topic: Quillback Horror")).text == before
    assert "Quillback Horror" not in await table.mira.suggestions("help", "topic", "quillback horror")


@pytest.mark.parametrize("question", ["zzzzqq", "???", "龍", "/xyzzy"])
async def test_a_question_with_no_answer_says_what_to_try(server, question):
    card = shows(await server.mira("/help", topic=question), "I found nothing", "pick a topic")
    assert card.private and card.menus


async def test_a_question_stays_text(server):
    typed = "heal </undo:1> **me** \x05<@1>\x06 `x`"
    title = (await server.mira("/help", topic=typed)).markdown.splitlines()[0]
    assert title == r"### “heal \</undo:1> \*\*me\*\* \<@1> \`x\`”"


async def test_autocomplete_offers_answers_that_lead_to_themselves(table):
    assert (await table.mira.suggestions("help", "topic"))[:2] == ["Campaign", "Characters"]
    await table.mira("/help topic: heal")
    asked, *found = await table.mira.suggestions("help", "topic", "how does advantage work")
    assert asked == "how does advantage work"
    shows(await table.mira("/help", topic=next(f for f in found if "Core" in f)), "Rules: Core", "adds a d6")
    command = next(typed for typed in found if typed.startswith("/roll "))
    shows(await table.mira("/help", topic=command), "Roll the Duality Dice", "modifier ")


async def test_the_search_is_built_once_on_first_use_and_off_the_event_loop(server, monkeypatch):
    threads, search = [], loading.Search

    def build(commands):
        threads.append(threading.current_thread())
        return search(commands)

    monkeypatch.setattr(loading, "Search", build)
    await server.mira("/help topic: Feasts")
    assert threads == []
    assert "Feasts" in await server.mira.suggestions("help", "topic", "fea")
    for _ in range(2):
        assert answers_on(await server.mira("/help topic: recap"))[0] == "session recap"
    assert len(threads) == 1 and threads[0] is not threading.main_thread()


async def test_commands_carry_discords_ids_or_else_are_code(server):
    tree = server.env.bot.tree
    theirs = await tree.client.http.get_global_commands(tree.client.application_id)
    session = next(str(command["id"]) for command in theirs if command["name"] == "session")
    assert ("session recap", session) in MENTION.findall((await server.mira("/help topic: recap")).markdown)
    tree.ids = {}
    markdown = (await server.mira("/help topic: recap")).markdown
    assert "`/session recap`" in markdown and "</" not in markdown
