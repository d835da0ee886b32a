from tests.declared import COMMANDS
from tests.helpers import refused, shows


async def test_help_needs_no_campaign_and_carries_the_licence_notice(server):
    card = await server.mira("/help")
    shows(card, "/campaign create", "Daggerheart™ Compatible", "https://darringtonpress.com/license/")
    assert card.private


async def test_every_command_is_reached_through_the_topics(server):
    card, read = await server.mira("/help"), []
    for option in card.menus[0]["options"]:
        await server.mira.pick(card, option["label"])
        read += card.text.splitlines()
        while any(label.startswith("Next") for label in card.buttons):
            await server.mira.tap(card, "Next")
            read += card.text.splitlines()
    assert [name for name in COMMANDS if not any(f"{line} ".startswith(f"/{name} ") for line in read)] == []


async def test_a_topic_can_be_a_command(server):
    for typed in ("gold", "/gold give"):
        assert "/hope" not in shows(await server.mira("/help", topic=typed), "/gold spend").text
    await refused(server, server.mira("/help topic: Factoins"), "Factions")
