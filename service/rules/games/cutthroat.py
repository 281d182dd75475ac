from dataclasses import asdict, dataclass
from typing import ClassVar

from service.rules.events import Award, AwardKind, HandEnd, HandEnded, MatchEnd, MatchEnded
from service.rules.hand import Hand
from service.rules.ruleset import Ruleset, Settlement


@dataclass(frozen=True)
class Bonus:
    limit: ClassVar[int] = 100

    key: int = 1
    block_won: int = 1
    block_lost: int = -1


@dataclass(frozen=True)
class Cutthroat(Ruleset):
    name = "cutthroat"
    summary = "Four players, each alone. A hand is worth one round win."
    sides = ((0,), (1,), (2,), (3,))
    max_target = 50

    target: int = 6
    ducks: bool = True
    double_or_nothing: bool = False
    bonus: Bonus = Bonus()

    def settle(self, hand: Hand, reason: HandEnd, stake: int) -> Settlement:
        last, pips = hand.last_player(), hand.pips()
        winners: tuple[int, ...]
        if reason is HandEnd.DOMINO:
            winners = (last,)
            # A tile whose halves were the two ends leaves both ends showing one number.
            award = AwardKind.KEY if len(set(hand.layout.ends().values())) == 1 else None
        else:
            winners = tuple(seat for seat, held in enumerate(pips) if held == min(pips))
            award = _block_award(last, winners)
        if len(winners) > 1 and self.double_or_nothing:
            winners = ()
        points = tuple(stake if seat in winners else 0 for seat in range(self.seats))
        return Settlement(winners, points, (Award(last, award),) if award else ())

    def stake_after(self, result: HandEnded | None) -> int:
        void = result is not None and result.reason is HandEnd.BLOCKED and not result.winners
        return 2 if void else 1

    def bonus_for(self, award: AwardKind) -> int:
        values: dict[str, int] = asdict(self.bonus)
        return values.get(award, 0)

    def match_result(self, scores: tuple[int, ...]) -> MatchEnded | None:
        best = max(scores)
        if best >= self.target:
            reason = MatchEnd.TARGET
        elif self.ducks and all(scores):
            reason = MatchEnd.DUCKS
        else:
            return None
        winners = tuple(seat for seat, score in enumerate(scores) if score == best)
        awards = [Award(seat, AwardKind.SIX_LOVE) for seat, won in enumerate(scores) if not won]
        if awards:
            awards += [Award(seat, AwardKind.DROPPED_SIX) for seat in winners]
        return MatchEnded(reason, winners, scores, tuple(awards))


def _block_award(blocker: int, fewest: tuple[int, ...]) -> AwardKind | None:
    if blocker not in fewest:
        return AwardKind.BLOCK_LOST
    return AwardKind.BLOCK_WON if len(fewest) == 1 else None
