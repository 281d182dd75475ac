"""A match for the replay and support to look into."""

from tests.rig.api import play_among

NAME = "<img src=x onerror=alert(1)>"


def two_hands(api):
    """A table in its third hand, with a refused move in the first, and its players."""
    players = [api.guest(name=name) for name in (NAME, "Bo")]
    table = players[0].create(ruleset="all_fives", options={"target": 1000})
    players[1].join(table["code"], entropy="abc").ok()
    assert players[1].move(table["id"], 999, "6-1", "top").code == "stale_turn"
    play_among(players, table["id"], until=lambda view: view["hand_number"] > 2)
    return table["id"], players
