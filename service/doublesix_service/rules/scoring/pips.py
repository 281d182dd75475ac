from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import HandEnd
from doublesix_service.rules.scoring.items import Item, Outcome


class HandScore(StrEnum):
    """Whether the winners' own pips are left out of their score, added to it or taken from it."""

    OPPONENTS = auto()
    EVERYONE = auto()
    DIFFERENCE = auto()


@dataclass(frozen=True)
class Pips:
    """The winners score the pips that the other sides hold, rounded to the `nearest` multiple."""

    after_domino: HandScore = HandScore.OPPONENTS
    after_block: HandScore = HandScore.OPPONENTS
    nearest: int = 1

    def items(self, outcome: Outcome, stake: int) -> Iterator[Item]:
        score = self.after_block if outcome.reason is HandEnd.BLOCKED else self.after_domino
        for side in outcome.winners:
            theirs = [pips for other, pips in outcome.held.items() if other != side]
            won, own = sum(theirs), outcome.held[side]
            yield Item(side, won, Message("scored_pips", {"seats": side, "pips": theirs}))
            if score is HandScore.EVERYONE:
                yield Item(side, own, Message("scored_own_too", {"pips": [won, own]}))
                won += own
            elif score is HandScore.DIFFERENCE:
                left = max(won - own, 0)
                why = Message(
                    "scored_less_own" if own <= won else "scored_less_own_is_nothing",
                    {"pips": won, "own": own, "left": left},
                )
                yield Item(side, left - won, why)
                won = left
            if (nearest := self.nearest) > 1:
                to = (won + nearest // 2) // nearest * nearest
                why = Message("scored_rounded", {"pips": won, "nearest": nearest, "to": to})
                yield Item(side, to - won, why)
