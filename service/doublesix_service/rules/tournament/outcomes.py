"""What a table that is over means for its pairing."""

from typing import NamedTuple

from doublesix_service.rules.events import MatchEnd
from doublesix_service.rules.table.events import Cancellation
from doublesix_service.rules.table.standings import side_ahead_when_stopped, sides_gone
from doublesix_service.rules.table.state import Table
from doublesix_service.rules.tournament.events import Basis


class Outcome(NamedTuple):
    """`winner` and those `at_fault` are sides, and `scores` are by side."""

    basis: str
    winner: int | None
    scores: list[int]
    at_fault: list[int]


def outcome_of(table: Table, cancellation: str | None) -> Outcome:
    """`cancellation` is the reason in the last event, if the match never began."""
    sides = table.ruleset.sides
    if table.match is None:
        return _unplayed(table, cancellation)
    result = table.match.past.result
    assert result is not None
    scores = [result.scores[seats[0]] for seats in sides]
    if gone := sides_gone(table):
        return Outcome(Basis.FORFEIT, _the_other(gone), scores, gone)
    if result.reason is not MatchEnd.ABANDONED:
        won = [side for side, seats in enumerate(sides) if seats[0] in result.winners]
        basis = Basis.TIME if result.reason is MatchEnd.TIME else Basis.PLAYED
        return Outcome(basis, won[0] if len(won) == 1 else None, scores, [])
    if (ahead := side_ahead_when_stopped(table)) is not None:
        at_deal = table.match.past.scores_before
        return Outcome(Basis.TIME, ahead, [at_deal[seats[0]] for seats in sides], [])
    return Outcome(Basis.STOPPED, None, scores, [])


def _unplayed(table: Table, cancellation: str | None) -> Outcome:
    """A side that walked out loses at once, even to one that still had time to come."""
    sides = [[table.seats[seat] for seat in seats] for seats in table.ruleset.sides]
    left = [n for n, side in enumerate(sides) if not all(s.owner or s.reserved_for for s in side)]
    late = [n for n, side in enumerate(sides) if not all(seat.owner for seat in side)]
    if at_fault := left or (late if cancellation == Cancellation.EXPIRED else []):
        return Outcome(Basis.WALKOVER, _the_other(at_fault), [0, 0], at_fault)
    return Outcome(Basis.STOPPED, None, [0, 0], [])


def _the_other(sides: list[int]) -> int | None:
    return 1 - sides[0] if len(sides) == 1 else None
