"""The first release's `verify`, on what its five games log today."""

import json

import pytest

from tests.rig.api import matched
from tests.rig.due import fall_due
from tests.rig.logs import KEY, resigned
from tests.rig.releases import (
    FIRST_GAMES,
    assert_verifies,
    first_release_verdicts,
    recorded,
)


@pytest.fixture
def own(alone):
    """Its queues hold no other test's tickets."""
    return alone(RATE_LIMITS="off")


def test_it_accepts_each_way_in_which_a_table_begins_and_ends(own):
    services, api, sql = own
    seats = {game["ruleset"]: game["seats"] for game in api.items("/v1/rulesets")}
    tables = [api.guest().post("/v1/tutorials").ok(201)["id"]]

    def wait_out(table_id):
        while api.operator.view(table_id)["status"] in ("waiting", "playing"):
            fall_due(services, sql, table_id)
        return table_id

    for game in FIRST_GAMES:
        host, short = api.guest(), {"ruleset": game, "options": {"target": 1}}
        timed = host.create(against_bots=True, turn_seconds=60, **short)["id"]
        bots = api.operator.create(seats=[{"kind": "bot"}] * seats[game], **short)["id"]
        tables += map(wait_out, (timed, bots, host.create(ruleset=game)["id"]))
        tables.append(host.act(timed, "rematch").ok()["id"])
        tables.append(host.post(f"/v1/career/{game}/tables").ok(201)["id"])
        api.operator.act(tables[-1], "stop").ok()
        tables.append(host.create(ruleset=game, visibility="public")["id"])
        host.delete("/v1/me").ok(204)
        rated, players = matched([api.guest() for _ in range(seats[game])], game)
        for player in players:
            player.act(rated, "leave").ok()
        tables.append(rated)
    assert_verifies(api, *tables)


def test_it_would_refuse_a_new_setting_or_a_new_way_to_end():
    text = next(t["export"] for t in recorded("exports") if t["name"] == "block stopped")
    same, with_mode, voided = (json.loads(text) for _ in range(3))
    with_mode["events"][0]["data"]["mode"] = "blitz"
    voided["events"][-1]["data"]["reason"] = "void"
    exports = [resigned(export) for export in (same, with_mode, voided)]
    verdicts = first_release_verdicts(exports, {"keys": [KEY.public.jwk()]})
    assert [verdict["valid"] for verdict in verdicts] == [True, False, False]
