"""Push bots, on listeners of our own."""

import json
from contextlib import ExitStack
from datetime import datetime, timedelta

import pytest
from standardwebhooks import Webhook

from doublesix_api_spec.bots import OUTCOMES, BotTurnSchema
from doublesix_service.jobs import due, outages
from doublesix_service.players import bot_calls
from doublesix_service.turns import endpoint, pushes
from doublesix_service.worker import sweeper
from tests.rig.due import calling_loopback, dispatching, fall_due, send_next
from tests.rig.endpoint import Endpoint, endless, first_move, hang, saying, status
from tests.rig.factories import DealFactory, inviting
from tests.rig.logs import verified
from tests.rig.processes import free_port
from tests.rig.waiting import until

# The bot, in seat 1, is to answer 6-6. Level 2 would play 6-5 on the left.
DEAL = DealFactory(hands=["6-6 6-3", "6-1 6-5 0-0"])
ME, HEAD = {"kind": "me"}, b"HTTP/1.1 200 OK\r\n\r\n"
CALLS = due.Outbound.CALLS
CHUNKED = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n"


class Pushing:
    """An installation with no worker, in which a test makes the calls."""

    def __init__(self, services, api, sql, endpoint):
        self.services, self.sql, self.endpoint, self.maker = services, sql, endpoint, api.guest()
        made = self.maker.post("/v1/bots", {"name": "Tipsy", "webhook_url": endpoint.url}).ok(201)
        self.bot, self.secret = api.using(made["token"], made["id"]), made["webhook_secret"]

    def table(self, **fields):
        return self.maker.create(seats=[ME, inviting(self.bot)], deals=[DEAL], **fields)["id"]

    def call(self):
        assert send_next(self.services, self.bot.id, CALLS)

    def calls(self):
        return self.maker.items(f"/v1/bots/{self.bot.id}/calls")

    def plays(self, table_id):
        played = [e["data"] for e in self.maker.events(table_id) if e["type"] == "tile_played"]
        return [(data["tile"], data["end"], data["by"]) for data in played if data["seat"] == 1]

    def leased(self, under_way=None, each=16, most=500):
        jobs = due.lease_shares(self.sql, CALLS, under_way or {}, each, most, seconds=600)
        return [(job.subject, job.owner) for job in jobs]

    def set_clock(self, monkeypatch, table_id, seconds_left):
        deadline = datetime.fromisoformat(self.bot.view(table_id)["turn"]["deadline"])

        class Stopped(datetime):
            now = staticmethod(lambda zone: deadline - timedelta(seconds=seconds_left))

        monkeypatch.setattr(pushes, "datetime", Stopped)

    def waiting(self):
        return self.sql.execute("SELECT FROM due WHERE kind = 'call'").rowcount


@pytest.fixture(scope="module")
def emptied(installation):
    with calling_loopback(installation) as emptied:
        yield emptied


@pytest.fixture
def pushing(emptied, monkeypatch):
    monkeypatch.setattr(pushes, "ANSWER_SECONDS", 600)
    with Endpoint(first_move) as endpoint:
        yield Pushing(*emptied(), endpoint)


def test_the_spec_lists_the_outcomes():
    assert tuple(endpoint.Outcome) == OUTCOMES


def test_a_bot_is_sent_its_own_view_signed_and_its_answer_is_played(pushing):
    pushing.endpoint.answer = saying(lambda call: {"tile": "1-6", "end": "right", "why": "mine"})
    view = pushing.bot.view(table_id := pushing.table())
    pushing.call()
    assert pushing.waiting() == 0
    [(_, headers, body)], [call] = pushing.endpoint.calls, pushing.calls()
    assert Webhook(pushing.secret).verify(body, headers) == {"type": "turn", "table": view}
    assert BotTurnSchema().validate(json.loads(body)) == {}
    assert pushing.plays(table_id) == [("6-1", "right", "player")]
    expected = {"id": headers["webhook-id"], "table_id": table_id, "turn": 2, "outcome": "ok"}
    assert expected.items() <= call.items()


