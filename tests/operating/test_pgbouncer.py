"""Real PgBouncer, with its default pool of 20 unless a test says otherwise."""

import threading
from contextlib import ExitStack
from functools import partial

import psycopg
import pytest

from doublesix_service.cli import pooler
from doublesix_service.ledger import notifications
from doublesix_service.settings import Settings
from doublesix_service.variables import SetupError
from tests.operating.neighbours import pgbouncer
from tests.operating.probes import DEAL, a_bot_answers
from tests.rig.processes import DOUBLESIX, Process
from tests.rig.streams import Stream
from tests.rig.waiting import PATIENCE_SECONDS, at_once

URL = "DOUBLESIX_DATABASE_URL"


@pytest.fixture
def fit(monkeypatch):
    """What a command does as it starts, leaving no setting behind."""
    monkeypatch.setenv("DOUBLESIX_POOL_MODE", "")
    return lambda variables: pooler.fit(Settings.read(variables), webs=1, workers=1)


@pytest.mark.parametrize("mode", ["session", pytest.param("transaction", marks=pytest.mark.sweep)])
def test_serve_plays_through_it_with_no_setting(installation, mode):
    variables = installation(migrated=False, METRICS_ADDRESS="0")
    with (
        pgbouncer(variables[URL], mode) as url,
        Process(DOUBLESIX, "serve", "--port", 0, settings=variables | {URL: url}) as server,
    ):
        api = server.api()
        assert all(at_once([partial(a_bot_answers, api)] * 12))
        table_id, (other, mover) = api.seated(deals=[DEAL])
        with Stream(server, other, table_id, other.view(table_id)["seq"]) as stream:
            mover.move(table_id, 2, "6-1", "left").ok()
            assert next(stream)["data"]["tile"] == "6-1"
        assert "needs up to" not in server.output
        assert '"error"' not in server.output
        assert ("DIRECT_DATABASE_URL" in server.output) == (mode == "transaction")


@pytest.mark.sweep
def test_a_pool_that_is_too_small_is_told_how_many_are_needed(variables, fit, caplog):
    with pgbouncer(variables[URL], "session", 12) as url:
        assert fit(variables | {URL: url}).pool_mode == "session"
    assert "needs up to 16 connections, and the pooler has 12 free" in caplog.text
    refusal = "needs up to 16 connections, and the pooler has 4 free"
    with pgbouncer(variables[URL], "session", 4) as url, pytest.raises(SetupError, match=refusal):
        fit(variables | {URL: url})


def test_with_no_pooler_nothing_is_given_up(variables, fit):
    settings = fit(variables)
    assert (settings.pool_mode, settings.pool_sizes.web) == ("none", 10)


def test_a_process_that_outgrows_the_pooler_goes_on_with_the_connections_it_has(variables, wire):
    with pgbouncer(variables[URL], "session", 2) as url:
        database = wire(variables | {URL: url}).database
        with ExitStack() as held, pytest.raises(psycopg.OperationalError):
            for _ in range(3):
                held.enter_context(database.connection())
        for _ in range(5):
            with database.connection() as connection:
                assert connection.execute("SELECT 1").fetchone() == (1,)


def test_in_transaction_mode_a_direct_address_carries_the_notifications(
    variables, wire, fit, monkeypatch
):
    monkeypatch.setattr(notifications, "LOOK_AGAIN_SECONDS", 1000)
    with pgbouncer(variables[URL], "transaction") as url:
        pooled = variables | {URL: url, "DOUBLESIX_DIRECT_DATABASE_URL": variables[URL]}
        services = wire(pooled | {"DOUBLESIX_POOL_MODE": fit(pooled).pool_mode})
        woken = threading.Event()
        with services.notifications.subscription(woken.set, "topic"):
            assert woken.wait(PATIENCE_SECONDS)
            woken.clear()
            wire(variables).notifications.announce("topic")
            assert woken.wait(PATIENCE_SECONDS)
