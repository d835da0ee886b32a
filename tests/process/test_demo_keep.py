"""`hearthward demo --keep`."""

import shutil

import pytest

from bot import cli
from bot.config import ConfigError
from bot.demo.folder import claim
from bot.demo.page import laid_table
from bot.demo.table import DATABASE, open_table, walk
from storage.errors import StorageError
from tests.helpers import query, shows


@pytest.fixture(autouse=True)
def unpaced(monkeypatch):
    monkeypatch.setattr("bot.pipeline.shared_cards.PACE_SECONDS", 0)


def buttons_on_each_message(table):
    messages = table.env.backend.messages[table.channel.id].values()
    return [sum(part["type"] == 2 for part in walk(message.components)) for message in messages]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


async def test_a_second_run_goes_on_with_the_same_people(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHWARD_DATABASE_URL", f"sqlite+aiosqlite:///{tmp_path / 'real.db'}")
    async with laid_table(tmp_path / "kept") as table:
        first = buttons_on_each_message(table)
        assert len(first) == 2 and all(first)
        await table.mira("/feast ingredients: Rileroot")
        table.env.backend.advance_clock(86_400)  # as if the host's clock is put back before the next run
        shows(await table.mira("/hp mark"), "HP 4/6")
        ((last,),) = query(table, "SELECT max(interaction) FROM journal")

    async with laid_table(tmp_path / "kept") as table:
        again = buttons_on_each_message(table)
        assert len(again) == 2 and all(again)
        assert table.env.backend.snowflake() > last
        shows(await table.mira("/hp mark"), "Mira", "HP 5/6")
        shows(await table.tobin("/feast ingredients: Ooze marrow"), "Rileroot", "Ooze marrow")
        shows(await table.gm("/encounter show encounter: Toll at the ford"), "Jagged Knife Bandit")
        assert "Jagged" not in (await table.mira("/encounter show encounter: Toll at the ford")).text
        assert not query(table, "SELECT * FROM notices")
    assert [path.name for path in tmp_path.iterdir()] == ["kept"]


async def test_an_empty_server_keeps_the_campaign_that_is_made_on_it(tmp_path):
    async with laid_table(tmp_path, empty=True) as table:
        assert buttons_on_each_message(table) == [0]
        await table.gm("/campaign create name: The Old Road")
    async with laid_table(tmp_path) as table:
        assert all(buttons_on_each_message(table))
        shows(await table.gm("/campaign show"), "The Old Road")


async def test_a_set_up_that_was_cut_short_begins_again(tmp_path, monkeypatch):
    async def cut_short(table):
        await table.gm("/campaign create name: Half a Road")
        raise InterruptedError

    monkeypatch.setattr("bot.demo.tour.set_up_tour", cut_short)
    with pytest.raises(InterruptedError):
        async with laid_table(tmp_path):
            pass
    async with laid_table(tmp_path, empty=True) as table:
        assert not query(table, "SELECT * FROM campaigns")


@pytest.mark.parametrize("name", ["notes.txt", "hearthward.db", DATABASE])
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, capsys, name):
    (tmp_path / name).write_bytes(b"mine")
    for path in (tmp_path, tmp_path / name):
        assert cli.main(["demo", "--no-browser", "--keep", str(path)]) == 2
        assert "holds something other than a demo" in capsys.readouterr().err
    assert contents(tmp_path) == {name: b"mine"}


async def test_another_servers_database_in_the_demos_folder_is_left_alone(tmp_path):
    async with open_table(tmp_path) as table:
        await table.gm("/campaign create name: A Real Road")
    with claim(tmp_path / "kept"):
        pass
    copy = shutil.copy(tmp_path / DATABASE, tmp_path / "kept" / DATABASE)
    with pytest.raises(ConfigError, match="something other"), claim(tmp_path / "kept"):
        pass
    assert copy.read_bytes() == (tmp_path / DATABASE).read_bytes()


def test_two_demos_cannot_share_a_folder(tmp_path):
    with claim(tmp_path), pytest.raises(StorageError, match="stop it first"), claim(tmp_path):
        pass


def test_the_printed_evening_keeps_nothing(tmp_path, capsys):
    assert cli.main(["demo", "--print", "--keep", str(tmp_path)]) == 2
    assert "can't be used with --print" in capsys.readouterr().err