@pytest.mark.parametrize(
    ("answer", "outcome", "detail"),
    [
        (hang, "timeout", "no whole answer"),
        (endless(HEAD, b" ", 0.02), "timeout", "no whole answer"),
        (endless(HEAD, b" " * 100_000, 0), "bad_response", "over 64 KiB"),
        (endless(CHUNKED + b"-1\r\n", b" " * 100_000, 0), "bad_response", "over 64 KiB"),
        (endless(CHUNKED + b"0\r\n", b"A: b\r\n" * 1000, 0), "bad_response", "over 64 KiB"),
        (endless(b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 1000, 0), "bad_response", "over 64 KiB"),
        (endless(CHUNKED + b"-" + b"f" * 18 + b"\r\n", b" ", 0.02), "bad_response", "not HTTP"),
        (endless(CHUNKED + b"-2\r\n", b" ", 0.02), "bad_response", "not HTTP"),
        (
            status(200, **{"Content-Type": "multipart/mixed; boundary*=idna''a"}),
            "bad_response",
            "not",
        ),
        (status(302, Location="/elsewhere"), "bad_response", "Redirects are not followed"),
        (status(500), "bad_response", "500"),
        (lambda handler, endpoint: None, "bad_response", "not HTTP"),
        (saying(lambda call: b"\xff6-5"), "bad_response", "not JSON"),
        (saying(lambda call: b"[" * 60_000), "bad_response", "not JSON"),
        (saying(lambda call: ["6-5"]), "bad_response", "JSON object"),
        (saying(lambda call: {"tile": "\x00\ud800"}), "bad_response", "Its tile is wrong"),
        (saying(lambda call: {"tile": "6-5", "end": "up"}), "bad_response", "Its end is wrong"),
        (saying(lambda call: {"tile": "6-3", "end": "left"}), "illegal_move", "do not hold 6-3"),
        (saying(lambda call: {"tile": "0-0", "end": "left"}), "illegal_move", "does not match"),
        (saying(lambda call: {"tile": "6-1", "end": None}), "illegal_move", "Say which"),
        (saying(lambda call: {"tile": "6-1", "end": "top"}), "illegal_move", "not open"),
    ],
)
def test_any_other_answer_gets_the_clocks_move(pushing, monkeypatch, answer, outcome, detail):
    if outcome == "timeout":
        monkeypatch.setattr(pushes, "ANSWER_SECONDS", 0.3)
    pushing.endpoint.answer = answer
    table_id = pushing.table()
    pushing.call()
    [call] = pushing.calls()
    assert (call["outcome"], detail in call["detail"]) == (outcome, True), call
    assert pushing.maker.operator.items(f"/v1/bots/{pushing.bot.id}/calls") == [
        call | dict.fromkeys(("detail", "message_key", "params"))
    ]
    assert pushing.plays(table_id) == [("6-5", "left", "clock")]
    assert len(pushing.endpoint.calls) == 1
    with pushing.services.database.connection() as sql:
        stored = sql.execute(
            """SELECT encode(sealed_detail, 'escape'), detail FROM bot_calls WHERE table_id = %s""",
            [table_id],
        ).fetchone()
    assert stored[0]
    assert detail not in str(stored)
    pushing.maker.act(table_id, "leave").ok()
    report = pushing.maker.get(f"/v1/tables/{table_id}/hands/1").ok()
    assert report["verification"]["valid"]
    assert len(report["refused"]) == (outcome == "illegal_move")
    assert "Seat 1 gave no legal move in time" in report["steps"][2]["text"]


def test_a_bot_that_is_gone_has_left_after_three_turns(pushing):
    gone = {"webhook_url": f"http://127.0.0.1:{free_port()}/"}
    pushing.maker.patch(f"/v1/bots/{pushing.bot.id}", gone).ok()
    table_id = pushing.table()
    while (view := pushing.maker.view(table_id))["turn"]:
        if view["turn"]["seat"] == 0:
            pushing.maker.play_first(view).ok()
        else:
            pushing.call()
    assert [call["outcome"] for call in pushing.calls()] == ["unreachable"] * 3
    assert (view["winners"], view["seats"][1]["kind"]) == ([0], "http_bot")
    export = pushing.maker.get(f"/v1/tables/{table_id}/export").ok()
    assert export["events"][-3]["data"] == {"seat": 1, "reason": "timeout"}
    assert verified(export, trusted=None).failure is None


