"""The logs are the whole truth: with every read model gone, they give each answer back."""

from random import Random

import pytest

from doublesix_service.jobs import outages
from doublesix_service.ladder.fixtures import Fixtures
from doublesix_service.turns import turns
from tests.rig.api import matched_and_played, play_among
from tests.rig.due import fall_due, play_with_bots
from tests.rig.processes import run
from tests.rig.tournaments import Event

READ_MODELS = """table_summaries, table_members, results, match_history, ratings, rating_changes,
    rankings, ranking_counts, deals, deals_read, ladder_matches, ladder_ratings,
    tournament_summaries, tournament_members"""
WHY = {"reason": "Cheating."}


def rated_matches(services, api, sql):
    """In a mode and outside it, with a void between two others, and a no-show."""
    ana, bo, ghost = api.guest(), api.guest(), api.guest()
    api.operator.put("/v1/modes/club", {"ruleset": "draw", "turn_seconds": 20}).ok()
    ended = []
    for leaver, wish in ((bo, {}), (ana, {"mode": "club"}), (bo, {}), (ana, {})):
        if len(ended) == 3:
            api.operator.act(ended[0], "void", WHY).ok()
        ended.append(matched_and_played([ana, bo], "draw", **wish)[0])
        leaver.act(ended[-1], "leave").ok()
    for player in (ghost, here := api.guest()):
        table_id = player.post("/v1/matchmaking", {"ruleset": "draw"}).ok(201)["table_id"]
    while (view := here.view(table_id))["status"] != "finished":
        if view["you"]["legal_moves"]:
            here.play_first(view).ok()
        else:
            fall_due(services, sql, table_id)
    assert not view["rated"]
    return [ana, bo, ghost, here]


def career(services, api, sql):
    player = api.guest()
    while player.items("/v1/career?rulesets=block")[0]["level"] < 2:
        play_with_bots(
            services, sql, [player], player.post("/v1/career/block/tables").ok(201)["id"]
        )
    return player


def ladder(services, api, sql, monkeypatch):
    """Three matches, of which the one whose level failed does not count."""
    bot = api.guest().bot(ladder=True, rulesets=["block"], webhook_url="http://127.0.0.1:9/")
    for attempts in (3, 0, 3):
        monkeypatch.setattr(turns, "OWN_ATTEMPTS", attempts)
        sql.execute("UPDATE due SET due_at = now() + interval '1 hour'")
        outages.beat(sql)
        Fixtures(services.database, services.store, services.limits, 1000, Random(1)).make_some()
        [view] = bot.items("/v1/me/tables?status=playing")
        play_with_bots(services, sql, [bot], view["id"])
    assert [row["matches"] for row in bot.items("/v1/ladder/block") if row["id"] == bot.id] == [2]
    return bot


def tournament(services, api):
    """Both matches are won on time, and one is voided."""
    it = Event(services, api, 4, rounds=1, round_minutes=5, options={"target": 1000}).start()
    seated = {pairing["table_id"]: it.join(pairing) for pairing in it.pairings()}
    it.let_pass(300)
    for table_id, players in seated.items():
        assert play_among(players, table_id)["end_reason"] == "time"
    api.operator.act(table_id, "void", WHY).ok()
    it.direct()
    return it


@pytest.fixture(autouse=True)
def no_wait_for_a_worker(monkeypatch):
    monkeypatch.setattr("doublesix_service.tournaments.tournaments.FIRST_ROUND_SECONDS", 0)


@pytest.mark.sweep
def test_every_rating_career_and_standing_comes_back_from_the_logs(alone, monkeypatch):
    services, api, sql = alone(WEBHOOK_ALLOW="127.0.0.1/32", RATE_LIMITS="off")
    bot = ladder(services, api, sql, monkeypatch)
    it = tournament(services, api)
    players = [*rated_matches(services, api, sql), career(services, api, sql), bot]
    boards = ["draw", "draw?mode=club", "draw?period=week"]
    paths = ["/v1/me/stats", "/v1/career", "/v1/me/matches", "/v1/me/tables", "/v1/ladder/block"]

    def answers():
        return (
            [each.items(path) for each in (*players, *it.players.values()) for path in paths],
            [api.operator.items(f"/v1/leaderboards/{board}") for board in boards],
            [it.read("standings"), it.read("pairings"), it.organiser.items("/v1/me/tournaments")],
            sql.execute("SELECT * FROM ratings ORDER BY 1, 2").fetchall(),
        )

    before = answers()
    assert all(before[1]) and sql.execute("SELECT FROM table_terms").rowcount == 0
    settings = {
        "DOUBLESIX_DATABASE_URL": services.database.url,
        "DOUBLESIX_DATA_DIR": str(services.settings.data_dir),
    }
    # Without the order of ratings too, which the times in the logs then give.
    for tables in (READ_MODELS, f"{READ_MODELS}, rating_order"):
        sql.execute(f"TRUNCATE {tables}")
        assert answers_are_gone(players[0])
        assert run("rebuild", settings=settings).returncode == 0
        assert answers() == before
    assert run("audit", settings=settings).returncode == 0


def answers_are_gone(player):
    return player.items("/v1/me/matches") == player.items("/v1/leaderboards/draw") == []
