"""A process's cached state is never trusted."""

import pytest

from doublesix_service.http.app import create_app
from doublesix_service.tables import states
from doublesix_service.tables.read_models.rebuild import rebuild_table
from tests.rig.api import in_process, play_among
from tests.rig.factories import DealFactory

DEAL = DealFactory(hands=["6-6 6-3 6-4", "6-1 6-2 6-5"])


@pytest.fixture
def elsewhere(variables, wire):
    return in_process(create_app(wire(variables)))


def test_a_move_that_a_stale_cache_would_refuse_is_taken(api, elsewhere):
    table_id, (first, second) = api.seated(deals=[DEAL])
    second.through(elsewhere).move(table_id, 2, "6-1", "left").ok()
    assert first.move(table_id, 3, "6-3", "right").ok()["ends"] == {"left": 1, "right": 3}


def test_a_move_that_a_stale_cache_would_take_is_refused(api, elsewhere):
    table_id, (_, second) = api.seated(deals=[DEAL])
    second.through(elsewhere).move(table_id, 2, "6-1", "left").ok()
    assert second.move(table_id, 2, "6-2", "left").refusal == (409, "stale_turn")


@pytest.mark.parametrize("first_request", ["read", "move"])
def test_a_cache_from_before_a_restore_is_dropped(api, elsewhere, sql, first_request):
    table_id, (first, second) = api.seated(deals=[DEAL])
    kept = first.view(table_id)["receipt"]
    lost = second.move(table_id, 2, "6-1", "left").ok()
    sql.execute("SET session_replication_role = replica")
    sql.execute("DELETE FROM events WHERE table_id = %s AND seq > %s", [table_id, kept["seq"]])
    sql.execute(
        "UPDATE logs SET seq = %s, hash = decode(%s, 'hex') WHERE table_id = %s",
        [kept["seq"], kept["hash"], table_id],
    )
    assert second.through(elsewhere).move(table_id, 2, "6-2", "left").ok()["seq"] == lost["seq"]
    if first_request == "read":
        assert first.view(table_id)["ends"] == {"left": 2, "right": 6}
    assert first.move(table_id, 3, "6-3", "right").ok()["ends"] == {"left": 2, "right": 3}


def test_a_process_that_never_saw_a_table_replays_it_to_the_same_view(api, elsewhere):
    table_id, players = api.seated(ruleset="all_fives", options={"target": 500})
    play_among(players, table_id, until=lambda view: view["hand_number"] >= 3)
    for player in players:
        assert player.through(elsewhere).view(table_id) == player.view(table_id)


def test_play_goes_on_at_tables_that_fell_out_of_the_cache(variables, wire, monkeypatch):
    monkeypatch.setattr(states, "CACHED_EVENTS", 2 * states.TABLE_WEIGHT)
    services = wire(variables)
    api = in_process(create_app(services))
    tables = [api.seated(deals=[DEAL]) for _ in range(3)]
    for table_id, (_, second) in tables:
        second.move(table_id, 2, "6-1", "left").ok()
    assert len(services.states._latest) == 1


def test_a_rebuild_corrects_a_running_turns_deadline(api, services, sql):
    table_id, _ = api.seated(ruleset="draw", turn_seconds=600)
    query = "SELECT deadline, seconds FROM due WHERE table_id = %s"
    right = sql.execute(query, [table_id]).fetchone()
    sql.execute("UPDATE due SET deadline = NULL, seconds = NULL WHERE table_id = %s", [table_id])
    rebuild_table(services.database, services.store, services.result_models, table_id)
    assert sql.execute(query, [table_id]).fetchone() == right != (None, None)


def test_a_past_state_comes_from_a_kept_one_and_is_the_one_that_a_replay_gives(
    api, services, sql, monkeypatch
):
    table_id, players = api.seated(ruleset="draw", options={"target": 1000})
    last = play_among(players, table_id, until=lambda view: view["seq"] > 170)["seq"]
    services.store.at(table_id, last)
    fold, lengths = states.folded, []
    for seq in (last, 1, 49, 50, 51, 149, 100):
        replayed = services.store.replayed(sql, table_id, seq)
        with monkeypatch.context() as counting:
            counting.setattr(
                states, "folded", lambda *a, **k: lengths.append(len(a[2])) or fold(*a, **k)
            )
            assert services.store.at(table_id, seq)._replace(tail=()) == replayed._replace(tail=())
    assert lengths == [last - 150, 1, 49, 1, 49]
