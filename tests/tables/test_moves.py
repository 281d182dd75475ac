"""A move takes one round trip, in which its token is checked too."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import current_thread

import pytest
from psycopg import Cursor

from doublesix_service.auth import admission
from doublesix_service.http.app import create_app
from doublesix_service.ledger import reads
from doublesix_service.tables import policy
from tests.rig.api import in_process
from tests.rig.factories import DealFactory
from tests.rig.waiting import until

DEAL = DealFactory(hands=["6-6 6-3 6-4", "6-1 6-2 6-5"])


def seen_once(api, **fields):
    """A table, and the player who is to move, whose token the process has seen."""
    table_id, (other, mover) = api.seated(deals=[DEAL], **fields)
    mover.view(table_id)
    return table_id, mover, other


@pytest.mark.parametrize("origin", [{}, {"Origin": "https://app.example"}], ids=["app", "browser"])
def test_a_move_is_one_statement_and_answers_the_view(alone, monkeypatch, origin):
    _, api, _ = alone(CORS_ORIGINS="https://app.example")
    table_id, mover, other = seen_once(api)
    other.patch("/v1/me", {"name": "Renamed"}).ok()
    statements, execute, here = [], Cursor.execute, current_thread()

    def overheard(cursor, statement, *arguments, **more):
        statements.extend([statement] * (current_thread() is here))
        return execute(cursor, statement, *arguments, **more)

    monkeypatch.setattr(Cursor, "execute", overheard)
    move = {"turn": 2, "tile": "6-1", "end": "left"}
    reply = mover.post(f"/v1/tables/{table_id}/moves", move, headers=origin)
    assert len(statements) == 1
    assert reply.ok() == mover.view(table_id)
    assert reply.json["seats"][0]["name"] == "Renamed"
    assert origin.get("Origin") in (None, reply.headers.get("Access-Control-Allow-Origin"))


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ("DELETE FROM tokens WHERE player_id = %s", (401, "unauthenticated")),
        ("UPDATE players SET banned = true WHERE id = %s", (403, "banned")),
    ],
)
def test_a_token_that_ended_elsewhere_makes_no_move(api, sql, change, refusal):
    table_id, mover, other = seen_once(api)
    sql.execute(change, [mover.id])
    assert mover.move(table_id, 2, "6-1", "left").refusal == refusal
    assert other.view(table_id)["turn"]["number"] == 2


def test_a_move_counts_against_the_rate_and_is_refused_past_it(alone):
    _, api, sql = alone(LIMIT_REQUESTS="2")
    table_id, mover, other = seen_once(api)
    mover.move(table_id, 2, "6-1", "left").ok()
    until(
        lambda: sql.execute("SELECT FROM rate_counts WHERE key ~ 'requests' AND count = 2").rowcount
    )
    other.move(table_id, 3, "6-3", "right").ok()
    assert mover.move(table_id, 4, "6-5", "left").refusal == (429, "rate_limited")
    table_id, mover, _ = seen_once(api)
    mover.view(table_id)
    assert mover.move(table_id, 2, "6-1", "left").refusal == (429, "rate_limited")
    assert api.operator.view(table_id)["turn"]["number"] == 2


@pytest.mark.parametrize(
    "body",
    [
        {"turn": 2, "tile": "6-1", "end": "left"},
        {"turn": 2, "tile": "0-0"},
        {"turn": 1, "tile": "6-6"},
        {"tile": "nonsense"},
    ],
    ids=["legal", "illegal", "already made", "malformed"],
)
def test_a_remembered_token_that_has_ended_learns_nothing_and_leaves_no_trace(api, sql, body):
    table_id, mover, opener = seen_once(api)
    sender = opener if body.get("turn") == 1 else mover
    before = sender.view(table_id)["seq"]
    sql.execute("DELETE FROM tokens WHERE player_id = %s", [sender.id])
    assert sender.act(table_id, "moves", body).refusal == (401, "unauthenticated")
    assert api.operator.view(table_id)["seq"] == before
    assert not sql.execute("SELECT FROM refused_moves WHERE table_id = %s", [table_id]).rowcount


def test_a_move_waits_for_a_log_that_is_locked(api, sql):
    table_id, mover, _ = seen_once(api)
    waiting = "SELECT FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"
    with ThreadPoolExecutor() as pool, sql.transaction():
        reads.head(sql, table_id, lock=True)
        reply = pool.submit(mover.move, table_id, 2, "6-1", "left")
        until(lambda: sql.execute(waiting).rowcount)
    assert reply.result().ok()["turn"]["number"] == 3


def test_a_process_that_has_seen_neither_token_nor_last_move_takes_the_next(api, variables, wire):
    there = in_process(create_app(wire(variables)))
    table_id, (other, mover) = api.seated(deals=[DEAL])
    mover.through(there).move(table_id, 2, "6-1", "left").ok()
    other.move(table_id, 3, "6-3", "right").ok()
    mover.move(table_id, 4, "6-5", "left")
    view = next(v for v in (mover.view(table_id), other.view(table_id)) if v["you"]["legal_moves"])
    asked = (other, mover)[view["turn"]["seat"]]
    assert asked.through(there).play_first(view).ok() == asked.view(table_id)


@pytest.mark.parametrize(
    "barring",
    [
        "DELETE FROM tokens",
        "UPDATE players SET banned = true",
        "UPDATE rate_counts SET count = 1000000",
    ],
)
def test_a_token_that_cannot_move_cannot_time_what_a_move_would_set_off(
    alone, monkeypatch, barring
):
    _, api, sql = alone()
    table_id, mover, _ = seen_once(api)
    sql.execute(barring)
    decided, decide = [], policy.decide
    monkeypatch.setattr(policy, "decide", lambda *asked: decided.append(1) or decide(*asked))
    began = time.monotonic()
    assert mover.move(table_id, 2, "6-1", "left").status > 400
    assert time.monotonic() - began >= admission.REFUSAL_SECONDS
    assert mover.move(table_id, 2, "6-1", "left").status > 400
    assert decided == [1]
