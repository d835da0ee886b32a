import gc
import logging

import pytest
from hypothesis import HealthCheck, settings

from bot.cogs.encounter import workers
from bot.demo.sample import set_up
from tests.helpers import Memory, ScriptedDice
from tests.shortcuts import once, quick_table, watch_refusals
from tests.strict import be_strict

settings.register_profile(
    "quick", derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_collection_finish():
    # Each full collection would otherwise walk every module, class and test.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def dice():
    return ScriptedDice()


@pytest.fixture
def memory(dice):
    return Memory(dice)


@pytest.fixture
def world(memory):
    return memory.world()


@pytest.fixture
def faults():
    """Errors that the pipeline caught and logged. Any left here fail the test."""
    caught = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: caught.append(getattr(record, "fault", AssertionError(record.getMessage())))
    logging.getLogger("bot").addHandler(handler)
    yield caught
    logging.getLogger("bot").removeHandler(handler)
    if caught:
        raise caught[0]


@pytest.fixture
async def server(tmp_path, dice, faults, monkeypatch):
    """A server with three people and no campaign. Every test also checks what Discord would."""
    async with quick_table(tmp_path, dice, monkeypatch) as table:
        be_strict(table, monkeypatch)
        monkeypatch.setattr(workers, "WORKERS", 1)
        monkeypatch.setattr(workers, "MARGIN", 1)  # the odds of a fight stop at its first batch
        yield table
        assert all(
            interaction.responded for interaction in table.env.backend.interactions.values()
        ) or getattr(table, "may_go_unanswered", False)
        for request in table.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            message = body.get("data") or body
            if message.get("components") and "custom_id" not in message:
                assert message["allowed_mentions"]["parse"] == [], request


async def _two_characters(server):
    await server.gm("/campaign create name: Test Table")
    await server.mira(
        "/character create name: Mira class: Ranger agility: 2 finesse: 1 instinct: 1 knowledge: -1"
    )
    await server.tobin(
        "/character create name: Tobin class: Guardian strength: 2 agility: 1 presence: 1 finesse: -1"
    )


@pytest.fixture
async def table(server):
    """A campaign with Mira (level 1 Ranger) and Tobin (level 1 Guardian), and nothing else."""
    await once(server, _two_characters)
    return server


@pytest.fixture
async def field(table):
    """That campaign, with the sample colossus Ashwalker in sight."""
    await table.gm("/colossus sample")
    await table.gm("/colossus reveal colossus: Ashwalker")
    return table


@pytest.fixture
async def sample(server, monkeypatch):
    """The demo's campaign, in which every command's example works."""
    watch_refusals(server, monkeypatch)
    await once(server, set_up)
    assert not server.was_refused()
    return server
