"""Characters from other tools' files, and out to our own."""

import json
import re

import pytest

from tests.character_files import actor, armor, builder_file, built, feature, item, saved, weapon
from tests.helpers import agreed, refused, shows, state

ODILE = builder_file(built())


def bring(person, fields, options="", channel=None):
    return person(f"/character import {options}".strip(), channel, file=saved(fields))


async def exported(person, channel=None):
    (data,) = (await person("/character export", channel)).files.values()
    return json.loads(data)


async def elsewhere(table):
    channel = table.guild.create_text_channel("other")
    await table.gm("/campaign create name: Second Table", channel)
    return channel


async def test_the_builders_totals_follow_from_our_lore(table):
    reply = await bring(table.mira, ODILE)
    # HP: Guardian 7, a level-up, Endurance. Evasion: 9, a level-up, Nimble, less Chainmail.
    shows(reply, "Level 5 Guardian", "HP 2/9", "Stress 1/7", "Hope 4/5", "Armor 1/5", "Evasion 10")
    shows(
        reply, "Thresholds 13/21", "Proficiency 3", "Strength +3", "Spellcast trait: Presence", "Restrained"
    )
    shows(reply, "Bard · Stalwart · Wordsmith · Giant · Simiah · Wanderborne", "Flood warden +3")
    shows(
        reply, "Loadout: A Soldier’s Bond, Scramble, Deadly Focus, Enrapture, Reckless", "Left out: pronouns."
    )
    assert not reply.private and "Level up" not in reply.buttons
    shows(await table.mira("/gear show"), "Minor Health Potion", "Nomadic Pack", "Torch")


@pytest.mark.parametrize("shape", ["old", "new"])
async def test_an_actors_level_ups_are_added_to_its_base_numbers(table, shape):
    reply = await bring(table.mira, actor(shape))
    # Stress: 6, a level-up, High Stamina. Evasion: Rogue 12, a level-up, Gambeson.
    shows(reply, "HP 3/8", "Stress 2/8", "Hope 5/5", "Armor 2/3", "Evasion 14", "Thresholds 10/16")
    shows(reply, "Agility +2", "Finesse +3", "Proficiency 3", "Roof runner +3", "Bell ringer +2")
    shows(reply, "Nightwalker · Human · Goblin · Slyborne", "Loadout: Hush", "2 bags, 4 handfuls")
    assert "differs" not in reply.text and "Their own" not in reply.text
    shows(await table.mira("/gear show"), "Crossbow", "Bell rope", "Minor Stamina Potion")


async def test_level_ups_typed_into_an_actor_are_not_added_twice(table):
    fields = actor(proficiency=3, evasion=1)
    for trait in ("finesse", "agility", "instinct", "presence"):
        fields["system"]["traits"][trait]["value"] += 1
    shows(
        await bring(table.mira, fields), "Finesse +3", "Evasion 14", "Proficiency 3", "did not add them again"
    )


async def test_a_level_that_is_pending_is_owed(table):
    fields = actor()
    fields["system"]["levelData"]["level"]["changed"] = 6
    assert "Level up" in shows(await bring(table.mira, fields), "Level 6").buttons


async def test_a_recorded_level_can_be_taken_back(table):
    await bring(table.mira, ODILE)
    history = await table.mira("/character advance")
    back = next(label for label in history.buttons if label.startswith("Take back"))
    await agreed(table.mira, await table.mira.tap(history, back))
    text = (await table.mira("/character show")).text
    assert not re.search("Bard|Wordsmith|Enrapture|Ballad monger", text) and "Flood warden" in text


async def test_an_old_save_keeps_its_numbers_and_says_what_it_lacks(table):
    old = {key: value for key, value in built(proficiency=1).items() if key not in ("levelUps", "state")}
    reply = await bring(table.mira, builder_file(old))
    shows(reply, "HP 0/9", "Evasion 10", "Strength +3", "Proficiency 3", "The file's Proficiency is 1")
    shows(reply, "No advancements are recorded for level 2, 3, 4 and 5")
    old["traits"]["agility"] = None
    shows(await bring(table.mira, builder_file(old)), "no score for Agility")


