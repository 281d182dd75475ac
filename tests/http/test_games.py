"""Lists of games, and what only some games have."""

import pytest

from doublesix_service.rules.games.catalogue import RULESETS
from tests.rig.api import matched, play_among
from tests.rig.factories import inviting


def games_in(client, path):
    return [item["ruleset"] for item in client.items(path)]


@pytest.mark.parametrize("path", ["/v1/rulesets", "/v1/career", "/v1/me/stats"])
def test_a_list_of_games_has_them_all_unless_asked_for_some(api, path):
    me = api.guest()
    assert games_in(me, path) == list(RULESETS)
    assert games_in(me, f"{path}?rulesets=all") == list(RULESETS)
    assert games_in(me, f"{path}?rulesets=cuban,%20draw,cuban") == ["draw", "cuban"]
    for wrong in ("bergen", "draw,bergen", ","):
        [fault] = me.get(f"{path}?rulesets={wrong}").json["errors"]["rulesets"]
        assert "chicken_foot" in fault


def test_invitations_and_the_lobby_show_every_game_unless_asked_for_some(api):
    host, guest = api.guest(), api.guest()
    host.create(ruleset="draw", visibility="public", seats=[{"kind": "me"}, inviting(guest)])
    table = host.create(
        ruleset="chicken_foot",
        options={"players": 2},
        visibility="public",
        seats=[{"kind": "me"}, inviting(guest)],
    )
    assert games_in(guest, "/v1/me/invitations?limit=1&rulesets=draw") == ["draw"]
    assert games_in(guest, "/v1/me/invitations") == ["chicken_foot", "draw"]
    assert games_in(guest, "/v1/tables?limit=1&rulesets=draw") == ["draw"]
    for query in ("", "rulesets=all", "rulesets=cuban,chicken_foot", "ruleset=chicken_foot"):
        assert games_in(guest, f"/v1/tables?limit=1&{query}") == ["chicken_foot"]
    for query in (f"code={table['code']}", f"player_id={host.id}"):
        assert games_in(api.support, f"/v1/tables?limit=1&{query}") == ["chicken_foot"]


def test_a_games_stats_list_its_own_awards(api):
    stats = api.guest().items("/v1/me/stats?rulesets=draw,cutthroat,brazilian")
    assert [list(each["awards"]) for each in stats] == [
        [],
        ["key", "block_won", "block_lost", "six_love", "dropped_six"],
        ["carroca", "la_e_lo", "cruzada"],
    ]


def test_a_bot_is_invited_only_to_the_games_that_it_lists(api):
    maker = api.guest()
    bot = maker.bot()
    seats = [{"kind": "me"}, inviting(bot)]
    plan = {"ruleset": "mexican_train", "options": {"players": 2}, "seats": seats}
    assert maker.get(f"/v1/bots/{bot.id}").ok()["rulesets"] == list(RULESETS)
    maker.patch(f"/v1/bots/{bot.id}", {"rulesets": ["draw", "block"]}).ok()
    [fault] = maker.post("/v1/tables", plan).json["errors"]["seats.1.player_id"]
    assert fault.startswith("This bot does not play mexican_train. It plays: draw,")

    changed = maker.patch(f"/v1/bots/{bot.id}", {"rulesets": ["mexican_train"] * 2}).ok()
    assert changed["rulesets"] == ["mexican_train"]
    assert maker.patch(f"/v1/bots/{bot.id}", {"name": "Topsy"}).ok()["rulesets"] == [
        plan["ruleset"]
    ]
    assert maker.post("/v1/tables", plan).ok(201)["status"] == "playing"
    assert maker.post("/v1/tables", {"ruleset": "draw", "seats": seats}).code == "invalid_request"


@pytest.mark.parametrize(
    ("game", "tile", "end", "field"),
    [
        ("block", "7-0", None, "tile"),
        ("block", "6-6", "train_0", "end"),
        ("jamaican_three", "0-0", None, "tile"),
        ("chicken_foot", "10-9", None, "tile"),
        ("mexican_train", "12-1", "train_4", "end"),
        ("mexican_train", "12-1", "left", "end"),
    ],
)
def test_a_tile_or_end_of_another_game_is_invalid_and_is_not_evidence(api, game, tile, end, field):
    table_id, players = api.seated(RULESETS[game]().seats, ruleset=game)
    reply = players[0].move(table_id, 2, tile, end)
    assert (reply.code, list(reply.json["errors"])) == ("invalid_request", [field])
    assert api.support.get(f"/v1/tables/{table_id}/summary").ok()["refused"] == []


def test_seats_that_differ_from_the_players_option_say_how_to_mend_it(api):
    plan = {"ruleset": "mexican_train", "seats": [{"kind": "me"}, {"kind": "bot"}]}
    [fault] = api.guest().post("/v1/tables", plan).json["errors"]["seats"]
    assert "options.players" in fault


@pytest.mark.sweep
def test_the_lowest_score_takes_first_place_the_rating_and_the_win(api):
    table_id, players = matched([api.guest() for _ in range(4)], "chicken_foot")
    view = play_among(players, table_id)
    by_score = sorted(view["standings"], key=lambda standing: view["scores"][standing["seat"]])
    assert [each["place"] for each in by_score] == sorted(each["place"] for each in by_score)
    best, worst = by_score[0], by_score[-1]
    assert best["seat"] in view["winners"]
    assert best["rating_after"] > worst["rating_after"]
    for standing, wins in ((best, 1), (worst, 0)):
        [stats] = players[standing["seat"]].items("/v1/me/stats?rulesets=chicken_foot")
        assert (stats["matches"], stats["wins"]) == (1, wins)


def test_eight_seats_have_a_train_each_and_play_on_when_one_leaves(api):
    table_id, players = api.seated(8, ruleset="mexican_train", options={"players": 8, "hands": 1})
    view = players[0].view(table_id)
    layout = view["layout"]
    assert (layout["centre"], layout["left"], len(view["you"]["tiles"]) >= 10) == (
        "12-12",
        [],
        True,
    )
    assert [(each["end"], each["seat"]) for each in layout["branches"]] == [
        *[(f"train_{seat}", seat) for seat in range(8)],
        ("mexican", None),
    ]
    view = players[7].act(table_id, "leave").ok()
    assert (view["status"], view["seats"][7]["kind"]) == ("playing", "bot")
