import pytest

from tests.helpers import asked, refused, shows

DART = "Make a Spellcast Roll against one foe. On a success, they take d8 magic damage."
BLOCK = """Spark: {cost: {hope: 1},
  do: [clear: stress]}
Glow: Mark a Stress to shine."""


async def test_a_card_is_read_and_can_be_kept_as_text(table):
    card = await table.gm(
        "/card define name: Dart domain: arcana level: 2 type: spell", text=f"Spend a Hope. {DART}"
    )
    shows(card, "Level 2 Arcana spell", "I run it as: For 1 Hope: make a Spellcast Roll against one target")
    card = shows(await table.gm.tap(card, "Keep it as text"), "Costs 1 Hope. I keep track of that")
    shows(await table.gm.tap(card, "Automate it"), "I run it as")


async def test_defining_again_changes_only_what_is_given(table):
    await table.gm("/card define name: Bell sort: item text: Once per rest, it rings for the dead.")
    await table.gm("/card define name: Dart domain: Arcana", text=DART)
    shows(await table.gm("/card define name: dart recall: 3"), "Recall Cost 3", "Spellcast Roll", "Changed.")
    shows(await table.gm("/card define name: Bell text: It is mute."), "Item", "I show its text")


async def test_a_class_and_its_subclass(table):
    features = "Rally Round: Spend 3 Hope to clear 2 Stress. | Spry: +1 bonus to your Evasion"
    await table.gm("/card define name: Piper domains: grace, Reeds hp: 5 evasion: 11", text=features)
    await table.gm(
        "/card define name: Ratcatcher of: piper spellcast: presence text: Lure: Rats follow you.",
        mastery="Swarm: They bite.",
    )
    card = await table.mira("/lookup name: Piper")
    shows(card, "Grace and Reeds", "Evasion 11", "Rally Round (Hope feature)")
    shows(await table.mira.tap(card, "Ratcatcher"), "Piper subclass", "Mastery", "Swarm: They bite.")


async def test_the_form_takes_yaml_over_several_lines_and_offers_it_again(table):
    card = await table.gm("/card define name: Wisp sort: ancestry")
    card = await table.gm.fill(await table.gm.tap(card, "Write it"), features=BLOCK)
    shows(card, "I run it as: For 1 Hope: clear 1 Stress.", "Costs 1 Stress.")
    shows(
        await table.mira("/lookup name: Wisp"),
        "Spark: For 1 Hope: clear 1 Stress.",
        "Mark a Stress to shine.",
    )
    form = await table.gm.tap(card, "Reword")
    indented = "do:\n  - clear: hp\n    amount: 2"
    await refused(table, table.gm.fill(form, features=indented), "Write it in braces")
    form = await table.gm.tap(card, "Reword")
    await refused(table, table.gm.fill(form, features="Spark: {do: [zap: 1]}"), "I know no effect “zap”")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"text": "It glows."}, "needs “domain”"),
        ({"sort": "item", "level": 2}, "has no “level”"),
        ({"of": "Wizzard"}, "Did you mean Wizard"),
        ({"sort": "ancestry", "text": "A: One. | Two."}, "Give each feature a name"),
        ({"sort": "ancestry", "text": "Eyes: One. | eyes: Two."}, "Two features are called"),
        ({"sort": "ancestry", "text": "Eyes: | Ears: Two."}, "Eyes needs some text"),
        ({"sort": "item", "text": "{do: &a [clear: hp], also: [do: *a]}"}, "alias"),
        ({"sort": "item", "text": "{note: !!binary aGk=}"}, "tag"),
        ({"sort": "item", "text": "{do: [clear: hp}"}, "line 1"),
        ({"sort": "item", "text": "{do: [clear: hope]}"}, "'hp', 'stress' or 'armor'"),
        ({"sort": "item", "text": "{do: [], do: []}"}, "“do” twice"),
        ({"sort": "item", "text": "{doo: []}"}, "(doo)"),
        ({"sort": "item", "text": "{like: nothing}"}, "no stock ability"),
        ({"sort": "item", "text": "{do: [take: half]}"}, "does not go with"),
        ({"sort": "item", "text": "{do: " + "[" * 40 + "]" * 40 + "}"}, "too deeply"),
    ],
)
async def test_a_refusal_names_the_fault(table, options, words):
    await refused(table, table.gm("/card define name: Odd", **options), words)


async def test_yaml_cannot_spell_our_own_markup(table):
    card = await table.gm("/card define name: Odd sort: item", text=r'{note: "\x05<@1>\x06"}')
    assert r"\<@1>" in card.markdown


async def test_forgetting_asks_and_tells_two_sorts_apart(table):
    for sort in ("item", "consumable"):
        await table.gm("/card define name: Bell text: It rings.", sort=sort)
    await refused(table, table.gm("/card forget name: Bell"), "item or consumable")
    question = await asked(table, table.gm("/card forget name: Bell sort: item"), "deletes the item Bell")
    shows(await table.gm.tap(question, "Forget it"), "forgotten")
    await refused(table, table.gm("/card forget name: Get Back Up"), "no card of the table's own")
