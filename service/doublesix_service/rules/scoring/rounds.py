"""Games that count hands won rather than pips."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import Award, AwardKind, HandEnd
from doublesix_service.rules.scoring.items import Item, Outcome
from doublesix_service.rules.scoring.prizes import went_on_both_ends


@dataclass(frozen=True)
class RoundWins:
    """Each winning side scores the hand's stake."""

    def items(self, outcome: Outcome, stake: int) -> Iterator[Item]:
        for side in outcome.winners:
            yield Item(side, stake, Message("scored_round", {"seats": side, "stake": stake}))


@dataclass(frozen=True)
class KeysAndBlocks:
    """An award for the player of the last tile. Its `bonus` is kept beside the score."""

    bonus: Mapping[AwardKind, int]

    def items(self, outcome: Outcome, stake: int) -> Iterator[Item]:
        last = outcome.hand.last_play().seat
        side = next(side for side in outcome.held if last in side)
        if outcome.reason is HandEnd.DOMINO:
            kind = AwardKind.KEY if went_on_both_ends(outcome.hand) else None
        elif outcome.held[side] > min(outcome.held.values()):
            kind = AwardKind.BLOCK_LOST
        else:
            kind = AwardKind.BLOCK_WON if outcome.winners == (side,) else None
        if kind:
            award = Award(last, kind)
            yield Item(side, 0, awarded(award, self.bonus[kind]), award)


def awarded(award: Award, bonus: int) -> Message:
    return Message("award_won", {"seat": award.seat, "award": award.kind, "bonus": bonus})
