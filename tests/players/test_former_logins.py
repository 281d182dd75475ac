import pytest

from doublesix_service.jobs.due import Lane
from tests.rig.api import play_among


def account(api, external_id):
    reply = api.operator.post("/v1/players", {"external_id": external_id})
    return api.using(reply.json["token"], reply.json["id"]) if reply.status == 201 else reply


@pytest.fixture
def place(alone):
    services, api, sql = alone()

    def let_months_pass():
        sql.execute("UPDATE due SET due_at = now() WHERE kind IN ('forgetting', 'end_of_ban')")
        services.jobs.run(Lane.JOBS)

    return api, sql, let_months_pass


def test_reports_follow_a_cheat_who_erases_themselves_and_signs_in_again(place):
    api, _, _ = place
    cheat = account(api, "user-7")
    report = api.guest().post(f"/v1/players/{cheat.id}/reports", {"kind": "cheating"}).ok(201)
    cheat.delete("/v1/me").ok(204)
    [kept] = api.support.items("/v1/reports?status=open")
    assert (kept["id"], kept["player_name"]) == (report["id"], None)
    again = account(api, "user-7")
    assert again.id != cheat.id
    assert [each["id"] for each in api.support.items(f"/v1/reports?player_id={again.id}")] == [
        report["id"]
    ]


def test_an_erased_cheat_can_be_banned_until_an_end_and_is_then_forgotten(place):
    api, sql, let_months_pass = place
    cheat = account(api, "user-7")
    api.guest().post(f"/v1/players/{cheat.id}/reports", {"kind": "cheating"}).ok(201)
    cheat.delete("/v1/me").ok(204)
    ban = {"banned": True, "ban_reason": "Signals", "banned_until": "2099-01-01"}
    banned = api.staff().patch(f"/v1/players/{cheat.id}", ban).ok()
    assert (banned["name"], banned["banned"], banned["ban_reason"]) == ("", True, None)
    let_months_pass()
    assert api.support.items("/v1/reports") == []
    assert "2099-01-01" in account(api, "user-7").json["detail"]
    linking = api.operator.patch(f"/v1/players/{api.guest().id}", {"external_id": "user-7"})
    assert linking.refusal == (403, "banned")
    assert b"user-7" not in sql.execute("SELECT hash FROM former_logins").fetchone()[0]

    sql.execute("UPDATE players SET banned_until = now() WHERE banned")
    let_months_pass()
    assert not sql.execute("SELECT FROM former_logins").rowcount
    assert account(api, "user-7").id != cheat.id


def test_nothing_is_kept_of_a_player_who_is_neither_banned_nor_reported(place):
    api, sql, _ = place
    (player := account(api, "user-7")).delete("/v1/me").ok(204)
    assert not sql.execute("SELECT FROM former_logins").rowcount
    assert api.operator.patch(f"/v1/players/{player.id}", {"banned": True}).status == 404


def test_a_banned_player_can_dispute_export_and_erase_and_nothing_else(api):
    table_id, players = api.seated(ruleset="draw", options={"target": 1})
    play_among(players, table_id)
    api.operator.patch(f"/v1/players/{(banned := players[0]).id}", {"banned": True}).ok()
    dispute = banned.act(table_id, "disputes", {"hand": 1, "reason": "Unfair."}).ok(201)
    assert banned.items("/v1/disputes") == [banned.get(f"/v1/disputes/{dispute['id']}").ok()]
    assert banned.get("/v1/me/export").ok()["player"]["banned"]
    for refused in (banned.get("/v1/me"), banned.post("/v1/tables", {"ruleset": "draw"})):
        assert refused.refusal == (403, "banned")
    assert banned.move(table_id, 1, "6-6").refusal == (403, "banned")
    banned.delete("/v1/me").ok(204)
    assert banned.get("/v1/me/export").status == 401
