"""A stand-in deal for a hand that the log does not reveal.

It is one under which as much as possible of the hand could have happened. The referee then judges
the hand like any other, and what fails under this deal would fail under every deal.
"""

from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from doublesix_service.audit.contents import well_formed
from doublesix_service.audit.failures import Failure
from doublesix_service.chain.entries import Entry
from doublesix_service.rules.deal import Deal
from doublesix_service.rules.hand import Action, ActionKind
from doublesix_service.rules.layouts.layout import Layout, laid_out, placements
from doublesix_service.rules.play.evidence import any_deal, places_after
from doublesix_service.rules.ruleset import Ruleset
from doublesix_service.rules.tiles import EVERY_TILE

_KINDS = {
    "tile_played": ActionKind.PLAY,
    "tile_drawn": ActionKind.DRAW,
    "turn_passed": ActionKind.PASS,
}


def stand_in(
    ruleset: Ruleset, hand: int, opener: int, forced: bool, later: Iterable[Entry]
) -> Deal:
    def deal_for(actions: list[Action]) -> list[int] | None:
        return any_deal(places_after(ruleset, hand, actions, forced))

    layout = ruleset.layout_for(hand)
    actions, plays = _followed(ruleset, layout, opener, later)
    known = bisect_left(range(len(actions)), True, key=lambda n: not deal_for(actions[: n + 1]))
    # The log waits on a seat that can play, if any deal lets it.
    endings = [*([play] for play in plays[known]), []]
    deal = next(filter(None, (deal_for(actions[:known] + ending) for ending in endings)))
    return Deal((*(EVERY_TILE[number] for number in deal), *laid_out(layout)), "")


def _followed(
    ruleset: Ruleset, layout: Layout, seat: int, later: Iterable[Entry]
) -> tuple[list[Action], list[list[Action]]]:
    """The actions up to the first that cannot be laid out, and the plays open around each."""
    unplayed = [tile for tile in reversed(ruleset.tiles) if tile != layout.centre]
    actions: list[Action] = []
    plays = []

    # No hand is longer than this: for every tile, a draw, a play and two passes from each seat.
    logged = islice(_actions(later), 2 * (ruleset.seats + 1) * len(unplayed))
    while True:
        open_now = placements(unplayed, layout, seat)
        plays.append([Action(seat, ActionKind.PLAY, *placement) for placement in open_now])
        action = next(logged, None)
        if action is None or action.seat != seat or (action.tile and action not in plays[-1]):
            return actions, plays
        actions.append(action)
        if action.tile:
            unplayed.remove(action.tile)
            layout = layout.with_tile(seat, action.tile, action.end)
        elif action.kind is ActionKind.PASS:
            layout = layout.with_pass(seat)
        if action.kind is not ActionKind.DRAW:
            seat = ruleset.parts.turn.seat_after(seat, ruleset.seats, layout)


def _actions(entries: Iterable[Entry]) -> Iterable[Action]:
    with suppress(Failure):
        for entry in entries:
            if entry.type in _KINDS:
                data = well_formed(entry)
                yield Action(data["seat"], _KINDS[entry.type], data.get("tile"), data.get("end"))
