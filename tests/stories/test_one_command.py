"""Seven activities, with `/play` alone and then with their own commands, and what each costs."""

from collections import Counter

import pytest

from tests.bot.cogs.characters.choosing import choose, offered, stored
from tests.helpers import shows

TYPED, OPTIONS, TAPS = "commands typed", "options typed", "taps"


class Player:
    """A person whose effort is counted. A button, a pick from a menu and a sent form are a tap each."""

    def __init__(self, person, effort):
        self._person, self._effort = person, effort

    async def __call__(self, line):
        self._effort[TYPED] += 1
        self._effort[OPTIONS] += len(self._person.table.parse(line)[1])
        self._effort[line] += 1
        return await self._person(line)

    async def tap(self, post, *steps):
        """Each step is on the reply to the one before."""
        self._effort[TAPS] += len(steps)
        return await choose(self._person, post, *steps)

    async def pick(self, post, label, menu):
        self._effort[TAPS] += 1
        return await self._person.pick(post, label, menu=menu)

    async def fill(self, form, **answers):
        self._effort[TAPS] += 1
        self._effort[OPTIONS] += len(answers)
        return await self._person.fill(form, **answers)


class Evening:
    def __init__(self, table, by_panel):
        self.by_panel, self._effort = by_panel, Counter()
        self.gm, self.mira, self.tobin = (
            Player(p, self._effort) for p in (table.gm, table.mira, table.tobin)
        )

    def cost(self, panel, commands):
        """Each is (commands typed, options or form fields typed, taps), as in docs/rules/play.md."""
        spent = tuple(self._effort[what] for what in (TYPED, OPTIONS, TAPS))
        assert spent == (panel if self.by_panel else commands)
        assert self._effort["/play"] == self._effort[TYPED] * self.by_panel


@pytest.fixture(params=["panel", "commands"])
def evening(request, table):
    return Evening(table, request.param == "panel")


async def test_harvest_cook_and_eat(table, evening):
    await table.gm("/campaign set setting: feasts value: on")
    gm, mira, tobin = evening.gm, evening.mira, evening.tobin
    if evening.by_panel:
        form = await gm.tap(await gm("/play"), "Harvest a creature")
        spoils = await gm.fill(form, creature="Cave boar", hp="6")
    else:
        spoils = await gm("/harvest creature: Cave boar hp: 6")
    assert not spoils.private
    await mira.tap(spoils, "Take")
    pot = await mira.tap(await tobin.tap(spoils, "Take"), "Make a feast")
    for cook in (mira, tobin):
        pantry = await cook.tap(pot, "Add ingredients")
        await cook.tap(pantry, offered(pantry)[0])
    shows(await mira.tap(pot, "Cook it all"), "Meal Rating")
    await mira.tap(pot, "Eat")
    await tobin.tap(pot, "Eat")
    shows(pot, "Eaten by Mira, Tobin")
    evening.cost(panel=(1, 2, 12), commands=(1, 2, 10))


async def test_a_faction_week(table, evening):
    await table.gm("/faction create name: Salt Guild")
    await table.gm("/faction objective add faction: Salt Guild goal: Buy the bridge length: 6")
    gm = evening.gm
    proposal = await (gm.tap(await gm("/play"), "Faction tick") if evening.by_panel else gm("/faction tick"))
    week = await gm.tap(proposal, "Advance week")
    assert any("Week 2" in post.text and not post.private for post in week.posts)
    evening.cost(panel=(1, 0, 2), commands=(1, 0, 1))


