from concurrent.futures import ThreadPoolExecutor

import pytest

REJECTED = {"outcome": "rejected", "note": "13 rounds to 15."}


def dispute(caller, table_id, headers=None, **fields):
    body = {"hand": 1, "reason": "<i>Rigged</i>"} | fields
    return caller.post(f"/v1/tables/{table_id}/disputes", body, headers=headers)


def listed(caller, query=""):
    ids, cursor = [], ""
    while cursor is not None:
        page = caller.get(f"/v1/disputes?limit=2{query}{cursor}").ok()
        ids += [item["id"] for item in page["items"]]
        cursor = page["next"] and f"&cursor={page['next']}"
    return ids


def test_a_dispute_goes_from_the_player_to_support_and_back(api, table):
    table_id, (ana, bo) = table
    log = ana.events(table_id)
    opened = dispute(ana, table_id).ok(201)
    path = f"/v1/disputes/{opened['id']}"
    assert (opened["status"], opened["resolution"]) == ("open", None)
    assert (opened["reason"], opened["verification"]["valid"]) == ("<i>Rigged</i>", True)
    assert listed(api.support, "&status=open")[-1] == opened["id"]
    assert (listed(ana), listed(bo)) == ([opened["id"]], [])
    assert bo.get(path).refusal == api.support.get("/v1/disputes/x").refusal == (404, "not_found")
    assert ana.post(f"{path}/resolution", REJECTED).refusal == (403, "forbidden")

    resolved = api.support.post(f"{path}/resolution", REJECTED).ok()
    assert resolved["status"] == "rejected"
    assert REJECTED.items() <= resolved["resolution"].items()
    assert ana.get(path).ok() == api.operator.post(f"{path}/resolution", REJECTED).ok() == resolved
    second_thoughts = api.support.post(f"{path}/resolution", REJECTED | {"outcome": "upheld"})
    assert second_thoughts.refusal == (409, "already_resolved")
    assert opened["id"] not in listed(api.support, "&status=open")
    assert ana.events(table_id) == log
    assert dispute(ana, table_id).status == 201


def test_a_player_has_one_open_dispute_a_hand(api, table):
    table_id, (ana, bo) = table
    with ThreadPoolExecutor(5) as pool:
        replies = list(pool.map(lambda _: dispute(ana, table_id), range(5)))
    assert sorted(reply.status for reply in replies) == [201, 409, 409, 409, 409]
    assert dispute(api.support, table_id, player_id=ana.id).refusal == (409, "dispute_already_open")
    for_bo = dispute(api.support, table_id, player_id=bo.id).ok(201)
    assert listed(bo) == [for_bo["id"]]
    assert dispute(api.support, table_id).ok(201)["player_id"] is None


def test_a_dispute_is_safe_to_send_twice(table):
    table_id, (ana, _) = table
    key = {"Idempotency-Key": "k"}
    assert dispute(ana, table_id, key).ok(201) == dispute(ana, table_id, key).ok(201)
    assert dispute(ana, table_id, key, reason="Other").refusal == (422, "idempotency_key_reused")


def test_only_those_who_sat_can_dispute_and_only_an_ended_hand(api, table):
    table_id, (ana, bo) = table
    public, _ = api.seated(visibility="public")
    assert dispute(api.guest(), table_id).refusal == (404, "not_found")
    assert dispute(api.guest(), public).refusal == (403, "not_seated")
    assert dispute(ana, table_id, player_id=bo.id).refusal == (403, "forbidden")
    assert list(dispute(api.support, table_id, player_id="x").json["errors"]) == ["player_id"]
    assert dispute(ana, table_id, hand=2).refusal == (409, "hand_not_ended")
    assert listed(ana) == []


@pytest.mark.parametrize(("length", "status"), [(0, 422), (2000, 201), (2001, 422)])
def test_a_reason_has_up_to_2000_characters(table, length, status):
    table_id, (ana, _) = table
    assert dispute(ana, table_id, reason="🁫" * length).status == status


def test_no_text_is_kept_for_a_player_who_was_erased_before_it_was_written(api, table):
    table_id, (ana, _) = table
    ana.delete("/v1/me").ok(204)
    opened = dispute(api.support, table_id, player_id=ana.id).ok(201)
    resolved = api.support.post(f"/v1/disputes/{opened['id']}/resolution", REJECTED).ok()
    assert (resolved["reason"], resolved["resolution"]["note"]) == (None, None)


def test_disputes_are_found_by_their_table(api, table):
    table_id, (ana, bo) = table
    opened = ana.act(table_id, "disputes", {"hand": 1, "reason": "Odd."}).ok(201)
    assert api.support.items(f"/v1/disputes?table_id={table_id}") == [opened]
    assert bo.items(f"/v1/disputes?table_id={table_id}") == []
    for other in (api.seated()[0], "x"):
        assert api.support.items(f"/v1/disputes?table_id={other}") == []
