from functools import partial

import pytest

from doublesix_service.db.database import connect
from tests.rig.api import play_among
from tests.rig.due import due_at, fall_due, own_lane, seconds_between, work_at
from tests.rig.factories import DealFactory
from tests.rig.processes import DOUBLESIX, Process
from tests.rig.waiting import at_once, until

DEAL = DealFactory(hands=["6-6 6-3 6-4", "6-1 6-5"])
DAY = 24 * 3600


def seconds_given(reader, view):
    return seconds_between(reader.events(view["id"])[-1]["at"], view["turn"]["deadline"])


def plays(reader, table_id):
    return [event["data"] for event in reader.events(table_id) if event["type"] == "tile_played"]


@pytest.mark.parametrize("ruleset", ["block", "all_fives"])
def test_a_turn_has_its_seconds_and_five_more_after_a_hand(api, sql, variables, wire, ruleset):
    options = {"target": 1000}
    table_id, players = api.seated(
        ruleset=ruleset, options=options, turn_seconds=60, deals=[DEAL] * 2
    )
    assert seconds_given(players[0], players[0].view(table_id)) == 60
    view = play_among(players, table_id, until=lambda view: view["hand_number"] == 2)
    assert seconds_given(players[0], view) == 65
    assert seconds_between(view["turn"]["deadline"], due_at(sql, table_id)) == 0
    elsewhere = wire(variables)
    cold = elsewhere.tables.view(
        elsewhere.tokens.caller(players[0].token), elsewhere.store.current(table_id)
    )
    assert cold["turn"] == view["turn"]
    view = play_among(players, table_id, until=lambda now: now["seq"] > view["seq"])
    assert seconds_given(players[0], view) == 60


def test_another_seats_leaving_gives_no_more_time(api, sql):
    table_id, players = api.seated(4, ruleset="cutthroat", turn_seconds=60)
    turn = players[0].view(table_id)["turn"]
    assert players[turn["seat"] - 1].act(table_id, "leave").ok()["turn"] == turn
    assert seconds_between(turn["deadline"], due_at(sql, table_id)) == 0


def test_the_clock_plays_the_level_2_move_and_not_before_the_deadline(api, services, sql):
    table_id, (_, slow) = api.seated(turn_seconds=60, deals=[DEAL])
    work_at(services.jobs, sql, table_id)
    assert len(plays(slow, table_id)) == 1
    fall_due(services, sql, table_id)
    assert {"tile": "6-5", "end": "left", "by": "clock"}.items() <= plays(slow, table_id)[1].items()
    assert slow.move(table_id, 2, "6-1", "left").refusal == (409, "stale_turn")


@pytest.mark.parametrize("attempt", range(5))
def test_a_deadline_fires_once_however_many_race_for_it(api, variables, wire, sql, attempt):
    table_id, (_, late) = api.seated(turn_seconds=60, deals=[DEAL])
    sql.execute("UPDATE due SET due_at = now(), deadline = NULL WHERE table_id = %s", [table_id])
    with own_lane(sql, table_id) as lane:
        workers = [partial(wire(variables).jobs.run, lane) for _ in range(3)]
        reply, *_ = at_once([lambda: late.move(table_id, 2, "6-1", "left"), *workers])
    [_, played] = plays(late, table_id)
    assert (reply.status, played["by"]) in ((200, "player"), (409, "clock"))


def run_out(services, sql, players, table_id, seat, times):
    """Everyone else plays, and the clock plays for `seat`."""
    for _ in range(times):
        play_among(players, table_id, until=lambda view: view["turn"]["seat"] == seat)
        fall_due(services, sql, table_id)
    return players[seat].view(table_id)


def test_three_timeouts_in_a_row_are_a_forfeit_at_two_seats(api, services, sql):
    table_id, players = api.seated(ruleset="draw", turn_seconds=60, options={"target": 1000})
    run_out(services, sql, players, table_id, 1, 2)
    play_among(players, table_id, until=lambda view: view["turn"]["seat"] == 1)
    players[1].play_first(players[1].view(table_id)).ok()
    assert run_out(services, sql, players, table_id, 1, 2)["status"] == "playing"
    assert run_out(services, sql, players, table_id, 1, 1)["winners"] == [0]
    assert players[0].events(table_id)[-3]["data"] == {"seat": 1, "reason": "timeout"}
    assert services.evidence.examine(table_id)[1].failure is None


def test_at_four_seats_one_who_timed_out_takes_the_seat_back(api, services, sql):
    table_id, players = api.seated(
        4, ruleset="cutthroat", turn_seconds=60, options={"ducks": False}
    )
    away = run_out(services, sql, players, table_id, 3, 3)
    assert (away["you"], away["seats"][3]["kind"]) == (None, "bot")
    back = players[3].act(table_id, "join").ok()
    assert (back["you"]["seat"], back["seats"][3]["kind"]) == (3, "player")
    assert players[3].events(table_id)[-2]["data"] == {"seat": 3, "reason": "replaced"}
    assert services.evidence.examine(table_id)[1].failure is None
    assert run_out(services, sql, players, table_id, 3, 2)["you"]
    api.operator.act(table_id, "stop").ok()
    assert services.evidence.examine(table_id)[1].failure is None


def test_no_table_waits_for_ever(api, services, sql):
    waiting, (idle, _) = api.guest().create()["id"], api.seated()
    for table_id, days, reason in ((waiting, 1, "expired"), (idle, 30, "abandoned")):
        since = api.operator.events(table_id)[-1]["at"]
        assert seconds_between(since, due_at(sql, table_id)) == days * DAY
        fall_due(services, sql, table_id)
        assert api.operator.events(table_id)[-1]["data"]["reason"] == reason
        assert services.evidence.examine(table_id)[1].failure is None


@pytest.mark.sweep
def test_a_real_worker_plays_out_a_table_that_everyone_walked_away_from(webs):
    table_id, (player, _) = webs[0].seated(ruleset="draw", turn_seconds=1, deals=[DEAL])
    until(lambda: player.view(table_id)["status"] == "finished")
    assert {play["by"] for play in plays(player, table_id)} == {"rules", "clock"}


@pytest.mark.sweep
def test_a_deadline_that_fell_with_no_worker_fires_once_when_two_come(installation):
    variables = installation()
    with Process(DOUBLESIX, "web", "--port", 0, settings=variables) as web:
        table_id, (player, _) = web.api().seated(turn_seconds=600, deals=[DEAL])
        with connect(variables["DOUBLESIX_DATABASE_URL"]) as sql:
            sql.execute("UPDATE due SET due_at = now(), deadline = now()")
        with Process(DOUBLESIX, "worker", "--processes", 2, settings=variables):
            player.my_turn_or_end(table_id)
        assert [play["by"] for play in plays(player, table_id)] == ["rules", "clock"]
