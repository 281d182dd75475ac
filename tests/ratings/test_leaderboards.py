from random import Random

from doublesix_service.ratings import rankings
from doublesix_service.ratings.rebuild import rebuild_ratings
from tests.rig.api import matched_and_played

BOARD = "/v1/leaderboards/draw"


def won_by(winner, loser):
    table_id, _ = matched_and_played([winner, loser], "draw", mode="long")
    view = loser.act(table_id, "leave").ok()
    return table_id, {
        s["player_id"]: s["rating_after"] - s["rating_before"] for s in view["standings"]
    }


def test_a_week_and_a_month_rank_by_what_was_gained_in_them(alone):
    services, api, sql = alone()
    api.operator.put("/v1/modes/long", {"ruleset": "draw", "options": {"target": 1000}}).ok()
    ana, bo = api.guest(), api.guest()
    old, _ = won_by(ana, bo)
    sql.execute("UPDATE results SET ended_at = '2020-01-01' WHERE table_id = %s", [old])
    rankings.refill(sql, [id_ for (id_,) in sql.execute("SELECT id FROM players")])
    _, gains = won_by(bo, ana)
    for voided in (won_by(ana, bo)[0], old):
        api.operator.act(voided, "void", {"reason": "Odd."}).ok()

    def boards():
        return [ana.items(f"{BOARD}?mode=long&period={p}") for p in ("week", "month", "all")]

    *periods, ever = kept = boards()
    for board in periods:
        assert [(row["player_id"], row["gained"], row["matches"]) for row in board] == [
            (player.id, gains[player.id], 1) for player in (bo, ana)
        ]
        assert {row["rating"] for row in board} == {row["rating"] for row in ever}
    sum(rebuild_ratings(services.database))
    assert boards() == kept
    sql.execute("UPDATE rankings SET period = 'week 2020-01-06' WHERE period LIKE 'week%'")
    rankings.tidy(sql)
    assert boards() == [[], *kept[1:]]
    assert not sql.execute("SELECT FROM ranking_counts WHERE period LIKE 'week%'").rowcount


def test_my_neighbours_are_a_slice_of_the_whole_board_or_of_my_friends(alone):
    _, api, sql = alone()
    players, random = [api.guest() for _ in range(30)], Random(1)
    for player in players:
        query = "INSERT INTO ratings VALUES (%s, 'draw', 25, 8, %s, 1)"
        sql.execute(query, [player.id, random.randrange(1000, 1012)])
    rankings.refill(sql, [id_ for (id_,) in sql.execute("SELECT id FROM players")])
    api.operator.patch(f"/v1/players/{players.pop().id}", {"banned": True}).ok()
    players.pop().delete("/v1/me").ok(204)
    me = players[0]
    for friend in players[1:15]:
        me.befriend(friend)
    me.put(f"/v1/me/friends/{players[15].id}").ok(204)
    assert len(me.items(BOARD)) == 28
    assert {row["player_id"] for row in me.items(f"{BOARD}?among=friends")} == {
        player.id for player in players[:15]
    }
    for number, (player, among) in enumerate([(me, "friends"), *((p, "") for p in players)]):
        if number == 10:
            rankings.tidy(sql)
        whole = player.items(f"{BOARD}?among={among}")
        at = [row["player_id"] for row in whole].index(player.id)
        near = {"me": whole[at], "items": whole[max(at - 5, 0) : at + 6]}
        assert player.get(f"{BOARD}/me?among={among}").ok() == near
    assert api.guest().get(f"{BOARD}/me").ok() == {"me": None, "items": []}


def test_a_countrys_board_ranks_its_own_players_and_follows_a_change_of_country(alone):
    _, api, sql = alone()
    players = [api.guest() for _ in range(3)]
    for player, country, rating in zip(
        players, ("DO", "CU", "DO"), (1300, 1200, 1100), strict=True
    ):
        player.patch("/v1/me", {"country": country}).ok()
        sql.execute("INSERT INTO ratings VALUES (%s, 'draw', 25, 8, %s, 1)", [player.id, rating])
    rankings.refill(sql, [player.id for player in players])
    last = players[2]

    def ranked(more):
        return [(row["rank"], row["rating"]) for row in last.items(f"/v1/leaderboards/draw{more}")]

    assert ranked("?country=do") == ranked("/me?country=DO") == [(1, 1300), (2, 1100)]
    assert (ranked("?country=DO&among=friends"), ranked("?country=CU&among=friends")) == (
        [(1, 1100)],
        [],
    )
    players[1].patch("/v1/me", {"country": "DO"}).ok()
    assert ranked("?country=DO") == ranked("") == [(1, 1300), (2, 1200), (3, 1100)]
