"""What may be shown of a table's refused moves, and whose they were.

A move is listed under the hand that its turn belongs to. What it says of a seat's tiles stays
hidden until the hand in which it *arrived* has ended: a confused app may name an old turn with a
tile that it holds now.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from doublesix_service.audit.sittings import Sitting, owner_at
from doublesix_service.rules.refusals import Code
from doublesix_service.tables.commands.refused_moves import KEPT_PER_SEAT, RefusedMove

# These depend only on when a move came. Any other would say something of the seat's tiles.
_ILL_TIMED = {
    Code.NOT_STARTED,
    Code.NOT_YOUR_TURN,
    Code.STALE_TURN,
    Code.MATCH_OVER,
    Code.NOT_SEATED,
}


def for_report(
    moves: Iterable[RefusedMove], sittings: Sequence[Sitting], ended_hands: int
) -> dict[str, list[dict[str, Any]]]:
    """One hand's `refused` and `withheld`, as in `doublesix_api_spec.audit.HandReportSchema`."""
    refused, withheld, counts = [], [], Counter[int]()
    for move in moves:
        counts[move.seat] += 1
        if counts[move.seat] > KEPT_PER_SEAT:
            continue
        told = _public(move, sittings, ended_hands) | {"at": move.at, "turn": move.turn}
        if move.arrived_in <= ended_hands:
            refused.append(told | {"tile": move.tile, "end": move.end})
        else:
            withheld.append(told)
    return {"refused": refused, "withheld": withheld}


def tally(
    moves: Iterable[RefusedMove], sittings: Sequence[Sitting], ended_hands: int
) -> list[dict[str, Any]]:
    """A row for each hand, player and reason. It names no tile."""
    times = defaultdict(list)
    for move in moves:
        alike = {"hand": move.hand} | _public(move, sittings, ended_hands)
        times[tuple(alike.items())].append(move.at)
    return [dict(alike, count=len(ats), last_at=ats[-1]) for alike, ats in times.items()]


def _public(move: RefusedMove, sittings: Sequence[Sitting], ended_hands: int) -> dict[str, Any]:
    is_harmless = move.arrived_in <= ended_hands or move.code in _ILL_TIMED
    return {
        "seat": move.seat,
        "player_id": owner_at(sittings, move.seat, move.at),
        "code": move.code if is_harmless else None,
    }
