from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from service.rules.events import HandEnd, MatchEnd, MatchEnded
from service.rules.hand import Hand
from service.rules.ruleset import Ruleset, Settlement


class BlockedScore(StrEnum):
    OPPONENTS = auto()
    DIFFERENCE = auto()


@dataclass(frozen=True)
class Block(Ruleset):
    name = "block"
    summary = "Two players, no drawing. A hand is worth the opponent's pips."
    sides: ClassVar[tuple[tuple[int, ...], ...]] = ((0,), (1,))

    blocked_score: BlockedScore = BlockedScore.OPPONENTS

    def settle(self, hand: Hand, reason: HandEnd, stake: int) -> Settlement:
        pips = hand.pips()
        held = {side: sum(pips[seat] for seat in side) for side in self.sides}
        if reason is HandEnd.DOMINO:
            winners = next(side for side in self.sides if hand.last_player() in side)
        elif len(set(held.values())) == 1:
            return Settlement((), (0,) * self.seats)
        else:
            winners = min(held, key=held.__getitem__)
        won = sum(pips) - held[winners]
        if reason is HandEnd.BLOCKED and self.blocked_score is BlockedScore.DIFFERENCE:
            won -= held[winners]
        points = tuple(self.worth(won) if seat in winners else 0 for seat in range(self.seats))
        return Settlement(winners, points)

    def worth(self, pips: int) -> int:
        return pips

    def match_result(self, scores: tuple[int, ...]) -> MatchEnded | None:
        best = max(scores)
        if best < self.target or best == min(scores):
            return None
        winners = tuple(seat for seat, score in enumerate(scores) if score == best)
        return MatchEnded(MatchEnd.TARGET, winners, scores)
