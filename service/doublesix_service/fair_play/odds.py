"""The exact odds of what a fair deal gives, and of the totals over many hands. Pure.

A distribution is an array of the chances of 0, 1, 2 and so on.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublesix_api_spec.fair_play import MEASURES
from doublesix_service.fair_play.measures import Batch, Shape

Distribution = NDArray[np.float64]

# A total further than this many standard deviations from its mean has no chance worth a float.
REACH = 12


class Measure(NamedTuple):
    """`low` and `high` hold 95% of fair totals. `p_value` is two-sided."""

    name: str
    observed: int
    expected: float
    p_value: float
    low: int
    high: int


def measured(batches: Sequence[Batch], totals: Sequence[int]) -> list[Measure]:
    found = []
    for name, observed in zip(MEASURES, totals, strict=True):
        terms = [
            (_of_one_hand(shape)[name], forced if name.endswith("openings") else hands)
            for shape, hands, forced in batches
        ]
        found.append(_against(name, observed, terms))
    return found


def _against(name: str, observed: int, terms: Sequence[tuple[Distribution, int]]) -> Measure:
    """The total's distribution is the convolution of the terms', each taken so many times."""
    mean = variance = 0.0
    for chances, times in terms:
        values = np.arange(len(chances))
        mean += times * (own := float(chances @ values))
        variance += times * float(chances @ (values - own) ** 2)
    widest = max([len(chances) for chances, _ in terms], default=1)
    size = 1 << int(2 * (REACH * variance**0.5 + widest)).bit_length()
    spectrum = np.ones(size // 2 + 1, complex)
    for chances, times in terms:
        spectrum *= np.fft.rfft(chances, size) ** times
    # The transform gives totals modulo its size, so the window is turned to stand around the mean.
    least = round(mean) - size // 2
    total = np.roll(np.fft.irfft(spectrum, size).clip(0), -least)
    at = observed - least
    tail = min(total[: max(at + 1, 0)].sum(), total[max(at, 0) :].sum())
    low, high = least + np.searchsorted(total.cumsum(), [0.025, 0.975])
    p_value = float(f"{min(2 * tail, 1):.3g}") if tail > 1e-10 else 0.0
    return Measure(name, observed, round(float(mean), 2), p_value, int(low), int(high))


@lru_cache(maxsize=1024)
def _of_one_hand(shape: Shape) -> dict[str, Distribution]:
    tiles = shape.dealt_from()
    of_doubles = _sums(tuple(tile.pips for tile in tiles if tile.is_double))
    of_others = _sums(tuple(tile.pips for tile in tiles if not tile.is_double))
    found = {}
    for prefix, seats in (("", 1), ("opponents_", shape.opponents)):
        doubles, held = _doubles(shape, seats), seats * shape.hand_size
        # Whether a deal stands depends only on its doubles, so the rest is still a fair sample.
        pips = sum(
            chance * np.convolve(of_doubles[count], of_others[held - count])
            for count, chance in enumerate(doubles)
            if chance
        )
        opens = seats / shape.seats
        found[f"{prefix}doubles"], found[f"{prefix}pips"] = doubles, np.asarray(pips)
        found[f"{prefix}openings"] = np.array([1 - opens, opens])
    return found


def _doubles(shape: Shape, seats: int) -> Distribution:
    """How many doubles some of the seats hold, among the deals that are not thrown in."""
    tiles = shape.dealt_from()
    doubles, undealt = sum(t.is_double for t in tiles), len(tiles) - shape.seats * shape.hand_size
    in_a_seat = np.polynomial.Polynomial(
        [comb(shape.hand_size, count) for count in range(shape.most_doubles + 1)]
    )
    own, rest = (in_a_seat**seats).coef, (in_a_seat ** (shape.seats - seats)).coef
    ways = np.zeros(doubles + 1)
    for ours, theirs in product(range(len(own)), range(len(rest))):
        if shape.needs_double <= ours + theirs <= doubles:
            ways[ours] += prod([own[ours], rest[theirs], comb(undealt, doubles - ours - theirs)])
    return np.asarray(ways / ways.sum())


@lru_cache(maxsize=64)
def _sums(pips: tuple[int, ...]) -> Distribution:
    """For each number of these tiles taken at random, the distribution of their pips."""
    ways = np.zeros((len(pips) + 1, sum(pips) + 1))
    ways[0, 0] = 1
    for tile in pips:
        ways[1:] += np.roll(ways[:-1], tile, axis=1)
    return np.asarray(ways / ways.sum(axis=1, keepdims=True))
