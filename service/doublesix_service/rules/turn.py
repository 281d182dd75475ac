"""What a seat does when it cannot play, whose turn is next, and when a hand is blocked."""

from dataclasses import dataclass
from typing import ClassVar

from doublesix_service.rules.hand import ActionKind, Hand
from doublesix_service.rules.layouts.layout import Layout
from doublesix_service.rules.layouts.trains import Trains


@dataclass(frozen=True)
class Turn:
    """A seat that cannot play passes. The tiles that were not dealt are out of play."""

    has_boneyard: ClassVar[bool] = False

    def draws(self, hand: Hand) -> bool:
        """Whether the seat to act, which cannot play, draws rather than passes."""
        return False

    def seat_after(self, seat: int, seats: int, layout: Layout) -> int:
        """Who acts once this seat's tile or pass has left this layout."""
        return (seat + 1) % seats

    def is_blocked(self, hand: Hand) -> bool:
        if not hand.actions or hand.actions[-1].tile:
            return False
        return all(action.kind is ActionKind.PASS for action in hand.actions[-len(hand.held) :])


class DrawUntilAble(Turn):
    has_boneyard = True

    def draws(self, hand: Hand) -> bool:
        return bool(hand.boneyard)


class DrawOne(Turn):
    has_boneyard = True

    def draws(self, hand: Hand) -> bool:
        has_drawn = bool(hand.actions) and hand.actions[-1].kind is ActionKind.DRAW
        return bool(hand.boneyard) and not has_drawn


class TrainTurn(DrawOne):
    """A double gives another turn. A pass that marks a train opens it, so it blocks nothing."""

    def seat_after(self, seat: int, seats: int, layout: Layout) -> int:
        assert isinstance(layout, Trains)
        return seat if layout.just_doubled else super().seat_after(seat, seats, layout)

    def is_blocked(self, hand: Hand) -> bool:
        assert isinstance(hand.layout, Trains)
        return hand.layout.idle_passes >= len(hand.held) and super().is_blocked(hand)
