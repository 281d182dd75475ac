import pytest

from doublesix_service.audit.files import read_keys, read_log
from doublesix_service.audit.verification import verify
from doublesix_service.db.ids import new_id
from doublesix_service.disputes import examinations
from tests.rig.api import play_among
from tests.rig.tampering import as_superuser, shift_time


def test_the_export_is_the_same_for_every_caller_and_verifies(api, table):
    table_id, players = table
    exports = {
        reader.get(f"/v1/tables/{table_id}/export").body for reader in (*players, api.support)
    }
    [export] = exports
    assert b'private":{' not in export
    result = verify(read_log(export), read_keys(api.get("/v1/keys").body))
    assert (result.failure, result.complete, result.hands) == (None, False, 1)


@pytest.mark.parametrize("path", ["export", "hands", "hands/1", "hands/2", "shares", "summary"])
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


@pytest.mark.parametrize(("past_the_end", "verified"), [(-3, False), (0, False), (1, True)])
def test_nothing_from_an_altered_event_on_is_verified(api, table, sql, past_the_end, verified):
    table_id, players = table
    play_among(players, table_id, until=lambda view: view["hand_number"] == 3)
    path = f"/v1/tables/{table_id}"
    altered = api.support.get(f"{path}/hands/1").ok()["steps"][-1]["seq"] + past_the_end
    shift_time(sql, table_id, altered)
    first, second = (api.support.get(f"{path}/hands/{hand}").ok() for hand in (1, 2))
    assert (first["verified"], second["verified"]) == (verified, False)
    for step in first["steps"] + second["steps"]:
        assert step["verified"] == (step["seq"] < altered)
    assert api.support.get(f"{path}/summary").ok()["verified_hands"] == int(verified)


def test_the_last_hand_is_not_verified_if_the_matchs_winner_was_forged(api, table, sql):
    table_id, (ana, _) = table
    ana.act(table_id, "leave").ok()
    forge = """UPDATE events SET data = (data::jsonb || '{"winners": [0]}')::json
               WHERE table_id = %s AND type = 'match_ended'"""
    as_superuser(sql, forge, [table_id])
    reports = [ana.get(f"/v1/tables/{table_id}/hands/{hand}").ok() for hand in (1, 2)]
    assert [report["verified"] for report in reports] == [True, False]


@pytest.mark.parametrize(
    "change",
    ["at = at + interval '1 ms'", "signature = sha256(signature)", "data = '{}'", "key_id = 'x'"],
)
def test_a_log_is_verified_once_until_it_is_altered(api, sql, table, monkeypatch, change):
    table_id, verified = table[0], []
    monkeypatch.setattr(
        examinations, "verify", lambda *a, **k: verified.append(1) or verify(*a, **k)
    )
    path = f"/v1/tables/{table_id}/hands/1"
    assert api.support.get(path).ok() == api.support.get(path).ok()
    assert len(verified) == 1
    as_superuser(sql, f"UPDATE events SET {change} WHERE table_id = %s AND seq = 6", [table_id])
    report = api.support.get(path).ok()
    assert (report["verified"], report["verification"]["failure"]["seq"]) == (False, 6)
