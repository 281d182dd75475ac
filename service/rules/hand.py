from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from service.rules.deal import Deal
from service.rules.layout import End, Layout
from service.rules.tiles import Tile, Tiles, in_hand_order, pips_of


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


# There are only a few hundred different actions, so every table shares them.
_action = cache(Action)
_PLAY, _DRAW, _PASS = ActionKind


class Hand(NamedTuple):
    """One hand of a match, hidden tiles and all. `seat` is the one to act."""

    number: int
    deal: Deal
    held: tuple[Tiles, ...]
    boneyard: Tiles
    layout: Layout
    actions: tuple[Action, ...]
    seat: int

    def __repr__(self) -> str:
        return f"Hand(number={self.number}, layout={self.layout}, seat={self.seat})"

    def played(self, seat: int, tile: Tile, end: End | None) -> "Hand":
        held, kept = list(self.held), list(self.held[seat])
        kept.remove(tile)
        held[seat] = tuple(kept)
        return Hand(
            self.number,
            self.deal,
            tuple(held),
            self.boneyard,
            self.layout.with_tile(tile, end),
            (*self.actions, _action(seat, _PLAY, tile, end)),
            (seat + 1) % len(held),
        )

    def drew(self, seat: int, tile: Tile) -> "Hand":
        held = list(self.held)
        held[seat] = in_hand_order((*held[seat], tile))
        actions = (*self.actions, _action(seat, _DRAW))
        return Hand(
            self.number, self.deal, tuple(held), self.boneyard[1:], self.layout, actions, seat
        )

    def passed(self, seat: int) -> "Hand":
        actions = (*self.actions, _action(seat, _PASS))
        following = (seat + 1) % len(self.held)
        return Hand(
            self.number, self.deal, self.held, self.boneyard, self.layout, actions, following
        )

    def plays(self) -> tuple[Action, ...]:
        return tuple([action for action in self.actions if action.tile is not None])

    def last_player(self) -> int:
        return self.plays()[-1].seat

    def pips(self) -> tuple[int, ...]:
        return tuple(pips_of(tiles) for tiles in self.held)

    def is_blocked(self) -> bool:
        latest = self.actions[-len(self.held) :]
        return bool(latest) and all(action.kind is ActionKind.PASS for action in latest)
