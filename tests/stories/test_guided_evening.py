"""A new GM and two players, by taps alone. The first evening's page in the manual quotes these counts."""

from tests.helpers import seen_by, shows


def words_in(lines):
    return sum(any(map(str.isalnum, word)) for line in lines for word in line.split())


class Counted:
    """Everyone's taps, a menu being two, and the lines and labels of every reply, whoever gets it."""

    def __init__(self, welcome):
        self.taps, self._lines = 0, []
        self._see(welcome)

    def _see(self, reply):
        for post in reply.posts:
            self._lines += [*post.text.splitlines(), *post.buttons, *(m["placeholder"] for m in post.menus)]
        return reply

    async def tap(self, person, post, label):
        self.taps += 1
        return self._see(await person.tap(post, label))

    async def pick(self, person, post, label, menu=0):
        self.taps += 2
        return self._see(await person.pick(post, label, menu=menu))

    def so_far(self):
        """Taps, the words shown, and the words left when a line that comes again is read only once."""
        return self.taps, words_in(self._lines), words_in(set(self._lines))


def card(reply, words):
    return next(post for post in reply.posts if words in post.text)


async def test_taps_alone_lead_through_the_whole_evening(server):
    gm, mira, tobin = server.gm, server.mira, server.tobin
    welcome = await gm("/campaign create name: First Night")
    table = Counted(welcome)
    tap, pick = table.tap, table.pick

    begun = await tap(gm, await tap(gm, welcome, "Guide my first evening"), "Turn feasts on and begin")
    await pick(mira, card(begun, "Who will you be?"), "Teasel Wray, Ranger")
    await pick(tobin, card(begun, "Who will you be?"), "Brannoch Hale, Guardian")
    assert "Wrackfoot" not in seen_by(server, mira)
    hook = await tap(gm, begun.posts[-1], "Tell the hook")
    trail = await tap(gm, hook.posts[-1], "Tell it and call the roll")
    for player in (mira, tobin):
        await tap(player, card(trail, "Difficulty 12"), "Roll")
    assert "ahuizotl" not in seen_by(server, mira).lower()
    wreck = await tap(gm, trail.posts[-1], "Tell it and start the fight")
    fight = card(wreck, "Octopus")
    blow = await pick(mira, fight, "Octopus")
    to_the_attack = table.so_far()

    attacker, attackers = mira, [tobin, mira] * 10
    while "Next step (GM)" not in blow.buttons:
        if "Roll the damage" in blow.buttons:
            blow = await tap(attacker, blow, "Roll the damage")
            continue
        if "with Fear" in blow.text or "Failure" in blow.text:
            screen = await tap(gm, blow, "GM's move")
            foe = await pick(gm, screen, screen.menus[0]["options"][0]["label"])
            await pick(gm, foe, "Brannoch Hale")
        attacker = attackers.pop(0)
        again = "Attack Ahuizotl" in blow.buttons
        blow = await (tap(attacker, blow, "Attack Ahuizotl") if again else pick(attacker, fight, "Ahuizotl"))

    haul = await tap(gm, await tap(gm, blow, "Next step"), "Tell it and harvest")
    await tap(mira, card(haul, "Ahuizotl: 1 ingredient"), "Take")
    await tap(tobin, card(haul, "Octopus: 1 ingredient"), "Take")
    supper = await tap(gm, haul.posts[-1], "Tell it and open the pot")
    pot, rest = card(supper, "Chef: Teasel Wray"), card(supper, "Short rest")
    for player in (mira, tobin):
        pantry = await tap(player, pot, "Add ingredients")
        await pick(player, pantry, pantry.menus[0]["options"][0]["label"])
    await tap(mira, pot, "Cook it all")
    shows(await tap(mira, pot, "Eat"), "Teasel Wray eats")
    to_the_meal = table.so_far()

    eaten = await tap(tobin, pot, "Eat")
    for player, slot in ((mira, 1), (mira, 2), (tobin, 1)):  # an elf has a third move
        await pick(player, rest, "Repair armor", menu=slot)
    night = await tap(gm, await tap(gm, eaten, "Next step"), "Tell it and finish the rest")
    assert "eighth" not in seen_by(server, mira).lower()
    dawn = await tap(gm, night.posts[-1], "Tell it and give loot")
    shows(await tap(mira, card(dawn, "Loot"), "Take"), "taken by Teasel Wray")
    shows(dawn.posts[-1], "For next time", "Ysolde")
    shows(await gm("/note list"), "The eighth boat", "Ysolde")
    notes = shows(await mira("/note list"), "The eighth boat")
    assert "Ysolde" not in notes.text + (await mira("/journal")).text + seen_by(server, mira)

    counts = [to_the_attack, to_the_meal, table.so_far()]
    print("Taps, words shown and words read once:", counts)
    assert [taps for taps, _, _ in counts] == [13, 41, 52]
    assert all(words <= most for (_, _, words), most in zip(counts, (900, 1750, 2250), strict=True))
