import pytest

from mechanics.core.state.notes import Note
from tests.bot.cogs.notes.helpers import opened, stored
from tests.helpers import agreed, refused, seen_by, shows

LOOKS = (
    "/note list",
    "/journal",
    "/journal search: a",
    "/travel show",
    "/character show character: Mira",
    "/faction show faction: Salt Guild",
)


async def can_read(person, word):
    replies = [await person(line) for line in LOOKS]
    return any(word in post.text for reply in replies for post in reply.posts)


async def test_a_players_secret_is_for_them_and_the_gm(sample):
    card = await sample.mira("/note add text: I am a spy. about: Mira secret: True")
    assert card.private
    await sample.mira.fill(await sample.mira.tap(card, "Edit"), text="I am a double spy.")
    for person in (sample.mira, sample.gm):
        sheet, aside = (await person("/character show character: Mira")).posts
        assert aside.private and "double spy" in aside.text and "Notes" not in sheet.text
    assert not await can_read(sample.tobin, "spy") and "spy" not in seen_by(sample, sample.tobin)
    assert not (await sample.tobin("/note add text: I am a double spy. about: Mira")).private


async def test_the_gms_secret_is_only_on_the_gms_cards_until_revealed(sample):
    card = await sample.gm("/note add text: They plan a coup. about: Salt Guild secret: True")
    shows(await sample.gm("/faction show faction: Salt Guild"), "coup. (secret)")
    assert "Notes" not in (await sample.gm("/faction show faction: Salt Guild share: True")).buttons
    await sample.gm("/undo")
    await sample.gm("/redo")
    assert not await can_read(sample.mira, "coup") and "coup" not in seen_by(sample, sample.mira)
    await sample.gm.tap(card, "Reveal")
    assert "coup" in seen_by(sample, sample.mira) and "Make secret" in card.buttons
    await sample.gm("/undo")
    assert "coup" not in seen_by(sample, sample.mira)
    assert not await can_read(sample.mira, "coup")


async def test_a_note_made_secret_leaves_its_card_the_journal_and_old_menus(sample):
    card = await sample.gm("/note add text: A mole. about: 0202")
    await sample.gm("/travel start at: 0202")
    listed = await sample.mira("/note list")
    assert (await sample.gm.tap(card, "Make secret")).private
    assert card.deleted
    assert not await can_read(sample.mira, "mole")
    await refused(sample, sample.mira.pick(listed, "A mole."), Note.gone)


@pytest.mark.parametrize(
    ("about", "reveal"),
    [
        ("The Drowned Court", "/faction reveal faction: The Drowned Court"),
        ("Sunken Vault (point)", "/point reveal point: Sunken Vault"),
        ("0808", "/map reveal hex: 0808"),
        ("0204", "/travel go to: 0203"),
        ("Sunken Vault (hex 0404)", "/map reveal hex: 0404 place: Sunken Vault"),
    ],
)
async def test_a_note_on_a_secret_waits_for_it_to_be_known(sample, about, reveal):
    assert shows(
        await sample.gm("/note add text: A bell tolls.", about=about), "Hidden from the table"
    ).private
    assert not await can_read(sample.mira, "tolls")
    await sample.gm(reveal)
    shows(await sample.mira("/note list"), "tolls")
    await sample.gm("/undo")
    assert not await can_read(sample.mira, "tolls")


async def test_a_hex_is_seen_from_the_next_sheet_of_the_map(sample):
    await sample.gm("/map set hex: 0808-0908 habitat: grassland blight: 0 ocean: False")
    await sample.gm("/note add text: A bell tolls. about: 0908")
    await agreed(sample.gm, await sample.gm("/travel start at: 0808"))
    shows(await sample.mira("/note list"), "tolls")


async def test_a_hidden_places_note_stays_off_its_known_hex(sample):
    await sample.gm("/map place add hex: 0202 name: Crypt secret: True")
    await sample.gm("/note add text: A bell tolls. about: Crypt")
    assert not await can_read(sample.mira, "tolls")
    shows(await sample.mira("/note list about: 0202"), "0 notes")


async def test_a_subject_that_becomes_secret_takes_its_notes_with_it(sample):
    card = await sample.mira("/note add text: They cheat. about: Reed Folk")
    shown = await sample.tobin("/faction show faction: Reed Folk")
    await sample.gm("/faction edit faction: Reed Folk secret: True rename: Xyzzy")
    assert card.deleted and not await can_read(sample.tobin, "cheat")
    await refused(sample, sample.tobin.tap(shown, "Notes"), "no longer in the campaign")
    own = await opened(sample.mira, "They cheat.")
    form = await sample.mira.tap(own, "About")
    await sample.mira.fill(form, about="")
    assert "Xyzzy" not in own.text + str(form.result.modal) and stored(sample)[0]["about"]
    assert not await can_read(sample.mira, "Xyzzy")
    shows(await sample.mira("/journal search: xyzzy"), "Nothing")
    await sample.gm("/faction reveal faction: Xyzzy")
    assert "They cheat.\nAbout Xyzzy" in seen_by(sample, sample.tobin)


@pytest.mark.parametrize(
    ("about", "removal", "hex"),
    [
        ("The Drowned Court", "/faction remove faction: The Drowned Court", ""),
        ("Sunken Vault (point)", "/point remove point: Sunken Vault", ""),
        ("0808", "/map erase hex: 0808", ""),
        ("Sunken Vault (hex 0404)", "/map place remove hex: 0404 name: Sunken Vault", "0404"),
    ],
)
async def test_a_note_on_a_secret_that_is_removed_stays_as_a_secret(sample, about, removal, hex):
    await sample.gm("/note add text: A bell tolls.", about=about)
    await agreed(sample.gm, await sample.gm(removal))
    assert [(n["secret"], n["about"], n["hex"], n["place"]) for n in stored(sample)] == [
        (True, None, hex, "")
    ]


async def test_a_new_map_inherits_no_notes(sample):
    await sample.gm("/note add text: Known. about: 0202")
    await sample.gm("/note add text: Unknown. about: 0808")
    await sample.gm.tap(await sample.gm("/map generate width: 8 height: 8"), "Replace")
    assert {(n["text"], n["secret"], n["hex"]) for n in stored(sample)} == {
        ("Known.", False, ""),
        ("Unknown.", True, ""),
    }


async def test_about_does_not_say_whether_a_secret_exists(sample):
    async def answers():
        names = ("0808", "Sunken Vault", "The Drowned Court", "Drowned Cort")
        told = [(await sample.mira("/note add text: Hm.", about=name)).text for name in names]
        return told, [await sample.mira.suggestions("note add", "about", name) for name in ("", *names)]

    before = await answers()
    for line in (
        "/map erase hex: 0808",
        "/map erase hex: 0404",
        "/point remove point: Sunken Vault",
        "/faction remove faction: The Drowned Court",
    ):
        await agreed(sample.gm, await sample.gm(line))
    assert await answers() == before and stored(sample) == []


async def test_a_note_on_an_unseen_hex_warns_that_it_is_read_from_next_door(sample):
    card = await sample.gm("/note add text: A bell tolls. about: 0204")
    shows(card, "from a hex away", "unless you make it secret")
    await sample.gm.tap(card, "Make secret")
    await sample.gm("/travel go to: 0203")
    assert not await can_read(sample.mira, "tolls")
