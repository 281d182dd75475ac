from functools import partial

import pytest

from doublesix_service.db.ids import new_id
from doublesix_service.worker.sweeper import tidy
from tests.rig.api import matched, matched_and_played, play_among
from tests.rig.due import fall_due
from tests.rig.waiting import at_once

ME = {"kind": "me"}


def invite(host, guest):
    seats = [ME, {"kind": "player", "player_id": guest.id}]
    return host.post("/v1/tables", {"ruleset": "block", "seats": seats})


def second_phone(player):
    code = player.post("/v1/me/transfer-codes").ok(201)["code"]
    return player.using(player.using(None).post("/v1/transfers", {"code": code}).ok(201)["token"])


def test_a_player_renames_themselves_and_nothing_more(api):
    player = api.guest()
    table = player.create()
    assert player.patch("/v1/me", {"name": "Ana"}).ok() == player.get("/v1/me").ok()
    assert player.view(table["id"])["seats"][0]["name"] == "Ana"
    assert player.patch("/v1/me", {"external_id": "7"}).refusal == (422, "invalid_request")


def test_a_transfer_code_works_once_as_it_is_typed(api):
    old = api.guest()
    replaced, code = (old.post("/v1/me/transfer-codes").ok(201)["code"] for _ in range(2))
    assert api.post("/v1/transfers", {"code": replaced}).refusal == (404, "not_found")
    typed = {"code": code.lower().replace("-", " ")}
    replies = sorted(
        at_once([lambda: api.post("/v1/transfers", typed)] * 4), key=lambda r: r.status
    )
    assert [reply.status for reply in replies] == [201, 404, 404, 404]
    assert api.using(replies[0].json["token"]).get("/v1/me").ok() == old.get("/v1/me").ok()


def test_a_transfer_code_ends_with_time_or_with_the_other_tokens(api, sql):
    player = api.guest()
    for end in (
        lambda: sql.execute("UPDATE transfer_codes SET expires_at = now()"),
        lambda: player.delete("/v1/me/tokens?which=others").ok(204),
    ):
        code = player.post("/v1/me/transfer-codes").ok(201)["code"]
        end()
        assert api.post("/v1/transfers", {"code": code}).refusal == (404, "not_found")


@pytest.mark.parametrize(
    ("which", "statuses"), [("current", [401, 200]), ("others", [200, 401]), ("all", [401, 401])]
)
def test_tokens_are_revoked(api, which, statuses):
    first = api.guest()
    phones = [first, second_phone(first)]
    assert first.delete("/v1/me/tokens").refusal == (422, "invalid_request")
    first.delete(f"/v1/me/tokens?which={which}").ok(204)
    assert [phone.get("/v1/me").status for phone in phones] == statuses
    api.operator.delete(f"/v1/players/{first.id}/tokens").ok(204)
    assert [phone.get("/v1/me").status for phone in phones] == [401, 401]


def test_the_operator_links_a_guest_to_an_account_once(api):
    guest, other, link = api.guest(), api.guest(), {"external_id": new_id()}
    path = f"/v1/players/{guest.id}"
    for caller in (guest, api.support):
        assert caller.patch(path, link).refusal == (403, "forbidden")
    assert api.operator.patch(path, link).ok() == api.operator.patch(path, link).ok()
    assert api.operator.post("/v1/players", link).ok(201)["id"] == guest.id
    assert api.operator.patch(f"/v1/players/{other.id}", link).refusal == (409, "already_linked")
    assert api.operator.patch(path, {"external_id": "x"}).refusal == (409, "already_linked")
    assert api.operator.patch("/v1/players/x", link).refusal == (404, "not_found")


def test_players_with_a_block_between_them_are_never_invited_or_matched(alone):
    _, api, _ = alone()
    ana, bo = api.guest(), api.guest()
    played, _ = matched([ana, bo], "draw")
    ana.act(played, "leave").ok()
    invite(bo, ana).ok(201)
    for _ in range(2):
        ana.put(f"/v1/me/blocks/{bo.id}").ok(204)
    assert [block["player_id"] for block in ana.items("/v1/me/blocks")] == [bo.id]
    assert bo.items("/v1/me/blocks") == []
    assert invite(ana, bo).refusal == invite(bo, ana).refusal == (422, "invalid_request")
    assert {seat["reserved_for"] for seat in bo.act(played, "rematch").ok()["seats"]} == {None}
    assert ana.items("/v1/me/invitations") == []
    for player in (ana, bo):
        assert player.post("/v1/matchmaking", {"ruleset": "block"}).ok(201)["status"] == "waiting"
    assert ana.put(f"/v1/me/blocks/{ana.id}").refusal == (422, "invalid_request")
    assert ana.put("/v1/me/blocks/nobody").refusal == (404, "not_found")
    ana.delete(f"/v1/me/blocks/{bo.id}").ok(204)
    assert ana.post("/v1/matchmaking", {"ruleset": "block"}).ok(201)["status"] == "matched"


