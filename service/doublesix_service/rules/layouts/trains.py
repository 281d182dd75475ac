from typing import NamedTuple, Self

from doublesix_service.rules.layouts.fit import EQUAL_NUMBERS, Fit
from doublesix_service.rules.layouts.layout import Branch, End, is_spent
from doublesix_service.rules.tiles import Tile

MEXICAN = "mexican"


class Trains(NamedTuple):
    """A train for each seat, and then the Mexican train, which is everyone's.

    `duty` is the train whose double must be covered, and `just_doubled` whether that double was
    the last thing to happen. `idle_passes` counts the latest passes in a row that marked nothing.
    """

    highest: int
    branches: tuple[Branch, ...]
    centre: Tile | None = None
    duty: End | None = None
    just_doubled: bool = False
    idle_passes: int = 0
    fit: Fit = EQUAL_NUMBERS

    @classmethod
    def empty(cls, highest: int, seats: int) -> Self:
        own = [Branch(f"train_{seat}", seat=seat) for seat in range(seats)]
        return cls(highest, (*own, Branch(MEXICAN)))

    @property
    def every_end(self) -> tuple[End, ...]:
        return tuple([train.end for train in self.branches])

    def ends(self, seat: int) -> dict[End, int]:
        if self.centre is None:
            return {}
        return {
            end: tiles[-1].outer if tiles else self.centre.high
            for end, tiles, _, owner, marked in self.branches
            if (end == self.duty if self.duty else marked or owner in (seat, None))
        }

    def with_fit(self, fit: Fit) -> Self:
        return self._replace(fit=fit)

    def with_tile(self, seat: int, tile: Tile, end: End | None) -> Self:
        if self.centre is None or end is None:
            return self._replace(centre=tile)
        trains, at = list(self.branches), self.every_end.index(end)
        _, tiles, _, owner, marked = trains[at]
        laid = self.fit.laid_on(tiles[-1].outer if tiles else self.centre.high, tile)
        trains[at] = Branch(end, (*tiles, laid), None, owner, marked and owner != seat)
        after = type(self)(self.highest, tuple(trains), self.centre, fit=self.fit)
        if tile.is_double and not is_spent(tile.high, after, self.highest):
            return after._replace(duty=end, just_doubled=True)
        return after

    def with_pass(self, seat: int) -> Self:
        trains, own = list(self.branches), self.branches[seat]
        trains[seat] = own._replace(marked=True)
        idle_passes = self.idle_passes + 1 if own.marked else 0
        highest, _, centre, duty, _, _, fit = self
        return type(self)(highest, tuple(trains), centre, duty, False, idle_passes, fit)
