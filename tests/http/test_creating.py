from concurrent.futures import ThreadPoolExecutor

import pytest

from doublesix_service.db.ids import new_id
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.worker.sweeper import tidy
from tests.rig.factories import DealFactory

ME, OPEN, BOT = {"kind": "me"}, {"kind": "open"}, {"kind": "bot"}
NO_DOUBLES = DealFactory(hands=["1-0 2-0 3-0 4-0 5-0 6-0 2-1", "3-1 4-1 5-1 6-1 3-2 4-2 5-2"])


def test_only_the_ruleset_is_needed(api):
    ana = api.guest(name="Ana")
    view = ana.post("/v1/tables", {"ruleset": "all_fives"}).ok(201)
    seat = {"level": None, "reserved_for": None, "tiles": 0}
    assert view == {
        **{name: view[name] for name in ("id", "code", "commitment", "receipt")},
        "created_at": ana.events(view["id"])[0]["at"],
        "started_at": None,
        "ended_at": None,
        "seq": 2,
        "status": "waiting",
        "ruleset": "all_fives",
        "options": {"target": 150, "blocked_score": "opponents", "win_mid_hand": False},
        "creator": ana.id,
        "origin": "custom",
        "visibility": "private",
        "auto_start": True,
        "turn_seconds": None,
        "rated": False,
        "practice": False,
        "voided": False,
        "mode": None,
        "tournament_id": None,
        "rematch_id": None,
        "seats": [
            {"seat": 0, "kind": "player", "player_id": ana.id, "name": "Ana", **seat},
            {"seat": 1, "kind": "open", "player_id": None, "name": None, **seat},
        ],
        "scores": [0, 0],
        "bonus": [0, 0],
        "stake": 1,
        "hand_number": 0,
        "boneyard": 0,
        "ends": {},
        "layout": {
            "centre": None,
            "left": [],
            "right": [],
            "top": [],
            "bottom": [],
            "branches": [],
        },
        "actions": [],
        "turn": None,
        "you": {"seat": 0, "tiles": [], "legal_moves": []},
        "last_hand": None,
        "winners": None,
        "winning_seats": None,
        "end_reason": None,
        "standings": None,
    }
    assert view["code"] not in str(ana.events(view["id"]))


def test_null_is_the_same_as_leaving_a_field_out(api):
    nulls = dict.fromkeys(["visibility", "auto_start", "turn_seconds", "deals"])
    options = {"target": None, "win_mid_hand": None, "bonus": {"key": None, "block_won": 3}}
    view = api.guest().create(ruleset="cutthroat", options=options, **nulls)
    assert view["options"] == {
        "target": 6,
        "ducks": True,
        "double_or_nothing": False,
        "bonus": {"key": 1, "block_won": 3, "block_lost": -1},
    }


def test_the_rulesets_list_the_defaults_that_tables_get(api):
    page, rest = (
        api.get(f"/v1/rulesets?{query}").ok() for query in ("limit=2", "cursor=all_fives")
    )
    assert (page["next"], rest["next"]) == ("all_fives", None)
    games = page["items"] + rest["items"]
    assert games == api.get("/v1/rulesets").ok()["items"]
    assert [(game["ruleset"], game["seats"], game["defaults"]["target"]) for game in games[:5]] == [
        ("draw", 2, 100),
        ("block", 2, 100),
        ("all_fives", 2, 150),
        ("partner_block", 4, 100),
        ("cutthroat", 4, 6),
    ]
    assert [game["ruleset"] for game in games] == list(RULESETS)
    for game in games:
        assert api.operator.create(ruleset=game["ruleset"])["options"] == game["defaults"]
        assert game["options"].keys() == game["defaults"].keys()


