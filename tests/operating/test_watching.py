"""Metrics and logs."""

import json
import logging
import socket
from urllib.parse import urlsplit

import pytest
from prometheus_client import REGISTRY

from doublesix_service import json_logging
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from tests.operating.probes import metric, until_it_works_again
from tests.rig.api import in_process
from tests.rig.endpoint import Endpoint, status
from tests.rig.factories import DealFactory
from tests.rig.processes import DOUBLESIX, Process, kill
from tests.rig.streams import Stream
from tests.rig.waiting import until

DEAL = DealFactory(hands=["6-6 6-3 6-4", "6-1 6-2 6-5"])


@pytest.mark.sweep
def test_metrics_add_up_every_process_on_a_port_of_their_own(installation):
    variables = installation(METRICS_ADDRESS="0", WEBHOOK_ALLOW="127.0.0.1/32")
    with (
        Process(DOUBLESIX, "web", "--port", 0, "--processes", 2, settings=variables) as web,
        connect(variables["DOUBLESIX_DATABASE_URL"]) as sql,
        Endpoint(status(500)) as endpoint,
    ):
        api = web.api()
        assert api.operator.get("/metrics").status == 404
        api.operator.post("/v1/webhooks", {"url": endpoint.url, "types": ["match_started"]}).ok(201)
        player = api.guest()
        table_id = player.create(seats=[{"kind": "bot"}, {"kind": "me"}], deals=[DEAL])["id"]
        player.move(table_id, 2, "6-1", "left").ok()
        for _ in range(10):
            player.view(table_id)
        view = {"route": "GET /v1/tables/<table_id>", "status": "200"}
        assert metric(web, "request_seconds_count", **view) == 10
        assert metric(web, "moves_total", by="player") == 1
        assert metric(web, "database_up") == 1
        until(lambda: metric(web, "unserved_seconds") < 60)

        sql.execute("UPDATE due SET due_at = due_at - interval '100 seconds'")
        assert metric(web, "oldest_overdue_seconds", lane="turns") >= 100
        with Process(DOUBLESIX, "worker", settings=variables) as worker:
            player.my_turn_or_end(table_id)
            until(
                lambda: (
                    metric(worker, "moves_total", by="bot")
                    and metric(worker, "webhook_failures_total")
                )
            )
            for loop in ("sweep", "consume", "calls", "matchmaking", "webhooks", "listen"):
                until_it_works_again(worker, loop)
        assert metric(web, "oldest_overdue_seconds") == 0

        with Stream(web, player, table_id) as stream:
            next(stream)
            assert metric(web, "streams") == metric(web, "tables_live") == 1
            until(lambda: metric(web, "players_online") == 1)
            kill(web.running("doublesix: web"))
            until(lambda: not metric(web, "streams"))


def test_a_lost_race_is_counted(api, variables, wire):
    table_id, (first, second) = api.seated(deals=[DEAL])
    elsewhere = in_process(create_app(wire(variables)))
    second.through(elsewhere).move(table_id, 2, "6-1", "left").ok()
    before = REGISTRY.get_sample_value("doublesix_append_conflicts_total")
    first.act(table_id, "leave").ok()
    assert REGISTRY.get_sample_value("doublesix_append_conflicts_total") == before + 1


def test_logs_are_json_with_the_request_id_and_nothing_secret(installation):
    with Process(DOUBLESIX, "web", "--port", 0, settings=installation(LOG_LEVEL="info")) as web:
        api = web.api()
        table_id, (_, mover) = api.seated(deals=[DEAL])
        code = api.operator.view(table_id)["code"]
        api.operator.get(f"/v1/tables?code={code}").ok()
        refused = mover.move(table_id, 2, "6-5")
        own = {"X-Request-Id": "phone-7"}
        moved = mover.post(
            f"/v1/tables/{table_id}/moves", {"turn": 2, "tile": "6-1", "end": "left"}, headers=own
        )
        odd = mover.get(f"/{mover.token}", headers={"X-Request-Id": 'an "odd" one'})
        with socket.create_connection(("127.0.0.1", urlsplit(web.url).port), 60) as client:
            client.sendall(f"GET / HTTP/1.1\r\nBearer {mover.token}\r\n\r\n".encode())
            assert client.recv(100).startswith(b"HTTP/1.1 400")
        web.stop()
        _, *lines = web.output.splitlines()
    by_id = {line["request_id"]: line for line in map(json.loads, lines)}
    expected = {"message": "POST /v1/tables/<table_id>/moves", "table_id": table_id}
    assert moved.headers["X-Request-Id"] == "phone-7"
    assert (expected | {"status": 200}).items() <= by_id["phone-7"].items()
    assert (expected | {"status": 422}).items() <= by_id[refused.headers["X-Request-Id"]].items()
    assert by_id[odd.headers["X-Request-Id"]]["message"] == "unknown"
    for secret in (mover.token, api.operator.token, code, '"6-5', " 6-5", "odd"):
        assert secret not in "".join(lines)


def test_a_fault_is_logged_with_its_place_but_not_its_text():
    held = "-".join("65")
    try:
        try:
            {}[held]
        except KeyError as error:
            raise ValueError(held) from error
    except ValueError as error:
        caught = error
    record = logging.LogRecord(
        "celery", logging.ERROR, "", 0, "raised %r", (caught,), (None, caught, None)
    )
    line = json.loads(json_logging.AsJson().format(record))
    assert all(word in line["traceback"] for word in ("KeyError", "ValueError", "{}[held]"))
    assert held not in line["traceback"] + line["message"]


def test_a_fault_in_a_route_is_a_500_whose_log_has_no_path(alone, monkeypatch, caplog):
    services, api, _ = alone()
    monkeypatch.setattr(services.feed, "once_past", lambda *_: 1 / 0)
    reply = api.send(
        "GET", "/v1/tables/private", {"Authorization": f"Bearer {api.guest().token}"}, None
    )
    assert reply.refusal == (500, "internal_error")
    assert caplog.messages == ["Fault in GET /v1/tables/<table_id>"]
