import pytest

from doublesix_service.rules.games.catalogue import ruleset_for
from tests.rig.cases import CASES, as_listed
from tests.rig.sweeps import sampled

# tests/rules plays every case through the engine. This is the shortest of each game.
LONGEST_FIRST = sorted(CASES, key=lambda name: -len(CASES[name]["moves"]))
QUICK = {CASES[name]["ruleset"]: name for name in LONGEST_FIRST if CASES[name]["moves"]}


@pytest.mark.parametrize("name", sampled(CASES, *QUICK.values()))
def test_a_worked_case_yields_exactly_its_events(api, name):
    case = CASES[name]
    settings = {field: case[field] for field in ("ruleset", "options", "deals")}
    table_id, players = api.seated(ruleset_for(case["ruleset"], case["options"]).seats, **settings)
    view = players[0].view(table_id)
    for move in case["moves"]:
        mover = players[move["seat"]]
        view = mover.move(table_id, view["turn"]["number"], move["tile"], move["end"]).ok()
    events = api.operator.events(table_id)
    assert as_listed((event["type"], event["data"]) for event in events) == case["events"]
    assert view["seq"] == len(events)
