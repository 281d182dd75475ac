"""One hand with every tile face up, by the same rules as `doublesix_service.rules`."""

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import (
    ANY_GAME,
    END_BITS,
    END_MASK,
    HIGH,
    LOW,
    PIPS,
    first,
    seat_after,
)
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.line.scoring import SCORING, pay_prize, score_for, settle
from doublesix_service.rules.tiles import DOUBLE_NINE, SUITS, mask_of

TILES = len(DOUBLE_NINE)
SUIT = np.array([suit & mask_of(DOUBLE_NINE) for suit in SUITS[:10]])
DOUBLES = mask_of(tile for tile in DOUBLE_NINE if tile.is_double)

GAME = np.dtype(
    [*ANY_GAME, ("numbers", "i8"), ("boneyard", "?"), ("spinner", "?"), *SCORING], align=True
)

# `lacks` is the tiles that everyone knows a seat not to hold, and `showed` the numbers that it
# has left open. `covered` has a bit for each arm with a tile, and `winners` one for each seat.
POSITION = np.dtype(
    [(name, "i8", (4,)) for name in ("held", "pips", "lacks", "showed", "scores", "ends", "tips")]
    + [(name, "i8") for name in ("arms", "covered", "spinner_pips", "unplayed", "unplayed_pips")]
    + [(name, "i8") for name in ("seat", "opener", "next_draw", "winners", "is_over")]
    + [("deal", "i1", (TILES,))],
    align=True,
)


@compiled
def new_positions(game: np.record, count: int) -> NDArray[np.void]:
    return np.empty(count, POSITION)


@compiled
def deal_out(game: np.record, at: np.record) -> None:
    """Start the hand of `at.deal`, at `at.scores`, with `at.seat` to open."""
    at.arms = at.covered = at.spinner_pips = at.winners = at.is_over = 0
    at.unplayed = at.unplayed_pips = 0
    for place in range(game.tiles):
        at.unplayed |= 1 << at.deal[place]
        at.unplayed_pips += PIPS[at.deal[place]]
    for seat in range(4):
        at.held[seat] = at.pips[seat] = at.lacks[seat] = at.showed[seat] = at.tips[seat] = 0
    for seat in range(game.seats):
        for place in range(seat * game.hand_size, (seat + 1) * game.hand_size):
            at.held[seat] |= 1 << at.deal[place]
            at.pips[seat] += PIPS[at.deal[place]]
    at.next_draw = game.seats * game.hand_size if game.boneyard else game.tiles
    at.opener = at.seat


@compiled
def list_moves(game: np.record, at: np.record, choices: np.record) -> None:
    """The legal moves, but of two arms that are alike only the first."""
    count = 0
    for arm in range(max(at.arms, 1)):
        if first_alike(game, at, arm) == arm:
            tiles = at.held[at.seat] & (SUIT[at.ends[arm]] if at.arms else at.unplayed)
            while tiles:
                choices.moves[count] = first(tiles) << END_BITS | arm
                count += 1
                tiles &= tiles - 1
    choices.count = count


@compiled
def first_alike(game: np.record, at: np.record, arm: int) -> int:
    for other in range(arm):
        same = at.ends[other] == at.ends[arm] and at.tips[other] == at.tips[arm]
        if same and (at.covered >> other ^ at.covered >> arm) & 1 == 0:
            return other
    return arm


@compiled
def outer_half(at: np.record, move: int) -> int:
    tile = move >> END_BITS
    return int(PIPS[tile] - at.ends[move & END_MASK] if at.arms else HIGH[tile])


@compiled
def tip_of(tile: int, outer: int) -> int:
    return int(PIPS[tile] if HIGH[tile] == LOW[tile] else outer)


@compiled
def tip_total(at: np.record, move: int) -> int:
    """What the tips add up to after this move, in a game with a spinner."""
    tile, arm = move >> END_BITS, move & END_MASK
    if not at.arms:
        return int(PIPS[tile])
    others = at.tips[0] + at.tips[1] + at.tips[2] + at.tips[3] - at.tips[arm]
    spinner = 0 if (at.covered | 1 << arm) & 3 == 3 else at.spinner_pips
    return int(others + spinner + tip_of(tile, outer_half(at, move)))


@compiled
def points_for(game: np.record, at: np.record, move: int) -> int:
    total = tip_total(at, move) if game.spinner else 0
    return total if total % 5 == 0 else 0


@compiled
def lay_tile(game: np.record, at: np.record, move: int) -> None:
    """A tile, and the draws, passes and prizes up to the next choice or the end of the hand."""
    seat, tile, arm, is_opening = at.seat, move >> END_BITS, move & END_MASK, not at.arms
    points = points_for(game, at, move)
    if points:
        score_for(game, at, game.side[seat], points)
    at.held[seat] ^= 1 << tile
    at.pips[seat] -= PIPS[tile]
    at.unplayed ^= 1 << tile
    at.unplayed_pips -= PIPS[tile]
    outer = outer_half(at, move)
    at.showed[seat] |= 1 << outer
    if is_opening:
        at.ends[0] = at.ends[2] = at.ends[3] = HIGH[tile]
        at.ends[1], at.arms, at.spinner_pips = LOW[tile], 2, PIPS[tile]
        at.showed[seat] |= 1 << LOW[tile]
    else:
        at.ends[arm] = outer
        if game.spinner:
            at.tips[arm] = tip_of(tile, outer)
            at.covered |= 1 << arm
            at.arms = 4 if at.covered & 3 == 3 else 2
    if game.win_mid_hand and at.scores[seat] >= game.target:
        at.is_over = 1
        return
    passes = _ask_next(game, at) if at.held[seat] else 0
    if not at.held[seat] or passes == game.seats:
        settle(game, at, seat, tile)
    elif passes:
        pay_prize(game, at, seat, passes, is_opening)


@compiled
def _ask_next(game: np.record, at: np.record) -> int:
    """How many seats pass before one can play. If they all do, the hand is blocked."""
    fitting = 0
    for arm in range(at.arms):
        fitting |= SUIT[at.ends[arm]]
    for passes in range(game.seats):
        seat = at.seat = seat_after(game, at.seat)
        if at.held[seat] & fitting:
            return passes
        at.lacks[seat] |= fitting
        while at.next_draw < game.tiles:
            tile = at.deal[at.next_draw]
            at.next_draw += 1
            at.held[seat] |= 1 << tile
            at.pips[seat] += PIPS[tile]
            if fitting >> tile & 1:
                return passes
            at.lacks[seat] = fitting
    return int(game.seats)
