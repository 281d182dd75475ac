"""The events that the house writes by itself, where it had no right to."""

import pytest

from tests.rig.api import play_among
from tests.rig.logs import failure_of, signed
from tests.rig.tournaments import Event

VOID, TIME = ("match_voided", {"by": None}), ("time_called", {})


def logged(api, table_id):
    export = api.operator.get(f"/v1/tables/{table_id}/export").ok()
    return [(event["type"], event["data"]) for event in export["events"]]


@pytest.mark.parametrize(
    "event",
    [VOID, TIME, ("bot_failed", {"seat": 0}), ("creator_left", {})]
    + [("player_left", {"seat": seat, "reason": "no_show"}) for seat in (0, 1)],
)
def test_none_has_a_place_in_a_friendly_match_of_two_people(api, event):
    events = logged(api, api.seated(ruleset="draw")[0])
    assert failure_of(signed(events)) is None
    assert failure_of(signed([*events, event])) == (len(events) + 1, "rules")


def test_only_one_void_can_follow_the_end(api):
    table_id, players = api.seated(ruleset="draw")
    players[0].act(table_id, "leave").ok()
    events = [*logged(api, table_id), VOID]
    assert failure_of(signed(events)) is None
    for event in (VOID, TIME):
        assert failure_of(signed([*events, event])) == (len(events) + 1, "rules")


def test_a_win_on_time_needs_the_call_and_goes_to_the_side_ahead(services, api, monkeypatch):
    monkeypatch.setattr("doublesix_service.tournaments.tournaments.FIRST_ROUND_SECONDS", 0)
    it = Event(services, api, 2, round_minutes=5, options={"target": 1000}).start()
    [pairing] = it.pairings()
    players = it.join(pairing)
    it.let_pass(300)
    play_among(players, pairing["table_id"])
    *events, (kind, ending) = logged(api, pairing["table_id"])
    assert failure_of(signed([*events, (kind, ending)])) is None
    other = ending | {"winners": [1 - ending["winners"][0]]}
    assert failure_of(signed([*events, (kind, other)])) == (len(events) + 1, "rules")
    events.remove(TIME)
    assert failure_of(signed([*events, (kind, ending)])) == (len(events) + 1, "rules")
