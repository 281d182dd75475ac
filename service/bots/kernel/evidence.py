"""What one seat can prove about the deal from the opening, the plays, the draws and the passes."""

from dataclasses import dataclass

from service.bots.kernel.bits import EVERY_TILE, PLACE, SUIT, TILES, mask_of
from service.rules.hand import ActionKind
from service.rules.layouts.layout import Layout
from service.rules.ruleset import opening_rank
from service.rules.table.sight import Sight


@dataclass(slots=True)
class Place:
    """A place in the deal, the seat that has taken it, if any, and the tiles that it could hold."""

    seat: int | None
    candidates: int = EVERY_TILE


def places_of(sight: Sight) -> list[Place]:
    """A deal agrees with the sight if, and only if, each tile is a candidate for its place."""
    ruleset = sight.ruleset
    places = [Place(seat) for seat in range(ruleset.seats) for _ in range(ruleset.hand_size)]
    unplayed, layout = EVERY_TILE, Layout(ruleset.has_spinner)
    for seat, kind, tile, end in sight.actions:
        if tile is None:
            fitting = 0
            for number in layout.ends().values():
                fitting |= int(SUIT[number]) & unplayed
            _rule_out([place for place in places if place.seat == seat], fitting)
            if kind is ActionKind.DRAW:
                places.append(Place(seat, unplayed))
            continue
        if layout.centre is None and sight.forced_opening:
            higher = (other for other in ruleset.tiles if opening_rank(other) > opening_rank(tile))
            _rule_out(places, mask_of(higher))
        _rule_out([place for place in places if place.seat != seat], 1 << PLACE[tile])
        unplayed, layout = unplayed ^ 1 << PLACE[tile], layout.with_tile(tile, end)
    places += [Place(None, unplayed) for _ in range(TILES - len(places))]
    own = mask_of(sight.tiles)
    _rule_out([place for place in places if place.seat == sight.seat], unplayed & ~own)
    _rule_out([place for place in places if place.seat != sight.seat], own)
    return places


def any_deal(places: list[Place]) -> list[int]:
    """One deal that gives each place a candidate, found by augmenting paths."""
    place_of: dict[int, int] = {}
    free, tried = EVERY_TILE, 0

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
            raise ValueError("no deal agrees with this sight")
    return sorted(place_of, key=place_of.__getitem__)


def _rule_out(places: list[Place], tiles: int) -> None:
    for place in places:
        place.candidates &= ~tiles
