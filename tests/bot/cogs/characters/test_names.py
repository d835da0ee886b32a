import pytest

from tests.helpers import query, refused, shows


@pytest.mark.parametrize(("one", "other"), [("Bảo", "Báo"), ("Peña", "Pena")])
async def test_names_that_differ_in_accents_both_exist_and_the_exact_one_wins(table, one, other):
    shows(await table.mira(f"/character create name: {one} level: 3"), one)
    shows(await table.tobin(f"/character create name: {other} level: 7"), other)
    shows(await table.gm(f"/character show character: {one.upper()}"), "Level 3")
    shows(await table.gm(f"/character show character: {other}"), "Level 7")
    await refused(table, table.gm(f"/character create name: {one.lower()}"), "already")


async def test_accents_may_be_left_out_unless_only_they_tell_two_apart(table):
    await table.mira("/character create name: Bảo")
    shows(await table.gm("/character show character: bao"), "Bảo")
    await table.tobin("/character create name: Báo")
    await refused(table, table.gm("/character show character: bao"), "Did you mean Bảo or Báo?")


@pytest.mark.parametrize(
    "name", ["\u3164", "\u2800\u2800", "\u200d\u2060", "\u00ad", "\ufe0f", "\uffa0 \u0301"]
)
async def test_an_invisible_name_is_refused(table, name):
    await refused(table, table.mira("/character create", name=name), "blank")


async def test_an_invisible_character_does_not_make_a_second_mira(table):
    await refused(table, table.tobin("/character create", name="Mi\u2060ra"), "already")


async def test_a_value_out_of_bounds_is_refused_in_plain_words(table):
    for n in range(20):
        await table.mira(f"/character experience name: Trade {n}")
    reply = await refused(table, table.mira("/character experience name: One more"))
    assert reply.text == "That does not fit (experiences). There is room for at most 20."


@pytest.mark.parametrize("body", ['{"level": 99}', "{not json"])
async def test_a_damaged_row_is_not_blamed_on_what_was_typed(table, body, caplog):
    query(table, "UPDATE entities SET body = ? WHERE body LIKE '%Tobin%'", body)
    await refused(table, table.mira("/hope gain"), "saved data is damaged", "not what you typed")
    assert "character:" in caplog.text


@pytest.mark.parametrize("line", ["/character create name: Wren class: wizrd", "/character set class: wizrd"])
async def test_a_near_miss_for_a_class_is_pointed_out_with_a_button(table, line):
    _, hint = (await table.mira(line)).posts
    assert shows(hint, "“wizrd”", "Did you mean Wizard?").private
    await table.mira.tap(hint, "Make it Wizard")
    shows(await table.mira("/character show"), "Level 1 Wizard", "HP 0/5", "Evasion 11")


async def test_a_class_of_the_tables_own_is_not_questioned(table):
    assert len((await table.mira("/character create name: Wren class: Tinker")).posts) == 1


async def test_the_form_names_all_six_traits_and_has_the_commands_limits(table):
    form = await table.mira.tap(await table.gm("/campaign welcome"), "Make a character")
    assert "Agility, Strength, Finesse, Instinct, Presence and Knowledge" in str(form.result.modal)
    await refused(table, table.mira.fill(form, name="Wren", traits="2 99 1 0 0 -1"), "strength", "-20 to 20")


async def test_a_name_that_a_card_cut_short_is_accepted_while_it_fits_only_one(table):
    await table.mira("/character create name: Wrenna of the Long Salt Road")
    shows(await table.gm("/character show character: Wrenna of the Long…"), "Salt Road")
    await table.tobin("/character create name: Wrenna of the Long Grass")
    await refused(table, table.gm("/character show character: Wrenna of the Long…"), "Did you mean")
