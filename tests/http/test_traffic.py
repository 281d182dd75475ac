"""Fair lines, and what a full or stalled process does."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from doublesix_service import bulkheads
from doublesix_service.db.database import connect
from doublesix_service.http.app import create_app
from doublesix_service.http.server import heartbeat, pace, traffic
from doublesix_service.http.server.traffic import Kind, Sender
from doublesix_service.jobs import due, outages, runner
from doublesix_service.refusals import NotNow
from tests.rig.api import in_process
from tests.rig.factories import DealFactory
from tests.rig.waiting import until

DEAL = DealFactory(hands=["6-6 6-3", "6-1 6-5"])
AGAINST_A_BOT = {"seats": [{"kind": "me"}, {"kind": "bot"}], "deals": [DEAL]}


@pytest.fixture
def web(installation, wire):
    """Makes a web process in this one."""
    with ExitStack() as stack:

        def make(**settings):
            app = create_app(services := wire(installation(**settings)))
            lanes, sql = app.traffic, stack.enter_context(connect(services.database.url))
            return SimpleNamespace(services=services, api=in_process(app), traffic=lanes, sql=sql)

        yield make


@contextmanager
def under_way(web, kind, sender, count):
    """So many requests that have their turn, and keep it."""
    have_turns, done = threading.Semaphore(0), threading.Event()

    def hold():
        with web.traffic.turn(kind, sender):
            have_turns.release()
            done.wait(60)

    with ThreadPoolExecutor(count) as pool:
        for _ in range(count):
            pool.submit(hold)
            assert have_turns.acquire(timeout=60)
        try:
            yield
        finally:
            done.set()


def test_a_line_lets_in_in_order_and_nobody_who_gave_up_keeps_a_place():
    line, order = bulkheads.Bulkhead(1), []

    def pass_through(number):
        with bulkheads.through(line):
            order.append(number)

    with ThreadPoolExecutor(5) as pool, bulkheads.through(line):
        for number in range(5):
            pool.submit(pass_through, number)
            until(lambda: len(line._waiting) == number + 1)  # noqa: B023
        with pytest.raises(bulkheads.WaitedTooLong):
            line.enter(0.01)
    line.enter(0)
    assert order == [0, 1, 2, 3, 4]


def test_a_token_that_fills_its_line_holds_up_neither_others_nor_its_own_moves(web, monkeypatch):
    monkeypatch.setattr(traffic, "PATIENCE_SECONDS", 0.05)
    it = web()
    table_id, (other, heavy) = it.api.seated(deals=[DEAL])
    heavy.get("/v1/me").ok()
    with under_way(it, Kind.ORDINARY, Sender(heavy.token, f"player {heavy.id}"), 2):
        refused = heavy.get("/v1/me")
        assert (refused.refusal, refused.json["message_key"]) == (
            (429, "rate_limited"),
            "too_many_at_once",
        )
        assert other.get("/v1/me").status == 200
        assert heavy.move(table_id, 2, "6-1", "left").status == 200
    assert heavy.get("/v1/me").status == 200


def test_whole_logs_are_read_one_at_a_time_and_hold_up_nothing_else(web, monkeypatch):
    monkeypatch.setattr(traffic, "PATIENCE_SECONDS", 0.05)
    it = web()
    table_id, (player, _) = it.api.seated()
    with under_way(it, Kind.WHOLE_LOG, Sender("another", "another"), 1):
        for path in ("export", "hands/1"):
            assert player.get(f"/v1/tables/{table_id}/{path}").refusal == (503, "unavailable")
        assert player.get(f"/v1/tables/{table_id}").status == 200


def test_long_polls_have_a_cap_and_hold_no_place_while_they_wait(web):
    it = web(LIMIT_LONG_POLLS="6")
    player = it.api.guest()
    view = player.create()
    path = f"/v1/tables/{view['id']}/events?after={view['seq']}&wait=30"
    with ThreadPoolExecutor(6) as pool:
        polls = [pool.submit(player.get, path) for _ in range(6)]
        until(lambda: len(it.services.notifications._waiters.get(view["id"], ())) == 6)
        refused = player.get("/v1/me/turns?wait=30")
        player.act(view["id"], "leave").ok()
    assert (refused.status, refused.json["params"]) == (429, {"most": 6})
    assert [len(poll.result().ok()["items"]) for poll in polls] == [2] * 6
    assert player.get(path).status == 200


def test_a_full_service_refuses_new_matches_and_nothing_else(web):
    it = web()
    table_id, (_, player) = it.api.seated(deals=[DEAL])
    code = it.api.guest().create()["code"]
    outages.beat(it.sql)
    outages.note_busy(it.sql)
    it.sql.execute("UPDATE serving SET busy_until = busy_until + interval '1 hour'")
    heartbeat.beat(it.services, it.traffic)
    asks = [
        ("/v1/tables", {"ruleset": "draw"}),
        ("/v1/matchmaking", {"ruleset": "draw"}),
        ("/v1/career/draw/tables", {}),
        ("/v1/tutorials", {}),
        (f"/v1/tables/{table_id}/rematch", {}),
    ]
    refused = [player.post(*ask) for ask in asks * 10]
    assert {reply.refusal for reply in refused} == {(503, "unavailable")}
    waits = {int(reply.headers["Retry-After"]) for reply in refused}
    assert len(waits) > 1
    assert waits <= {2, 3, 4, 5}
    assert player.move(table_id, 2, "6-1", "left").status == player.join(code).status == 200
    it.sql.execute("UPDATE serving SET busy_until = now()")
    heartbeat.beat(it.services, it.traffic)
    assert player.post(*asks[0]).status == 201


@pytest.mark.parametrize(("owners", "is_busy"), [(1, False), (3, True)])
def test_workers_are_busy_when_many_players_wait_and_not_when_one_does(
    web, monkeypatch, owners, is_busy
):
    monkeypatch.setattr(runner, "LATE_OWNERS", 3)
    monkeypatch.setattr(outages, "BEHIND_SECONDS", 600)
    it = web()
    for player in [it.api.guest() for _ in range(owners)] * (3 // owners):
        player.create(**AGAINST_A_BOT)
    outages.beat(it.sql)
    it.sql.execute("UPDATE due SET due_at = now() - interval '1 second'")
    it.services.jobs.run("turns")
    assert outages.beat(it.sql).workers_are_busy is is_busy


@pytest.mark.parametrize(
    ("a_second", "ms", "busy_ms", "is_full"),
    [(200, 80, 50, True), (200, 30, 50, False), (10, 900, 50, False), (200, 900, None, False)],
)
def test_a_process_is_full_while_many_moves_stay_slow(monkeypatch, a_second, ms, busy_ms, is_full):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(pace, "time", SimpleNamespace(monotonic=lambda: clock.now))
    moves = pace.Pace(busy_ms)
    for number in range(3 * a_second):
        clock.now = number / a_second - ms / 1000
        moves.begin(number)
        clock.now = number / a_second
        moves.end(number)
    assert moves.is_full is is_full
    clock.now += 3
    assert not (moves.is_full or moves.is_strained)


def test_no_clock_runs_while_any_process_is_stalled_and_the_time_is_given_back(web, monkeypatch):
    monkeypatch.setattr(traffic, "STALLED_SECONDS", 0)
    monkeypatch.setattr(outages, "BEHIND_SECONDS", 600)
    it = web()
    heartbeat.beat(it.services, it.traffic)
    with under_way(it, Kind.MOVE, Sender("a slow one", "its line"), 1):
        heartbeat.beat(it.services, it.traffic)
    table_id, (_, player) = it.api.seated(turn_seconds=1, deals=[DEAL])
    deadline = player.view(table_id)["turn"]["deadline"]
    until(lambda: it.sql.execute("SELECT FROM due WHERE deadline < now()").rowcount)
    assert outages.beat(it.sql).turns_given_again == 0
    assert due.overdue(it.sql) == {}

    it.sql.execute("UPDATE serving SET slow_until = '-infinity'")
    assert outages.beat(it.sql).turns_given_again == 1
    assert player.view(table_id)["turn"]["deadline"] > deadline


def test_a_makers_bots_share_one_line_and_never_make_the_service_full(web, monkeypatch):
    monkeypatch.setattr(traffic, "PATIENCE_SECONDS", 0.05)
    it = web()
    maker = it.api.guest()
    bots, others_bot = [maker.bot(), maker.bot()], it.api.guest().bot()
    for each in (*bots, others_bot):
        each.get("/v1/me").ok()
    theirs = Sender(bots[0].token, f"bots of {maker.id}", is_bot=True)
    with under_way(it, Kind.ORDINARY, theirs, 2):
        assert bots[1].get("/v1/me").refusal == (429, "rate_limited")
        maker.get("/v1/me").ok()
        others_bot.get("/v1/me").ok()
    with under_way(it, Kind.MOVE, theirs, 2):
        assert it.traffic.pace.longest_wait == 0


def test_the_more_are_refused_the_longer_they_wait_up_to_two_minutes(web):
    lanes, waits = web().traffic, []
    lanes.pace.workers_are_busy = True
    for _ in range(3000):
        with pytest.raises(NotNow) as refused, lanes.turn(Kind.NEW_MATCH, None):
            pass
        waits.append(refused.value.retry_after)
    assert max(waits[:50]) <= 5
    assert (min(waits[2000:]) > 30, 60 < max(waits) <= 120) == (True, True)