@pytest.mark.parametrize(
    ("field", "table"),
    [
        ("ruleset", {"ruleset": "chess"}),
        ("ruleset", {"ruleset": None}),
        ("colour", {"colour": None}),
        ("options", {"options": []}),
        ("options.target", {"options": {"target": 0}}),
        ("options.target", {"options": {"target": 1001}}),
        ("options.target", {"options": {"target": True}}),
        ("options.target", {"options": {"target": "100"}}),
        ("options.target", {"options": {"target": 1.5}}),
        ("options.target", {"ruleset": "cutthroat", "options": {"target": 51}}),
        ("options.ducks", {"options": {"ducks": True}}),
        ("options.ducks", {"ruleset": "cutthroat", "options": {"ducks": 1}}),
        (
            "options.blocked_score",
            {"ruleset": "cutthroat", "options": {"blocked_score": "opponents"}},
        ),
        ("options.bonus.key", {"ruleset": "cutthroat", "options": {"bonus": {"key": 101}}}),
        ("options.bonus.six_love", {"ruleset": "cutthroat", "options": {"bonus": {"six_love": 1}}}),
        ("seats", {"seats": []}),
        ("seats", {"seats": [ME, OPEN, OPEN]}),
        ("seats", {"seats": [OPEN] * 1000}),
        ("seats.1", {"seats": [ME, ME]}),
        ("seats.1", {"seats": [ME, None]}),
        ("seats.1.level", {"seats": [ME, BOT | {"level": 0}]}),
        ("seats.1.level", {"seats": [ME, BOT | {"level": 11}]}),
        ("seats.1.level", {"seats": [ME, OPEN | {"level": 2}]}),
        ("seats.1.player_id", {"seats": [ME, {"kind": "player"}]}),
        ("seats.1.player_id", {"seats": [ME, {"kind": "player", "player_id": "nobody"}]}),
        ("seats.1.player_id", {"seats": [ME, {"kind": "player", "player_id": "0" * 32}]}),
        ("turn_seconds", {"turn_seconds": 0}),
        ("turn_seconds", {"turn_seconds": 7 * 24 * 3600 + 1}),
        ("visibility", {"visibility": "secret"}),
        ("deals", {"deals": [DealFactory()] * 101}),
        ("deals.0", {"deals": [DealFactory()[:27]]}),
        ("deals.1", {"deals": [DealFactory(), ["0-1", *DealFactory()[1:]]]}),
        ("deals.0.0", {"deals": [["7-7"]]}),
        ("deals.0", {"ruleset": "all_fives", "deals": [NO_DOUBLES]}),
    ],
)
def test_a_bad_table_is_refused_and_the_field_named(api, sql, field, table):
    before = sql.execute("SELECT count(*) FROM logs").fetchone()
    reply = api.guest().post("/v1/tables", {"ruleset": "block"} | table)
    assert reply.refusal == (422, "invalid_request")
    assert list(reply.json["errors"]) == [field]
    assert reply.json["detail"].startswith(f"{field}: ")
    assert sql.execute("SELECT count(*) FROM logs").fetchone() == before


def test_a_hundred_fixed_deals_make_a_practice_table(api):
    view = api.guest().create(deals=[DealFactory()] * 100)
    assert view["practice"]
    assert api.operator.events(view["id"])[0]["data"]["fixed_deals"] == 100


def test_the_operator_has_no_seat_and_support_makes_no_tables(api):
    view = api.operator.create()
    assert (view["creator"], [seat["kind"] for seat in view["seats"]]) == (None, ["open", "open"])
    reply = api.operator.post("/v1/tables", {"ruleset": "block", "seats": [ME, OPEN]})
    assert list(reply.json["errors"]) == ["seats.0.kind"]
    assert api.support.post("/v1/tables", {"ruleset": "block"}).refusal == (403, "forbidden")


def create_with(player, key, **table):
    return player.post("/v1/tables", table, headers={"Idempotency-Key": key})


def test_an_idempotency_key_gives_one_table_even_to_twins(api):
    player = api.guest()
    with ThreadPoolExecutor(6) as pool:
        views = list(pool.map(lambda _: create_with(player, "k", ruleset="draw").ok(201), range(6)))
    assert views == [views[0]] * 6
    assert create_with(player, "k", seats=None, ruleset="draw").ok(201) == views[0]
    assert create_with(player, "k", ruleset="block").refusal == (422, "idempotency_key_reused")
    assert create_with(api.guest(), "k", ruleset="draw").ok(201)["id"] != views[0]["id"]


def test_a_refused_request_does_not_use_up_its_key(api):
    player = api.guest()
    assert create_with(player, "k", ruleset="chess").status == 422
    assert create_with(player, "k", ruleset="draw").status == 201
    assert list(create_with(player, "k" * 256, ruleset="draw").json["errors"]) == [
        "Idempotency-Key"
    ]


def test_an_idempotency_key_lasts_a_day(api, services, sql):
    player, key = api.guest(), new_id()
    age = "UPDATE idempotency_keys SET expires_at = expires_at - %s::interval WHERE key = %s"
    first = create_with(player, key, ruleset="draw").ok(201)
    sql.execute(age, ["23 hours", key])
    tidy(services)
    assert create_with(player, key, ruleset="draw").ok(201) == first
    sql.execute(age, ["1 hour", key])
    assert create_with(player, key, ruleset="block").ok(201)["id"] != first["id"]
    sql.execute(age, ["24 hours", key])
    tidy(services)
    assert sql.execute(age, ["0", key]).rowcount == 0
