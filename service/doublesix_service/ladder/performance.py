"""A bot's rating on the ladder: the Elo that best explains its latest matches. Pure."""

from collections.abc import Mapping, Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

from doublesix_service.rules.scoring.items import Sides

# From how often each level beats the one two below it, in docs/strength.md. Never change one:
# stored matches were rated against them.
LEVEL_RATINGS = dict(enumerate((760, 1000, 1065, 1140, 1215, 1285, 1345, 1395, 1445, 1485), 1))
LATEST_MATCHES = 300

_SLOPE = log(10) / 400


class Strength(NamedTuple):
    """The defaults are what is believed of a bot that has not played."""

    rating: int = 1100
    deviation: int = 350


class Bout(NamedTuple):
    """A match as it went against one other side. `score` is 1, 0.5 or 0.

    A side is as strong as the mean of its seats, so it is level when the bot's `share` of its own
    rating comes to `par`. `doubt` is the deviation of `par`.
    """

    share: float
    par: float
    doubt: float
    score: float
    weight: float


def bouts_of(
    seat: int, sides: Sides, places: Mapping[int, int], strengths: Sequence[Strength]
) -> list[Bout]:
    """`places` are by side, and the lowest is best."""
    own = next(number for number, seats in enumerate(sides) if seat in seats)
    share, partners = 1 / len(sides[own]), [strengths[n] for n in sides[own] if n != seat]
    found = []
    for side, seats in enumerate(sides):
        if side != own:
            others = [strengths[n] for n in seats]
            par = share * (sum(s.rating for s in others) - sum(s.rating for s in partners))
            doubt = share * sqrt(sum(s.deviation**2 for s in others + partners))
            score = 0.5 if places[own] == places[side] else float(places[own] < places[side])
            # One match's bouts share the bot's own luck, so each says less than a match would.
            found.append(Bout(share, par, doubt, score, 2 / len(sides)))
    return found


def strength_from(bouts: Sequence[Bout]) -> Strength:
    """The likeliest rating, found by bisection, and its deviation. Doubt counts as in Glicko."""
    prior = Strength()
    damped = [(_SLOPE / sqrt(1 + 3 * (_SLOPE * bout.doubt / pi) ** 2), bout) for bout in bouts]

    def slope_and_curve(rating: float) -> tuple[float, float]:
        slope, curve = (prior.rating - rating) / prior.deviation**2, prior.deviation**-2.0
        for steepness, (share, par, _, score, weight) in damped:
            chance = 1 / (1 + exp(steepness * (par - share * rating)))
            slope += weight * steepness * share * (score - chance)
            curve += weight * (steepness * share) ** 2 * chance * (1 - chance)
        return slope, curve

    low, high = -1000.0, 4000.0
    while high - low > 1:
        middle = (low + high) / 2
        low, high = (middle, high) if slope_and_curve(middle)[0] > 0 else (low, middle)
    return Strength(round(low), round(slope_and_curve(low)[1] ** -0.5))
