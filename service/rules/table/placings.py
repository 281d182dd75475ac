"""How each player came out of a finished match."""

from typing import NamedTuple

from service.rules.events import AwardKind, MatchEnd
from service.rules.table.state import Table

LAST_PLACE = 99


class Placing(NamedTuple):
    """`place` is how many seats did better, or `LAST_PLACE` for a player who left."""

    player_id: str
    side: int
    place: int
    won: bool
    awards: tuple[AwardKind, ...]


def placings(table: Table) -> list[Placing]:
    """An abandoned match places only those who left it. A practice table places nobody."""
    match = table.match
    if match is None or match.past.result is None or table.setup.fixed_deals:
        return []
    result, awards = match.past.result, (*match.past.awards, *match.past.result.awards)
    found = []
    for side, numbers in enumerate(table.ruleset.sides):
        for number in numbers:
            seat, won = table.seats[number], number in result.winners
            if seat.departed:
                found.append(Placing(seat.departed.player_id, side, LAST_PLACE, False, ()))
            elif seat.player_id and result.reason is not MatchEnd.ABANDONED:
                better = 0 if won else sum(score > result.scores[number] for score in result.scores)
                kinds = tuple(award.kind for award in awards if award.seat == number)
                found.append(Placing(seat.player_id, side, better, won, kinds))
    return found
