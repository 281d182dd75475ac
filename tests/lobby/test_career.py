import pytest

from doublesix_service.bots.levels import PLAIN_LEVELS
from doublesix_service.db.ids import new_id
from doublesix_service.rules.games.catalogue import RULESETS
from doublesix_service.tables.read_models.rebuild import rebuild_table
from doublesix_service.turns import turns
from tests.rig.due import fall_due
from tests.rig.logs import assert_verifies
from tests.rig.sweeps import sampled


def levels(player):
    return {item["ruleset"]: item["level"] for item in player.items("/v1/career")}


def play_out(services, sql, player, view):
    while view["turn"]:
        if moves := view["you"]["legal_moves"]:
            best = max(moves, key=lambda move: (move["points"], sum(map(int, move["tile"][::2]))))
            player.move(view["id"], view["turn"]["number"], best["tile"], best["end"]).ok()
        else:
            fall_due(services, sql, view["id"])
        view = player.view(view["id"])
    return view


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_career_starts_against_level_1(api, ruleset):
    player = api.guest()
    view = player.post(f"/v1/career/{ruleset}/tables", {"auto_start": False}).ok(201)
    assert (view["origin"], view["status"], view["you"]["seat"]) == ("career", "waiting", 0)
    assert [seat["level"] for seat in view["seats"][1:]] == [1] * (RULESETS[ruleset]().seats - 1)
    assert levels(player) == dict.fromkeys(RULESETS, 1)


@pytest.mark.sweep
def test_only_a_win_at_your_level_raises_it(api, services, sql):
    player = api.guest()
    spare = [player.post("/v1/career/all_fives/tables").ok(201) for _ in range(30)]
    player.act(spare.pop()["id"], "leave").ok()
    wins = 0
    while wins < 2:
        assert levels(player)["all_fives"] == 1 + wins
        wins += play_out(services, sql, player, spare.pop())["winners"] == [0]
    assert levels(player) == dict.fromkeys(RULESETS, 1) | {"all_fives": 2}


@pytest.mark.parametrize(("fails", "level"), sampled([(False, 4), (True, 3)], (False, 4)))
def test_a_win_does_not_count_if_level_2_had_to_play_for_the_bot(
    api, services, sql, monkeypatch, fails, level
):
    player = api.guest()
    query = "INSERT INTO results VALUES (%s, %s, 'all_fives', 0, 0, true, false, 2, '{}')"
    sql.execute(query, [new_id(), player.id])

    def level_3(sight, random):
        return 1 / 0 if fails else PLAIN_LEVELS[1](sight, random)

    monkeypatch.setattr(services.turns, "_levels", PLAIN_LEVELS | {3: level_3})
    monkeypatch.setattr(turns, "OWN_ATTEMPTS", 0 if fails else 3)
    view = None
    while not view or view["winners"] != [0]:
        view = play_out(services, sql, player, player.post("/v1/career/all_fives/tables").ok(201))
    assert levels(player)["all_fives"] == level
    failures = [e["data"] for e in player.events(view["id"]) if e["type"] == "bot_failed"]
    assert failures == [{"seat": 1}] * fails
    assert_verifies(api, view["id"])
    rebuild_table(services.database, services.store, services.result_models, view["id"])
    assert levels(player)["all_fives"] == level


@pytest.mark.sweep
def test_level_10_is_the_last(api, services, sql):
    player = api.guest()
    sql.execute(
        "INSERT INTO results VALUES (%s, %s, 'block', 0, 0, true, false, 10, '{}')",
        [new_id(), player.id],
    )
    assert {"level": 10, "completed": True}.items() <= player.items("/v1/career")[1].items()
    view = player.post("/v1/career/block/tables").ok(201)
    assert view["seats"][1]["level"] == 10
    assert play_out(services, sql, player, view)["winners"]
    assert player.post("/v1/career/chess/tables").refusal == (404, "not_found")
