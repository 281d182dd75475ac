from dataclasses import dataclass

from doublesix_service.messages.message import Message
from doublesix_service.rules.layouts.layout import Layout
from doublesix_service.rules.layouts.spinner import Spinner
from doublesix_service.rules.scoring.items import Item, Side


@dataclass(frozen=True)
class Multiples:
    """A tile scores the sum of a spinner's tips, if that is a multiple `of` this number."""

    of: int

    def points(self, layout: Layout) -> int:
        assert isinstance(layout, Spinner)
        total = sum(layout.tips())
        return 0 if total % self.of else total

    def item(self, layout: Layout, side: Side) -> Item:
        assert isinstance(layout, Spinner)
        tips, points = layout.tips(), self.points(layout)
        why = Message("scored_tips", {"tips": tips, "seats": side, "points": points})
        return Item(side, points, why)
