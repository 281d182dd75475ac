"""Parts that must find their way back by themselves."""

import subprocess
import threading
from contextlib import contextmanager

import pytest
from prometheus_client import REGISTRY

from doublesix_service import loops
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.cli import parts
from doublesix_service.db import listener
from doublesix_service.db.database import connect
from doublesix_service.db.ids import new_id
from doublesix_service.http.app import create_app
from doublesix_service.jobs.due import Due, Lane
from doublesix_service.jobs.nudges import celery_app
from doublesix_service.settings import POOL_SIZE, Settings
from tests.operating.neighbours import Relay, own_postgres, postgres_program, standby_of
from tests.operating.probes import a_bot_answers
from tests.rig.api import in_process
from tests.rig.processes import turns_worker
from tests.rig.waiting import PATIENCE_SECONDS, until

URL = "DOUBLESIX_DATABASE_URL"


def failures(loop):
    return REGISTRY.get_sample_value("doublesix_loop_failures_total", {"loop": loop}) or 0


def listeners(sql):
    query = """SELECT pid FROM pg_stat_activity
               WHERE datname = current_database() AND query LIKE 'LISTEN%' AND state = 'idle'"""
    return {pid for (pid,) in sql.execute(query)}


def test_a_start_takes_no_lock_that_a_backup_blocks(installation, wire):
    variables = installation()
    api = in_process(create_app(wire(variables)))
    command = [postgres_program("pg_dump"), "--dbname", variables[URL]]
    # Nobody reads the rest of its output, so it holds its locks for as long as we like.
    with subprocess.Popen(command, stdout=subprocess.PIPE) as dump, connect(variables[URL]) as sql:
        dump.stdout.read(1)
        parts.migrate(Settings.read(variables))
        with turns_worker(variables):
            assert a_bot_answers(api)
        assert sql.execute(
            """SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
               WHERE application_name = 'pg_dump' AND relation = 'pgmq.q_turns'::regclass"""
        ).rowcount


@pytest.mark.sweep
def test_everything_works_again_after_the_address_led_to_a_standby(tmp_path, wire):
    with own_postgres(tmp_path) as primary, Relay(primary) as address, connect(primary) as sql:
        variables = {"DOUBLESIX_DATA_DIR": str(tmp_path), URL: address.url}
        KeysFile.create(tmp_path / "keys.json")
        parts.migrate(Settings.read(variables))
        services, woken = wire(variables), threading.Event()
        api = in_process(create_app(services))
        with (
            turns_worker(variables) as worker,
            services.notifications.subscription(woken.set, "topic"),
            standby_of(primary, tmp_path / "standby") as standby,
        ):
            until(lambda: len(listeners(sql)) == 2)
            before = failures("listen")
            address.point_at(standby)
            address.cut()
            worker.says("listen: .* standby")
            worker.says("consume: .* standby")
            until(lambda: failures("listen") >= before + 2)
            assert [api.get("/readyz").status for _ in range(3)] == [503] * 3

            # The standby stays up, and connections to it must not be kept.
            address.point_at(primary)
            until(lambda: len(listeners(sql)) == 2)
            # The pool lends its connections in turn, and finds one to the standby only by using it.
            until(lambda: all(api.get("/readyz").status == 200 for _ in range(2 * POOL_SIZE)))
            woken.clear()
            wire(variables).notifications.announce("topic")
            assert woken.wait(PATIENCE_SECONDS)
            assert a_bot_answers(api)


@contextmanager
def consuming(services):
    """A worker's own connection to the queues, and the messages that it took."""
    app, taken = celery_app(services.settings, services.database, [Lane.TURNS]), []
    with app.connection_for_read() as connection:
        queue = app.amqp.queues[Lane.TURNS.value]
        connection.Consumer(queue, on_message=taken.append, no_ack=True).consume()
        yield connection, taken


@pytest.mark.sweep
def test_however_long_the_database_is_away_a_worker_waits_no_longer(installation, wire, caplog):
    """Celery and the pool each wait longer after every failure, if they are left to."""
    variables, before = installation(), failures("consume")
    with (
        Relay(variables[URL]) as address,
        consuming(wire(variables | {URL: address.url})) as (connection, taken),
    ):
        address.point_at("host=/nowhere")
        address.cut()
        # Celery sees no error, and the pool gives its attempt up, so that the next starts afresh.
        gave_up = f"reconnection attempt in pool {connection.transport.database._pool.name!r}"
        until(lambda: connection.drain_events() or gave_up in caplog.text)
        assert failures("consume") > before
        address.point_at(variables[URL])
        wire(variables).nudges.send(Due(new_id(), 1, Lane.TURNS))
        until(lambda: connection.drain_events() or taken)


@pytest.fixture
def impatient(monkeypatch):
    for name in ("PING_SECONDS", "PATIENCE_SECONDS", "STEP_SECONDS"):
        monkeypatch.setattr(listener, name, 0.1)
    monkeypatch.setattr(loops, "RETRY_SECONDS", 0.1)


def test_the_brokers_listener_notices_a_peer_that_vanished(impatient, installation, wire):
    variables = installation()
    with Relay(variables[URL]) as address, connect(variables[URL]) as sql:
        services = wire(variables | {"DOUBLESIX_DIRECT_DATABASE_URL": address.url})
        with consuming(services) as (connection, _):
            connection.drain_events()
            until(lambda: listeners(sql))
            address.fall_silent()
            silent = listeners(sql)
            until(lambda: listeners(sql) - silent)


def test_waiters_are_woken_once_a_silent_listener_is_replaced(impatient, installation, wire):
    variables, woken = installation(), threading.Event()
    with Relay(variables[URL]) as address:
        services = wire(variables | {"DOUBLESIX_DIRECT_DATABASE_URL": address.url})
        with services.notifications.subscription(woken.set, "topic"):
            assert woken.wait(PATIENCE_SECONDS)
            address.fall_silent()
            woken.clear()
            assert woken.wait(PATIENCE_SECONDS)
