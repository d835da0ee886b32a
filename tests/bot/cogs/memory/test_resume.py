from mechanics.core.characters.character import Character
from mechanics.core.creatures.creature import Condition, Track
from mechanics.core.fights.adversary import Adversary
from mechanics.core.rolls.countdowns import Countdown
from mechanics.play.deeds import Deed, Feat
from tests.bot.cogs.memory.helpers import fell, note, store
from tests.helpers import refused, shows, state
from tests.walks.scenes import PLANTED, SECRET, play


async def test_a_new_table_has_little_to_remember(table):
    before = state(table)
    shows(
        await table.mira("/session resume"), "Game session 1 · Day 1", "Nobody is hurt.", "Nothing is open."
    )
    shows(await table.gm("/session resume"), "DUE FROM YOU\nNothing.")
    assert state(table) == before


async def test_the_table_is_told_where_it_was(sample):
    store(sample, [note("Find the bell"), note("", "Pay the\nferryman"), note("Done", done=True)])
    await fell(sample, "Ogre")
    await sample.gm("/countdown create name: Flood start: 3")
    await sample.gm("/session end")
    await fell(sample, "Troll")
    await sample.restart()
    card = await sample.mira.tap(await sample.mira("/board show"), "Where were we?")
    assert not card.private and "Done" not in card.text and "The tide turns" not in card.text
    shows(card, "Saltgate · Grassland, hex 0202", "Game session 2 · Day 1", "HP 3/6", "Flood 3/3")
    shows(card, "• Pay the ferryman\n• Find the bell", "Relight the north beacon 1/4")
    shows(card, "LAST TIME, IN GAME SESSION 1\nDefeated: Ogre", "SO FAR THIS GAME SESSION\nDefeated: Troll")


async def test_a_point_crawl_and_an_environment_name_the_place(sample):
    await play(sample, "/campaign set setting: travel value: pointcrawl\n/travel start at: Old Mill")
    await sample.gm("/environment start name: Raging River")
    shows(await sample.mira("/session resume"), "Raging River · Old Mill")


async def test_the_gm_sees_secrets_and_shows_the_table_none(sample):
    theirs = (await sample.mira("/session resume")).text
    await play(sample, PLANTED)
    store(sample, [note(f"{SECRET} quest", secret=True)])
    card = await sample.gm("/session resume")
    assert card.private
    shows(
        card,
        f"SECRET COUNTDOWNS\n{SECRET} 1/1",
        f"• {SECRET} quest",
        f"SECRET FOES\n{SECRET} and {SECRET} Titan",
    )
    shown = await sample.gm.tap(card, "Show the table")
    assert not shown.private and shown.text == theirs == (await sample.mira("/session resume")).text


async def test_from_a_prep_channel_the_table_is_shown_at_home(table):
    prep = table.guild.create_text_channel("prep")
    await table.gm("/campaign bind campaign: Test Table prep: True", prep)
    told = await table.gm.tap(await table.gm("/session resume", prep), "Show the table")
    assert told.private and "Where were we?" in str(table.channel.history()[-1].components[0].to_dict())


async def test_what_is_due_has_a_button_and_goes_once_it_is_done(sample):
    await sample.gm("/countdown create name: Ambush start: 1 secret: True")
    await sample.gm("/countdown create name: Chase start: 9 kind: progress")
    await sample.mira("/roll")
    await sample.gm("/faction objective tick faction: Lantern Wardens goal: Relight the north beacon")
    await play(sample, "/travel wait days: 14\n/session end")
    card = await sample.gm("/session resume")
    shows(card, "1 new in your inbox", "Your call on 1 roll", "A box of The Sunken Bell", "2 faction ticks")
    shows(card, "The outcome of Relight the north beacon")

    doom = await sample.gm.tap(card, "Doom")
    await sample.gm.pick(doom, doom.menus[0]["options"][0]["label"])
    await refused(sample, sample.gm.tap(card, "Doom"), "No Doom Track is due")
    await sample.gm.tap(await sample.gm.tap(card, "Judge"), "Success")
    await refused(sample, sample.gm.tap(card, "Judge"), "Every roll has been judged")
    shows(await sample.gm.tap(card, "Outcomes"), "Relight the north beacon")
    await sample.gm.tap(await sample.gm.tap(card, "Faction tick"), "Advance week")
    shows(await sample.gm.tap(card, "GM's inbox"), "Ambush")
    due = (await sample.gm("/session resume")).text.partition("DUE FROM YOU")[2]
    assert "1 faction tick" in due and not any(word in due for word in ("inbox", "box of", "call on"))


async def test_every_card_is_one_message_at_the_limits(sample):
    def long(n):
        return f"{n}" + "*🐉" * 48

    ailing = {"hp": Track(slots=6, marked=2), "conditions": [Condition(name=long(n)) for n in range(5)]}
    await sample.gm("/character switch character: Mira")
    await sample.gm("/countdown create name: Chase start: 9 kind: progress")
    await sample.gm("/countdown create name: Ambush start: 1 secret: True")
    await sample.tobin("/roll")
    await play(
        sample,
        f"""
        /session end
        /travel wait days: 14
        /faction objective tick faction: Lantern Wardens goal: Relight the north beacon
        /character level
        /rest short
        /feast name: {long(0)}
        /harvest creature: {long(0)} hp: 3
        /scrap gather shards: 1
        /loot
        /villain start name: {long(0)}
        /hunt start name: {long(0)}
        /hope gain amount: 6
        /group help
        /group action difficulty: 12 label: {long(0)}
        /tagteam start difficulty: 12
        /call trait: agility difficulty: 12 label: {long(0)}
        Tobin /hp mark amount: 7
        """,
    )
    store(
        sample,
        [
            *(Character(name=long(n), **ailing) for n in range(97)),
            *(Adversary(name=long(n), secret=n % 2) for n in range(180)),
            *(Countdown(name=long(n), start=3, left=2, secret=n % 2) for n in range(96)),
            *(note(long(n), secret=n % 2) for n in range(1000)),
            *(Deed(name=long(n % 999), feat=list(Feat)[n % len(Feat)], detail="2") for n in range(5000)),
        ],
    )
    for person, command in (
        (sample.gm, "/session resume"),
        (sample.mira, "/session resume"),
        (sample.mira, "/board show"),
    ):
        card = await person(command)
        assert len(card.posts) == 1 and card.files == {}, command
        shows(card, "Death move", "Tag Team", "Short rest", "Harvest", "Loot", "Level-up", "Villain", "more.")
        assert {"Death move", "Villain"} <= set(card.buttons)
    card = shows(
        await sample.gm("/session resume"), "SECRET QUESTS", "SECRET FOES", "LAST TIME", "faction ticks"
    )
    assert card.buttons[-1] == "Show the table"
    assert list((await sample.mira("/session recap number: 1")).files) == ["the-salt-road-session-1.md"]


async def test_a_quest_about_a_secret_faction_is_a_secret_too(sample):
    await sample.gm("/note add text: Parley at the weir about: The Drowned Court kind: quest secret: False")
    shows(await sample.gm("/session resume"), "SECRET QUESTS\n• Parley at the weir")
    (page,) = (await sample.mira("/session chronicle")).files.values()
    assert "Parley" not in (await sample.mira("/session resume")).text + page.decode()
