import pytest

from tests.rig.disputed import peeking_pair


@pytest.mark.sweep
def test_support_sees_who_partners_whom_and_which_pair_peeked(own):
    services, api, sql = own
    table_id, players = peeking_pair(services, api)

    def collusion(one, other, query="&include_practice=true"):
        path = f"/v1/players/{players[one].id}/collusion?partner_id={players[other].id}"
        return api.support.when_ready(f"{path}{query}")

    [partner] = api.support.items(f"/v1/players/{players[0].id}/partners?include_practice=true")
    assert (partner["player_id"], partner["hands"], partner["matches"]) == (players[2].id, 30, 1)
    cheats, honest = collusion(0, 2), collusion(1, 3)
    assert (cheats["status"], cheats["hands"], cheats["flagged"]) == ("ready", 30, True)
    assert "not a proof" in cheats["explanation"]
    assert (honest["hands"], honest["flagged"], honest["evidence"]) == (30, False, [])
    assert collusion(2, 0) == cheats
    assert collusion(0, 1)["hands"] == collusion(0, 2, "")["hands"] == 0

    assert len({each["hand"] for each in cheats["evidence"]}) == 10
    first = cheats["evidence"][0]
    steps = api.support.get(f"/v1/tables/{table_id}/hands/{first['hand']}").ok()["steps"]
    assert [s["data"]["seat"] % 2 for s in steps if s["seq"] == first["seq"]] == [0]
    assert not players[0].get("/v1/me").ok()["banned"]

    api.operator.act(table_id, "stop").ok()
    assert collusion(0, 2)["hands"] == 31
    players[0].delete("/v1/me").ok(204)
    assert sql.execute("SELECT count(*) FROM pair_findings").fetchone() == (1,)
    assert sql.execute("SELECT count(*) FROM pair_clues").fetchone() == (30,)


def test_a_pair_is_two_players_who_exist(api):
    ana = api.guest()
    path = f"/v1/players/{ana.id}/collusion"
    assert api.support.get(path).code == "invalid_request"
    assert api.support.get(f"{path}?partner_id={ana.id}").code == "invalid_request"
    assert api.support.get(f"{path}?partner_id=nobody").code == "not_found"
