from itertools import pairwise, product

from service.players import ratings
from service.players.ratings import Skill, Standing, rated
from service.rules.table.placings import LAST_PLACE
from tests.rig.api import matched, play_among
from tests.rig.factories import DealFactory
from tests.rig.waiting import at_once


def changes(*standings):
    named = [Standing(str(n), *standing) for n, standing in enumerate(standings)]
    after = rated({standing.player_id: Skill() for standing in named}, named)
    return [round(after[standing.player_id].mu - Skill().mu, 2) for standing in named]


def stats(player, ruleset):
    return next(item for item in player.items("/v1/me/stats") if item["ruleset"] == ruleset)


def test_partners_move_together():
    gain, loss, *partners = changes((0, 0), (1, 2), (0, 0), (1, 2))
    assert (gain > 0 > loss, partners) == (True, [gain, loss])


def test_a_better_place_always_gains_more_and_a_shared_one_the_same():
    for scores in product(range(4), repeat=4):
        places = [sum(other > score for other in scores) for score in scores]
        ranked = sorted(zip(places, changes(*enumerate(places)), strict=True))
        for (place, gain), (next_place, next_gain) in pairwise(ranked):
            assert gain == next_gain if place == next_place else gain > next_gain, places


def test_one_who_left_is_rated_last_although_their_partner_won():
    gain, loss, *_ = changes((0, 0), (1, 2), (0, 0), (1, 2))
    assert changes((0, 0), (1, 2), (0, LAST_PLACE), (1, 2)) == [gain, loss, loss, loss]


def test_a_match_that_ends_while_ratings_are_rebuilt_is_not_held_up_or_lost(alone, monkeypatch):
    services, api, sql = alone()
    pair = [api.guest(), api.guest()]
    earlier, meanwhile = (matched(pair, "draw")[0] for _ in range(2))
    pair[0].act(earlier, "leave").ok()
    rate_again, live = ratings._rate_again, []

    def and_a_match_ends(*arguments):
        rate_again(*arguments)
        if not live:
            pair[1].act(meanwhile, "leave").ok()
            live.extend(sql.execute("SELECT * FROM ratings ORDER BY 1"))

    monkeypatch.setattr(ratings, "_rate_again", and_a_match_ends)
    ratings.rebuild(services.database)
    assert sql.execute("SELECT * FROM ratings ORDER BY 1").fetchall() == live
    assert [row[-1] for row in live] == [2, 2]


def test_a_matchmade_match_changes_stats_ratings_and_the_leaderboard(alone):
    _, api, _ = alone()
    table_id, players = matched([api.guest() for _ in range(4)], "cutthroat")
    view = play_among(players, table_id)
    awards = [a for e in players[0].events(table_id) for a in e["data"].get("awards", ())]
    for seat, player in enumerate(players):
        own = stats(player, "cutthroat")
        assert (own["matches"], own["wins"]) == (1, seat in view["winners"])
        kinds = [award["kind"] for award in awards if award["seat"] == seat]
        assert own["awards"] == {kind: kinds.count(kind) for kind in own["awards"]}
        assert own["rating"] > 1000 or seat not in view["winners"]
    page = players[0].get("/v1/leaderboards/cutthroat?limit=3").ok()
    board = page["items"] + api.operator.items(f"/v1/leaderboards/cutthroat?cursor={page['next']}")
    assert [row["rank"] for row in board] == [1, 2, 3, 4]
    assert [row["rating"] for row in board] == sorted(
        (row["rating"] for row in board), reverse=True
    )
    assert {row["player_id"]: row["rating"] for row in board} == {
        player.id: stats(player, "cutthroat")["rating"] for player in players
    }
    assert api.support.get("/v1/leaderboards/draw").refusal == (403, "forbidden")
    assert players[0].get("/v1/leaderboards/chess").refusal == (404, "not_found")


def test_matches_of_the_same_players_that_end_at_once_are_all_rated(alone):
    _, api, _ = alone()
    pair = [api.guest(), api.guest()]
    tables = [matched(pair, "draw")[0] for _ in range(6)]
    at_once([lambda n=n, t=t: pair[n % 2].act(t, "leave").ok() for n, t in enumerate(tables)])
    assert [row["matches"] for row in pair[0].items("/v1/leaderboards/draw")] == [6, 6]


def test_a_friendly_match_is_not_rated_and_a_practice_one_counts_for_nothing(api):
    for deals, counted in ((None, 1), ([DealFactory()], 0)):
        table_id, (leaver, winner) = api.seated(ruleset="draw", deals=deals)
        leaver.act(table_id, "leave").ok()
        for player, wins in ((leaver, 0), (winner, counted)):
            own = stats(player, "draw")
            assert (own["matches"], own["wins"], own["rating"]) == (counted, wins, None)


def test_a_match_that_the_operator_stops_counts_for_nobody(alone):
    _, api, _ = alone()
    table_id, players = matched([api.guest(), api.guest()], "draw")
    api.operator.act(table_id, "stop").ok()
    assert [(stats(p, "draw")["matches"], stats(p, "draw")["rating"]) for p in players] == [
        (0, None)
    ] * 2
