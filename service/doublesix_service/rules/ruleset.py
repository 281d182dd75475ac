"""A game is a few parts put together, and the options that choose among them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.events import AwardKind
from doublesix_service.rules.layouts.fit import EQUAL_NUMBERS, Fit
from doublesix_service.rules.layouts.layout import End, Layout, placements
from doublesix_service.rules.layouts.line import Line
from doublesix_service.rules.lead import HighestDouble, Lead, Opening, WinnerLeads
from doublesix_service.rules.scoring.finish import Finish
from doublesix_service.rules.scoring.items import ScoreAtEnd, ScoreInPlay, Side, Sides
from doublesix_service.rules.scoring.prizes import PassPrizes
from doublesix_service.rules.scoring.winner import LighterSide, Winner
from doublesix_service.rules.tiles import Tile, Tiles, in_hand_order
from doublesix_service.rules.turn import Turn


@dataclass(frozen=True, kw_only=True)
class Parts:
    """`layout` is an empty one, which is given the `fit` so that it can lay tiles by itself.

    `awards` has the bonus of each award that the game gives.
    A hand's stake is 1, and one more for each void hand just before it, up to `max_stake`.
    """

    sides: Sides
    deal: DealRule = field(default_factory=DealRule)
    layout: Layout = field(default_factory=Line)
    fit: Fit = EQUAL_NUMBERS
    turn: Turn = field(default_factory=Turn)
    lead: Lead = field(default_factory=WinnerLeads)
    opening: Opening = field(default_factory=HighestDouble)
    in_play: ScoreInPlay | None = None
    prizes: PassPrizes | None = None
    winner: Winner = field(default_factory=LighterSide)
    at_end: tuple[ScoreAtEnd, ...]
    max_stake: int = 1
    awards: Mapping[AwardKind, int] = field(default_factory=dict)
    finish: Finish

    def __post_init__(self) -> None:
        object.__setattr__(self, "layout", self.layout.with_fit(self.fit))


PARTNERS: Sides = ((0, 2), (1, 3))


def each_alone(seats: int) -> Sides:
    return tuple((seat,) for seat in range(seats))


class LegalMove(NamedTuple):
    tile: Tile
    end: End | None
    points: int


def plain_choice(moves: Sequence[LegalMove]) -> LegalMove:
    """The clock's move, and level 2's: the most points, then pips, then the higher half."""
    # Of equals, max keeps the first, and a tile's moves are listed in the order of the ends.
    return max(moves, key=lambda move: (move.points, move.tile.pips, move.tile.high))


@dataclass(frozen=True)
class Ruleset(ABC):
    """A game. Its fields are the options that a table chooses: see `rules.options`."""

    name: ClassVar[str]

    @abstractmethod
    def compose(self) -> Parts:
        """The parts that these options choose. Read them from `parts`, which remembers them."""

    @cached_property
    def parts(self) -> Parts:
        return self.compose()

    @cached_property
    def seats(self) -> int:
        return sum(map(len, self.sides))

    @cached_property
    def sides(self) -> Sides:
        return self.parts.sides

    @cached_property
    def tiles(self) -> Tiles:
        return self.parts.deal.tiles

    @cached_property
    def dealt(self) -> int:
        """How many tiles the seats take from the front of a deal."""
        return self.seats * self.parts.deal.hand_size

    @cached_property
    def opening_order(self) -> Tiles:
        """The whole set. A forced opening is the first of these that a seat was dealt."""
        return tuple(sorted(in_hand_order(self.tiles), key=self.parts.opening.rank, reverse=True))

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def layout_for(self, hand: int) -> Layout:
        """The table as this hand starts."""
        centre, layout = self.parts.deal.centre_of(hand), self.parts.layout
        return layout.with_tile(0, centre, None) if centre else layout

    def hands_of(self, deal: Tiles) -> tuple[Tiles, ...]:
        size = self.parts.deal.hand_size
        return tuple([in_hand_order(deal[at : at + size]) for at in range(0, self.dealt, size)])

    def boneyard_of(self, deal: Tiles) -> Tiles:
        return deal[self.dealt :] if self.parts.turn.has_boneyard else ()

    def throws_in(self, deal: Tiles) -> bool:
        return self.parts.deal.throws_in(deal[: self.dealt])

    def forced_opening(self, deal: Tiles) -> tuple[int, Tile]:
        """The seat that must open, and its tile."""
        tile = next(filter(deal[: self.dealt].__contains__, self.opening_order))
        return deal.index(tile) // self.parts.deal.hand_size, tile

    def legal_moves(self, layout: Layout, seat: int, tiles: Tiles) -> tuple[LegalMove, ...]:
        scores = self.parts.in_play is not None
        return tuple(
            [
                LegalMove(tile, end, self.points_for(layout, seat, tile, end) if scores else 0)
                for tile, end in placements(tiles, layout, seat)
            ]
        )

    def points_for(self, layout: Layout, seat: int, tile: Tile, end: End | None) -> int:
        """What playing this tile on this layout scores at once."""
        in_play = self.parts.in_play
        return in_play.points(layout.with_tile(seat, tile, end)) if in_play else 0
