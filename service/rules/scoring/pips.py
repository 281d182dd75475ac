from collections.abc import Iterator
from dataclasses import dataclass

from service.messages.message import Message
from service.rules.events import HandEnd
from service.rules.scoring.items import Item, Outcome


@dataclass(frozen=True)
class Pips:
    """The winners score the pips that the other sides hold, rounded to the `nearest` multiple."""

    less_own_if_blocked: bool = False
    nearest: int = 1

    def items(self, outcome: Outcome, stake: int) -> Iterator[Item]:
        for side in outcome.winners:
            theirs = [pips for other, pips in outcome.held.items() if other != side]
            won, own = sum(theirs), outcome.held[side]
            yield Item(side, won, Message("scored_pips", {"seats": side, "pips": theirs}))
            if self.less_own_if_blocked and outcome.reason is HandEnd.BLOCKED:
                why = Message("scored_less_own", {"pips": won, "own": own, "left": won - own})
                yield Item(side, -own, why)
                won -= own
            if (nearest := self.nearest) > 1:
                to = (won + nearest // 2) // nearest * nearest
                why = Message("scored_rounded", {"pips": won, "nearest": nearest, "to": to})
                yield Item(side, to - won, why)
