"""A tile is its place in `EVERY_TILE`, a set of tiles a mask, and a move a tile and an end."""

from typing import Any

import numba
import numpy as np

from doublesix_service.bots.kernel.jit import compiled, in_llvm
from doublesix_service.rules.games.catalogue import MAX_SEATS
from doublesix_service.rules.tiles import EVERY_TILE

MAX_TILES = len(EVERY_TILE)
HIGH = np.array([tile.high for tile in EVERY_TILE])
LOW = np.array([tile.low for tile in EVERY_TILE])
PIPS = HIGH + LOW

# A move is `tile << END_BITS | end`, where the end is its place in the layout's `every_end`.
END_BITS = 5
END_MASK = (1 << END_BITS) - 1
MAX_MOVES = 128
CHOICES = np.dtype(
    [("count", "i8"), ("moves", "i8", (MAX_MOVES,)), ("values", "f4", (MAX_MOVES,))], align=True
)

# What the search reads of any game. `side` has a mask of seats for each seat, and the first
# `tiles` of `deck` are those that are dealt or drawn.
ANY_GAME = [
    *[(name, "i8") for name in ("seats", "hand_size", "tiles")],
    ("side", "i8", (MAX_SEATS,)),
    ("deck", "i1", (MAX_TILES,)),
]


@in_llvm
def _population_count(typing: Any, mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@compiled
def size(mask: int) -> int:
    count: int = _population_count(mask)
    return count


@compiled
def first(mask: int) -> int:
    return size((mask & -mask) - 1)


@compiled
def seat_after(game: np.record, seat: int) -> int:
    return seat + 1 if seat + 1 < game.seats else 0
