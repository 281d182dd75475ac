from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from service.rules.events import Award, AwardKind, HandEnd, HandEnded, MatchEnded
from service.rules.hand import Hand
from service.rules.layouts.layout import End, Layout
from service.rules.refusals import Invalid
from service.rules.tiles import DOUBLE_SIX, Tile, Tiles, in_hand_order


class LegalMove(NamedTuple):
    tile: Tile
    end: End | None
    points: int


class Settlement(NamedTuple):
    winners: tuple[int, ...]
    points: tuple[int, ...]
    awards: tuple[Award, ...] = ()


def plain_choice(moves: Sequence[LegalMove]) -> LegalMove:
    """The clock's move, and level 2's: the most points, then pips, then the higher half."""
    # Of equals, max keeps the first, and a tile's moves are listed left, right, top, bottom.
    return max(moves, key=lambda move: (move.points, move.tile.pips, move.tile.high))


def opening_rank(tile: Tile) -> tuple[bool, int, int]:
    return tile.is_double, tile.pips, tile.high


@dataclass(frozen=True)
class Ruleset(ABC):
    """A game. Its class variables are fixed; its fields are the options that a table chooses."""

    name: ClassVar[str]
    summary: ClassVar[str]
    sides: ClassVar[tuple[tuple[int, ...], ...]]
    tiles: ClassVar[Tiles] = DOUBLE_SIX
    hand_size: ClassVar[int] = 7
    has_boneyard: ClassVar[bool] = False
    has_spinner: ClassVar[bool] = False
    max_target: ClassVar[int] = 1000

    target: int = 100

    def __post_init__(self) -> None:
        if not 1 <= self.target <= self.max_target:
            raise Invalid.field(
                "options.target", f"Must be from 1 to {self.max_target} in {self.name}."
            )

    @property
    def seats(self) -> int:
        return sum(map(len, self.sides))

    def hands_of(self, deal: Tiles) -> tuple[Tiles, ...]:
        size = self.hand_size
        return tuple(
            in_hand_order(deal[start : start + size]) for start in range(0, self.seats * size, size)
        )

    def boneyard_of(self, deal: Tiles) -> Tiles:
        return deal[self.seats * self.hand_size :] if self.has_boneyard else ()

    def throws_in(self, deal: Tiles) -> bool:
        return False

    def forced_opening(self, deal: Tiles) -> tuple[int, Tile]:
        """The seat that holds the highest double or else the heaviest tile, and that tile."""
        dealt = deal[: self.seats * self.hand_size]
        tile = max(dealt, key=opening_rank)
        return dealt.index(tile) // self.hand_size, tile

    def forces_opening_after(self, result: HandEnded | None) -> bool:
        """It is forced unless the hand before was won by one side alone."""
        return result is None or result.winners not in self.sides

    def leader_after(self, hand: Hand, result: HandEnded) -> int:
        """Who opens the next hand with any tile, when the opening is not forced."""
        return result.winners[0]

    def legal_moves(self, tiles: Tiles, layout: Layout) -> tuple[LegalMove, ...]:
        ends = layout.ends()
        choices: list[tuple[Tile, End | None]] = (
            [(tile, end) for tile in tiles for end, number in ends.items() if number in tile]
            if ends
            else [(tile, None) for tile in tiles]
        )
        return tuple(LegalMove(*choice, self.points_for(layout, *choice)) for choice in choices)

    def points_for(self, layout: Layout, tile: Tile, end: End | None) -> int:
        """What playing this tile on this layout scores at once."""
        return 0

    def won_mid_hand(self, scores: tuple[int, ...]) -> bool:
        return False

    def stake_after(self, result: HandEnded | None) -> int:
        return 1

    def bonus_for(self, award: AwardKind) -> int:
        return 0

    @abstractmethod
    def settle(self, hand: Hand, reason: HandEnd, stake: int) -> Settlement:
        """Who won a hand that ended by domino or blocked, and for how much."""

    @abstractmethod
    def match_result(self, scores: tuple[int, ...]) -> MatchEnded | None:
        """How the match ends on these scores after a hand, or None if it goes on."""
