from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from service.rules.deal import Deal
from service.rules.layouts.layout import End, Layout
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
    """One hand of a match, hidden tiles and all. `seat` is the one to act.

    `has_choices` is whether a tile has been played that was not the forced opening.
    """

    number: int
    deal: Deal
    held: tuple[Tiles, ...]
    boneyard: Tiles
    layout: Layout
    actions: tuple[Action, ...]
    seat: int
    has_choices: bool = False

    def __repr__(self) -> str:
        return f"Hand(number={self.number}, layout={self.layout}, seat={self.seat})"

    def played(self, seat: int, tile: Tile, end: End | None, *, chosen: bool) -> "Hand":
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
            chosen,
        )

    def drew(self, seat: int, tile: Tile) -> "Hand":
        number, deal, before, boneyard, layout, actions, _, has_choices = self
        held = (*before[:seat], in_hand_order((*before[seat], tile)), *before[seat + 1 :])
        actions = (*actions, _action(seat, _DRAW))
        return Hand(number, deal, held, boneyard[1:], layout, actions, seat, has_choices)

    def passed(self, seat: int) -> "Hand":
        number, deal, held, boneyard, layout, actions, _, has_choices = self
        actions, following = (*actions, _action(seat, _PASS)), (seat + 1) % len(held)
        return Hand(number, deal, held, boneyard, layout, actions, following, has_choices)

    def plays(self) -> tuple[Action, ...]:
        return tuple([action for action in self.actions if action.tile is not None])

    def last_player(self) -> int:
        return self.plays()[-1].seat

    def pips(self) -> tuple[int, ...]:
        return tuple(pips_of(tiles) for tiles in self.held)

    def can_play(self) -> bool:
        """Whether the seat to act has a legal move, at less cost than listing them."""
        numbers = self.layout.ends().values()
        for high, low in self.held[self.seat]:
            if not numbers or high in numbers or low in numbers:
                return True
        return False

    def is_blocked(self) -> bool:
        if not self.actions or self.actions[-1].kind is not _PASS:
            return False
        return all(action.kind is _PASS for action in self.actions[-len(self.held) :])
