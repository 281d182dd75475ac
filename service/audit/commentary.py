"""Each event as a sentence for someone who does not read JSON."""

from collections.abc import Iterable, Sequence

from service.audit.failures import shown
from service.rules.events import (
    By,
    HandEnd,
    HandEnded,
    HandStarted,
    TileDrawn,
    TilePlayed,
    TurnPassed,
)
from service.rules.play.match import Match
from service.rules.table.events import Leaving, PlayerLeft, PlayerSeated, SeatKind
from service.rules.table.state import Event, Table

_CALLED = {
    "table_created": "the table's creation",
    "player_seated": "a seat being taken",
    "player_left": "a seat being left",
    "table_cancelled": "the table's cancellation",
    "entropy_added": "a seat's entropy",
    "hand_started": "a new hand",
    "tile_played": "a tile played",
    "tile_drawn": "a draw",
    "turn_passed": "a pass",
    "hand_ended": "the hand's end",
    "match_ended": "the match's end",
}
_LEFT = {
    Leaving.LEFT: "The player in seat {} left.",
    Leaving.TIMEOUT: "The player in seat {} ran out of time three times in a row, and so left.",
    Leaving.ERASED: "The player in seat {} erased their account, and so left.",
    Leaving.REPLACED: "The bot gave seat {} back.",
}


def called(event_type: str) -> str:
    return _CALLED.get(event_type) or shown(event_type)


def listed(items: Sequence[object], word: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {word} {last}" if others else last


def either(numbers: Iterable[int]) -> str:
    return listed(sorted(set(numbers)), "or")


def seats(numbers: Sequence[int]) -> str:
    return f"seat{'s' * (len(numbers) > 1)} {listed(numbers)}"


def verb(subjects: Sequence[int], stem: str) -> str:
    return stem if len(subjects) > 1 else f"{stem}s"


def added(numbers: Sequence[int]) -> str:
    """Such as "2 + 3 = 5"."""
    return f"{' + '.join(map(str, numbers))} = " * (len(numbers) > 1) + str(sum(numbers))


def sentence(event: Event, table: Table) -> str:
    """`table` is the state just after the event."""
    match = table.match
    assert match is not None
    ends = match.hand.layout.ends().values()
    match event:
        case HandStarted(hand, opener):
            return f"Hand {hand} was dealt, with seat {opener} to open."
        case TilePlayed():
            return _played(event, table.seats[event.seat].kind) + _counted(event, match)
        case TileDrawn(seat, tile):
            return f"Seat {seat} had no {either(ends)} and drew {tile}."
        case TurnPassed(seat):
            empty = ", as the boneyard was empty" * match.ruleset.has_boneyard
            return f"Seat {seat} had no {either(ends)} and passed{empty}."
        case PlayerLeft(seat, reason):
            return _LEFT[reason].format(seat)
        case PlayerSeated(seat, level=level):
            who = f"A level-{level} bot" if level else "The player who had timed out"
            return f"{who} took seat {seat}."
        case HandEnded():
            return _ended(event, match)
    raise ValueError(f"{type(event).__name__} does not happen within a hand")


def _played(event: TilePlayed, kind: SeatKind) -> str:
    seat, tile = event.seat, event.tile
    if event.by is By.RULES:
        why = "highest double" if tile.is_double else "heaviest tile, as nobody had a double"
        return f"Seat {seat} had to open with {tile}, the {why}."
    did = f"played {tile} on the {event.end}" if event.end else f"opened with {tile}"
    if event.by is By.CLOCK:
        failed = "gave no legal move in time" if kind is SeatKind.HTTP_BOT else "ran out of time"
        return f"Seat {seat} {failed}, so the clock {did}."
    return f"Seat {seat}{', a bot,' * (event.by is By.BOT)} {did}."


def _counted(event: TilePlayed, match: Match) -> str:
    if not match.ruleset.has_spinner:
        return ""
    result = f"seat {event.seat} scores {event.points}" if event.points else "no score"
    return f" Ends {added(match.hand.layout.tips())}: {result}."


def _ended(event: HandEnded, match: Match) -> str:
    if event.reason is HandEnd.STOPPED:
        return "The match stopped early, so nobody won this hand."
    last = match.hand.last_player()
    if event.reason is HandEnd.TARGET:
        return f"Seat {last} reached the target of {match.ruleset.target}, which ended the hand."
    how = f"Seat {last} went out" if event.reason is HandEnd.DOMINO else "The hand was blocked"
    if not event.winners:
        return f"{how}, and it was a tie that nobody won."
    alone = event.reason is HandEnd.DOMINO and event.winners == (last,)
    who = " and" if alone else f", and {seats(event.winners)}"
    return f"{how}{who} {verb(event.winners, 'score')} {max(event.points)}."
