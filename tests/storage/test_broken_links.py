"""PostgreSQL behind a relay on loopback, which breaks or falls silent at a chosen moment."""

import asyncio
from contextlib import closing

import pytest
from sqlalchemy import make_url

from tests.helpers import shows
from tests.process.standin import StandIn
from tests.storage.helpers import bodies, said


class Relay:
    def __init__(self, server):
        self.server, self.ends = server, []
        self.silent = self.cut_at_commit = False
        self.silent_from = None

    async def join(self, client_says, to_client):
        server_says, to_server = await asyncio.open_connection(self.server.host, self.server.port)
        self.ends += [to_client, to_server]
        await asyncio.gather(
            self._pass(client_says, to_server), self._pass(server_says, to_client), return_exceptions=True
        )

    async def _pass(self, reader, writer):
        with closing(writer):
            while data := await reader.read(65536):
                if self.cut_at_commit and b"COMMIT\0" in data:  # the server's word that it has committed
                    self.cut_at_commit = False
                    return
                if self.silent_from and self.silent_from in data:
                    self.silent, self.silent_from = True, None
                if not self.silent:
                    writer.write(data)


@pytest.fixture
async def relay(postgres_url):
    return Relay(make_url(postgres_url))


@pytest.fixture
async def url(relay):
    with closing(await asyncio.start_server(relay.join, "127.0.0.1", 0)) as listener:
        port = listener.sockets[0].getsockname()[1]
        yield relay.server.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
    for end in relay.ends:
        end.close()


async def test_a_postgres_commit_that_was_never_confirmed_is_not_called_unsaved(table, relay, postgres_url):
    relay.cut_at_commit = True
    reply = shows(await table.gm("/countdown create name: Tide start: 9"), "may have been saved", "/journal")
    assert reply.private
    assert [countdown["name"] for countdown in await bodies(postgres_url, "countdown")] == ["Tide"]
    shows(await table.gm("/journal"), "Tide")


# In a real process, because SimCord stops the clock that the driver's time limit runs on.
@pytest.mark.parametrize("moment", [b"BEGIN", b"countdown tick"], ids=["at once", "at the journal entry"])
async def test_a_silent_postgres_is_given_up_on_and_play_goes_on(url, relay, tmp_path, moment):
    impatient = "import storage.postgres; storage.postgres.SILENCE_SECONDS = 5"
    async with StandIn() as standin, standin.bot(tmp_path, first=impatient, database_url=url):
        await said(standin, "campaign create", name="Shared")
        await said(standin, "countdown create", name="Tide", start=9)
        relay.silent_from = moment
        refusal = await said(standin, "countdown tick", countdown="Tide")
        assert "can't be reached. Nothing was changed." in refusal
        relay.silent = False
        assert "8/9" in await said(standin, "countdown tick", countdown="Tide")
