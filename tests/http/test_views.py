import pytest

from doublesix_service.db.ids import new_id
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.rules.tiles import TILE_NAMED
from tests.rig.api import play_among
from tests.rig.engine import BASIC_GAMES, one_hand
from tests.rig.factories import DealFactory
from tests.rig.leaks import tiles_in
from tests.rig.sweeps import sampled

DEAL = DealFactory(hands=["2-1 5-5 5-2 6-4 1-0 4-4 6-1", "5-3 6-0 4-0 3-0 2-0 0-0 1-1"])


def test_the_view_of_a_match_in_play(api):
    table_id, (first, second) = api.seated(ruleset="all_fives", deals=[DEAL])
    second.move(table_id, 2, "5-3", "right").ok()
    view = first.view(table_id)
    assert [seat["tiles"] for seat in view["seats"]] == [6, 6]
    assert {
        "seq": 6,
        "status": "playing",
        "scores": [10, 0],
        "hand_number": 1,
        "boneyard": 14,
        "ends": {"left": 5, "right": 3},
        "layout": {
            "centre": "5-5",
            "left": [],
            "right": [{"tile": "5-3", "outer": 3}],
            "top": [],
            "bottom": [],
            "branches": [],
        },
        "actions": [
            {"seat": 0, "kind": "play", "tile": "5-5", "end": None},
            {"seat": 1, "kind": "play", "tile": "5-3", "end": "right"},
        ],
        "turn": {"number": 3, "seat": 0, "deadline": None},
        "you": {
            "seat": 0,
            "tiles": ["6-4", "6-1", "5-2", "4-4", "2-1", "1-0"],
            "legal_moves": [{"tile": "5-2", "end": "left", "points": 5}],
        },
    }.items() <= view.items()
    assert second.view(table_id)["you"]["legal_moves"] == []


def test_tiles_that_are_out_of_play_are_no_boneyard(api):
    assert api.guest().create(against_bots=True)["boneyard"] == 0


def test_a_watcher_gets_no_seat_and_no_code(api):
    table_id, _ = api.seated(visibility="public")
    view = api.guest().view(table_id)
    assert (view["you"], view["code"]) == (None, None)


@pytest.mark.parametrize("suffix", ["", "?at=1", "?at=999", "/events", "/events?wait=30&after=999"])
def test_a_private_table_looks_like_one_that_does_not_exist(api, suffix):
    table_id, (player, _) = api.seated()
    hidden = api.guest().get(f"/v1/tables/{table_id}{suffix}")
    assert hidden.refusal == (404, "not_found")
    for missing in (new_id(), "join2", table_id.replace("-", ""), "%00"):
        assert player.get(f"/v1/tables/{missing}{suffix}").body == hidden.body


def test_the_etag_changes_whenever_the_view_does(api):
    account = {"external_id": new_id()}
    host = api.using(api.operator.post("/v1/players", account).ok(201)["token"])
    table = host.create()
    path = f"/v1/tables/{table['id']}"
    for change in (
        lambda: api.operator.post("/v1/players", account | {"name": "Renamed"}),
        lambda: api.guest().join(table["code"]),
    ):
        etag = host.get(path).headers["ETag"]
        for sent in (etag, f'"other", W/{etag}'):
            same = host.get(path, headers={"If-None-Match": sent})
            assert (same.status, same.body, same.headers["ETag"]) == (304, b"", etag)
        change()
        assert host.get(path, headers={"If-None-Match": etag}).status == 200
    assert host.view(table["id"], "?at=2")["seats"][0]["name"] == "Renamed"


def test_at_gives_each_view_back_as_it_was(api):
    table_id, players = api.seated(ruleset="draw", options={"target": 40})
    seen = []
    last = play_among(players, table_id, lambda _: seen.append(players[1].view(table_id)))
    assert len(seen) > 3
    for view in seen:
        assert players[1].view(table_id, f"?at={view['seq']}") == view
    for at in (0, last["seq"] + 1, "x", 10**30):
        assert list(players[1].get(f"/v1/tables/{table_id}?at={at}").json["errors"]) == ["at"]


