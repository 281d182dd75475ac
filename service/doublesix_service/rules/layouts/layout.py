from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from doublesix_service.rules.layouts.fit import Fit, Laid
from doublesix_service.rules.tiles import Tile

End = str
Ends = Mapping[End, int]
Placement = tuple[Tile, End | None]


class Branch(NamedTuple):
    """The tiles behind one end, from the inside outward: an arm of a line, a train or a toe.

    `parent` is the end whose double it grew from, or None if it grew from the centre. `seat` owns
    it, and while it is `marked` the other seats may play on it too.
    """

    end: End
    tiles: tuple[Laid, ...] = ()
    parent: End | None = None
    seat: int | None = None
    marked: bool = False


class Layout(Protocol):
    """The tiles on the table: one in the centre, and a branch of them behind each end."""

    @property
    def centre(self) -> Tile | None: ...

    @property
    def fit(self) -> Fit: ...

    @property
    def branches(self) -> tuple[Branch, ...]:
        """Every branch so far, open or not, in the order of the ends."""

    @property
    def every_end(self) -> tuple[End, ...]:
        """The name of each end that a hand could come to have."""

    def ends(self, seat: int) -> Ends:
        """The number on each end that is open to this seat. Before the opening there are none."""

    def with_fit(self, fit: Fit) -> "Layout": ...

    def with_tile(self, seat: int, tile: Tile, end: End | None) -> "Layout":
        """The tile with no end is the centre."""

    def with_pass(self, seat: int) -> "Layout": ...


def placements(tiles: Iterable[Tile], layout: Layout, seat: int) -> Iterator[Placement]:
    """Where this seat may put these tiles. Moves, views, the audit and the bots all ask this."""
    showing, is_empty, ways = layout.ends(seat).items(), layout.centre is None, layout.fit.ways
    for tile in tiles:
        if is_empty:
            yield tile, None
        fitted = ways[tile]
        for end, number in showing:
            if number in fitted:
                yield tile, end


def laid_out(layout: Layout) -> list[Tile]:
    tiles = [tile for branch in layout.branches for tile, _ in branch.tiles]
    return [layout.centre, *tiles] if layout.centre else tiles


def is_spent(number: int, layout: Layout, highest: int) -> bool:
    """Whether every tile that fits this number is on the table, in a set up to `highest`."""
    laid = set(laid_out(layout))
    return all(tile in laid for tile in layout.fit.tiles[number] if tile.high <= highest)
