"""The table and a seat's choices as JSON, the same in a view and in a hand's report."""

from collections.abc import Iterable

from service.rules.codec.encoder import Data
from service.rules.layouts.layout import Layout
from service.rules.ruleset import LegalMove


def layout_data(layout: Layout) -> Data:
    arms = {
        end: [{"tile": str(tile), "outer": outer} for tile, outer in arm]
        for end, arm in layout.arms_by_end().items()
    }
    return {"centre": layout.centre and str(layout.centre), **arms}


def moves_data(moves: Iterable[LegalMove]) -> list[Data]:
    return [{"tile": str(tile), "end": end, "points": points} for tile, end, points in moves]
