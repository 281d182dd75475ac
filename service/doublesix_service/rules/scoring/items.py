"""A score is a list of items, each with its reason. Explanations print these very items."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import Award, AwardKind, HandEnd
from doublesix_service.rules.hand import Hand
from doublesix_service.rules.layouts.layout import Layout

Side = tuple[int, ...]
Sides = tuple[Side, ...]


class Item(NamedTuple):
    """Points for a side, which may be 0 or fewer."""

    side: Side
    amount: int
    why: Message
    award: Award | None = None


class Outcome(NamedTuple):
    """Who won a hand and why. `held` is each side's pips, and `player` the winning player."""

    hand: Hand
    reason: HandEnd
    held: Mapping[Side, int]
    why: Message
    winners: Sides = ()
    player: int | None = None

    def award(self, kind: AwardKind, amount: int, why: Message) -> Item:
        """An award for the winning player, whose points go to their side."""
        assert self.player is not None
        return Item(self.winners[0], amount, why, Award(self.player, kind))


class ScoreInPlay(Protocol):
    """Both methods are given the layout that a tile has left."""

    def points(self, layout: Layout) -> int: ...

    def item(self, layout: Layout, side: Side) -> Item:
        """The same points with their reason, which listing the legal moves can do without."""


class ScoreAtEnd(Protocol):
    def items(self, outcome: Outcome, stake: int) -> Iterable[Item]: ...


class Settlement(NamedTuple):
    """All that a hand's end comes to. If it `resets`, every score is then 0."""

    why: Message
    winners: tuple[int, ...] = ()
    items: tuple[Item, ...] = ()
    resets: bool = False

    def points(self, seats: int) -> tuple[int, ...]:
        points = [0] * seats
        for item in self.items:
            for seat in item.side:
                points[seat] += item.amount
        return tuple(points)

    def scores(self, before: tuple[int, ...]) -> tuple[int, ...]:
        points = zip(before, self.points(len(before)), strict=True)
        return tuple([0 if self.resets else score + won for score, won in points])

    def awards(self) -> tuple[Award, ...]:
        return tuple([item.award for item in self.items if item.award])
