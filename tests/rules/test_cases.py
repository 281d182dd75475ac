import pytest

from tests.rig.cases import CASES, as_listed
from tests.rig.engine import played_case


def test_every_case_is_found():
    assert len(CASES) == 78


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_worked_case_yields_exactly_its_events(case):
    assert as_listed(played_case(case).public()) == case["events"]