@pytest.mark.parametrize(("option", "bonus"), [("one", "+4"), (None, "+3")])
async def test_a_choice_made_in_the_builder_is_not_offered_again(table, option, bonus):
    answer = {"srd_2_0_ancestry_clank:Purposeful Design": {"optionId": option, "experienceIds": ["a"]}}
    clank = built(heritage={"ancestryIds": ["srd_2_0_ancestry_clank"]}, effectChoices=answer)
    reply = shows(await bring(table.mira, builder_file(clank)), f"Lock keeper {bonus}")
    assert ("Used: Purposeful Design" in reply.text) == bool(option)
    if not option:
        await table.mira.pick(await table.mira("/use ability: Purposeful Design"), "Eel wrangler")
        shows(await bring(table.mira, builder_file(clank)), "Eel wrangler +3", "already matches")


async def test_a_larger_class_die_counts_once(table):
    fields = actor()
    fields["items"][:2] = [item("class", "Brawler", hitPoints=6, evasion=10)]
    fields["system"]["levelData"]["levelups"]["5"]["selections"] = [{"type": "dice"}]
    for _ in range(2):
        await bring(table.mira, fields)
        shows(await table.mira("/character show"), "Combo Die 6")


async def test_what_we_do_not_know_comes_with_its_text(table):
    text = '<p>Gain a <b>+1</b> bonus to your Evasion.</p><section class="secret">It is cursed.</section>'
    glint = [{"_id": "e", "name": "Glinting", "description": "+1 to Presence"}]
    glinting = [{"value": "glinting", "effectIds": ["e"]}]
    more = [
        item("domainCard", "Pigeon Step", domain="roofs", description=text, gmNotes="It is cursed."),
        item("loot", "Tin whistle", description="<p>Pigeons come when it is blown.</p>"),
        feature("Bell Ear", None, text="You know every bell in the city."),
        feature("Gutter Luck", "community", text="Rain never finds you."),
        weapon("Clapper", "d6", 2, "strength", "veryClose", "old", glint, weaponFeatures=glinting),
        armor("Slate coat", 6, 12, 3),
        item("beastform", "Pigeon"),
    ]
    more[4]["system"] |= {"equipped": True, "secondary": True}
    reply = await bring(table.mira, actor(more=more))
    shows(
        reply, "Evasion 15", "Presence +3", "Dagger · Clapper", "no numbers: Slate coat", "secret and Pigeon."
    )
    shows(reply, "Pigeon Step, Bell Ear, Gutter Luck, Clapper and Tin whistle")
    ours = json.dumps(await exported(table.mira))
    assert "Pigeons come" in ours and "Rain never" in ours and "cursed" not in ours


async def test_a_class_of_another_tables_own(table):
    fields = actor("new")
    fields["items"][:2] = [
        item("class", "Ringer", domains=["roofs", "grace"], hitPoints=4, evasion=11),
        feature("Peal", "class", "hope", "Spend 3 Hope to clear 2 Stress.", "new"),
        item("subclass", "Carillon", spellcastingTrait="presence", featureState=1),
        feature("Deaf to Threats", "subclass", "mastery", "Gain a +2 bonus to your Evasion.", "new"),
    ]
    shows(await bring(table.mira, fields), "Level 5 Ringer", "HP 3/6", "Evasion 13", "trait: Presence")
    shows(await table.mira("/use ability: Peal"), "Hope 2/5", "Stress 0/8")


async def test_ids_that_we_do_not_know_are_named_and_found_once_defined(table):
    gear = {"primaryWeaponId": "mine_weapon_eel_fork", "armorId": "unarmored"}
    fields = builder_file(built(domainCardIds=["mine_domain_card_sluice"], equipment=gear))
    shows(await bring(table.mira, fields), "only names: Sluice", "no numbers: Eel Fork")
    await table.gm("/card define name: Sluice domain: Valor text: Gain a +1 bonus to your Evasion.")
    shows(await bring(table.mira, fields), "Evasion 12")
    assert "only names" not in (await bring(table.mira, fields)).text


async def test_changed_numbers_on_a_known_name_are_kept(table):
    fields = actor()
    fields["items"][0]["system"]["evasion"] = 13
    fields["items"][10]["system"]["baseThresholds"]["major"] = 6
    shows(await bring(table.mira, fields), "Evasion 15", "Thresholds 11/16", "Gambeson Armor differs")


