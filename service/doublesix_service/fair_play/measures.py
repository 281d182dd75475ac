"""What is counted of a deal. Pure."""

from typing import NamedTuple

from doublesix_api_spec.fair_play import MEASURES
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.tiles import PLACE, Tiles, mask_of, pips_of


class Shape(NamedTuple):
    """All that the odds of a deal depend on. `tiles` is a mask of those that can be dealt."""

    tiles: int
    seats: int
    opponents: int
    hand_size: int
    needs_double: int
    most_doubles: int

    @classmethod
    def of(cls, ruleset: Ruleset, hand: int, seat: int) -> "Shape":
        deal, opponents = ruleset.parts.deal, ruleset.seats - len(ruleset.side_of(seat))
        tiles = mask_of(tile for tile in deal.tiles if tile != deal.centre_of(hand))
        most = deal.hand_size if deal.most_doubles is None else deal.most_doubles
        return cls(tiles, ruleset.seats, opponents, deal.hand_size, int(deal.needs_double), most)

    @classmethod
    def read(cls, text: str) -> "Shape":
        return cls(*(int(part, 16) for part in text.split()))

    def __str__(self) -> str:
        return " ".join(f"{part:x}" for part in self)

    def dealt_from(self) -> Tiles:
        return tuple(tile for tile, place in PLACE.items() if self.tiles >> place & 1)


class Batch(NamedTuple):
    """Hands of one shape, and in how many of them the deal chose who opened."""

    shape: Shape
    hands: int
    forced: int


def counts_for(ruleset: Ruleset, hand: int, deal: Tiles, seat: int, is_forced: bool) -> list[int]:
    """In the order of `MEASURES`."""
    centre = ruleset.parts.deal.centre_of(hand)
    held = ruleset.hands_of(tuple(tile for tile in deal if tile != centre))
    opener = ruleset.forced_opening(deal)[0] if is_forced else None
    opponents = set(range(ruleset.seats)) - set(ruleset.side_of(seat))
    counts = {}
    for prefix, seats in (("", {seat}), ("opponents_", opponents)):
        tiles = [tile for each in seats for tile in held[each]]
        counts[f"{prefix}doubles"] = sum(tile.is_double for tile in tiles)
        counts[f"{prefix}pips"] = pips_of(tiles)
        counts[f"{prefix}openings"] = int(opener in seats)
    return [counts[name] for name in MEASURES]
