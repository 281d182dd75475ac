from collections.abc import Callable
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from doublesix_service.rules.deal import Deal
from doublesix_service.rules.layouts.layout import End, Layout, placements
from doublesix_service.rules.tiles import Tile, Tiles, in_hand_order, pips_of


class ActionKind(StrEnum):
    PLAY = auto()
    DRAW = auto()
    PASS = auto()


class Action(NamedTuple):
    """What everyone at the table saw a seat do. A draw names no tile."""

    seat: int
    kind: ActionKind
    tile: Tile | None = None
    end: End | None = None

    def applied_to(self, layout: Layout) -> Layout:
        if self.tile:
            return layout.with_tile(self.seat, self.tile, self.end)
        return layout.with_pass(self.seat) if self.kind is _PASS else layout


# There are only a few hundred different actions, so every table shares them.
_action = cache(Action)
_PLAY, _DRAW, _PASS = ActionKind

SeatAfter = Callable[[int, int, Layout], int]


class Hand(NamedTuple):
    """One hand of a match, hidden tiles and all. `seat` is the one to act.

    `has_choices` is whether a tile has been played that was not the forced opening, and
    `prize_paid` whether the last action has been paid its prize.
    """

    number: int
    deal: Deal
    held: tuple[Tiles, ...]
    boneyard: Tiles
    layout: Layout
    actions: tuple[Action, ...]
    seat: int
    has_choices: bool = False
    prize_paid: bool = False

    def __repr__(self) -> str:
        return f"Hand(number={self.number}, layout={self.layout}, seat={self.seat})"

    def played(
        self, seat: int, tile: Tile, end: End | None, chosen: bool, seat_after: SeatAfter
    ) -> "Hand":
        number, deal, before, boneyard, layout, actions, _, _, _ = self
        held, kept = list(before), list(before[seat])
        kept.remove(tile)
        held[seat] = tuple(kept)
        layout = layout.with_tile(seat, tile, end)
        actions += (_action(seat, _PLAY, tile, end),)
        following = seat_after(seat, len(held), layout)
        return Hand(number, deal, tuple(held), boneyard, layout, actions, following, chosen)

    def drew(self, seat: int, tile: Tile) -> "Hand":
        number, deal, before, boneyard, layout, actions, _, has_choices, _ = self
        held = (*before[:seat], in_hand_order((*before[seat], tile)), *before[seat + 1 :])
        actions = (*actions, _action(seat, _DRAW))
        return Hand(number, deal, held, boneyard[1:], layout, actions, seat, has_choices)

    def passed(self, seat: int, seat_after: SeatAfter) -> "Hand":
        number, deal, held, boneyard, layout, actions, _, has_choices, _ = self
        layout, actions = layout.with_pass(seat), (*actions, _action(seat, _PASS))
        following = seat_after(seat, len(held), layout)
        return Hand(number, deal, held, boneyard, layout, actions, following, has_choices)

    def plays(self) -> tuple[Action, ...]:
        return tuple([action for action in self.actions if action.tile is not None])

    def opener(self) -> int:
        return self.actions[0].seat if self.actions else self.seat

    def last_play(self) -> Action:
        return next(action for action in reversed(self.actions) if action.tile)

    def pips(self) -> tuple[int, ...]:
        return tuple(map(pips_of, self.held))

    def can_play(self) -> bool:
        """Whether the seat to act has a legal move."""
        return any(placements(self.held[self.seat], self.layout, self.seat))
