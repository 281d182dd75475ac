"""What the opening, the plays, the draws and the passes prove about a hand's deal.

A tile is its place in `EVERY_TILE`, and a set of tiles is a mask of those.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from doublesix_service.rules.hand import Action, ActionKind
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.tiles import PLACE, Tile, mask_of


@dataclass(slots=True)
class Place:
    """A place in the deal, the seat that has taken it, if any, and the tiles that it could hold."""

    seat: int | None
    candidates: int


def places_after(
    ruleset: Ruleset, hand: int, actions: Iterable[Action], forced_opening: bool
) -> list[Place]:
    """A deal agrees with legal actions if, and only if, each tile is a candidate for its place.

    The centre, in a game that has one, is not dealt and has no place.
    """
    layout, size = ruleset.layout_for(hand), ruleset.parts.deal.hand_size
    every = left = mask_of(tile for tile in ruleset.tiles if tile != layout.centre)
    places = [Place(number // size, every) for number in range(ruleset.dealt)]
    taken = [places[at : at + size] for at in range(0, ruleset.dealt, size)]
    played = [0] * ruleset.seats
    for seat, kind, tile, end in actions:
        if tile is None:
            fitting = 0
            for number in layout.ends(seat).values():
                fitting |= layout.fit.masks[number]
            rule_out(taken[seat], fitting & left)
            if kind is ActionKind.DRAW:
                places.append(Place(seat, left))
                taken[seat].append(places[-1])
            else:
                layout = layout.with_pass(seat)
            continue
        if left == every and forced_opening:
            rule_out(places, _not_dealt_if_opening(ruleset, tile))
        played[seat] |= 1 << PLACE[tile]
        left, layout = left ^ 1 << PLACE[tile], layout.with_tile(seat, tile, end)
    for seat, own in enumerate(taken):
        rule_out(own, every ^ left ^ played[seat])
    return places + [Place(None, left) for _ in range(every.bit_count() - len(places))]


def _not_dealt_if_opening(ruleset: Ruleset, opening: Tile) -> int:
    order = ruleset.opening_order
    at = order.index(opening)
    is_thrown_in = ruleset.parts.deal.needs_double and not any(t.is_double for t in order[at:])
    return mask_of(order if is_thrown_in else order[:at])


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
