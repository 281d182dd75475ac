from concurrent.futures import ThreadPoolExecutor

import pytest

from service.audit.files import read_keys, read_log
from service.audit.verification import verify
from service.db.ids import new_id
from tests.rig.api import play_among
from tests.rig.factories import DealFactory


def test_the_export_is_the_same_for_every_caller_and_verifies(api, table):
    table_id, players = table
    exports = {
        reader.get(f"/v1/tables/{table_id}/export").body for reader in (*players, api.support)
    }
    [export] = exports
    assert b'private":{' not in export
    result = verify(read_log(export), read_keys(api.get("/v1/keys").body))
    assert (result.failure, result.complete, result.hands) == (None, False, 1)


@pytest.mark.parametrize("path", ["export", "hands", "hands/1", "hands/2", "shares"])
def test_a_stranger_finds_nothing_at_a_private_table(api, table, path):
    assert api.guest().get(f"/v1/tables/{table[0]}/{path}").refusal == (404, "not_found")
    for missing in (new_id(), "x"):
        assert api.operator.get(f"/v1/tables/{missing}/{path}").refusal == (404, "not_found")


def test_nobody_can_open_a_hand_that_has_not_ended(api, table):
    table_id, players = table
    for reader in (players[0], api.support, api.operator):
        for hand in (2, 10**30):
            assert reader.get(f"/v1/tables/{table_id}/hands/{hand}").refusal == (
                409,
                "hand_not_ended",
            )
    for hand in (0, -1, "one"):
        assert players[0].get(f"/v1/tables/{table_id}/hands/{hand}").refusal == (404, "not_found")


def test_a_report_agrees_with_what_each_seat_saw_at_each_step(api, table):
    table_id, players = table
    report = api.support.get(f"/v1/tables/{table_id}/hands/1").ok()
    assert report["result"] == players[0].view(table_id)["last_hand"]
    assert (report["hand"], report["deal"]) == (1, report["result"]["deal"])
    steps, events = report["steps"], api.support.events(table_id)
    assert (steps[0]["type"], steps[-1]["type"]) == ("hand_started", "hand_ended")
    for step, event in zip(steps, events[steps[0]["seq"] - 1 :], strict=False):
        assert all(step[field] == event[field] for field in ("seq", "at", "type", "data"))
        views = [player.view(table_id, f"?at={step['seq']}") for player in players]
        assert step["hands"] == [view["you"]["tiles"] for view in views]
        assert all(step[field] == views[0][field] for field in ("layout", "ends", "scores"))
        if step["data"].get("by") == "player":
            before = players[step["data"]["seat"]].view(table_id, f"?at={step['seq'] - 1}")
            assert step["legal_moves"] == before["you"]["legal_moves"]


def test_the_hands_are_listed_page_by_page(api, table):
    table_id, players = table
    play_among(players, table_id, until=lambda view: view["hand_number"] == 4)
    path = f"/v1/tables/{table_id}/hands"
    first = players[0].get(f"{path}?limit=2").ok()
    rest = players[0].get(f"{path}?limit=2&cursor={first['next']}").ok()
    assert [hand["hand"] for hand in first["items"] + rest["items"]] == [1, 2, 3]
    assert rest["next"] is None
    assert list(players[0].get(f"{path}?cursor=x").json["errors"]) == ["cursor"]


def test_a_seats_refused_moves_are_evidence_and_stay_out_of_the_log(api):
    deals = [DealFactory(hands=["6-6 6-3", "6-1 5-4"])]
    table_id, (first, second) = api.seated(deals=deals, options={"target": 1}, visibility="public")
    seq = first.view(table_id)["seq"]
    second.move(table_id, 2, "4-5", "left")
    api.guest().move(table_id, 2, "6-1", "left")
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: first.move(table_id, 2, "6-3"), range(60)))
    second.move(table_id, 2, "6-1")
    assert first.view(table_id)["seq"] == seq
    play_among([first, second], table_id)
    second.move(table_id, 2, "6-1").ok()
    refused = api.support.get(f"/v1/tables/{table_id}/hands/1").ok()["refused"]
    assert [
        tuple(move[f] for f in ("seat", "turn", "tile", "end", "code")) for move in refused
    ] == [
        (1, 2, "5-4", "left", "tile_does_not_fit"),
        *[(0, 2, "6-3", None, "not_your_turn")] * 50,
        (1, 2, "6-1", None, "end_required"),
    ]


def test_a_stale_move_does_not_show_a_live_tile_in_an_ended_hands_report(table):
    table_id, (first, second) = table
    assert first.move(table_id, 2, "5-5").refusal == (409, "stale_turn")
    assert second.get(f"/v1/tables/{table_id}/hands/1").ok()["refused"] == []
    play_among([first, second], table_id, until=lambda view: view["hand_number"] == 3)
    assert len(second.get(f"/v1/tables/{table_id}/hands/2").ok()["refused"]) == 1


def test_the_database_does_not_show_a_refused_moves_tile(table, sql):
    table_id, (first, _) = table
    first.move(table_id, 2, "5-5")
    query = "SELECT tile, code, sealed FROM refused_moves WHERE table_id = %s"
    [(tile, code, sealed)] = sql.execute(query, [table_id])
    assert (tile, code, b"5-5" in sealed) == (None, None, False)


def test_a_report_has_refused_moves_kept_in_clear_and_leaves_out_altered_ones(table, sql):
    table_id, (first, _) = table
    sql.execute(
        """INSERT INTO refused_moves (table_id, hand, seat, turn, tile, code, sealed)
           VALUES (%(id)s, 1, 0, 2, '5-5', 'stale_turn', NULL),
                  (%(id)s, 1, 0, 2, NULL, NULL, 'x')""",
        {"id": table_id},
    )
    [refused] = first.get(f"/v1/tables/{table_id}/hands/1").ok()["refused"]
    assert (refused["tile"], refused["code"]) == ("5-5", "stale_turn")
