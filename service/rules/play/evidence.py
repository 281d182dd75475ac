"""What the opening, the plays, the draws and the passes prove about a hand's deal.

A tile is its number in the game's set, and a set of tiles is a mask of those.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from service.rules.hand import Action, ActionKind
from service.rules.layouts.layout import placements
from service.rules.ruleset import Ruleset, opening_rank
from service.rules.tiles import Tile


@dataclass(slots=True)
class Place:
    """A place in the deal, the seat that has taken it, if any, and the tiles that it could hold."""

    seat: int | None
    candidates: int


def places_after(ruleset: Ruleset, actions: Iterable[Action], forced_opening: bool) -> list[Place]:
    """A deal agrees with legal actions if, and only if, each tile is a candidate for its place."""
    deal, layout = ruleset.parts.deal, ruleset.parts.layout
    unplayed = {tile: 1 << number for number, tile in enumerate(deal.tiles)}

    def mask_of(tiles: Iterable[Tile]) -> int:
        return sum([unplayed[tile] for tile in tiles])

    every = left = mask_of(deal.tiles)
    places = [Place(number // deal.hand_size, every) for number in range(ruleset.dealt)]
    for seat, kind, tile, end in actions:
        if tile is None:
            fitting = {fit for fit, _ in placements(unplayed, layout.ends(seat))}
            rule_out([place for place in places if place.seat == seat], mask_of(fitting))
            if kind is ActionKind.DRAW:
                places.append(Place(seat, left))
            else:
                layout = layout.with_pass(seat)
            continue
        if left == every and forced_opening:
            higher = mask_of(t for t in unplayed if opening_rank(t) > opening_rank(tile))
            rule_out(places, every if deal.needs_double and not tile.is_double else higher)
        played = unplayed.pop(tile)
        rule_out([place for place in places if place.seat != seat], played)
        left, layout = left ^ played, layout.with_tile(seat, tile, end)
    return places + [Place(None, left) for _ in range(len(deal.tiles) - len(places))]


def any_deal(places: list[Place]) -> list[int] | None:
    """One deal that gives each place a candidate, if there is any, found by augmenting paths."""
    place_of: dict[int, int] = {}
    free, tried = -1, 0

    def fill(place: int) -> bool:
        nonlocal free, tried
        while options := places[place].candidates & ~tried:
            tile = (options & free or options).bit_length() - 1
            tried |= 1 << tile
            if tile not in place_of or fill(place_of[tile]):
                place_of[tile], free = place, free & ~(1 << tile)
                return True
        return False

    for place in range(len(places)):
        tried = 0
        if not fill(place):
            return None
    return sorted(place_of, key=place_of.__getitem__)


def rule_out(places: list[Place], tiles: int) -> None:
    for place in places:
        place.candidates &= ~tiles
