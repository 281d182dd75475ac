from typing import NamedTuple, Self

from doublesix_service.rules.layouts.layout import Branch, End, Laid, laid_on
from doublesix_service.rules.tiles import Tile

ENDS = LEFT, RIGHT, TOP, BOTTOM = "left", "right", "top", "bottom"
_ARM_AT = {end: index for index, end in enumerate(ENDS)}


class Line(NamedTuple):
    """One line of play, with the opening's high half to the left. Only a spinner uses all arms."""

    centre: Tile | None = None
    arms: tuple[tuple[Laid, ...], ...] = ((), (), (), ())

    @property
    def branches(self) -> tuple[Branch, ...]:
        return tuple(map(Branch, ENDS, self.arms))

    @property
    def every_end(self) -> tuple[End, ...]:
        return ENDS

    def ends(self, seat: int) -> dict[End, int]:
        centre, (left, right, _, _) = self
        if centre is None:
            return {}
        return {
            LEFT: left[-1].outer if left else centre.high,
            RIGHT: right[-1].outer if right else centre.low,
        }

    def with_tile(self, seat: int, tile: Tile, end: End | None) -> Self:
        centre, arms = self.centre, list(self.arms)
        if centre is None or end is None:
            return type(self)(tile)
        arm = arms[_ARM_AT[end]]
        showing = arm[-1].outer if arm else centre.low if end == RIGHT else centre.high
        arms[_ARM_AT[end]] += (laid_on(showing, tile),)
        return type(self)(centre, tuple(arms))

    def with_pass(self, seat: int) -> Self:
        return self
