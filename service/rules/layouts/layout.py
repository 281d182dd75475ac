from collections.abc import Iterable, Mapping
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


def placements(tiles: Iterable[Tile], ends: Ends) -> list[Placement]:
    """Where these tiles may go. Moves, views, the audit and the bots all ask this."""
    if not ends:
        return [(tile, None) for tile in tiles]
    showing = ends.items()
    return [(tile, end) for tile in tiles for end, number in showing if number in tile]
