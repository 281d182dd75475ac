from datetime import UTC, datetime, timedelta

import psycopg
import pytest

from tests.rig.waiting import until


def after(**time):
    return (datetime.now(UTC) + timedelta(**time)).isoformat()


def ban(staff, player, **terms):
    return staff.patch(f"/v1/players/{player.id}", {"banned": True} | terms)


def test_the_record_says_who_did_what_to_whom_and_cannot_be_edited(alone):
    _, api, sql = alone()
    night = api.staff("Night shift")
    table_id, [ana, bo] = api.seated()
    bo.act(table_id, "leave").ok()
    dispute = ana.act(table_id, "disputes", {"hand": 1, "reason": "Odd."}).ok(201)
    for _ in range(2):
        ruling = {"outcome": "upheld", "note": "So it is."}
        api.support.post(f"/v1/disputes/{dispute['id']}/resolution", ruling).ok()
        ban(night, bo, ban_reason="Signals.").ok()
        api.operator.patch(f"/v1/players/{ana.id}", {"external_id": "7"}).ok()
    api.operator.post("/v1/players", {"external_id": "7"}).ok(201)
    night.patch(f"/v1/players/{bo.id}", {"banned": False}).ok()
    ana.patch("/v1/me", {"name": "Her own doing"}).ok()
    actions = api.operator.items("/v1/staff-actions")[::-1]
    assert [(a["by"], a["action"], a["player_id"], a["reason"]) for a in actions] == [
        ("operator", "create_key", None, None),
        ("support", "resolve", ana.id, None),
        ("Night shift", "ban", bo.id, "Signals."),
        ("operator", "link", ana.id, None),
        ("operator", "mint_token", ana.id, None),
        ("Night shift", "unban", bo.id, None),
    ]
    for statement in (
        "UPDATE staff_actions SET role = 'x'",
        "DELETE FROM staff_actions",
        "UPDATE staff_reasons SET reason = 'x'",
    ):
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            sql.execute(statement)


def test_a_named_key_cannot_rename_or_link_and_stops_when_it_is_revoked(api, services):
    staff, ana = api.staff(), api.guest()
    for change in ({"name": "Bo"}, {"external_id": "x", "banned": True}):
        assert staff.patch(f"/v1/players/{ana.id}", change).code == "forbidden"
    assert not staff.get(f"/v1/players/{ana.id}").ok()["banned"]
    streaming = {services.tokens.caller(staff.token).credential}
    assert services.tokens.ended_among(streaming) == set()
    for _ in range(2):
        api.operator.delete(f"/v1/staff-keys/{staff.id}").ok(204)
    assert staff.get("/v1/reports").code == "unauthenticated"
    assert services.tokens.ended_among(streaming) == streaming


def test_two_live_keys_cannot_share_a_name(alone):
    _, api, _ = alone()
    first = api.staff("Ana")
    assert api.operator.post("/v1/staff-keys", {"name": " ana"}).code == "invalid_request"
    api.operator.delete(f"/v1/staff-keys/{first.id}").ok(204)
    api.staff("Ana")
    assert [bool(key["revoked_at"]) for key in api.operator.items("/v1/staff-keys")] == [1, 0]


def test_a_player_is_told_why_and_a_worker_ends_the_ban_for_them_and_their_bots(webs, live_sql):
    ana = webs[0].guest()
    bot = ana.bot()
    ban(webs[0].operator, ana, ban_reason="Stalling", banned_until="2099-01-31T18:00:00-05:00").ok()
    told = ana.get("/v1/me").json
    assert told["code"] == "banned"
    assert told["detail"].endswith("Reason: “Stalling”. The ban ends at 2099-01-31 23:00 UTC.")
    assert bot.get("/v1/me").code == "banned"
    live_sql.execute("UPDATE players SET banned_until = now() WHERE id = %s", [ana.id])
    [(asked_for,)] = live_sql.execute(
        "SELECT due_at FROM due WHERE subject = %s AND kind = 'end_of_ban'", [ana.id]
    )
    assert abs(asked_for - datetime(2099, 1, 31, 23, tzinfo=UTC)) < timedelta(hours=1)
    live_sql.execute("UPDATE due SET due_at = now() WHERE subject = %s", [ana.id])
    until(lambda: bot.get("/v1/me").status == 200)
    assert ana.get("/v1/me").ok()["banned_until"] is None


def test_a_ban_that_is_made_permanent_outlasts_its_first_end(alone):
    services, api, sql = alone()
    ana = api.guest()
    ban(api.operator, ana, banned_until=after(days=1)).ok()
    ban(api.operator, ana).ok()
    assert sql.execute("UPDATE due SET due_at = now() WHERE kind = 'end_of_ban'").rowcount
    services.jobs.run("jobs")
    assert ana.get("/v1/me").code == "banned"


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"ban_reason": "Why"}, "ban_reason"),
        ({"banned": False, "banned_until": "2099-01-01"}, "banned_until"),
        ({"banned": True, "banned_until": "2020-01-01"}, "banned_until"),
        ({"banned": True, "banned_until": "9999-12-31"}, "banned_until"),
        ({"banned": True, "banned_until": 5}, "banned_until"),
    ],
)
def test_a_bans_terms_must_make_sense(api, body, field):
    assert list(api.operator.patch(f"/v1/players/{api.guest().id}", body).json["errors"]) == [field]


def test_erasure_takes_every_text_but_an_open_report_and_leaves_the_record(alone):
    _, api, sql = alone()
    table_id, [ana, bo] = api.seated()
    for one, other in ((ana, bo), (bo, ana)):
        one.post(f"/v1/players/{other.id}/reports", {"kind": "abuse", "text": "SECRET"}).ok(201)
    ban(api.operator, bo, ban_reason="SECRET", banned_until=after(days=1)).ok()
    api.operator.act(table_id, "void", {"reason": "SECRET"}).ok()

    def tables_that_tell():
        names = sql.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        query = "SELECT FROM {} AS each WHERE each::text LIKE '%SECRET%'"
        return {name for (name,) in names.fetchall() if sql.execute(query.format(name)).rowcount}

    assert tables_that_tell() == {"players", "conduct_reports", "staff_reasons"}
    api.operator.delete(f"/v1/players/{bo.id}").ok(204)
    told = [(a["action"], a["reason"]) for a in api.operator.items("/v1/staff-actions")]
    assert told == [("erase", None), ("void", "SECRET"), ("ban", None)]
    assert tables_that_tell() == {"staff_reasons", "conduct_reports"}
    assert [each["player_id"] for each in api.support.items("/v1/reports")] == [bo.id]
    api.operator.delete(f"/v1/players/{ana.id}").ok(204)
    assert tables_that_tell() == set()
    assert [a["action"] for a in api.operator.items("/v1/staff-actions")] == [
        "erase",
        "erase",
        "void",
        "ban",
    ]
