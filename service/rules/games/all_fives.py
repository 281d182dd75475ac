from dataclasses import dataclass

from service.rules.events import HandEnded
from service.rules.games.draw import Draw
from service.rules.layouts.layout import End, Layout
from service.rules.tiles import Tile, Tiles


@dataclass(frozen=True)
class AllFives(Draw):
    name = "all_fives"
    summary = "Two players, with a spinner. Tips that add up to a multiple of 5 score at once."
    has_spinner = True

    target: int = 150
    win_mid_hand: bool = False

    def throws_in(self, deal: Tiles) -> bool:
        _, opening = self.forced_opening(deal)
        return not opening.is_double

    def forces_opening_after(self, result: HandEnded | None) -> bool:
        return True

    def points_for(self, layout: Layout, tile: Tile, end: End | None) -> int:
        total = sum(layout.with_tile(tile, end).tips())
        return total if total % 5 == 0 else 0

    def won_mid_hand(self, scores: tuple[int, ...]) -> bool:
        return self.win_mid_hand and max(scores) >= self.target

    def worth(self, pips: int) -> int:
        return (pips + 2) // 5 * 5
