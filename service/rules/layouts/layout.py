from enum import StrEnum
from functools import cache
from typing import NamedTuple

from service.rules.tiles import Tile


class End(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"


ENDS = tuple(End)
_LEFT, _RIGHT, _TOP, _BOTTOM = ENDS
_ARM_AT = {end: index for index, end in enumerate(ENDS)}


class Laid(NamedTuple):
    tile: Tile
    outer: int


@cache
def _laid(tile: Tile, on: int) -> Laid:
    return Laid(tile, tile.other_half(on))


class Layout(NamedTuple):
    """The tiles on the table: the opening, and an arm from it for each of `ENDS`."""

    spinner: bool
    centre: Tile | None = None
    arms: tuple[tuple[Laid, ...], ...] = ((), (), (), ())

    def ends(self) -> dict[End, int]:
        """The number that each open end shows."""
        if self.centre is None:
            return {}
        (high, low), (left, right, top, bottom) = self.centre, self.arms
        ends = {_LEFT: left[-1].outer if left else high, _RIGHT: right[-1].outer if right else low}
        if self.spinner and left and right:
            ends[_TOP] = top[-1].outer if top else high
            ends[_BOTTOM] = bottom[-1].outer if bottom else high
        return ends

    def with_tile(self, tile: Tile, end: End | None) -> "Layout":
        if self.centre is None or end is None:
            return Layout(self.spinner, tile)
        arms = list(self.arms)
        arms[_ARM_AT[end]] += (_laid(tile, self._showing(self.centre, end)),)
        return Layout(self.spinner, self.centre, tuple(arms))

    def tips(self) -> list[int]:
        """What each tip counts in All Fives."""
        tips = [arm[-1] for arm in self.arms if arm]
        counts = [tile.pips if tile.is_double else outer for tile, outer in tips]
        if self.centre is not None and not self._sides_covered():
            counts.insert(0, self.centre.pips)
        return counts

    def _sides_covered(self) -> bool:
        return bool(self.arms[0] and self.arms[1])

    def _showing(self, centre: Tile, end: End) -> int:
        if arm := self.arms[_ARM_AT[end]]:
            return arm[-1].outer
        return centre.low if end == "right" else centre.high
