"""Rolls and hits that wait for a character's ability."""

import pytest

from tests.helpers import agreed, refused, shows


@pytest.fixture
async def seraph(table):
    """Oriel, whom Mira's player now plays, has two Prayer Dice. Tobin's thresholds are 1 and 2."""
    await table.mira("/character create name: Oriel class: Seraph subclass: Divine Wielder strength: 2")
    await table.gm("/adversary add name: Wolf hp: 2 difficulty: 12 major: 7 severe: 14")


async def bite(table, dice, damage=1):
    with dice.rolling(f"d20=19 d8={damage}"):
        return shows(await table.gm("/adversary attack adversary: Wolf target: Tobin"), "waits for an answer")


async def test_a_roll_with_no_difficulty_counts_at_once_and_can_still_be_added_to(table, dice, seraph):
    with dice.rolling("d12=9,3"):
        roll = shows(await table.tobin("/roll"), "Hope 3/6", "may use Prayer Dice")
    assert "Let it stand" not in roll.buttons
    with dice.rolling("d4=3"):
        added = shows(await table.mira.pick(await table.mira.tap(roll, "Prayer Dice"), "1"), "Total 15")
    assert "Hope 4/6" not in added.text


@pytest.mark.parametrize(("difficulty", "waits"), [(20, True), (21, False)])
async def test_a_failure_waits_only_for_dice_that_could_save_it(table, dice, seraph, difficulty, waits):
    with dice.rolling("d12=9,3"):
        roll = await table.tobin(f"/roll difficulty: {difficulty}")
    assert ("Let it stand" in roll.buttons, "Hope 3/6" in roll.text) == (waits, not waits)


async def test_what_waited_is_told_apart_from_the_next_roll(table, dice, seraph):
    await bite(table, dice)
    with dice.rolling("d12=9,3"):
        roll = await table.mira("/roll difficulty: 5")
    now, before = roll.text.split("Before that")
    assert "Hope 3/6" in now and "Wolf's hit lands" in before and "Tobin takes 3" in before


async def test_a_secret_roll_lands_a_waiting_hit_in_public(table, dice, seraph):
    await bite(table, dice)
    secret, news = (await table.gm("/roll character: Oriel secret: True")).posts[:2]
    assert secret.private and "Tobin takes" not in secret.text
    assert not news.private and "Tobin takes 3" in news.text and "Oriel" not in news.text


async def test_a_hit_lands_before_its_victim_drinks(table, dice, seraph):
    await table.tobin("/gear give item: Minor Health Potion")
    await bite(table, dice)
    with dice.rolling("d4=2"):
        shows(await table.tobin("/use ability: Minor Health Potion"), "Tobin takes 3", "HP 1/7")


async def test_one_answer_repeats_the_offers_that_remain(table, dice, seraph):
    await table.add_person("Bram's player")("/character create name: Bram class: Guardian subclass: Stalwart")
    await table.gm("/card add card: I Am Your Shield character: Bram")
    hit = await bite(table, dice)
    assert hit.buttons.index("Let it stand") == 2
    with dice.rolling(""):
        prayed = await table.mira.pick(await table.mira.tap(hit, "Prayer Dice"), "1")
    shows(prayed, "may use I Am Your Shield", "waits for an answer")
    with dice.rolling("d4=1"):
        shows(await table.tobin.tap(prayed, "Let it stand"), "Prayer Dice: 2")


async def test_an_attack_on_a_foe_that_a_waiting_hit_fells_lands_that_hit(table, dice, seraph):
    await table.mira("/character create name: Dunna class: Brawler subclass: Juggernaut")
    with dice.rolling("d12=9,3"):
        await table.mira("/attack target: Wolf")
    with dice.rolling("d8=8 d6=6"):
        late = await agreed(table.tobin, await table.tobin("/attack target: Wolf"))
    shows(late, "Wolf fell first", "Wolf is defeated")


async def test_a_potion_asks_before_it_is_wasted_and_can_go_to_a_friend(table, dice):
    await table.mira("/gear give item: Minor Health Potion count: 2")
    shows(await table.mira("/use ability: Minor Health Potion"), "nothing to clear")
    await table.tobin("/hp mark amount: 4")
    with dice.rolling("d4=3"):
        shows(await table.mira("/use ability: Minor Health Potion target: Tobin"), "×1", "HP 1/7")
    await table.mira("/character away")
    await refused(table, table.mira("/use ability: Minor Health Potion target: Tobin"), "away")


