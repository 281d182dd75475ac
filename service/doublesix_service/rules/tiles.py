from collections.abc import Iterable
from functools import cache
from typing import NamedTuple


class Tile(NamedTuple):
    """A tuple, so that tiles compare, hash and sort (by high half, then low) at native speed."""

    high: int
    low: int

    @cache  # noqa: B019
    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other_half(self, number: int) -> int:
        return self.low if number == self.high else self.high


Tiles = tuple[Tile, ...]


def double(highest: int) -> Tiles:
    """The whole set that goes up to this double."""
    return tuple(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))


DOUBLE_BLANK = Tile(0, 0)
DOUBLE_SIX = double(6)
DOUBLE_NINE = double(9)
# Every game's set is a part of this one, and a tile's place in it is its bit in a mask.
EVERY_TILE = double(12)
NUMBERS = range(13)
PLACE = {tile: place for place, tile in enumerate(EVERY_TILE)}

TILE_NAMED: dict[str, Tile] = {
    name: tile for tile in EVERY_TILE for name in (str(tile), f"{tile.low}-{tile.high}")
}


def in_hand_order(tiles: Iterable[Tile]) -> Tiles:
    return tuple(sorted(tiles, reverse=True))


def pips_of(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum([1 << PLACE[tile] for tile in tiles])


def names_of(tiles: Iterable[Tile]) -> list[str]:
    return list(map(str, tiles))


# By number, the mask of the tiles that have it.
SUITS = tuple(mask_of(tile for tile in EVERY_TILE if number in tile) for number in NUMBERS)
