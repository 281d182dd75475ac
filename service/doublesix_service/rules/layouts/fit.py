"""What fits an end."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from doublesix_service.messages.message import Message, Param
from doublesix_service.rules.tiles import EVERY_TILE, NUMBERS, Tile, Tiles, mask_of


class Laid(NamedTuple):
    tile: Tile
    outer: int


@dataclass(frozen=True)
class Fit(ABC):
    """A move names a tile and an end, so a tile and a number must settle which way it lies."""

    @abstractmethod
    def inner(self, tile: Tile, number: int) -> int | None:
        """The half that goes against an end that shows this number, or None if neither does."""

    @abstractmethod
    def rule(self) -> Message:
        """For a player, in a sentence or two."""

    def lacked(self, numbers: Sequence[int]) -> Sequence[Param]:
        """What a seat has none of, if it cannot play on these numbers."""
        return [Message("tile_that_fits", {"numbers": numbers})]

    def misfit(self, tile: Tile, ends: Sequence[Message]) -> Message:
        return Message("tile_breaks_rule", {"tile": str(tile), "ends": ends, "rule": self.rule()})

    @cached_property
    def ways(self) -> dict[Tile, dict[int, Laid]]:
        """How each tile lies on each number that it fits."""
        return {
            tile: {
                number: Laid(tile, tile.other_half(inner))
                for number in NUMBERS
                if (inner := self.inner(tile, number)) is not None
            }
            for tile in EVERY_TILE
        }

    @cached_property
    def tiles(self) -> tuple[Tiles, ...]:
        """By number, the tiles that fit it."""
        return tuple(tuple(t for t in EVERY_TILE if number in self.ways[t]) for number in NUMBERS)

    @cached_property
    def masks(self) -> tuple[int, ...]:
        return tuple(map(mask_of, self.tiles))

    def laid_on(self, number: int, tile: Tile) -> Laid:
        """A misfit, which only a damaged log has, is laid anyway so that its table still opens."""
        return self.ways[tile].get(number) or Laid(tile, tile.high)


class EqualNumbers(Fit):
    def inner(self, tile: Tile, number: int) -> int | None:
        return number if number in tile else None

    def rule(self) -> Message:
        return Message("how_match")

    def lacked(self, numbers: Sequence[int]) -> Sequence[Param]:
        return numbers

    def misfit(self, tile: Tile, ends: Sequence[Message]) -> Message:
        return Message("tile_does_not_fit", {"tile": str(tile), "ends": ends})


EQUAL_NUMBERS = EqualNumbers()