async def test_a_partner_picks_what_to_join_with(table, dice, seraph):
    await table.mira("/card add card: Bolt Beacon")
    await table.tobin("/hope gain")
    team = await table.tobin("/tagteam start target: Wolf")
    await refused(table, table.tobin.tap(team, "Join with"), "takes two")
    with dice.rolling("d12=9,3 d12=1,2"):
        shows(await table.mira.pick(await table.mira.tap(team, "Join with"), "Bolt Beacon"), "Bolt Beacon: 5")


async def test_a_spell_whose_damage_is_paid_for_joins_a_tag_teams_one_hit(table, dice, seraph):
    await table.mira("/card add card: Bolt Beacon")
    await table.mira("/hope gain amount: 2")
    team = await table.mira("/tagteam start target: Wolf weapon: Bolt Beacon")
    with dice.rolling("d12=3,9 d12=1,2"):
        await table.tobin.tap(team, "Join")
    with dice.rolling("d8=3 d4=1"):
        shows(await table.mira.tap(team, "Use Oriel"), "Damage 5 magic", "5 + 1", "Hope 0/6", "Vulnerable")


async def test_a_helpers_roll_counts_as_it_was_changed(table, dice, seraph):
    group = await table.mira("/group action difficulty: 12 trait: agility")
    with dice.rolling("d12=7,3"):
        roll = await table.tobin("/group join trait: agility")
    with dice.rolling("d4=1"):
        await table.mira.pick(await table.mira.tap(roll, "Prayer Dice"), "1")
    shows(group, "Tobin: 12, success", "+1")


@pytest.mark.parametrize("line", ["/rest short", "/session end", "/roll"])
async def test_a_waiting_hit_is_never_lost_and_never_traps_its_victim(table, dice, seraph, line):
    await table.tobin("/hp mark amount: 4")
    await bite(table, dice)
    reply = await (table.gm if "session" in line else table.tobin)(line)
    shows(next(post for post in reply.posts if not post.private), "Tobin takes 3", "HP 7/7", "death move")


async def test_a_choice_that_lapses_comes_before_the_roll(table, dice):
    await table.mira("/character create name: Isket class: Sorcerer subclass: Elemental Origin")
    sure = "{condition: Sure, to: self, ends: next roll, gives: [{bonus: all, amount: 2}]}"
    text = f"{{choose: {{Haste: [say: Whoosh.], Care: [{sure}]}}}}"
    await table.gm("/card define name: Poise domain: Arcana", text=f"{{do: [{text}]}}")
    await table.mira("/card add card: Poise")
    await table.mira("/use ability: Poise")
    with dice.rolling("d12=9,3"):
        shows(await table.mira("/roll"), "Total 14", "Sure has ended")


async def test_the_gms_card_says_whom_a_hit_waits_for_and_lets_it_stand(table, dice, seraph):
    await bite(table, dice)
    screen, old = [await table.gm("/fight show") for _ in range(2)]
    shows(screen, "Waiting for Oriel to use Prayer Dice or not.")
    stood = await table.gm.tap(screen, "Let it stand")
    assert any("Tobin takes 3" in post.text and not post.private for post in stood.posts)
    assert "Waiting for" not in screen.text
    await bite(table, dice)
    await refused(table, table.gm.tap(old, "Let it stand"), "settled already")


async def test_the_gms_card_names_who_owes_a_roll_or_a_death_move(table):
    await table.gm("/call trait: agility difficulty: 12 who: Mira")
    await table.tobin("/hp set amount: 7")
    screen = shows(await table.gm("/fight show"), "Tobin to make a death move and Mira to roll")
    assert "Let it stand" not in screen.buttons


async def test_two_hits_that_wait_have_buttons_that_say_whose_they_are(table):
    await table.mira("/character create name: Bram subclass: Stalwart")
    await table.tobin("/character create name: Fay ancestry: Faerie")
    await table.gm("/gear give item: Chainmail Armor character: Bram")
    await table.gm("/adversary add name: Skeleton Knight")
    await table.gm("/adversary edit adversary: Skeleton Knight modifier: 50")
    knight = await table.gm("/adversary show adversary: Skeleton Knight")
    swept = await table.gm.pick(await table.gm.tap(knight, "Cut to the Bone"), "Bram", "Fay")
    labels = [label for post in swept.posts for label in post.buttons if label.startswith("Let it")]
    assert sorted(labels) == ["Let it stand (Bram)", "Let it stand (Fay)"]
