import pytest


@pytest.fixture
def check_match(webs):
    """Holds what a client saw and sent to the service's own log of the table."""

    def check(token, table_id, seen, sent, receipt, gave_entropy=True):
        player = webs[0].using(token)
        events, view = player.events(table_id), player.view(table_id)
        assert seen == events
        plays = [event["data"] for event in events if event["type"] == "tile_played"]
        assert [play["tile"] for play in plays if play["by"] == "player"] == sent
        given = [event["data"] for event in events if event["type"] == "entropy_added"]
        assert len(given) == gave_entropy
        own = {} if view["practice"] else {"entropy": given[0] | {"commitment": view["commitment"]}}
        assert (view["status"], view["receipt"] | own) == ("finished", receipt)
        kinds = [event["type"] for event in events]
        assert "entropy_added" not in kinds[kinds.index("hand_started") :]
        assert [table["id"] for table in player.items("/v1/me/tables")] == [table_id]

    return check