def test_a_reported_name_reaches_the_operator_who_renames_it(alone):
    _, api, _ = alone()
    rude, reporter = api.guest(name="Rude"), api.guest()
    for _ in range(2):
        reporter.post(f"/v1/players/{rude.id}/name-reports").ok(204)
    assert reporter.get("/v1/name-reports").refusal == (403, "forbidden")
    api.operator.patch(f"/v1/players/{rude.id}", {"name": "Player"}).ok()
    [report] = api.operator.items("/v1/name-reports")
    assert (report["name"], report["player_id"]) == ("Rude", rude.id)
    assert rude.get("/v1/me").ok()["name"] == "Player"
    api.operator.delete(f"/v1/name-reports/{report['id']}").ok(204)
    assert api.operator.items("/v1/name-reports") == []


def test_a_ban_takes_a_player_out_of_everything_until_it_is_lifted(alone):
    services, api, _ = alone()
    cheat, other = api.guest(), api.guest()
    table_id, _ = matched_and_played([cheat, other], "draw")
    path = f"/v1/players/{cheat.id}"
    assert api.operator.patch(path, {"banned": True, "external_id": "7"}).ok()["banned"]
    assert cheat.get("/v1/me").refusal == (403, "banned")
    assert api.operator.post("/v1/players", {"external_id": "7"}).refusal == (403, "banned")
    assert other.view(table_id)["status"] == "finished"
    assert invite(other, cheat).status == 422
    assert [row["player_id"] for row in other.items("/v1/leaderboards/draw")] == [other.id]
    api.operator.patch(path, {"banned": False}).ok()
    table = cheat.create()
    tidy(services)
    assert cheat.view(table["id"]) == table


def test_erasure_leaves_no_trace_but_an_id_and_logs_still_verify(alone):
    services, api, sql = alone()
    account = {"name": "Zebedee", "external_id": "zeb@app.example"}
    signed_in = api.operator.post("/v1/players", account).ok(201)
    zeb, other = api.using(signed_in["token"], signed_in["id"]), api.guest()
    old, players = matched([zeb, other], "block")
    play_among(players, old)
    dispute = zeb.act(old, "disputes", {"hand": 1, "reason": "Zebedee was robbed"}).ok(201)
    resolution = {"outcome": "rejected", "note": "No, Zebedee"}
    api.support.post(f"/v1/disputes/{dispute['id']}/resolution", resolution).ok()
    share = api.using(zeb.act(old, "shares").ok(201)["token"])
    other.post(f"/v1/players/{zeb.id}/name-reports").ok(204)
    playing, invited = matched([zeb, other], "draw")[0], invite(other, zeb).json["id"]
    waiting = zeb.create()["id"]
    zeb.post("/v1/matchmaking", {"ruleset": "block"}).ok(201)

    zeb.delete("/v1/me").ok(204)

    assert zeb.get("/v1/me").status == share.get(f"/v1/tables/{old}").status == 401
    assert other.events(playing)[-3]["data"]["reason"] == "erased"
    assert other.view(invited)["seats"][1]["reserved_for"] is None
    assert api.operator.view(waiting)["status"] == "cancelled"
    assert other.view(old)["seats"][players.index(zeb)]["name"] is None
    assert api.support.get(f"/v1/disputes/{dispute['id']}").ok()["reason"] is None
    assert other.post("/v1/matchmaking", {"ruleset": "block"}).ok(201)["status"] == "waiting"
    assert [row["player_id"] for row in other.items("/v1/leaderboards/block")] == [other.id]
    tables = sql.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
    stored = str([sql.execute(f"SELECT {name}::text FROM {name}").fetchall() for (name,) in tables])
    assert other.get("/v1/me").json["name"] in stored
    assert [text for text in account.values() if text in stored] == []
    for table_id in (old, playing, invited, waiting):
        assert services.evidence.examine(table_id)[1].failure is None
    assert api.operator.post("/v1/players", account).ok(201)["id"] != zeb.id


def test_a_job_finishes_an_erasure_that_was_cut_short(api, services, sql, monkeypatch):
    table_id, (erased, other) = api.seated(options={"target": 1000})
    with monkeypatch.context() as crash:
        crash.setattr(services.removal, "_evict", lambda *arguments: None)
        api.operator.delete(f"/v1/players/{erased.id}").ok(204)
    assert other.view(table_id)["status"] == "playing"
    job = "SELECT table_id FROM due WHERE subject = %s"
    [(job_id,)] = sql.execute(job, [erased.id])
    fall_due(services, sql, job_id)
    assert other.view(table_id)["winners"] == [1]
    sql.execute("UPDATE players SET evict_until = now() WHERE id = %s", [erased.id])
    fall_due(services, sql, job_id)
    assert sql.execute(job, [erased.id]).rowcount == 0


def test_a_token_that_is_being_issued_does_not_survive_revoking_them_all(api):
    for _ in range(15):
        player = api.guest()
        code = {"code": player.post("/v1/me/transfer-codes").ok(201)["code"]}
        redeemed, _ = at_once(
            [
                partial(api.post, "/v1/transfers", code),
                partial(player.delete, "/v1/me/tokens?which=all"),
            ]
        )
        assert (
            redeemed.status == 404 or api.using(redeemed.json["token"]).get("/v1/me").status == 401
        )
