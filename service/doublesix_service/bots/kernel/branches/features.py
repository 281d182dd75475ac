"""What the network is told about a move. All of it is known to the seat that would make it."""

import numpy as np

from doublesix_service.bots.kernel.bits import END_BITS, END_MASK, PIPS, first, seat_after, size
from doublesix_service.bots.kernel.branches.position import (
    NO_DUTY,
    NUMBERS,
    UNPLAYED,
    cost_of,
    flip,
    numbers_on,
)
from doublesix_service.bots.kernel.jit import compiled

# A run is kept in one integer, four bits a number. In a large hand the search for it gives up.
LONGEST_RUN, MOST_STEPS = 14, 150


@compiled
def features_of(game: np.record, at: np.record, move: int) -> tuple[float, ...]:
    """36 numbers, each about 1 at most, on the position that the move would leave."""
    seat, tile, end = at.seat, move >> END_BITS, move & END_MASK
    closed = at.ends[end]
    opened = PIPS[tile] - closed
    is_double, is_own = opened == closed, game.trains and end == seat
    public = at.public & ~(is_own << seat) | (not game.trains) << end
    elsewhere = numbers_on(at, public & ~(1 << end))
    showing = elsewhere | (public >> end & 1) << opened

    flip(at, seat, closed, opened)
    run, run_pips = 0, 0
    if game.trains:
        run, run_pips = _longest_run(at, seat, opened if is_own else at.ends[seat])
    suits, doubles, lone, fits = _shape_of(at, seat, showing)
    new, old, holds_blank = at.held[seat, opened], at.held[seat, closed], at.held[seat, 0] & 1
    flip(at, seat, closed, opened)

    count, cost = at.counts[seat] - 1, at.costs[seat] - cost_of(game, tile)
    unseen_new = size(at.held[UNPLAYED, opened] & ~at.held[seat, opened])
    unseen_old = size(at.held[UNPLAYED, closed] & ~at.held[seat, closed])
    blank_cost = holds_blank * game.double_blank / 50
    owner = end if game.trains and end < game.seats and not is_own else seat_after(game, seat)
    nearest = seat_after(game, seat)
    for other in range(game.seats):
        nearest = other if other != seat and at.counts[other] < at.counts[nearest] else nearest
    of_hand = (
        cost_of(game, tile) / 10,
        1.0 * is_double,
        count / 8,
        cost / 100,
        suits / 6,
        doubles / 2,
        lone / 2,
        fits / 4,
        1.0 * (fits == 0),
        blank_cost * (showing & 1),
        blank_cost,
    )
    of_train = (
        1.0 * is_own,
        1.0 * (game.trains and end == game.seats),
        1.0 * (game.trains and public >> seat & 1),
        run / 4,
        (count - run) / 4,
        (cost - run_pips) / 60,
        1.0 * (run == 0),
    )
    of_ends = (
        size(new) / 2,
        1.0 * (new >> opened & 1),
        unseen_new / 5,
        1.0 * (elsewhere >> opened & 1),
        size(old) / 2,
        1.0 * (old >> closed & 1),
        unseen_old / 5,
        1.0 * (elsewhere >> closed & 1),
        size(showing) / 4,
        1.0 * (is_double and new == 0),
        1.0 * (at.duty != NO_DUTY),
    )
    of_table = (
        2 / at.counts[nearest],
        1.0 * (at.lacks[nearest] >> opened & 1),
        1.0 * (showing & ~at.lacks[nearest] == 0),
        2 / at.counts[owner],
        1.0 * (at.lacks[owner] >> opened & 1),
        min(game.tiles - at.next_draw, 10) / 10,
        game.seats / 4,
    )
    return of_hand + of_train + of_ends + of_table


@compiled
def _shape_of(at: np.record, seat: int, showing: int) -> tuple[int, int, int, int]:
    """A hand's suits, its doubles, its suits of one tile, and its halves that fit these numbers."""
    suits = doubles = lone = fits = 0
    for number in range(NUMBERS):
        length = size(at.held[seat, number])
        suits += length > 0
        doubles += at.held[seat, number] >> number & 1
        lone += length == 1
        fits += length * (showing >> number & 1)
    return suits, doubles, lone, fits


@compiled
def _longest_run(at: np.record, seat: int, start: int) -> tuple[int, int]:
    """The most tiles that a seat could lay one after another on this number, and their pips."""
    path, length, pips, tried, steps, best = int(start), 0, 0, -1, 0, (0, 0)
    while True:
        here = path & 15
        onward = at.held[seat, here] >> (tried + 1) << (tried + 1)
        if onward and length < LONGEST_RUN and steps < MOST_STEPS:
            # A double costs nothing to lay on the way, so no run without it is tried.
            following = here if onward >> here & 1 else first(onward)
            flip(at, seat, here, following)
            path, length, pips = path << 4 | following, length + 1, pips + here + following
            tried, steps = -1, steps + 1
            best = (length, pips) if (length, pips) > best else best
        elif length:
            path >>= 4
            flip(at, seat, path & 15, here)
            length, pips = length - 1, pips - here - (path & 15)
            tried = NUMBERS if path & 15 == here else here
        else:
            return best
