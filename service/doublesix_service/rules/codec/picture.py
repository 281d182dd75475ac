"""The table and a seat's choices as JSON, the same in a view and in a hand's report."""

from collections.abc import Iterable

from doublesix_service.rules.codec.encoder import Data
from doublesix_service.rules.layouts.layout import Layout
from doublesix_service.rules.layouts.line import ENDS
from doublesix_service.rules.ruleset import LegalMove


def layout_data(layout: Layout) -> Data:
    """The arms of a line have a field each. Trains and toes are listed in `branches`."""
    data: Data = {"centre": layout.centre and str(layout.centre), **{end: [] for end in ENDS}}
    branches = data["branches"] = []
    for end, laid, parent, seat, marked in layout.branches:
        tiles = [{"tile": str(tile), "outer": outer} for tile, outer in laid]
        if end in ENDS:
            data[end] = tiles
        else:
            branch = {"end": end, "parent": parent, "seat": seat, "marked": marked, "tiles": tiles}
            branches.append(branch)
    return data


def moves_data(moves: Iterable[LegalMove]) -> list[Data]:
    return [{"tile": str(tile), "end": end, "points": points} for tile, end, points in moves]
