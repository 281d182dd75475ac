from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from service.bots.ladder import LEVELS
from service.jobs import due
from service.jobs.runner import Runner
from service.rules.games.catalogue import RULESETS
from service.turns.turns import Turns
from tests.rig.factories import DealFactory
from tests.rig.tampering import as_superuser

DEAL = DealFactory(hands=["6-6 6-3", "6-1 6-5"])


@pytest.fixture
def bot_to_move(api):
    player = api.guest()
    return player, player.create(seats=[{"kind": "me"}, {"kind": "bot", "level": 1}], deals=[DEAL])


def due_row(sql, table_id):
    query = "SELECT seq, lane, attempts FROM due WHERE table_id = %s"
    return sql.execute(query, [table_id]).fetchone()


def let_time_pass(sql, table_id):
    sql.execute("UPDATE due SET due_at = now(), remind_at = now() WHERE table_id = %s", [table_id])


def test_a_turn_is_played_once_however_many_tasks_name_it(services, sql, bot_to_move):
    player, view = bot_to_move
    assert due_row(sql, view["id"]) == (view["seq"], "turns", 0)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: services.jobs.run(view["id"], view["seq"]), range(6)))
    [played] = player.events(view["id"])[view["seq"] :]
    assert (played["data"]["seat"], played["data"]["by"]) == (1, "bot")
    assert due_row(sql, view["id"]) == (view["seq"] + 1, "background", 0)


def test_a_task_for_another_seq_does_nothing(services, sql, bot_to_move):
    player, view = bot_to_move
    services.jobs.run(view["id"], view["seq"] - 1)
    assert player.view(view["id"]) == view
    assert due_row(sql, view["id"]) == (view["seq"], "turns", 0)


def test_a_dead_workers_turn_is_swept_up_once_its_lease_ends(services, sql, bot_to_move):
    player, view = bot_to_move
    work = due.Due(view["id"], view["seq"], due.Lane.TURNS)
    assert due.lease(sql, view["id"], view["seq"]).attempt == 1
    services.jobs.run(view["id"], view["seq"])
    assert player.view(view["id"]) == view
    assert work not in due.take_overdue(sql)
    let_time_pass(sql, view["id"])
    assert work in due.take_overdue(sql)
    assert work not in due.take_overdue(sql)
    services.jobs.run(view["id"], view["seq"])
    assert player.view(view["id"])["turn"]["seat"] == 0


def test_a_bot_that_keeps_failing_backs_off_and_then_level_2_plays(services, sql, bot_to_move):
    player, view = bot_to_move
    turns = Turns(services.database, services.store, LEVELS | {1: lambda *_: 1 / 0}, Random(0))
    jobs = Runner(services.database, {due.TABLE: turns.take})
    for attempt in (1, 2, 3):
        [(before,)] = sql.execute("SELECT now()")
        jobs.run(view["id"], view["seq"])
        assert due_row(sql, view["id"]) == (view["seq"], "turns", attempt)
        [(again,)] = sql.execute("SELECT due_at FROM due WHERE table_id = %s", [view["id"]])
        assert (again - before).total_seconds() >= attempt / 2
        let_time_pass(sql, view["id"])
    jobs.run(view["id"], view["seq"])
    assert player.view(view["id"])["layout"]["left"] == [{"tile": "6-5", "outer": 5}]


def test_a_table_of_bots_alone_is_background_work(api, sql):
    view = api.operator.create(seats=[{"kind": "bot"}] * 2, deals=[DEAL])
    assert due_row(sql, view["id"]) == (view["seq"], "background", 0)


def test_a_backlog_is_reminded_of_a_little_at_a_time_but_deadlines_all_at_once(alone, monkeypatch):
    monkeypatch.setattr(due, "REMINDERS_A_SWEEP", 2)
    _, api, sql = alone()
    for _ in range(5):
        api.operator.create(seats=[{"kind": "bot"}] * 2, deals=[DEAL])
        api.seated(turn_seconds=60)
    sql.execute(
        "UPDATE due SET remind_at = now(), due_at = now(), deadline = NULL WHERE lane = 'turns'"
    )
    sql.execute("UPDATE due SET remind_at = now() WHERE lane = 'background'")
    sweeps = [sorted(work.lane[0] for work in due.take_overdue(sql)) for _ in range(3)]
    assert list(map("".join, sweeps)) == ["bbttttt", "bb", "b"]


def test_a_worker_leaves_a_game_that_it_does_not_know_to_a_newer_one_at_once(
    services, variables, wire, sql, bot_to_move, monkeypatch
):
    player, view = bot_to_move
    with monkeypatch.context() as older_release:
        older_release.delitem(RULESETS, view["ruleset"])
        wire(variables).jobs.run(view["id"], view["seq"])
    assert due_row(sql, view["id"]) == (view["seq"], "turns", 0)
    services.jobs.run(view["id"], view["seq"])
    assert player.view(view["id"])["turn"]["seat"] == 0


def test_a_table_whose_log_is_damaged_is_set_aside(api, variables, wire, sql, bot_to_move):
    _, view = bot_to_move
    as_superuser(sql, "UPDATE events SET type = 'x' WHERE table_id = %s AND seq = 2", [view["id"]])
    wire(variables).jobs.run(view["id"], view["seq"])
    query = "SELECT due_at > now() + interval '50 minutes' FROM due WHERE table_id = %s"
    assert sql.execute(query, [view["id"]]).fetchone() == (True,)
    as_superuser(sql, "UPDATE events SET type = 'player_seated' WHERE type = %s", ["x"])
