from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from service.rules.tiles import Tile

End = str
Ends = Mapping[End, int]
Placement = tuple[Tile, End | None]


class Laid(NamedTuple):
    tile: Tile
    outer: int


class Layout(Protocol):
    """The tiles on the table: one in the centre, and an arm of them behind each end."""

    @property
    def centre(self) -> Tile | None: ...

    def arms_by_end(self) -> Mapping[End, tuple[Laid, ...]]:
        """Every end that the layout names, open or not, with its tiles from the centre outward."""

    def ends(self, seat: int) -> Ends:
        """The number on each end that is open to this seat. Before the opening there are none."""

    def with_tile(self, seat: int, tile: Tile, end: End | None) -> "Layout": ...

    def with_pass(self, seat: int) -> "Layout": ...


def placements(tiles: Iterable[Tile], ends: Ends) -> Iterator[Placement]:
    """Where these tiles may go. Moves, views, the audit and the bots all ask this."""
    showing = ends.items()
    for tile in tiles:
        if not ends:
            yield tile, None
        for end, number in showing:
            if number in tile:
                yield tile, end
