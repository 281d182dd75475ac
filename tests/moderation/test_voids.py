import pytest

from doublesix_service.ratings.rebuild import rebuild_ratings
from doublesix_service.tables.read_models.rebuild import rebuild_table
from tests.rig.api import matched_and_played
from tests.rig.logs import assert_verifies

WHY = {"reason": "They colluded."}


def won_by(winner, loser):
    table_id, _ = matched_and_played([winner, loser], "block")
    loser.act(table_id, "leave").ok()
    return table_id


def skills(sql):
    rows = sql.execute("SELECT player_id, mu, sigma, rating, matches FROM ratings")
    return {player_id: tuple(rest) for player_id, *rest in rows}


def block_stats(player):
    [stats] = player.items("/v1/me/stats?rulesets=block")
    return stats["matches"], stats["wins"], stats["rating"]


def test_voiding_the_last_match_puts_everything_back_and_is_an_event(alone):
    _, api, sql = alone()
    ana, bo, cy = api.guest(), api.guest(), api.guest()
    won_by(ana, bo)
    before, stats = skills(sql), block_stats(ana)
    table_id = won_by(ana, cy)
    events, ended, staff = ana.events(table_id), ana.view(table_id), api.staff()
    for _ in range(2):
        assert staff.act(table_id, "void", WHY).ok()["voided"]
        assert skills(sql) == {player: pytest.approx(skill) for player, skill in before.items()}
    assert (block_stats(ana), block_stats(cy)) == (stats, (0, 0, None))
    assert ana.view(table_id)["voided"]
    assert [match["voided"] for match in ana.items("/v1/me/matches")] == [True, False]
    *earlier, void = ana.events(table_id)
    assert (earlier, void["type"], void["data"]) == (events, "match_voided", {"by": staff.id})
    assert ana.view(table_id, f"?at={ended['seq']}")["voided"] is False
    assert ana.view(table_id)["ended_at"] == ended["ended_at"]
    assert api.support.get(f"/v1/tables/{table_id}/hands/1").ok()["verification"]["complete"]
    assert_verifies(api, table_id)
    [action] = api.operator.items(f"/v1/staff-actions?table_id={table_id}")
    assert (action["action"], action["reason"]) == ("void", WHY["reason"])


def test_an_earlier_match_is_subtracted_and_a_rebuild_agrees(alone):
    services, api, sql = alone()
    ana, bo, cy = api.guest(), api.guest(), api.guest()
    tables = [won_by(ana, bo)]
    first = skills(sql)[ana.id]
    tables += [won_by(ana, cy), won_by(cy, bo)]
    second, untouched = skills(sql)[ana.id], skills(sql)[cy.id]
    api.operator.act(tables[0], "void", WHY).ok()
    mu, sigma, _, matches = skills(sql)[ana.id]
    assert (mu, sigma) == pytest.approx((second[0] - first[0] + 25, second[1] - first[1] + 25 / 3))
    assert (matches, skills(sql)[cy.id]) == (1, untouched)

    tables.append(won_by(api.guest(), ana))
    api.operator.act(tables[2], "void", WHY).ok()
    expected, stats = skills(sql), block_stats(ana)
    for table_id in tables:
        rebuild_table(services.database, services.store, services.result_models, table_id)
    sum(rebuild_ratings(services.database))
    assert (skills(sql), block_stats(ana)) == (expected, stats)


def test_a_voids_reason_is_erased_with_the_last_of_the_matchs_players(api):
    table_id, players = api.seated(ruleset="draw")
    players[0].act(table_id, "leave").ok()
    api.operator.act(table_id, "void", WHY).ok()
    assert api.operator.events(table_id)[-1]["data"] == {"by": None}
    reasons = []
    for player in players:
        player.delete("/v1/me").ok(204)
        reasons += [
            a["reason"] for a in api.operator.items(f"/v1/staff-actions?table_id={table_id}")
        ]
    assert reasons == [WHY["reason"], None]


def test_a_voided_career_win_gives_no_level_and_a_live_match_cannot_be_voided(api, sql):
    ana = api.guest()
    table_id = ana.post("/v1/career/block/tables").ok(201)["id"]
    assert api.operator.act(table_id, "void", WHY).code == "match_not_over"
    ana.act(table_id, "leave").ok()
    sql.execute("UPDATE results SET won = true WHERE table_id = %s", [table_id])
    assert ana.items("/v1/career?rulesets=block")[0]["level"] == 2
    api.operator.act(table_id, "void", WHY).ok()
    assert ana.items("/v1/career?rulesets=block")[0]["level"] == 1
