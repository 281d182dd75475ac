from typing import NamedTuple, Self

from doublesix_service.rules.layouts.fit import EQUAL_NUMBERS, Fit, Laid
from doublesix_service.rules.layouts.layout import Branch, End
from doublesix_service.rules.tiles import Tile

ENDS = LEFT, RIGHT, TOP, BOTTOM = "left", "right", "top", "bottom"
_ARM_AT = {end: index for index, end in enumerate(ENDS)}


class Line(NamedTuple):
    """One line of play, with the opening's high half to the left. Only a spinner uses all arms."""

    centre: Tile | None = None
    arms: tuple[tuple[Laid, ...], ...] = ((), (), (), ())
    fit: Fit = EQUAL_NUMBERS

    @property
    def branches(self) -> tuple[Branch, ...]:
        return tuple(map(Branch, ENDS, self.arms))

    @property
    def every_end(self) -> tuple[End, ...]:
        return ENDS

    def ends(self, seat: int) -> dict[End, int]:
        centre, (left, right, _, _), _ = self
        if centre is None:
            return {}
        return {
            LEFT: left[-1].outer if left else centre.high,
            RIGHT: right[-1].outer if right else centre.low,
        }

    def with_fit(self, fit: Fit) -> Self:
        return self._replace(fit=fit)

    def with_tile(self, seat: int, tile: Tile, end: End | None) -> Self:
        centre, arms, fit = self.centre, list(self.arms), self.fit
        if centre is None or end is None:
            return type(self)(tile, fit=fit)
        arm = arms[_ARM_AT[end]]
        showing = arm[-1].outer if arm else centre.low if end == RIGHT else centre.high
        arms[_ARM_AT[end]] += (fit.laid_on(showing, tile),)
        return type(self)(centre, tuple(arms), fit)

    def with_pass(self, seat: int) -> Self:
        return self
