"""A stored log was altered, and a process that does not have it cached is asked for it."""

import pytest

from doublesix_service.http.app import create_app
from doublesix_service.ledger import reads
from doublesix_service.ratings.rebuild import rebuild_ratings
from tests.rig.api import in_process, matched_and_played
from tests.rig.house import House
from tests.rig.tournaments import Event

WHY = {"reason": "Its log was altered."}
DAMAGE = {
    "altered": ("UPDATE events SET data = '{}' WHERE table_id = %s AND seq = 8", 8),
    "retimed": ("UPDATE events SET at = at + '1 ms' WHERE table_id = %s AND seq = 8", 8),
    "holed": ("DELETE FROM events WHERE table_id = %s AND seq = 8", 8),
    "cut": ("DELETE FROM events WHERE table_id = %s AND seq >= 8", 8),
    "emptied": ("DELETE FROM events WHERE table_id = %s", 1),
}


@pytest.fixture
def elsewhere(wire, variables):
    return in_process(create_app(wire(variables)))


def rated(api):
    table_id, players = matched_and_played([api.guest(), api.guest()], "draw", hands=0)
    players[0].act(table_id, "leave").ok()
    return table_id, players


def rating_of(player):
    return player.items("/v1/me/stats?rulesets=draw")[0]["rating"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_it_says_where_at_once_and_can_still_be_voided(api, services, sql, elsewhere, damage):
    table_id, players = rated(api)
    statement, seq = DAMAGE[damage]
    House(services, sql).run(statement, table_id)
    ana, staff = players[0].through(elsewhere), elsewhere.staff()
    for path in ("", "/hands/1/review"):
        refused = ana.get(f"/v1/tables/{table_id}{path}")
        assert (refused.refusal, refused.json["params"]) == ((409, "log_damaged"), {"seq": seq})
        assert "Retry-After" not in refused.headers
    listed = [(view["status"], view["turn"]) for view in ana.items("/v1/me/tables")]
    assert listed == [("finished", None)] * (seq > 1)
    assert ana.act(table_id, "void", WHY).code == "forbidden"
    assert rating_of(ana) is not None
    for _ in range(2):
        answer = staff.act(table_id, "void", WHY)
        assert answer.status == 204 if seq == 1 else answer.ok()["voided"]
        assert rating_of(ana) is None
    assert len(api.operator.items(f"/v1/staff-actions?table_id={table_id}")) == 1
    last = reads.entries(sql, table_id)[-1]
    assert (last.type, last.data) == ("match_voided", {"by": staff.id})
    assert staff.get(f"/v1/tables/{table_id}/inclusion").ok()["leaf"].endswith(last.hash)
    summary = staff.get(f"/v1/tables/{table_id}/summary").ok()
    assert (summary["voided"], summary["verification"]["verdict"]) == (True, "failed")


def test_a_cut_log_never_reopens_even_where_its_start_is_cached_or_its_head_was_moved(alone, wire):
    services, api, sql = alone()
    house, (table_id, players) = House(services, sql), api.seated(ruleset="draw")
    early = services.store.current(table_id)
    players[0].act(table_id, "leave").ok()
    house.run("DELETE FROM events WHERE table_id = %s AND seq > %s", table_id, early.head.seq)
    services.states.remember(early, in_place_of=services.states.cached(table_id))
    assert players[1].get(f"/v1/tables/{table_id}").code == "log_damaged"
    other, players = rated(api)
    house.cut(other, 3)
    assert players[1].get(f"/v1/tables/{other}").code == "log_damaged"
    api.operator.act(other, "void", WHY).ok()
    sum(rebuild_ratings(services.database))
    assert rating_of(players[0]) is None


def test_a_damaged_match_that_has_not_ended_has_no_result_to_void(api, services, sql, elsewhere):
    table_id, _ = api.seated(ruleset="draw")
    House(services, sql).run("DELETE FROM events WHERE table_id = %s AND seq = 2", table_id)
    assert elsewhere.operator.act(table_id, "void", WHY).code == "match_not_over"


def test_a_tournament_hears_of_such_a_void_and_does_not_reopen_either(
    api, services, sql, elsewhere
):
    it, house = Event(services, api, 2, rounds=1).start().play_out(), House(services, sql)
    [table_id] = it.table_ids()
    house.run(DAMAGE["cut"][0], table_id)
    sql.execute("DELETE FROM due WHERE subject = %s", [it.id])
    elsewhere.operator.act(table_id, "void", WHY).ok()
    assert sql.execute("SELECT FROM due WHERE subject = %s", [it.id]).rowcount
    house.cut(it.id, 1)
    assert it.organiser.through(elsewhere).get(it.path).refusal == (409, "log_damaged")
