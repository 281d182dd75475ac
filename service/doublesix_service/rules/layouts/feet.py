from functools import cache
from typing import NamedTuple, Self

from doublesix_service.rules.layouts.fit import EQUAL_NUMBERS, Fit
from doublesix_service.rules.layouts.layout import Branch, End, is_spent
from doublesix_service.rules.tiles import Tile

CENTRE_TOES, DOUBLE_TOES = 4, 3


@cache
def toe_names(highest: int) -> tuple[End, ...]:
    return tuple(f"toe_{number + 1}" for number in range(CENTRE_TOES + DOUBLE_TOES * highest))


class Feet(NamedTuple):
    """A centre with four toes. Each double closes the toe that it is on, and has three of its own.

    The duty is to fill the last `owed` toes, which all show `owed_number`.
    """

    highest: int
    centre: Tile | None = None
    branches: tuple[Branch, ...] = ()
    owed: int = 0
    owed_number: int = 0
    fit: Fit = EQUAL_NUMBERS

    @property
    def every_end(self) -> tuple[End, ...]:
        return toe_names(self.highest)

    def ends(self, seat: int) -> dict[End, int]:
        if self.owed:
            return {self.branches[-self.owed].end: self.owed_number}
        tips = [(toe.end, toe.tiles[-1]) for toe in self.branches if toe.tiles]
        return {end: outer for end, (tile, outer) in tips if not tile.is_double}

    def with_fit(self, fit: Fit) -> Self:
        return self._replace(fit=fit)

    def with_tile(self, seat: int, tile: Tile, end: End | None) -> Self:
        if end is None:
            return self._replace(centre=tile)._sprouted(tile, None, CENTRE_TOES)
        toes, at = list(self.branches), self.every_end.index(end)
        tiles, parent = toes[at].tiles, toes[at].parent
        laid = self.fit.laid_on(tiles[-1].outer if tiles else self.owed_number, tile)
        toes[at] = Branch(end, (*tiles, laid), parent)
        after = self._replace(branches=tuple(toes), owed=max(self.owed - 1, 0))
        if tile.is_double:
            after = after._sprouted(tile, end, DOUBLE_TOES)
        if after.owed and is_spent(after.owed_number, after, self.highest):
            return after._replace(owed=0)
        return after

    def with_pass(self, seat: int) -> Self:
        return self

    def _sprouted(self, double: Tile, parent: End | None, count: int) -> Self:
        names = self.every_end[len(self.branches) :][:count]
        toes = (*self.branches, *[Branch(name, parent=parent) for name in names])
        return self._replace(branches=toes, owed=count, owed_number=double.high)
