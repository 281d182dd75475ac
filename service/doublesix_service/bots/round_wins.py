"""A seat's chance of winning a `cutthroat` match, from the round wins so far."""

from functools import cache
from typing import NamedTuple

from doublesix_service.rules.games.cutthroat import Cutthroat

# Further from the target than this, the gaps between the seats matter and the distance does not.
HORIZON, MOST_SHORT = 6, 8
# How much likelier to win a hand the bot takes itself to be, and a seat that opens by choice is.
OWN_WEIGHT, OPENER_WEIGHT = 1.3, 2.0


class Standing(NamedTuple):
    """`short` is the round wins that a seat lacks. While any `is_duck`, the match goes on."""

    short: int
    is_duck: bool
    opens: bool


def chances_by_winners(
    ruleset: Cutthroat, scores: tuple[int, ...], stake: int, seat: int
) -> list[float]:
    """The chance after this hand, for each set of seats that could end it on top, as a mask."""
    chances = []
    for mask in range(1 << ruleset.seats):
        winners = [other for other in range(ruleset.seats) if mask >> other & 1]
        if len(winners) > 1 and ruleset.double_or_nothing:
            winners = []
        after = [score + stake * (other in winners) for other, score in enumerate(scores)]
        spare = max(ruleset.target - max(after) - HORIZON, 0)
        standings = [
            Standing(
                min(ruleset.target - score - spare, MOST_SHORT),
                not (ruleset.ducks and score),
                winners == [other],
            )
            for other, score in enumerate(after)
        ]
        chances.append(_chance(ruleset.ducks, standings.pop(seat), *sorted(standings)))
    return chances


@cache
def _chance(ducks: bool, *seats: Standing) -> float:
    """For the first seat. The others are sorted, since their order does not matter."""
    fewest = min(seat.short for seat in seats)
    if fewest <= 0 or not any(seat.is_duck for seat in seats):
        return float(seats[0].short == fewest)
    chance = total = 0.0
    for number, winner in enumerate(seats):
        weight = (OWN_WEIGHT if number == 0 else 1) * (OPENER_WEIGHT if winner.opens else 1)
        after = [Standing(short, is_duck, False) for short, is_duck, _ in seats]
        after[number] = Standing(winner.short - 1, not ducks, True)
        chance += weight * _chance(ducks, after[0], *sorted(after[1:]))
        total += weight
    return chance / total