@pytest.mark.parametrize("ruleset", sampled(RULESETS, "draw", "partner_block"))
def test_nobody_is_shown_a_hidden_tile_at_any_event(api, ruleset):
    seats = RULESETS[ruleset]().seats
    options = {"target": 2 if ruleset == "cutthroat" else 30}
    options = options if ruleset in BASIC_GAMES else one_hand(ruleset)
    table_id, players = api.seated(seats, ruleset=ruleset, options=options, visibility="public")
    play_among(players, table_id)
    assert_no_tile_leaks(api, table_id, players)


@pytest.mark.parametrize("leak", ["0-0", "12-10", "Holds 10-3."])
def test_a_leak_would_be_noticed(api, leak):
    table_id, players = api.seated(deals=[DEAL], options={"target": 1}, visibility="public")
    play_among(players, table_id)
    players[1].patch("/v1/me", {"name": leak}).ok()
    with pytest.raises(AssertionError, match="leaked"):
        assert_no_tile_leaks(api, table_id, players)


def test_dates_and_ids_are_not_taken_for_tiles():
    others = ["2026-12-10", "2026-01-02T03:04:05.678Z", "12345678-1234-5678-9012-123456789012"]
    assert tiles_in([*others, "Zx3-4_q", "a-1-2", {"6-5": "9-9, 15-12"}]) == {"6-5", "9-9", "15-12"}


def assert_no_tile_leaks(api, table_id, players):
    seats, size = (
        len(players),
        RULESETS[players[0].view(table_id)["ruleset"]]().parts.deal.hand_size,
    )
    deals = [e["data"]["deal"] for e in players[0].events(table_id) if e["type"] == "hand_ended"]
    for seat, reader in [
        (0, players[0]),
        (1, players[1]),
        (None, api.guest()),
        (None, api.operator),
    ]:
        known, own, ended = set(), [], 0
        for event in reader.events(table_id):
            kind, data = event["type"], event["data"]
            expected = None
            if kind == "hand_started":
                deal = [tile for tile in deals[data["hand"] - 1] if tile != data.get("centre")]
                boneyard = deal[size * seats :]
                own = [] if seat is None else deal[size * seat :][:size]
                known = {*own, data.get("centre")}
                expected = sorted(own, key=TILE_NAMED.get, reverse=True) or None
            elif kind == "tile_drawn":
                drawn = boneyard.pop(0)
                if data["seat"] == seat:
                    known, expected = known | {drawn}, [drawn]
            elif kind == "tile_played":
                known.add(data["tile"])
            assert event.get("private") == (expected and {"tiles": expected})
            ended += kind == "hand_ended"
            view = reader.view(table_id, f"?at={event['seq']}")
            assert (view.pop("last_hand") or {"hand": 0})["hand"] == ended
            assert tiles_in(view) <= known, "leaked in a view"
            assert kind == "hand_ended" or tiles_in(event) <= known, "leaked in an event"


@pytest.mark.parametrize(
    ("ruleset", "target"),
    sampled([("draw", 1), ("draw", 70), ("all_fives", 70), ("partner_block", 70)], ("draw", 1)),
)
def test_at_offers_a_turn_only_where_someone_was_really_asked(api, ruleset, target):
    seats = RULESETS[ruleset]().seats
    table_id, players = api.seated(seats, ruleset=ruleset, options={"target": target})
    play_among(players, table_id)
    for event in players[0].events(table_id)[1:]:
        before = players[0].view(table_id, f"?at={event['seq'] - 1}")
        chooser = event["data"]["seat"] if event["data"].get("by") == "player" else None
        assert (before["turn"] and before["turn"]["seat"]) == chooser
        assert bool(before["you"] and before["you"]["legal_moves"]) == (chooser == 0)


def test_no_answer_with_a_token_a_key_or_a_tile_may_be_cached(api):
    table_id, (player, _) = api.seated(ruleset="draw")
    for reply in (
        api.post("/v1/players"),
        player.post("/v1/bots", {"name": "Tipsy"}),
        api.operator.post("/v1/staff-keys", {"name": table_id}),
        *(player.get(f"/v1/tables/{table_id}{part}") for part in ("", "/events")),
        player.get("/v1/me/tables"),
    ):
        assert reply.headers["Cache-Control"] == "no-store"
