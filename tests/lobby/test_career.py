import pytest

from service.ledger.ids import new_id
from service.rules.games.catalogue import RULESETS
from tests.rig.due import fall_due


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


def test_only_a_win_at_your_level_raises_it(api, services, sql):
    player = api.guest()
    spare = [player.post("/v1/career/all_fives/tables").ok(201) for _ in range(30)]
    player.act(spare.pop()["id"], "leave").ok()
    wins = 0
    while wins < 2:
        assert levels(player)["all_fives"] == 1 + wins
        wins += play_out(services, sql, player, spare.pop())["winners"] == [0]
    assert levels(player) == dict.fromkeys(RULESETS, 1) | {"all_fives": 2}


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
