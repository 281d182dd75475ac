from doublesix_service.ratings import rankings, rebuild, replay
from doublesix_service.ratings.rebuild import rebuild_ratings
from doublesix_service.upkeep import standings
from tests.rig.api import matched, matched_and_played, play_among
from tests.rig.due import play_with_bots
from tests.rig.factories import DealFactory
from tests.rig.waiting import at_once


def stats(player, ruleset):
    return next(item for item in player.items("/v1/me/stats") if item["ruleset"] == ruleset)


def moved(view):
    """By seat: -1, 0 or 1 for how the rating moved, or None if it was not rated."""
    pairs = [(each["rating_before"], each["rating_after"]) for each in view["standings"]]
    return [before and (after > before) - (after < before) for before, after in pairs]


def test_those_who_quit_cutthroat_together_all_lose_rating(alone):
    services, api, sql = alone()
    table_id, (stayer, *quitters) = matched([api.guest() for _ in range(4)], "cutthroat")
    for quitter in quitters:
        quitter.act(table_id, "leave").ok()
    view = play_with_bots(services, sql, [stayer], table_id)
    assert [each["place"] for each in view["standings"]] == [1, 4, 4, 4]
    assert (moved(view), stats(stayer, "cutthroat")["wins"]) == ([1, -1, -1, -1], 1)


def test_when_all_four_leave_all_four_pay(alone):
    _, api, _ = alone()
    table_id, players = matched([api.guest() for _ in range(4)], "cutthroat")
    for player in players:
        view = player.act(table_id, "leave").ok()
    assert (view["winners"], moved(view)) == ([], [-1] * 4)
    assert [(each["place"], each["left"]) for each in view["standings"]] == [(4, True)] * 4


def test_a_leaver_pays_although_the_operator_then_stops_the_match(alone):
    _, api, _ = alone()
    table_id, players = matched([api.guest() for _ in range(4)], "partner_block")
    players[1].act(table_id, "leave").ok()
    view = api.operator.act(table_id, "stop").ok()
    assert moved(view) == [None, -1, None, None]
    assert [each["place"] for each in view["standings"]] == [None, 3, None, None]


def test_forfeits_before_a_hand_is_played_out_raise_nobody(alone):
    _, api, _ = alone()
    farmer = api.guest()
    for _ in range(3):
        table_id, _ = matched_and_played([farmer, guest := api.guest()], "draw", hands=0)
        guest.act(table_id, "leave").ok()
        assert stats(guest, "draw")["rating"] < 1000
    assert (stats(farmer, "draw")["wins"], stats(farmer, "draw")["rating"]) == (3, None)
    assert farmer.id not in [row["player_id"] for row in farmer.items("/v1/leaderboards/draw")]


def test_a_forfeit_after_a_hand_was_played_out_is_a_rated_win(alone):
    _, api, _ = alone()
    table_id, (leaver, winner) = matched_and_played([api.guest(), api.guest()], "draw")
    view = leaver.act(table_id, "leave").ok()
    assert moved(view) == [-1, 1]
    assert view["standings"][1] == {
        "player_id": winner.id,
        "seat": 1,
        "place": 1,
        "left": False,
        "rating_before": 1000,
        "rating_after": stats(winner, "draw")["rating"],
    }


def test_one_makers_bots_play_each_other_unrated(alone):
    _, api, _ = alone()
    maker = api.guest()
    table_id, (leaver, _) = matched_and_played([maker.bot(), maker.bot()], "draw")
    view = leaver.act(table_id, "leave").ok()
    assert (view["rated"], moved(view)) == (False, [None, None])
    table_id, _ = matched([maker.bot(), api.guest().bot()], "draw")
    assert api.operator.view(table_id)["rated"]


def test_equal_ratings_share_a_rank_across_pages(alone):
    _, api, sql = alone()
    for rating in (1200, 1100, 1100, 1100, 900):
        query = "INSERT INTO ratings VALUES (%s, 'draw', 25, 8, %s, 1)"
        sql.execute(query, [(reader := api.guest()).id, rating])
    rankings.refill(sql, [id_ for (id_,) in sql.execute("SELECT id FROM players")])
    for limit in (1, 2, 3, 5):
        page = reader.get(path := f"/v1/leaderboards/draw?limit={limit}").ok()
        ranks = [row["rank"] for row in page["items"]]
        while page["next"]:
            page = reader.get(f"{path}&cursor={page['next']}").ok()
            ranks += [row["rank"] for row in page["items"]]
        assert ranks == [1, 2, 2, 2, 5]


def test_a_match_that_ends_while_ratings_are_rebuilt_is_not_held_up_or_lost(alone, monkeypatch):
    services, api, sql = alone()
    pair = [api.guest(), api.guest()]
    earlier, meanwhile = (matched_and_played(pair, "draw")[0] for _ in range(2))
    pair[0].act(earlier, "leave").ok()
    rate_again, live = replay.replay, []

    def and_a_match_ends(*arguments):
        yield from rate_again(*arguments)
        if not live:
            pair[1].act(meanwhile, "leave").ok()
            live.extend(sql.execute("SELECT * FROM ratings ORDER BY 1"))

    monkeypatch.setattr(replay, "replay", and_a_match_ends)
    sum(rebuild_ratings(services.database))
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
    assert [row["rank"] for row in board] == sorted(each["place"] for each in view["standings"])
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
    tables = [matched_and_played(pair, "draw")[0] for _ in range(6)]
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


def test_a_rebuild_mends_lost_ratings_a_few_at_a_time_while_matches_end(alone, monkeypatch):
    monkeypatch.setattr(rebuild, "PLAYERS_AT_ONCE", 1)
    services, api, sql = alone()
    pairs = [[api.guest(), api.guest()] for _ in range(3)]
    for pair in pairs:
        pair[0].act(matched_and_played(pair, "draw")[0], "leave").ok()
    live = [(pair[1], matched_and_played(pair, "draw")[0]) for pair in pairs]
    sql.execute("UPDATE ratings SET mu = 99, rating = 5000")
    sql.execute("DELETE FROM rankings")
    for step, _ in enumerate(rebuild_ratings(services.database)):
        if live and step:
            leaver, table_id = live.pop()
            leaver.act(table_id, "leave").ok()
    assert sql.execute("SELECT count(*) FROM rating_order").fetchone()[0] > 3
    assert [each.faults for each in standings.audit(services.database).batches(None)] == [[]]


def test_a_rebuild_or_a_void_puts_no_erased_player_back_in_the_rankings(alone):
    services, api, sql = alone()
    gone, stayer = pair = [api.guest(), api.guest()]
    for _ in range(2):
        stayer.act(table_id := matched_and_played(pair, "draw")[0], "leave").ok()
    gone.delete("/v1/me").ok(204)
    api.operator.act(table_id, "void", {"reason": "Odd."}).ok()
    query = "SELECT DISTINCT player_id FROM rankings"
    assert sql.execute(query).fetchall() == [(stayer.id,)]
    sql.execute("DELETE FROM rankings")
    sum(rebuild_ratings(services.database))
    assert sql.execute(query).fetchall() == [(stayer.id,)]
