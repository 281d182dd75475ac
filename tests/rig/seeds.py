"""A pytest plugin. A service in the test's own process deals the same tiles on every run.

So too for the seats that matchmaking draws, a tournament's draw and a bot's choices. Each test
and each fixture has a seed of its own, so it does not matter what ran before it.
"""

import os
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from doublesix_service.http.app import create_app
from doublesix_service.settings import Settings
from tests.rig.api import in_process
from tests.rig.services import Services

DEALS, DRAWS, BOTS = Random(), Random(), Random()


def seed(name):
    """With SEED set, every test gets other deals, which shows up one that relies on its own."""
    for number, source in enumerate((DEALS, DRAWS, BOTS)):
        source.seed(f"{os.environ.get('SEED', '')} {name} {number}")


@pytest.fixture(scope="session", autouse=True)
def seeded_service():
    tables = SimpleNamespace(token_bytes=DEALS.randbytes)
    tournaments = SimpleNamespace(token_hex=lambda size: DRAWS.randbytes(size).hex())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("doublesix_service.tables.commands.new_tables.secrets", tables)
        patch.setattr("doublesix_service.tournaments.store.secrets", tournaments)
        patch.setattr("doublesix_service.lobby.matchmaking.SystemRandom", lambda: DRAWS)
        patch.setattr("doublesix_service.wiring.worker.Random", lambda: BOTS)
        yield


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    seed(f"{request.node.nodeid} {fixturedef.argname}")
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    seed(item.nodeid)
    return (yield)


@pytest.fixture(scope="session")
def live_services(live_variables):
    """One more process of the live installation, which is the test's own."""
    with closing(Services(Settings.read(live_variables))) as services:
        yield services


@pytest.fixture(scope="session")
def live_app(live_services):
    return create_app(live_services)


@pytest.fixture
def live_api(live, live_app, monkeypatch):
    """A client that makes seeded tables, which the live web processes and worker then serve.

    A table that it matches waits for its players however slow the test is.
    """
    for wait in ("ENTROPY_SECONDS", "REFILL_SECONDS"):
        monkeypatch.setattr(f"doublesix_service.lobby.matchmade.{wait}", 3600)
    return in_process(live_app)
