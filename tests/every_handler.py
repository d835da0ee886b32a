"""`--every-handler` fails the run unless each command and button succeeded in a test written for it."""

import pytest

from bot.pipeline.turn import Turn
from tests.declared import ACTIONS, COMMANDS, MESSAGE_COMMANDS

_succeeded = set()


def pytest_addoption(parser):
    parser.addoption("--every-handler", action="store_true", help=__doc__)


@pytest.fixture(autouse=True)
def _count_handlers(request, monkeypatch):
    if "sample" in request.fixturenames and request.node.get_closest_marker("walk"):
        return
    run = Turn._run

    def counted(self, ctx, call):
        handler = call.handler(ctx.registry)
        result = run(self, ctx, call)
        _succeeded.add(("/" if COMMANDS.get(handler.name) is handler else "") + handler.name)
        return result

    monkeypatch.setattr(Turn, "_run", counted)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    _succeeded.update(node.workeroutput["succeeded"])


def pytest_sessionfinish(session):
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["succeeded"] = list(_succeeded)
    elif session.config.getoption("--every-handler"):
        untested = sorted({*("/" + name for name in COMMANDS), *MESSAGE_COMMANDS, *ACTIONS} - _succeeded)
        if untested:
            print(f"\nNo test of its own ran: {', '.join(untested)}")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
