"""A tile is its place in `DOUBLE_SIX`, a set of tiles is a mask, and a move is 4 * tile + arm."""

from collections.abc import Iterable
from typing import Any

import numba
import numpy as np

from service.bots.kernel.jit import compiled, in_llvm
from service.rules.layouts.layout import End
from service.rules.layouts.line import ENDS
from service.rules.tiles import DOUBLE_SIX, Tile

PLACE = {tile: place for place, tile in enumerate(DOUBLE_SIX)}


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << PLACE[tile] for tile in tiles)


def move_of(tile: Tile, end: End | None) -> int:
    return 4 * PLACE[tile] + (ENDS.index(end) if end else 0)


TILES = len(DOUBLE_SIX)
NUMBERS = 7
EVERY_TILE = mask_of(DOUBLE_SIX)
DOUBLES = mask_of(tile for tile in DOUBLE_SIX if tile.is_double)
HIGH = np.array([tile.high for tile in DOUBLE_SIX])
LOW = np.array([tile.low for tile in DOUBLE_SIX])
PIPS = HIGH + LOW
SUIT = np.array([mask_of(tile for tile in DOUBLE_SIX if n in tile) for n in range(NUMBERS)])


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
