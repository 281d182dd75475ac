import pytest

from tests.rig.api import play_among


def test_my_tickets_are_those_that_wait_or_are_matched_and_not_begun(alone):
    _, api, sql = alone()
    ana, bo = api.guest(), api.guest()

    def listed():
        return [(each["ruleset"], each["status"]) for each in ana.items("/v1/me/tickets")]

    for game in ("block", "draw"):
        ana.post("/v1/matchmaking", {"ruleset": game}).ok(201)
    assert listed() == [("block", "waiting"), ("draw", "waiting")]
    sql.execute("UPDATE tickets SET asked_at = now() - interval '1 hour' WHERE ruleset = 'block'")
    table_id = bo.post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)["table_id"]
    for player in (ana, bo):
        view = player.act(table_id, "join", {"entropy": "abc"}).ok()
    assert listed() == [("draw", "matched")]
    seated = [ana, bo] if view["you"]["seat"] else [bo, ana]
    play_among(seated, table_id, lambda now: now["turn"]["number"] > view["turn"]["number"])
    assert listed() == []


@pytest.mark.parametrize(("rating", "level"), [(700, 1), (1000, 2), (1600, 6), (3000, 10)])
def test_the_bots_that_fill_a_table_suit_the_players_rating(alone, rating, level):
    _, api, sql = alone()
    player = api.guest()
    sql.execute("INSERT INTO ratings VALUES (%s, 'draw', 25, 8, %s, 1)", [player.id, rating])
    ticket = player.post("/v1/matchmaking", {"ruleset": "draw", "bots_after_seconds": 0}).ok(201)
    assert {seat["level"] for seat in player.view(ticket["table_id"])["seats"]} == {None, level}
