from concurrent.futures import ThreadPoolExecutor
from random import Random
from unittest.mock import patch

import pytest

from doublesix_service.bots.all_levels import LEVELS
from doublesix_service.jobs import due
from doublesix_service.jobs.runner import Runner
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.turns import turns
from doublesix_service.turns.turns import Turns
from tests.rig.due import own_lane, work_at
from tests.rig.factories import DealFactory
from tests.rig.tampering import as_superuser

DEAL = DealFactory(hands=["6-6 6-3", "6-1 6-5"])
ME, BOT = {"kind": "me"}, {"kind": "bot"}


@pytest.fixture
def bot_to_move(api):
    player = api.guest()
    return player, player.create(seats=[{"kind": "me"}, {"kind": "bot", "level": 1}], deals=[DEAL])


def due_row(sql, table_id):
    query = "SELECT seq, lane, attempts FROM due WHERE table_id = %s"
    return sql.execute(query, [table_id]).fetchone()


def let_time_pass(sql, table_id):
    sql.execute("UPDATE due SET due_at = now() WHERE table_id = %s", [table_id])


def test_a_turn_is_played_once_however_many_tasks_name_it(services, sql, bot_to_move):
    player, view = bot_to_move
    assert due_row(sql, view["id"]) == (view["seq"], "turns", 0)
    with own_lane(sql, view["id"]) as lane, ThreadPoolExecutor(6) as pool:
        list(pool.map(services.jobs.run, [lane] * 6))
    [played] = player.events(view["id"])[view["seq"] :]
    assert (played["data"]["seat"], played["data"]["by"]) == (1, "bot")
    assert due_row(sql, view["id"]) == (view["seq"] + 1, "background", 0)


def test_a_dead_workers_turn_is_swept_up_once_its_lease_ends(alone):
    services, api, sql = alone()
    player = api.guest()
    view = player.create(seats=[ME, BOT], deals=[DEAL])
    assert [job.attempt for job in due.lease(sql, "turns").jobs] == [1]
    services.jobs.run("turns")
    assert player.view(view["id"]) == view
    assert due.overdue(sql) == {}
    let_time_pass(sql, view["id"])
    assert list(due.overdue(sql)) == [(view["id"], view["seq"], "turns")]
    services.jobs.run("turns")
    assert player.view(view["id"])["turn"]["seat"] == 0


def test_a_bot_that_keeps_failing_backs_off_and_then_level_2_plays(services, sql, bot_to_move):
    player, view = bot_to_move
    failing = Turns(services.store, LEVELS | {1: lambda *_: 1 / 0}, Random(0))
    jobs = Runner(services.database, {due.TABLE: failing.take})
    for attempt in (1, 2, 3):
        [(before,)] = sql.execute("SELECT now()")
        work_at(jobs, sql, view["id"])
        assert due_row(sql, view["id"]) == (view["seq"], "turns", attempt)
        [(again,)] = sql.execute("SELECT due_at FROM due WHERE table_id = %s", [view["id"]])
        assert (again - before).total_seconds() >= attempt / 2
        let_time_pass(sql, view["id"])
    work_at(jobs, sql, view["id"])
    assert player.view(view["id"])["layout"]["left"] == [{"tile": "6-5", "outer": 5}]


def test_a_table_of_bots_alone_is_background_work(api, sql):
    view = api.operator.create(seats=[{"kind": "bot"}] * 2, deals=[DEAL])
    assert due_row(sql, view["id"]) == (view["seq"], "background", 0)


def test_one_task_takes_many_tables_in_one_commit(alone):
    services, api, sql = alone()
    views = [api.guest().create(seats=[ME, BOT], deals=[DEAL]) for _ in range(5)]
    services.jobs.run("turns")
    query = "SELECT count(*), count(DISTINCT xmin::text) FROM events WHERE seq > %s"
    assert sql.execute(query, [views[0]["seq"]]).fetchone() == (5, 1)


def test_one_task_plays_the_bots_turns_in_a_row(api, services, sql, monkeypatch):
    monkeypatch.setattr(turns, "RUN_SECONDS", 600)
    player = api.guest()
    view = player.create(ruleset="partner_block", seats=[ME, BOT, BOT, BOT], deals=[DEAL])
    work_at(services.jobs, sql, view["id"])
    events = player.events(view["id"])[view["seq"] :]
    assert [each["data"]["by"] for each in events if each["type"] == "tile_played"] == ["bot"] * 3


def test_a_table_that_fails_holds_up_no_other_in_its_batch(alone):
    services, api, sql = alone()
    player = api.guest()
    good, bad = (
        player.create(seats=[ME, BOT | {"level": level}], deals=[DEAL])["id"] for level in (2, 1)
    )
    failing = Turns(services.store, LEVELS | {1: lambda *_: 1 / 0}, Random(0))
    Runner(services.database, {due.TABLE: failing.take}).run("turns")
    assert [player.view(table_id)["turn"]["seat"] for table_id in (good, bad)] == [0, 1]
    assert due_row(sql, bad)[1:] == ("turns", 1)


@pytest.mark.parametrize("level", [2, 10])
def test_a_player_with_many_tables_waits_behind_one_with_few(alone, level):
    _, api, sql = alone()
    heavy, plan = api.guest(), {"seats": [ME, BOT | {"level": level}], "deals": [DEAL]}
    for _ in range(due.BATCH + 1):
        heavy.create(**plan)
    light = api.guest().create(**plan)["id"]
    sql.execute("UPDATE due SET due_at = now() - interval '1 second' WHERE table_id <> %s", [light])
    jobs, has_more, late_owners = due.lease(sql, "turns", late_seconds=1)
    assert light in [job.id for job in jobs]
    assert (len(jobs), has_more) == (1 if level == 10 else due.BATCH, True)
    assert late_owners in (1, 2)


def test_a_table_whose_game_is_unknown_holds_up_no_other(alone):
    services, api, sql = alone()
    player = api.guest()
    unknown, known = (
        player.create(ruleset=game, seats=[ME, BOT], deals=[DEAL]) for game in ("draw", "block")
    )
    services.states._latest.clear()
    # Unlike monkeypatch, this puts the games back in their order.
    with patch.dict(RULESETS):
        del RULESETS["draw"]
        services.jobs.run("turns")
    assert due_row(sql, unknown["id"]) == (unknown["seq"], "turns", 1)
    assert due.overdue(sql) == {}
    assert player.view(known["id"])["turn"]["seat"] == 0
    let_time_pass(sql, unknown["id"])
    services.jobs.run("turns")
    assert player.view(unknown["id"])["turn"]["seat"] == 0


def test_a_table_whose_log_is_damaged_is_set_aside(api, variables, wire, sql, bot_to_move):
    _, view = bot_to_move
    as_superuser(sql, "UPDATE events SET type = 'x' WHERE table_id = %s AND seq = 2", [view["id"]])
    work_at(wire(variables).jobs, sql, view["id"])
    query = "SELECT due_at > now() + interval '50 minutes' FROM due WHERE table_id = %s"
    assert sql.execute(query, [view["id"]]).fetchone() == (True,)
    as_superuser(sql, "UPDATE events SET type = 'player_seated' WHERE type = %s", ["x"])
