"""Points beside what a hand is worth: for making others pass, and for how the hand was won."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import AwardKind, HandEnd, PrizeKind, PrizeWon
from doublesix_service.rules.hand import Hand
from doublesix_service.rules.scoring.items import Item, Outcome
from doublesix_service.rules.tiles import DOUBLE_BLANK


@dataclass(frozen=True)
class PassPrizes:
    """Paid at once, unless that would bring the side to `target`."""

    opening_pass: int
    all_pass: int
    target: int

    def earned(self, hand: Hand) -> PrizeWon | None:
        """What the last pass has won, paid or not, given that the seat to act can play."""
        if not hand.actions or hand.actions[-1].tile:
            return None
        seat = hand.last_play().seat
        if self.all_pass and seat == hand.seat:
            return PrizeWon(seat, PrizeKind.ALL_PASS, self.all_pass)
        if self.opening_pass and len(hand.actions) == 2:
            return PrizeWon(seat, PrizeKind.OPENING_PASS, self.opening_pass)
        return None

    def due(self, hand: Hand, scores: tuple[int, ...]) -> PrizeWon | None:
        prize = None if hand.prize_paid else self.earned(hand)
        return prize if prize and scores[prize.seat] + prize.points < self.target else None


@dataclass(frozen=True)
class GoingOut:
    """An award for the last tile, by what each kind is `worth` in this game."""

    worth: Mapping[AwardKind, int]

    def items(self, outcome: Outcome, stake: int) -> Iterator[Item]:
        if outcome.reason is HandEnd.DOMINO:
            for kind in _ways_out(outcome.hand):
                if points := self.worth.get(kind):
                    facts = {"seat": outcome.player, "award": kind, "points": points}
                    yield outcome.award(kind, points, Message("scored_award", facts))


@dataclass(frozen=True)
class HandPrizes:
    """The winners of the first hand get the first of `amounts`, and so on."""

    amounts: tuple[int, ...]

    def items(self, outcome: Outcome, stake: int) -> Iterator[Item]:
        hand = outcome.hand.number
        if outcome.winners and hand <= len(self.amounts) and (points := self.amounts[hand - 1]):
            facts = {"seat": outcome.player, "points": points, "hand": hand}
            yield outcome.award(AwardKind.HAND_PRIZE, points, Message("scored_hand_prize", facts))


def went_on_both_ends(hand: Hand) -> bool:
    """Whether the half that the last tile left showing would have fitted every other end."""
    (_, _, tile, end), others = hand.last_play(), dict(hand.layout.ends(hand.seat))
    if tile is None or end not in others:
        return False
    outer, fit = others.pop(end), hand.layout.fit
    return all(fit.inner(tile, number) == outer for number in others.values())


def _ways_out(hand: Hand) -> Iterator[AwardKind]:
    """Every game's name for the way in which this hand's last tile went out."""
    tile, on_both_ends = hand.last_play().tile, went_on_both_ends(hand)
    if tile and tile.is_double:
        yield AwardKind.CRUZADA if on_both_ends else AwardKind.CARROCA
    elif on_both_ends:
        yield from (AwardKind.CAPICUA, AwardKind.LA_E_LO)
    if tile == DOUBLE_BLANK:
        yield AwardKind.CHUCHAZO