def test_the_url_is_checked_again_at_each_call(pushing, wire):
    settings = pushing.services.settings
    stricter = wire(
        {"DOUBLESIX_DATABASE_URL": settings.database, "DOUBLESIX_DATA_DIR": str(settings.data_dir)}
    )
    pushing.table()
    assert send_next(stricter, pushing.bot.id, CALLS)
    assert pushing.endpoint.calls == []
    assert [call["outcome"] for call in pushing.calls()] == ["unreachable"]


def test_the_turns_deadline_cuts_the_call_short(pushing, monkeypatch):
    pushing.endpoint.answer = hang
    table_id = pushing.table(turn_seconds=600)
    pushing.set_clock(monkeypatch, table_id, seconds_left=0.5)
    pushing.call()
    [call] = pushing.calls()
    assert "within 0.5 s" in call["detail"]


def test_a_turn_that_is_out_of_time_is_left_to_the_clock(pushing, monkeypatch):
    table_id = pushing.table(turn_seconds=600)
    pushing.set_clock(monkeypatch, table_id, seconds_left=0)
    pushing.call()
    assert (pushing.endpoint.calls, pushing.waiting()) == ([], 1)
    fall_due(pushing.services, pushing.sql, table_id)
    assert pushing.plays(table_id) == [("6-5", "left", "clock")]


@pytest.mark.parametrize("instead", ["moves", "pulls", "loses its opponent"])
def test_a_call_that_is_no_longer_wanted_is_dropped(pushing, instead):
    table_id = pushing.table()
    if instead == "moves":
        pushing.bot.move(table_id, 2, "6-1", "left").ok()
    elif instead == "pulls":
        pushing.maker.patch(f"/v1/bots/{pushing.bot.id}", {"webhook_url": ""}).ok()
    else:
        pushing.maker.act(table_id, "leave").ok()
    pushing.call()
    assert (pushing.endpoint.calls, pushing.waiting()) == ([], 0)


def test_a_move_that_gives_another_push_bot_the_turn_calls_that_one(pushing):
    other = pushing.maker.bot(webhook_url=pushing.endpoint.url)
    seats = [inviting(other), inviting(pushing.bot)]
    table_id = pushing.maker.create(seats=seats, deals=[DEAL])["id"]
    pushing.call()
    assert pushing.leased() == [(table_id, other.id)]


def test_an_answer_to_a_turn_that_was_played_meanwhile_is_not_played(pushing):
    def also_posting(call):
        pushing.bot.move(call["table"]["id"], 2, "6-1", "left").ok()
        pushing.maker.move(call["table"]["id"], 3, "6-3", "right").ok()
        return {"tile": "6-5", "end": "left"}

    pushing.endpoint.answer = saying(also_posting)
    table_id = pushing.table()
    pushing.call()
    assert pushing.plays(table_id) == [("6-1", "left", "player")]


def test_only_the_latest_calls_are_kept(pushing, monkeypatch):
    monkeypatch.setattr(bot_calls, "KEPT", 3)
    tables = [pushing.table() for _ in range(5)]
    for _ in tables:
        pushing.call()
    assert [call["table_id"] for call in pushing.calls()] == tables[:1:-1]


def test_a_call_is_leased_once_and_again_if_its_caller_dies(pushing):
    table_id = pushing.table()
    assert pushing.leased() == [(table_id, pushing.bot.id)]
    assert pushing.leased() == []
    pushing.sql.execute("UPDATE due SET due_at = due_at - interval '600 seconds'")
    assert pushing.leased() == [(table_id, pushing.bot.id)]


