import pytest

from doublesix_service.rules.games.catalogue import ruleset_for
from tests.rig.cases import CASES, as_listed


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_worked_case_yields_exactly_its_events(api, case):
    settings = {name: case[name] for name in ("ruleset", "options", "deals")}
    table_id, players = api.seated(ruleset_for(case["ruleset"], case["options"]).seats, **settings)
    view = players[0].view(table_id)
    for move in case["moves"]:
        mover = players[move["seat"]]
        view = mover.move(table_id, view["turn"]["number"], move["tile"], move["end"]).ok()
    events = api.operator.events(table_id)
    assert as_listed((event["type"], event["data"]) for event in events) == case["events"]
    assert view["seq"] == len(events)
