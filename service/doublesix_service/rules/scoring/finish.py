"""When a match is over, and who has won it."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import Award, AwardKind, HandEnded, MatchEnd, MatchEnded
from doublesix_service.rules.scoring.items import Sides
from doublesix_service.rules.scoring.rounds import awarded


class Verdict(NamedTuple):
    """`result` is None while the match goes on."""

    result: MatchEnded | None = None
    why: tuple[Message, ...] = ()


class Finish(Protocol):
    lowest_wins: ClassVar[bool] = False

    def verdict(self, hand: HandEnded, sides: Sides) -> Verdict: ...

    def cuts_hand_short(self, scores: tuple[int, ...]) -> Message | None:
        """Why these scores, reached in play, end the hand at once, if they do."""
        return None

    def resets(self, scores: tuple[int, ...]) -> bool:
        """Whether these scores, reached with a hand, all go back to 0."""
        return False


@dataclass(frozen=True)
class ToTarget(Finish):
    """One side alone has the highest score, and it is `target` or more."""

    target: int
    mid_hand: bool = False

    def verdict(self, hand: HandEnded, sides: Sides) -> Verdict:
        best, ahead = _leaders(hand.scores)
        if best < self.target:
            return Verdict()
        if ahead not in sides:
            return Verdict(None, (Message("match_level", {"score": best}),))
        why = Message("match_won_on_points", {"seats": ahead, "target": self.target})
        return Verdict(MatchEnded(MatchEnd.TARGET, ahead, hand.scores), (why,))

    def cuts_hand_short(self, scores: tuple[int, ...]) -> Message | None:
        if not self.mid_hand or max(scores) < self.target:
            return None
        best, ahead = _leaders(scores)
        return Message("won_mid_hand", {"seats": ahead, "score": best, "target": self.target})


@dataclass(frozen=True)
class ToRoundWins(Finish):
    """Someone has `target` round wins or, with `ducks`, everyone has one. The leaders share it.

    A seat with none is on love. If the game `needs_love`, scores go back to 0 once nobody is.
    With `dropped_six`, leaving someone on love is an award for the winners too.
    """

    target: int
    ducks: bool = False
    needs_love: bool = False
    dropped_six: bool = False

    def verdict(self, hand: HandEnded, sides: Sides) -> Verdict:
        best, ahead = _leaders(scores := hand.scores)
        if best >= self.target:
            reason = MatchEnd.TARGET
            why = Message("match_won_on_rounds", {"seats": ahead, "target": self.target})
        elif self.ducks and all(scores):
            reason, why = MatchEnd.DUCKS, Message("match_won_by_ducks", {"seats": ahead})
        else:
            return Verdict()
        awards = [Award(seat, AwardKind.SIX_LOVE) for seat, won in enumerate(scores) if not won]
        if awards and self.dropped_six:
            awards += [Award(seat, AwardKind.DROPPED_SIX) for seat in ahead]
        result = MatchEnded(reason, ahead, scores, tuple(awards))
        return Verdict(result, (why, *(awarded(award, 0) for award in awards)))

    def resets(self, scores: tuple[int, ...]) -> bool:
        return self.needs_love and all(scores)


@dataclass(frozen=True)
class AfterHands(Finish):
    """So many `hands` have been played. All who have the lowest score win."""

    lowest_wins = True

    hands: int

    def verdict(self, hand: HandEnded, sides: Sides) -> Verdict:
        if hand.hand < self.hands:
            return Verdict()
        best = min(hand.scores)
        ahead = tuple([seat for seat, score in enumerate(hand.scores) if score == best])
        why = Message("match_won_on_lowest", {"seats": ahead, "hands": self.hands, "score": best})
        return Verdict(MatchEnded(MatchEnd.HANDS, ahead, hand.scores), (why,))


def _leaders(scores: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    best = max(scores)
    return best, tuple([seat for seat, score in enumerate(scores) if score == best])
