import pytest

from tests.rig.api import play_among
from tests.rig.factories import DealFactory


@pytest.fixture
def table(api):
    """A table in its second hand, and its players."""
    deals = [DealFactory(hands=["6-6 6-3 6-4 5-5", "6-1 6-2 5-4"])] * 2
    table_id, players = api.seated(ruleset="draw", options={"target": 1000}, deals=deals)
    play_among(players, table_id, until=lambda view: view["hand_number"] == 2)
    return table_id, players
