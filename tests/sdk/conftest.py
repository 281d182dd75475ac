import pytest


@pytest.fixture
def check_match(webs):
    """Holds what a client saw and sent to the service's own log of the table."""

    def check(token, table_id, seen, sent, receipt):
        player = webs[0].using(token)
        events, view = player.events(table_id), player.view(table_id)
        assert seen == events
        plays = [event["data"] for event in events if event["type"] == "tile_played"]
        assert [play["tile"] for play in plays if play["by"] == "player"] == sent
        [given] = [event["data"] for event in events if event["type"] == "entropy_added"]
        own = {} if view["practice"] else {"entropy": given | {"commitment": view["commitment"]}}
        assert (view["status"], view["receipt"] | own) == ("finished", receipt)
        kinds = [event["type"] for event in events]
        assert "entropy_added" in kinds[: kinds.index("hand_started")]
        assert [table["id"] for table in player.items("/v1/me/tables")] == [table_id]

    return check