async def test_take_a_boat_follow_a_route_and_camp(table, evening, dice):
    await table.gm("/campaign set setting: travel value: hexploration")
    await table.gm("/map set hex: 0201-0207 habitat: grassland")
    await table.gm("/map set hex: 0302 habitat: aquatic")
    await table.gm("/travel start at: 0202")
    mira = evening.mira
    if evening.by_panel:
        road = await mira.tap(await mira("/play"), "Take a boat", "Routes", "South, 3 hexes")
    else:
        await mira("/travel vessel vessel: boat")
        road = await mira("/travel route through: 0205")
    shows(road, "With a boat", "Route 3/3 to 0205")
    group = await mira.tap(road, "Travel roll")
    with dice.rolling("d12=12,9"):
        await mira.tap(group, "Roll")
    group = await mira.tap(road, "Make camp")
    with dice.rolling("d12=12,9"):
        camp = await mira.tap(group, "Roll")
    shows(await mira.tap(camp, "Short rest"), "2 moves each")
    assert "Route 3/3" not in (await table.gm("/travel show")).text
    evening.cost(panel=(1, 0, 8), commands=(2, 2, 5))


async def test_a_fight(table, evening, dice):
    gm, mira, tobin = evening.gm, evening.mira, evening.tobin
    await table.gm("/encounter create name: Rats")
    await table.gm("/encounter add encounter: Rats adversary: Giant Rat")
    await table.gm("/encounter add encounter: Rats adversary: Minor Treant")
    if evening.by_panel:
        started = await gm.tap(await gm("/play"), "Start Rats")
    else:
        started = await gm("/encounter start encounter: Rats")
    fight = next(post for post in started.posts if not post.private)
    with dice.rolling("d12=11,12 d4=1"):
        shows(await mira.tap(fight, "Minor Treant"), "is defeated")
    with dice.rolling("d20=1"):
        answer = await gm.tap(fight, "GM's move", "Giant Rat", "Tobin")
    assert any("Tobin" in post.text and not post.private for post in answer.posts)
    with dice.rolling("d12=12,11 d4=1"):
        shows(await tobin.tap(fight, "Giant Rat"), "is defeated")
    shows(await gm.tap(fight, "End the fight (GM)"), "The fight is over", "Defeated")
    evening.cost(panel=(1, 0, 7), commands=(1, 1, 6))


async def test_a_rest(table, evening):
    await table.tobin("/hp mark amount: 3")
    mira, tobin = evening.mira, evening.tobin
    rest = await (mira.tap(await mira("/play"), "Long rest") if evening.by_panel else mira("/rest long"))
    for sleeper in (mira, tobin):
        await sleeper.pick(rest, "Tend to wounds", menu=0)
        await sleeper.pick(rest, "Prepare", menu=1)
    shows(await mira.tap(rest, "Finish rest"), "Long rest finished")
    assert stored(table, "Tobin").hp.marked == 0
    evening.cost(panel=(1, 0, 6), commands=(1, 0, 5))


async def test_crafting(table, evening):
    await table.gm("/campaign set setting: tech value: on")
    for piece in ("Wire", "Lens", "Circuit"):
        await table.gm(f"/scrap grant piece: {piece} character: Mira")
    await table.mira("/iconic design name: Spark trait: agility range: melee damage: d8+1")
    mira = evening.mira
    bench = await (mira.tap(await mira("/play"), "Craft") if evening.by_panel else mira("/iconic upgrades"))
    crafted = shows(await mira.tap(bench, "Rangefinder"), "Rangefinder")
    assert not crafted.private and "Circuit" not in (await table.mira("/scrap show")).text
    evening.cost(panel=(1, 0, 2), commands=(1, 0, 1))


async def test_levelling_up(table, evening):
    person = table.add_person("Ida's player")
    steps = ("Guardian", "Stalwart", "Elf", "Suggest the rest", "Name them")
    await person.fill(
        await choose(person, await person("/character build"), *steps), name="Ida", first="A", second="B"
    )
    gm, ida = evening.gm, Player(person, evening.gm._effort)
    risen = await (
        gm.tap(await gm("/play"), "Level up the party") if evening.by_panel else gm("/character level")
    )
    risen = next(post for post in risen.posts if not post.private)
    form = await ida.tap(risen, "Level up", "Suggest the rest", "Take level 2")
    shows((await ida.fill(form, experience="Cook")).posts[1], "Ida takes level 2")
    evening.cost(panel=(1, 1, 5), commands=(1, 1, 4))
