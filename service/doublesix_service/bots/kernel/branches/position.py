"""One hand with every tile face up, by the same rules as `doublesix_service.rules`."""

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import (
    ANY_GAME,
    END_BITS,
    END_MASK,
    HIGH,
    LOW,
    MAX_TILES,
    PIPS,
    first,
    seat_after,
)
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.rules.games.catalogue import MAX_SEATS
from doublesix_service.rules.layouts.feet import CENTRE_TOES, DOUBLE_TOES

NUMBERS = 13
# The graph of the tiles that are not on the table comes after those of the seats.
UNPLAYED = MAX_SEATS
NO_DUTY = -1

GAME = np.dtype([*ANY_GAME, ("centre", "i8"), ("double_blank", "i8"), ("trains", "?")], align=True)

# `public` has a bit for each end that any seat may play on while there is no `duty`: a marked
# train, the Mexican train, or a toe. `lacks` is the numbers that everyone knows a seat not to
# hold, `costs` what each seat would score now, and `idle` the passes in a row that changed nothing.
POSITION = np.dtype(
    [(name, "i8", (MAX_SEATS,)) for name in ("counts", "costs", "lacks", "scores")]
    + [(name, "i8") for name in ("end_count", "public", "duty", "idle")]
    + [(name, "i8") for name in ("seat", "next_draw", "winners", "is_over")]
    + [("held", "i2", (MAX_SEATS + 1, NUMBERS)), ("ends", "i1", (END_MASK + 1,))]
    + [("deal", "i1", (MAX_TILES,))],
    align=True,
)


@compiled
def new_positions(game: np.record, count: int) -> NDArray[np.void]:
    return np.empty(count, POSITION)


@compiled
def flip(at: np.record, holder: int, one: int, other: int) -> None:
    """Add the tile with these halves to a graph that lacks it, or take it from one that has it."""
    at.held[holder, one] ^= 1 << other
    at.held[holder, other] ^= (one != other) << one


@compiled
def cost_of(game: np.record, tile: int) -> int:
    return int(PIPS[tile] or game.double_blank)


@compiled
def deal_out(game: np.record, at: np.record) -> None:
    """Start the hand of `at.deal`, at `at.scores`, with `at.seat` to go first."""
    for holder in range(MAX_SEATS + 1):
        for number in range(NUMBERS):
            at.held[holder, number] = 0
    for place in range(game.tiles):
        flip(at, UNPLAYED, HIGH[at.deal[place]], LOW[at.deal[place]])
    at.next_draw = at.winners = at.is_over = at.idle = 0
    for seat in range(game.seats):
        at.counts[seat] = at.costs[seat] = at.lacks[seat] = 0
        for _ in range(game.hand_size):
            _draw(game, at, seat)
    at.end_count = game.seats + 1 if game.trains else CENTRE_TOES
    at.public, at.duty = (1 << game.seats, NO_DUTY) if game.trains else (0, 0)
    for end in range(at.end_count):
        at.ends[end] = game.centre
    _ask(game, at)


@compiled
def open_to(game: np.record, at: np.record, seat: int) -> int:
    """A mask of ends."""
    return int(at.public | game.trains << seat if at.duty == NO_DUTY else 1 << at.duty)


@compiled
def numbers_on(at: np.record, ends: int) -> int:
    numbers = 0
    while ends:
        numbers |= 1 << at.ends[first(ends)]
        ends &= ends - 1
    return numbers


@compiled
def list_moves(game: np.record, at: np.record, choices: np.record) -> None:
    """The legal moves, but of two toes that show one number only the first."""
    count, ends, listed = 0, open_to(game, at, at.seat), 0
    while ends:
        end = first(ends)
        ends, number = ends & (ends - 1), at.ends[end]
        others = 0 if listed >> number & 1 else at.held[at.seat, number]
        listed |= (not game.trains) << number
        while others:
            high, low = max(number, first(others)), min(number, first(others))
            choices.moves[count] = (high * (high + 1) // 2 + low) << END_BITS | end
            count += 1
            others &= others - 1
    choices.count = count


@compiled
def first_alike(game: np.record, at: np.record, end: int) -> int:
    ends = 0 if game.trains else open_to(game, at, at.seat)
    for other in range(end):
        if ends >> other & 1 and at.ends[other] == at.ends[end]:
            return other
    return end


@compiled
def points_for(game: np.record, at: np.record, move: int) -> int:
    return 0


@compiled
def lay_tile(game: np.record, at: np.record, move: int) -> None:
    """A tile, and the draws and passes up to the next choice or the end of the hand."""
    seat, tile, end = at.seat, move >> END_BITS, move & END_MASK
    inner = at.ends[end]
    outer = at.ends[end] = PIPS[tile] - inner
    flip(at, seat, inner, outer)
    flip(at, UNPLAYED, inner, outer)
    at.counts[seat] -= 1
    at.costs[seat] -= cost_of(game, tile)
    at.idle = 0
    is_spent = not at.held[UNPLAYED, inner]
    if game.trains:
        at.public &= ~((end == seat) << seat)
        at.duty = end if inner == outer and not is_spent else NO_DUTY
    elif inner == outer:
        at.public &= ~(1 << end)
        at.duty = NO_DUTY if is_spent else at.end_count
        for _ in range(DOUBLE_TOES):
            at.ends[at.end_count] = outer
            at.end_count += 1
    elif at.duty != NO_DUTY:
        at.public |= 1 << end
        at.duty = NO_DUTY if is_spent or end + 1 == at.end_count else end + 1
    if not at.counts[seat]:
        _settle(game, at, 1 << seat)
        return
    if not game.trains or at.duty == NO_DUTY:
        at.seat = seat_after(game, seat)
    _ask(game, at)


@compiled
def _ask(game: np.record, at: np.record) -> None:
    """Draw and pass from `at.seat` on, until a seat can play or the hand is blocked."""
    while at.idle < game.seats:
        seat = at.seat
        numbers = numbers_on(at, open_to(game, at, seat))
        if _holds_any(at, seat, numbers):
            return
        at.lacks[seat] |= numbers
        if at.next_draw < game.tiles:
            _draw(game, at, seat)
            if _holds_any(at, seat, numbers):
                return
            at.lacks[seat], at.idle = numbers, 0
        is_marking = game.trains and not at.public >> seat & 1
        at.public |= game.trains << seat
        at.idle = 0 if is_marking else at.idle + 1
        at.seat = seat_after(game, seat)
    fewest, winners = 1 << 30, 0
    for seat in range(game.seats):
        if at.costs[seat] <= fewest:
            fewest, winners = at.costs[seat], 1 << seat | winners * (at.costs[seat] == fewest)
    _settle(game, at, winners)


@compiled
def _holds_any(at: np.record, seat: int, numbers: int) -> bool:
    while numbers and not at.held[seat, first(numbers)]:
        numbers &= numbers - 1
    return numbers != 0


@compiled
def _draw(game: np.record, at: np.record, seat: int) -> None:
    tile = at.deal[at.next_draw]
    flip(at, seat, HIGH[tile], LOW[tile])
    at.counts[seat] += 1
    at.costs[seat] += cost_of(game, tile)
    at.next_draw += 1


@compiled
def _settle(game: np.record, at: np.record, winners: int) -> None:
    at.is_over, at.winners = 1, winners
    for seat in range(game.seats):
        at.scores[seat] += at.costs[seat]
