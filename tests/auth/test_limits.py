from functools import partial

import pytest

from doublesix_service.auth import limits, tokens
from doublesix_service.http.app import create_app
from doublesix_service.variables import Allowances
from doublesix_service.worker.sweeper import tidy
from tests.rig.api import in_process
from tests.rig.waiting import at_once

LOOPBACK = "127.0.0.1"


def leave(sql, rate, subject, uses):
    """Use up all but so many of a rate."""
    sql.execute(
        """INSERT INTO rate_counts VALUES (%s, %s, now() + interval '10 minutes')
           ON CONFLICT (key) DO UPDATE
           SET count = excluded.count, expires_at = excluded.expires_at""",
        [rate.key(subject), getattr(Allowances(), rate.name) - uses],
    )


def test_a_tokens_requests_are_counted_across_processes(webs, live_sql):
    player, other = webs[0].guest(), webs[0].guest()
    leave(live_sql, limits.REQUESTS, tokens.digest(player.token).hex(), 3)
    replies = [player.through(webs[n % 2]).get("/v1/me") for n in range(5)]
    assert [reply.status for reply in replies] == [200, 200, 200, 429, 429]
    assert 0 < int(replies[-1].headers["Retry-After"]) <= 600
    assert other.get("/v1/me").status == 200
    live_sql.execute("UPDATE rate_counts SET expires_at = now()")
    assert player.get("/v1/me").status == 200


def test_new_guests_are_counted_by_address_and_the_operators_accounts_are_not(alone):
    services, api, sql = alone(TRUSTED_PROXIES="0")
    leave(sql, limits.GUESTS, LOOPBACK, 2)
    replies = at_once([lambda: api.post("/v1/players")] * 5)
    assert sorted(reply.status for reply in replies) == [201, 201, 429, 429, 429]
    assert api.post("/v1/players", headers={"X-Forwarded-For": "192.0.2.1"}).status == 429
    assert api.operator.post("/v1/players", {"external_id": "7"}).status == 201
    sql.execute("UPDATE rate_counts SET expires_at = now()")
    tidy(services)
    assert sql.execute("SELECT count(*) FROM rate_counts").fetchone() == (0,)


@pytest.mark.parametrize(
    ("forwarded", "status"),
    [
        ("192.0.2.1", 429),
        ("192.0.2.9, 192.0.2.1", 429),
        ("::ffff:192.0.2.1", 429),
        ("192.0.2.1, 192.0.2.2", 201),
        ("2001:db8::beef", 429),
        ("2001:db8:0:1::1", 201),
        ("nonsense", 201),
    ],
)
def test_behind_a_proxy_the_address_is_the_one_that_it_saw(alone, forwarded, status):
    _, api, sql = alone(TRUSTED_PROXIES="1")
    for address in ("192.0.2.1", "2001:db8::/64"):
        leave(sql, limits.GUESTS, address, 0)
    assert api.post("/v1/players", headers={"X-Forwarded-For": forwarded}).status == status


def test_only_wrong_codes_count_and_then_no_code_can_be_tried(alone):
    _, api, sql = alone()
    player, code = api.guest(), api.guest().create()["code"]
    leave(sql, limits.WRONG_CODES, LOOPBACK, 2)
    assert [player.join(code).status for _ in range(4)] == [200] * 4
    assert api.post("/v1/transfers", {"code": "0"}).status == player.join("0").status == 404
    assert player.join(code).refusal == (429, "rate_limited")


def test_reading_an_invitation_counts_as_a_guess(alone):
    _, api, sql = alone()
    code = api.guest().create()["code"]
    leave(sql, limits.WRONG_CODES, LOOPBACK, 1)
    tried = [api.get(f"/v1/room-codes/{each}").status for each in (code, code, "0", code)]
    assert tried == [200, 200, 404, 429]


def test_reading_whole_logs_has_a_rate_of_its_own(alone):
    _, api, sql = alone()
    table_id, (player, _) = api.seated()
    leave(sql, limits.AUDITS, tokens.digest(player.token).hex(), 1)
    assert [player.get(f"/v1/tables/{table_id}/export").status for _ in range(2)] == [200, 429]
    assert player.view(table_id)["id"] == table_id


def test_a_player_has_only_so_many_live_tables(alone):
    _, api, _ = alone(LIMIT_LIVE_TABLES="2")
    player, code = api.guest(), api.guest().create()["code"]
    replies = at_once([lambda: player.post("/v1/tables", {"ruleset": "draw"})] * 5)
    [first, _] = [reply.json for reply in replies if reply.status == 201]
    for refused in (
        player.join(code),
        player.post("/v1/matchmaking", {"ruleset": "draw"}),
        player.post("/v1/career/draw/tables"),
        player.post("/v1/tutorials"),
    ):
        assert refused.refusal == (429, "rate_limited")
    assert player.join(first["code"]).status == 200
    player.act(first["id"], "leave").ok()
    assert player.join(code).status == 200


def test_joins_that_arrive_together_cannot_pass_the_cap(alone):
    _, api, _ = alone(LIMIT_LIVE_TABLES="2")
    player, codes = api.guest(), [api.guest().create()["code"] for _ in range(8)]
    replies = at_once([partial(player.join, code) for code in codes])
    assert sorted(reply.status for reply in replies) == [200] * 2 + [429] * 6
    assert len(player.get("/v1/me/tables").ok()["items"]) == 2


def test_each_limit_can_be_set_or_lifted_by_itself(alone):
    _, api, _ = alone(RATE_LIMITS="off", LIMIT_GUESTS=" 1 ")
    api.guest()
    assert "The limit is 1 new guests" in api.post("/v1/players").json["detail"]
    _, api, sql = alone(LIMIT_GUESTS="Off")
    leave(sql, limits.GUESTS, LOOPBACK, 0)
    leave(sql, limits.REQUESTS, tokens.digest((player := api.guest()).token).hex(), 0)
    assert player.get("/v1/me").status == 429


def test_the_limits_can_be_lifted(api, sql):
    leave(sql, limits.GUESTS, LOOPBACK, 0)
    player = api.guest()
    leave(sql, limits.REQUESTS, tokens.digest(player.token).hex(), 0)
    assert player.create()["status"] == "waiting"


def test_cors_lets_in_the_listed_origins_only(api, variables, wire):
    listed = {"DOUBLESIX_CORS_ORIGINS": "https://App.example/, capacitor://localhost"}
    open_to = in_process(create_app(wire(variables | listed)))

    def allowed(client, origin, method="GET", **headers):
        reply = client.request(method, "/v1/me", headers={"Origin": origin} | headers)
        return reply.headers.get("Access-Control-Allow-Origin") == origin, reply.headers

    assert allowed(open_to, "capacitor://localhost")[0]
    assert (
        "Retry-After" in allowed(open_to, "https://app.example")[1]["Access-Control-Expose-Headers"]
    )
    asking = {
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization",
    }
    is_allowed, headers = allowed(open_to, "https://app.example", "OPTIONS", **asking)
    assert (is_allowed, headers["Access-Control-Allow-Headers"]) == (True, "authorization")
    for origin in ("https://app.example.invalid", "https://appxexample", "http://app.example"):
        assert not allowed(open_to, origin)[0]
    assert not allowed(api, "https://app.example")[0]
