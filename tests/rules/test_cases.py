import pytest

from tests.rig.cases import CASES, as_listed
from tests.rig.engine import Game


def test_every_case_is_found():
    assert len(CASES) == 36


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_worked_case_yields_exactly_its_events(case):
    game = Game(case["ruleset"], case["options"], case["deals"])
    for move in case["moves"]:
        game.play(**move)
    assert as_listed(game.public()) == case["events"]
