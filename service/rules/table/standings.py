"""How each player came out of a table that is over."""

from typing import NamedTuple

from service.rules.events import AwardKind, HandEnd, MatchEnd
from service.rules.table.state import Table


class Standing(NamedTuple):
    """`place` is from 1, and partners share it. It is None for one who stayed to no result."""

    player_id: str
    seat: int
    side: int
    place: int | None
    left: bool
    awards: tuple[AwardKind, ...] = ()


def standings(table: Table) -> list[Standing]:
    """By seat. One who left comes after all who stayed, whatever their bot went on to do."""
    sides, places = table.ruleset.sides, _places(table)
    last = len(sides) + all(_stayed(table, seats) for seats in sides)
    result = table.match.past.result if table.match else None
    awards = (*table.match.past.awards, *result.awards) if table.match and result else ()
    found = []
    for side, seats in enumerate(sides):
        for seat in seats:
            if departed := table.seats[seat].departed:
                found.append(Standing(departed.player_id, seat, side, last, left=True))
            elif player_id := table.seats[seat].player_id:
                kinds = tuple(award.kind for award in awards if award.seat == seat)
                found.append(Standing(player_id, seat, side, places.get(side), False, kinds))
    return sorted(found, key=lambda standing: standing.seat)


def has_played_out_a_hand(table: Table) -> bool:
    last = table.match.past.last_hand if table.match else None
    return last is not None and (last.hand > 1 or last.reason is not HandEnd.STOPPED)


def _places(table: Table) -> dict[int, int]:
    """Of the sides on which anyone stayed, if the match had a result."""
    result = table.match.past.result if table.match else None
    if result is None or result.reason is MatchEnd.ABANDONED:
        return {}
    sign = -1 if table.ruleset.parts.finish.lowest_wins else 1
    merits = {
        side: (seats[0] in result.winners, sign * result.scores[seats[0]])
        for side, seats in enumerate(table.ruleset.sides)
        if _stayed(table, seats)
    }
    return {
        side: 1 if merit[0] else 1 + sum(other > merit for other in merits.values())
        for side, merit in merits.items()
    }


def _stayed(table: Table, seats: tuple[int, ...]) -> bool:
    return any(table.seats[seat].departed is None for seat in seats)
