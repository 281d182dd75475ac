import json
from pathlib import Path

CASES = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted((Path(__file__).parents[1] / "cases").glob("*.json"))
}
EVENTS_OF_PLAY = (
    "hand_started",
    "tile_played",
    "tile_drawn",
    "turn_passed",
    "prize_won",
    "hand_ended",
    "match_ended",
)


def as_listed(events):
    """(type, data) pairs in the form in which a case lists them."""
    unlisted = ("by", "hands", "deal", "seed")
    return [
        {"type": kind} | {name: value for name, value in data.items() if name not in unlisted}
        for kind, data in events
        if kind in EVENTS_OF_PLAY
    ]