def test_each_bot_has_its_share_of_the_calls_and_the_least_served_goes_first(pushing):
    busy = [pushing.table() for _ in range(4)]
    other = pushing.maker.bot(webhook_url=pushing.endpoint.url)
    late = pushing.maker.create(seats=[ME, inviting(other)], deals=[DEAL])["id"]
    assert pushing.leased({pushing.bot.id: 1}, most=1) == [(late, other.id)]
    assert {table for table, _ in pushing.leased({pushing.bot.id: 1}, each=3)} == set(busy[:2])


def test_a_pull_bot_is_not_called_until_it_is_given_a_url(pushing):
    path = f"/v1/bots/{pushing.bot.id}"
    pushing.maker.patch(path, {"webhook_url": ""}).ok()
    table_id = pushing.table()
    assert pushing.leased() == []
    assert [view["id"] for view in pushing.bot.items("/v1/me/turns")] == [table_id]
    pushing.maker.patch(path, {"webhook_url": pushing.endpoint.url}).ok()
    assert pushing.leased() == [(table_id, pushing.bot.id)]


def test_a_call_that_a_race_with_a_new_url_missed_is_found_by_the_sweeper(pushing):
    table_id = pushing.table()
    pushing.sql.execute("DELETE FROM due WHERE kind = 'call'")
    sweeper.tidy(pushing.services)
    assert pushing.leased() == [(table_id, pushing.bot.id)]


def test_a_turn_that_is_given_again_after_an_outage_is_called_again(pushing):
    table_id = pushing.table(turn_seconds=600)
    assert pushing.leased() == [(table_id, pushing.bot.id)]
    pushing.sql.execute("UPDATE due SET deadline = now() WHERE table_id = %s", [table_id])
    assert outages.beat(pushing.sql).turns_given_again == 1
    assert pushing.leased() == [(table_id, pushing.bot.id)]


def test_a_call_that_hangs_holds_no_connection_and_delays_no_other(pushing):
    """No call times out here, so the good bot's can only have been made while all others hung."""
    with dispatching(pushing.services), Endpoint(hang) as stuck:
        for _ in range(20):
            seats = [ME, inviting(pushing.maker.bot(webhook_url=stuck.url))]
            pushing.maker.create(seats=seats, deals=[DEAL])
        until(lambda: len(stuck.calls) == 20)
        table_id = pushing.table()
        assert [by for _, _, by in until(lambda: pushing.plays(table_id))] == ["player"]
        assert pushing.sql.execute("SELECT FROM bot_calls").rowcount == 1
    assert pushing.sql.execute("SELECT FROM bot_calls").rowcount == 21


def test_the_worker_plays_a_push_bot_and_level_10_among_20_broken_bots(webs):
    maker = webs[0].guest()
    faults = (hang, endless(HEAD, b" ", 0.1), endless(HEAD, b" " * 100_000, 0), status(302))
    with ExitStack() as stack:
        good, *broken = (stack.enter_context(Endpoint(each)) for each in (first_move, *faults))
        doomed = [
            maker.create(seats=[inviting(maker.bot(webhook_url=each.url)), {"kind": "bot"}])["id"]
            for each in broken * 5
        ]
        bot = maker.bot(webhook_url=good.url)
        seats = [ME, inviting(bot), {"kind": "bot", "level": 10}, {"kind": "bot", "level": 5}]
        table_id = maker.create(ruleset="partner_block", seats=seats, options={"target": 30})["id"]
        maker.play_to_the_end(table_id)
        assert [maker.my_turn_or_end(each)["winners"] for each in doomed] == [[1]] * 20
    played = [e["data"] for e in maker.events(table_id) if e["type"] == "tile_played"]
    assert {data["by"] for data in played if data["seat"] > 1} - {"rules"} == {"bot"}
    assert "ok" in {call["outcome"] for call in maker.items(f"/v1/bots/{bot.id}/calls")}


def test_no_web_process_loads_the_kernel(live, webs):
    webs[0].guest().create(seats=[ME, {"kind": "bot", "level": 10}])
    mapped = [each.path for process in live[0].family() for each in process.memory_maps()]
    assert any("psycopg" in path for path in mapped)
    assert not any("llvmlite" in path for path in mapped)
