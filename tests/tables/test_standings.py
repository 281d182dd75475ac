from tests.rig.due import play_with_bots
from tests.rig.factories import DealFactory


def places(view):
    return [(each["seat"], each["place"], each["left"]) for each in view["standings"]]


def test_a_pair_whose_bots_win_after_they_left_has_not_won(alone):
    services, api, sql = alone(WEBHOOK_ALLOW="127.0.0.1/32")
    hook = {"url": "http://127.0.0.1:9/", "types": ["match_ended"]}
    api.operator.post("/v1/webhooks", hook).ok(201)
    view = {"winners": None}
    while view["winners"] != [0, 2]:
        table_id, players = api.seated(4, ruleset="partner_block", options={"target": 1})
        for leaver in players[::2]:
            assert leaver.act(table_id, "leave").ok()["standings"] is None
        view = play_with_bots(services, sql, players[1::2], table_id)
    assert places(view) == [(0, 2, True), (1, 1, False), (2, 2, True), (3, 1, False)]
    wins = [sum(game["wins"] for game in player.items("/v1/me/stats")) for player in players]
    assert wins == [0, 1, 0, 1]
    [(told,)] = sql.execute(
        "SELECT data -> 'data' FROM due WHERE data -> 'data' ->> 'table_id' = %s", [table_id]
    )
    assert told["standings"] == view["standings"]


def test_a_bot_that_sat_from_the_start_can_beat_a_player(api, services, sql):
    player, view = api.guest(), {"winners": None}
    while view["winners"] != [1]:
        table = player.create(seats=[{"kind": "me"}, {"kind": "bot"}], options={"target": 1})
        view = play_with_bots(services, sql, [player], table["id"])
    assert places(view) == [(0, 2, False)]


def test_nobody_who_stayed_has_a_place_without_a_result(api):
    waiting, (playing, _) = api.guest().create()["id"], api.seated(deals=[DealFactory()])
    assert places(api.operator.act(waiting, "stop").ok()) == [(0, None, False)]
    assert places(api.operator.act(playing, "stop").ok()) == [(0, None, False), (1, None, False)]
