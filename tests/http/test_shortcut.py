"""A move in one round trip is held to all that the ordinary route is."""

from types import SimpleNamespace

import pytest

from service.http.app import create_app
from service.players import tokens
from service.players.limits import REQUESTS
from service.tables import quick_moves
from tests.rig.api import in_process
from tests.rig.factories import DealFactory
from tests.rig.waiting import until

DEAL = DealFactory(hands=["6-6 6-3 6-4", "6-1 6-2 6-5"])


def seen_once(api, **fields):
    """A table, and the player who is to move, whose token the process has seen."""
    table_id, (other, mover) = api.seated(deals=[DEAL], **fields)
    mover.view(table_id)
    return table_id, mover, other


def test_a_move_is_one_statement_and_answers_the_view(alone, monkeypatch):
    services, api, _ = alone()
    table_id, mover, other = seen_once(api, turn_seconds=60)
    other.patch("/v1/me", {"name": "Renamed"}).ok()
    monkeypatch.setattr(services.news, "announce", lambda *topics: None)
    services.news.close()
    monkeypatch.setattr(services.limits, "count_request_later", lambda credential: None)
    before = services.database._pool.get_stats()["requests_num"]
    answer = mover.move(table_id, 2, "6-1", "left").ok()
    assert services.database._pool.get_stats()["requests_num"] == before + 1
    assert answer == mover.view(table_id)
    assert answer["seats"][0]["name"] == "Renamed"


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


def test_a_move_counts_against_the_rate_and_is_refused_past_it(alone, monkeypatch):
    monkeypatch.setattr(tokens, "REQUESTS", REQUESTS._replace(most=2))
    _, api, sql = alone()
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


def test_a_fault_in_the_shortcut_leaves_the_move_to_the_ordinary_route(alone, monkeypatch):
    services, api, _ = alone()
    table_id, mover, _ = seen_once(api)
    monkeypatch.setattr(services.tokens, "admitted", lambda caller: 1 / 0)
    assert mover.move(table_id, 2, "6-1", "left").ok()["turn"]["number"] == 3


def test_a_browser_app_gets_its_cors_headers_on_a_move(installation, wire):
    api = in_process(create_app(wire(installation(CORS_ORIGINS="https://app.example"))))
    table_id, mover, _ = seen_once(api)
    move, origin = {"turn": 2, "tile": "6-1", "end": "left"}, {"Origin": "https://app.example"}
    reply = mover.post(f"/v1/tables/{table_id}/moves", move, headers=origin)
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (200, origin["Origin"])


def test_a_process_that_has_seen_neither_token_nor_last_move_takes_the_shortcut(
    api, variables, wire, monkeypatch
):
    elsewhere = wire(variables)
    monkeypatch.setattr(elsewhere, "tables", None)
    there = in_process(create_app(elsewhere))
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
    decided, waits, decide = [], [], quick_moves.decide
    monkeypatch.setattr(quick_moves, "decide", lambda *asked: decided.append(1) or decide(*asked))
    monkeypatch.setattr(quick_moves, "time", SimpleNamespace(monotonic=int, sleep=waits.append))
    assert all(mover.move(table_id, 2, "6-1", "left").status > 400 for _ in range(3))
    assert (decided, waits) == ([1], [quick_moves.REFUSAL_SECONDS])