async def test_importing_again_keeps_what_happened_here(table):
    await bring(table.mira, actor())
    for line in ("/hp mark amount: 2", "/gear give item: Lamp count: 2", "/pantry add name: Rileroot"):
        await table.mira(line)
    await table.mira("/condition add condition: Restrained")
    await table.mira("/gear drop item: Minor Stamina Potion count: 1")
    before = state(table)
    shows(await bring(table.mira, actor()), "already matches", "Minor Stamina Potion ×2")
    assert state(table) == before
    fields = actor(evasion=1, more=[item("domainCard", "Chokehold")], gold={"bags": 9})
    del fields["items"][6]
    reply = await bring(table.mira, fields)
    shows(
        reply,
        "Evasion 14 → 15",
        "Gained Chokehold",
        "Lost Pick and Pull",
        "HP 5/8",
        "Restrained",
        "2 bags, 4",
    )
    shows(await table.mira("/gear show"), "Lamp")
    shows(await table.mira("/pantry show"), "Rileroot")
    await agreed(table.mira, await table.mira("/undo"))
    assert state(table) == before


async def test_a_typed_sheet_is_updated_without_counting_twice(table):
    await table.mira("/character set evasion: 20 hp_slots: 12")
    await table.mira("/hp mark amount: 10")
    shows(
        await bring(table.mira, ODILE, "rename: Mira"),
        "Evasion 20 → 10",
        "HP 10/12 → 8/9",
        "Ranger → Guardian",
    )


async def test_only_the_gm_updates_anothers_character(table):
    await bring(table.mira, ODILE)
    stronger = builder_file(built(evasionBonus=2))
    await refused(table, bring(table.tobin, stronger), "someone else's", "rename")
    shows(await bring(table.gm, stronger), "Evasion 10 → 11")
    shows(await table.mira("/character show"), "Odile Marsh", "Evasion 11")
    shows(await bring(table.tobin, stronger, "rename: Odo"), "Odo")


async def test_a_closed_table_needs_an_invitation(table):
    await table.gm("/campaign set setting: invite-only value: on")
    await refused(table, bring(table.add_person("Stranger"), ODILE), "invitation")


async def test_one_is_picked_from_a_file_of_several(table):
    both = builder_file(built(), built(name="Perrin"))
    await refused(table, bring(table.mira, both), "Odile Marsh and Perrin")
    await refused(table, bring(table.mira, both, "name: Perin"), "Did you mean Perrin")
    shows(await bring(table.mira, both, "name: perrin"), "Perrin")


async def test_a_tech_campaign_stows_ordinary_weapons(table):
    await agreed(table.gm, await table.gm("/campaign set setting: tech value: on"))
    shows(await bring(table.mira, ODILE), "stowed Mace and Round Shield", "Credits 5")


async def test_a_long_report_is_attached(table):
    more = [item("vehicle", f"A cart with a very long name, number {n}") for n in range(60)]
    (report,) = (await bring(table.mira, actor(more=more))).files.values()
    assert b"number 59" in report


async def test_our_export_comes_back_whole_in_another_campaign(table):
    fields = actor(more=[item("domainCard", "Pigeon Step", description="Gain a +1 bonus to your Evasion.")])
    await bring(table.mira, fields)
    await table.mira("/pantry add name: Rileroot")
    await table.mira("/condition add condition: Restrained")
    await bring(table.mira, fields | {"items": [*fields["items"], item("transformation", "Vampire")]})
    sheet, ours = (await table.mira("/character show")).text, await exported(table.mira)
    assert set(ours["belongings"]) == {"growth", "nature", "pantry"}
    assert not re.search(rf"[a-z]:\d|{table.mira.member.id}", json.dumps(ours))
    channel = await elsewhere(table)
    await bring(table.mira, ours, channel=channel)
    assert (await table.mira("/character show", channel)).text == sheet
    assert await exported(table.mira, channel) == ours
    shows(await bring(table.mira, ours, channel=channel), "already matches")


async def test_a_lasting_gift_travels_with_its_bearer(table):
    await bring(table.mira, builder_file(built(domainCardIds=["srd_2_0_domain_card_vitality"])))
    await table.mira.tap(await table.mira("/use ability: Vitality"), "A Stress slot and an HP slot")
    ours = await exported(table.mira)
    shows(await bring(table.mira, ours, channel=await elsewhere(table)), "HP 2/10", "Stress 1/8")
    shows(await bring(table.mira, builder_file(built(domainCardIds=["x_domain_card_vitality"]))), "HP 2/10")


