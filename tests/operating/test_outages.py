"""The database away, no web process serving, and a web process told to stop."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psycopg
import pytest

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.cli import parts
from doublesix_service.cli.postgres import PrivatePostgres
from doublesix_service.cli.processes import Supervisor
from doublesix_service.db import database
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.jobs import due, outages
from doublesix_service.settings import POOL_SIZE, Settings
from tests.rig.api import OPERATOR_KEY, in_process
from tests.rig.due import due_at, seconds_between
from tests.rig.factories import DealFactory
from tests.rig.processes import DOUBLESIX, Process, kill
from tests.rig.streams import Stream
from tests.rig.waiting import PATIENCE_SECONDS, at_once, until

DEAL = DealFactory(hands=["6-6 6-3", "6-1 6-5"])


def is_unavailable(reply):
    return reply.refusal == (503, "unavailable") and int(reply.headers["Retry-After"]) > 0


def has_passed(deadline):
    return seconds_between(deadline, datetime.now(UTC)) > 0


def test_with_the_database_down_a_move_gets_503_and_is_taken_once_it_is_back(tmp_path, wire):
    with ExitStack() as cleanup, Supervisor() as supervisor:
        postgres = PrivatePostgres(tmp_path)
        variables = {
            "DOUBLESIX_DATA_DIR": str(tmp_path),
            "DOUBLESIX_DATABASE_URL": postgres.start(supervisor, cleanup),
            "DOUBLESIX_OPERATOR_KEY": OPERATOR_KEY,
        }
        KeysFile.create(tmp_path / "keys.json")
        parts.migrate(Settings.read(variables))
        api = in_process(create_app(wire(variables)))
        table_id, (_, mover) = api.seated(deals=[DEAL])
        mover.view(table_id)
        with connect(postgres.url) as sql:
            outages.beat(sql)
        child, process, _ = supervisor._running["PostgreSQL"]
        process.send_signal(signal.SIGQUIT)
        until(lambda: process.poll() is not None)
        for reply in (
            mover.move(table_id, 2, "6-1", "left"),
            api.get("/readyz"),
            api.post("/v1/players"),
        ):
            assert is_unavailable(reply)
        api.get("/healthz").ok()
        supervisor.start(child)
        until(lambda: mover.move(table_id, 2, "6-1", "left").status == 200)
        with connect(postgres.url) as sql:
            assert outages.seconds_unserved(sql) < 600, "the crash erased when the outage began"


def test_with_the_pool_exhausted_a_request_gets_503(alone):
    services, api, _ = alone()
    with ExitStack() as held:
        for _ in range(POOL_SIZE):
            held.enter_context(services.database.connection())
        assert is_unavailable(api.post("/v1/players"))
    api.guest()


def test_a_database_that_has_become_a_standby_gives_503(alone):
    services, api, sql = alone()
    name = sql.info.dbname
    sql.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    services.database._pool.drain()
    assert is_unavailable(api.post("/v1/players"))
    sql.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")
    until(lambda: api.post("/v1/players").status == 201)


def test_a_process_that_stalls_in_a_transaction_loses_its_locks(alone, monkeypatch):
    services, api, _ = alone()
    table_id, (_, mover) = api.seated(deals=[DEAL])
    monkeypatch.setattr(database, "STALL_MS", 300)
    with pytest.raises(psycopg.OperationalError), services.database.transaction() as stalled:
        stalled.execute("SELECT FROM logs FOR UPDATE")
        mover.move(table_id, 2, "6-1", "left").ok()
        stalled.execute("SELECT 1")


def test_a_deadline_that_fell_in_an_outage_is_given_again_in_full(alone):
    services, api, sql = alone()
    table_id, players = api.seated(4, ruleset="partner_block", turn_seconds=1, deals=[DEAL])
    far_off, _ = api.seated(turn_seconds=600)
    view, untouched = players[1].view(table_id), api.operator.view(far_off)
    until(lambda: has_passed(view["turn"]["deadline"]))
    assert list(due.overdue(sql)) == []
    services.jobs.run("turns")
    assert players[1].view(table_id) == view

    # So that the test need not hurry.
    sql.execute("UPDATE due SET seconds = 600")
    [(back,)] = sql.execute("SELECT date_trunc('milliseconds', now())")
    assert outages.beat(sql).turns_given_again == 1
    again = players[1].view(table_id)
    assert again == view | {"turn": view["turn"] | {"deadline": again["turn"]["deadline"]}}
    assert 600 <= seconds_between(back, again["turn"]["deadline"]) < 660
    assert api.operator.view(far_off) == untouched

    assert players[3].act(table_id, "leave").ok()["turn"] == again["turn"]
    assert seconds_between(again["turn"]["deadline"], due_at(sql, table_id)) == 0
    moved = players[1].move(table_id, 2, "6-1", "left").ok()
    assert seconds_between(moved["turn"]["deadline"], due_at(sql, table_id)) == 0
    assert moved["turn"]["deadline"] < again["turn"]["deadline"]


def outage_of(sql, seconds):
    """As if the last heartbeat had been that long ago."""
    outages.beat(sql)
    query = "UPDATE serving SET seen_at = now() - make_interval(secs => %s) RETURNING seen_at"
    [(began,)] = sql.execute(query, [seconds])
    return began


def moved_deadline(player, table_id, logged):
    def moved():
        shown = player.view(table_id)["turn"]["deadline"]
        return shown != logged and shown

    return until(moved)


def test_a_turn_gets_back_what_an_outage_took_though_its_deadline_is_far_off(alone, monkeypatch):
    monkeypatch.setattr(outages, "GAP_SECONDS", 200)
    _, api, sql = alone()
    table_id, (_, player) = api.seated(turn_seconds=600, deals=[DEAL])
    logged = player.view(table_id)["turn"]["deadline"]
    began = outage_of(sql, 300)
    # As if the turn were a longer one, which had begun before the outage.
    sql.execute("UPDATE due SET seconds = 6000")
    assert outages.beat(sql).turns_given_again == 1
    assert outages.beat(sql).turns_given_again == 0
    shown = moved_deadline(player, table_id, logged)
    lost = seconds_between(began, outages.last_ended(sql))
    assert seconds_between(logged, shown) == pytest.approx(lost, abs=0.002)
    assert seconds_between(shown, due_at(sql, table_id)) == 0


def test_a_turn_that_began_during_an_outage_gets_no_more_than_a_whole_turn(alone):
    _, api, sql = alone()
    table_id, (_, player) = api.seated(turn_seconds=600, deals=[DEAL])
    logged = player.view(table_id)["turn"]["deadline"]
    outage_of(sql, 3600)
    assert outages.beat(sql).turns_given_again == 1
    shown = moved_deadline(player, table_id, logged)
    assert seconds_between(outages.last_ended(sql), shown) == pytest.approx(600, abs=0.002)


def test_processes_that_come_back_together_give_the_time_back_once(alone, monkeypatch):
    monkeypatch.setattr(outages, "GAP_SECONDS", 100)
    services, api, sql = alone()
    api.seated(turn_seconds=6000)
    outage_of(sql, 200)
    with ExitStack() as stack:
        others = [stack.enter_context(connect(services.database.url)) for _ in range(4)]
        beats = at_once([partial(outages.beat, other) for other in others])
    assert sorted(beat.turns_given_again for beat in beats) == [0, 0, 0, 1]


def test_a_deadline_that_fell_while_serving_fires(alone, monkeypatch):
    monkeypatch.setattr(outages, "GAP_SECONDS", 600)
    services, api, sql = alone()
    outages.beat(sql)
    table_id, (_, slow) = api.seated(turn_seconds=1, deals=[DEAL])
    view = slow.view(table_id)
    until(lambda: has_passed(view["turn"]["deadline"]))
    assert outages.beat(sql).turns_given_again == 0
    assert list(due.overdue(sql)) == [(table_id, view["seq"], "turns")]
    services.jobs.run("turns")
    assert slow.view(table_id)["turn"]["number"] == 3


@pytest.mark.sweep
def test_a_real_worker_holds_the_clock_while_no_web_process_lives(installation, wire):
    variables = installation()
    offline = in_process(create_app(wire(variables)))
    with Process(DOUBLESIX, "worker", settings=variables):
        with Process(DOUBLESIX, "web", "--port", 0, settings=variables) as web:
            web.api()
            kill(web.family())
        table_id, (_, player) = offline.seated(turn_seconds=1, deals=[DEAL])
        view = player.view(table_id)
        until(lambda: has_passed(view["turn"]["deadline"]))
        bots = offline.operator.create(seats=[{"kind": "bot"}] * 2, options={"target": 10})
        offline.operator.my_turn_or_end(bots["id"])
        assert player.view(table_id) == view
        restarted = datetime.now(UTC)
        with Process(DOUBLESIX, "web", "--port", 0, settings=variables) as web:
            [clock, *_] = until(lambda: player.events(table_id)[view["seq"] :])
            web.says("1 turns were given their time back")
    assert clock["data"]["by"] == "clock"
    assert seconds_between(restarted, clock["at"]) > 1


def test_sigterm_finishes_a_move_in_flight_and_closes_streams_and_idle_connections(installation):
    variables = installation()
    with (
        Process(DOUBLESIX, "web", "--port", 0, settings=variables) as web,
        connect(variables["DOUBLESIX_DATABASE_URL"]) as sql,
        ThreadPoolExecutor() as pool,
    ):
        table_id, (other, mover) = web.api().seated(deals=[DEAL])
        with Stream(web, other, table_id, other.view(table_id)["seq"]) as stream, sql.transaction():
            sql.execute("SELECT FROM logs FOR UPDATE")
            in_flight = pool.submit(mover.move, table_id, 2, "6-1", "left")
            until(lambda: sql.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
            address = urlsplit(web.url).netloc
            silent, kept_alive = HTTPConnection(address), HTTPConnection(address)
            silent.connect()
            kept_alive.request("GET", "/healthz")
            kept_alive.getresponse().read()
            web.popen.send_signal(signal.SIGTERM)
            assert list(stream) == []
            for idle in (silent, kept_alive):
                with closing(idle):
                    assert idle.sock.recv(1) == b""
        assert in_flight.result().ok()["turn"]["number"] == 3
        assert web.popen.wait(PATIENCE_SECONDS) == 0
        assert "gunicorn" not in web.output
