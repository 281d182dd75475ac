from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from service.bots.levels import LEVELS
from service.ledger import due
from service.turns.turns import Turns
from tests.rig.factories import DealFactory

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
        list(pool.map(lambda _: services.turns.take(view["id"], view["seq"]), range(6)))
    [played] = player.events(view["id"])[view["seq"] :]
    assert (played["data"]["seat"], played["data"]["by"]) == (1, "bot")
    assert due_row(sql, view["id"]) == (view["seq"] + 1, "background", 0)


def test_a_task_for_another_seq_does_nothing(services, sql, bot_to_move):
    player, view = bot_to_move
    services.turns.take(view["id"], view["seq"] - 1)
    assert player.view(view["id"]) == view
    assert due_row(sql, view["id"]) == (view["seq"], "turns", 0)


def test_a_dead_workers_turn_is_swept_up_once_its_lease_ends(services, sql, bot_to_move):
    player, view = bot_to_move
    work = due.Due(view["id"], view["seq"], due.Lane.TURNS)
    assert due.lease(sql, view["id"], view["seq"]) == 1
    services.turns.take(view["id"], view["seq"])
    assert player.view(view["id"]) == view
    assert work not in due.take_overdue(sql)
    let_time_pass(sql, view["id"])
    assert work in due.take_overdue(sql)
    assert work not in due.take_overdue(sql)
    services.turns.take(view["id"], view["seq"])
    assert player.view(view["id"])["turn"]["seat"] == 0


def test_a_bot_that_keeps_failing_backs_off_and_then_level_2_plays(services, sql, bot_to_move):
    player, view = bot_to_move
    turns = Turns(services.database, services.store, LEVELS | {1: lambda *_: 1 / 0}, Random(0))
    for attempt in (1, 2, 3):
        [(before,)] = sql.execute("SELECT now()")
        turns.take(view["id"], view["seq"])
        assert due_row(sql, view["id"]) == (view["seq"], "turns", attempt)
        [(again,)] = sql.execute("SELECT due_at FROM due WHERE table_id = %s", [view["id"]])
        assert (again - before).total_seconds() >= attempt / 2
        let_time_pass(sql, view["id"])
    turns.take(view["id"], view["seq"])
    assert player.view(view["id"])["layout"]["left"] == [{"tile": "6-5", "outer": 5}]


def test_a_table_of_bots_alone_is_background_work(api, sql):
    view = api.operator.create(seats=[{"kind": "bot"}] * 2, deals=[DEAL])
    assert due_row(sql, view["id"]) == (view["seq"], "background", 0)