async def test_an_export_does_not_say_who_imposed_a_condition(table):
    await table.gm("/adversary add name: Bog lurker tier: 1 secret: True")
    await table.gm(
        "/adversary feature add adversary: Bog lurker name: Grab "
        "text: Action: The target is temporarily Restrained."
    )
    await table.gm("/adversary use adversary: Bog lurker feature: Grab target: Mira")
    ours = await exported(table.mira)
    (held,) = ours["character"]["conditions"]
    assert (held["name"], held["difficulty"]) == ("Restrained", None)
    assert not re.search("lurker|adversary", json.dumps(ours))
    shows(await bring(table.mira, ours, channel=await elsewhere(table)), "Restrained")


async def test_what_only_the_other_tool_counts_is_named(table):
    effects = [{"transfer": True, "system": {"changes": [{"key": "system.evasion", "value": 1}]}}]
    card = item("domainCard", "Soot", effects, description="You are hard to see.", resource={"value": 2})
    shows(
        await bring(table.mira, actor(more=[card])), "Only the text of Soot", "tokens or spent uses of Soot"
    )
    gear = {"primaryWeaponId": "x_weapon_warhammer", "secondaryWeaponId": "x_weapon_round_shield"}
    fields = builder_file(built(equipment=gear, domainCardIds=["x_domain_card_vitality"]))
    shows(await bring(table.mira, fields), "more than two hands", "Vitality's lasting gift")


async def test_importing_again_keeps_weapons_that_could_not_be_had_again(table):
    await bring(
        table.mira,
        actor(more=[weapon("Clapper", "d6", 2, "strength", "melee", equipped=True, secondary=True)]),
    )
    fields = actor()
    fields["items"][8:10] = [weapon("Rapier", "d8", 0, "presence", "melee", equipped=True)]
    shows(await bring(table.mira, fields), "Gained Rapier · Lost Dagger.")
    shows(await table.mira("/gear show"), "Clapper", "Crossbow")


async def test_an_export_is_private_and_ones_own(table):
    assert (await table.gm("/character export character: Mira")).private
    await refused(table, table.tobin("/character export character: Mira"))


_LOOP = {"when": "always", "do": [{"bonus": "agility", "amount": "{agility}"}]}
_SUMMONS = {"kind": "action", "do": [{"summon": "Marsh wolf"}]}


def _card(does):
    return {"perks": [{"sort": "card", "name": "Odd", "own": {"name": "Odd", "does": does}}]}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"player": 7}, "can't set “player”"),
        ({"key": "character:1.1"}, "can't set “key”"),
        ({"level": 11}, "at most 10"),
        ({"name": ""}, "no name"),
        ({"hp": {"slots": 0}}, "1 to 12 slots"),
        ({"usage": {"tokens": -1}}, "out of bounds"),
        ({"usage": {"switches": ["\x01"]}}, "control characters"),
        ({"conditions": [{"name": "Held", "imposer": "adversary:1.1"}]}, "another campaign"),
        (_card(_LOOP), "from itself"),
        (_card(_SUMMONS), "only the GM"),
    ],
)
async def test_an_edited_export_is_checked(table, changes, words):
    ours = await exported(table.mira)
    ours["character"] |= changes
    await refused(table, bring(table.mira, ours), words)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"Name,Tier\n", "not a whole JSON file"),
        (b"\xff\xfe", "not UTF-8"),
        (b"[" * 5000, "not a whole JSON file"),
        (b'{"type": "adversary", "system": {}}', "/library import"),
        (b'{"hearthward": "campaign"}', "/campaign import"),
        (b'{"hearthward": "character", "format": 99}', "newer Hearthward"),
        (saved(ODILE | {"version": 2})[1], "newer character builder"),
        (saved(builder_file())[1], "no characters"),
        (
            saved(builder_file(built(level="five")))[1],
            "characters.0.level must be a whole number from 1 to 10",
        ),
        (saved(actor(more=[item("loot", "Pin")] * 300))[1], "items must be at most 300"),
    ],
    ids=range(10),
)
async def test_a_bad_file_is_refused_by_its_cause(table, data, words):
    await refused(table, table.mira("/character import", file=("bad.json", data)), words)
