from doublesix_service.ratings.rebuild import rebuild_ratings
from doublesix_service.tables.read_models.rebuild import rebuild_table
from tests.rig.api import matched, matched_and_played

CLUB = {"ruleset": "draw", "options": {"target": 1000}, "turn_seconds": 600}


def test_a_mode_has_its_own_queue_rating_and_board(alone):
    services, api, _ = alone()
    mode = api.operator.put("/v1/modes/Club", CLUB).ok()
    assert api.items("/v1/modes") == [mode] and mode["name"] == "club"
    outsider, ana, bo = api.guest(), api.guest(), api.guest()
    outsider.post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)
    table_id, _ = matched_and_played([ana, bo], None, mode="club")
    api.operator.put("/v1/modes/club", CLUB | {"options": {"target": 50}, "turn_seconds": 5}).ok()
    view = bo.act(table_id, "leave").ok()
    assert (view["mode"], view["options"]["target"], view["turn_seconds"]) == ("club", 1000, 600)
    for _ in range(2):
        board = ana.items("/v1/leaderboards/draw?mode=club")
        assert [row["player_id"] for row in board] == [ana.id, bo.id]
        assert ana.items("/v1/leaderboards/draw") == []
        [rating] = bo.get(f"/v1/players/{ana.id}/profile").ok()["ratings"]
        assert (rating["mode"], rating["rating"]) == ("club", board[0]["rating"])
        rebuild_table(services.database, services.store, services.result_models, table_id)
        sum(rebuild_ratings(services.database))
    assert ana.view(matched([ana, bo], "draw", mode="club")[0])["turn_seconds"] == 5


def test_a_mode_that_goes_or_changes_game_ends_its_tickets(alone):
    services, api, _ = alone()
    for change in (
        lambda: api.operator.put(path, {"ruleset": "block"}),
        lambda: api.operator.delete(path),
    ):
        api.operator.put(path := "/v1/modes/club", CLUB).ok()
        ticket = (ana := api.guest()).post("/v1/matchmaking", {"mode": "club"}).ok(201)
        change()
        services.matchmaking.match_all()
        assert ana.get(f"/v1/matchmaking/{ticket['id']}").ok()["status"] == "cancelled"


def test_a_wrong_mode_is_refused_by_its_field(api):
    api.operator.put("/v1/modes/quick", CLUB).ok()
    ana = api.guest()
    refusals = [
        ("name", api.operator.put("/v1/modes/a%20b", CLUB)),
        ("options.target", api.operator.put("/v1/modes/a", CLUB | {"options": {"target": 0}})),
        ("mode", ana.post("/v1/matchmaking", {"mode": "unknown"})),
        ("mode", ana.post("/v1/matchmaking", {"mode": "quick", "ruleset": "block"})),
        ("mode", ana.get("/v1/leaderboards/block?mode=quick")),
        ("ruleset", ana.post("/v1/matchmaking", {})),
    ]
    assert [[field] for field, _ in refusals] == [list(r.json["errors"]) for _, r in refusals]
