from collections.abc import Iterator
from dataclasses import dataclass

from doublesix_service.messages.message import Message
from doublesix_service.rules.scoring.items import Item, Outcome
from doublesix_service.rules.tiles import DOUBLE_BLANK, Tiles, pips_of


@dataclass(frozen=True)
class OwnPips:
    """Each seat's pips count against it, and so does `double_blank` if it holds 0-0."""

    double_blank: int = 0

    def cost_of(self, tiles: Tiles) -> int:
        return pips_of(tiles) + self.double_blank * (DOUBLE_BLANK in tiles)

    def items(self, outcome: Outcome, stake: int) -> Iterator[Item]:
        for seat, tiles in enumerate(outcome.hand.held):
            if pips := pips_of(tiles):
                yield Item((seat,), pips, Message("scored_own_pips", {"seat": seat, "pips": pips}))
            if cost := self.cost_of(tiles) - pips:
                why = Message("scored_double_blank", {"seat": seat, "points": cost})
                yield Item((seat,), cost, why)
