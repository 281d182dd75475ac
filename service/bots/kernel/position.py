"""One hand with every tile face up, by the same rules as `service.rules`."""

import numpy as np

from service.bots.kernel.bits import EVERY_TILE, HIGH, LOW, PIPS, SUIT, TILES, first
from service.bots.kernel.jit import compiled

HAND_SIZE = 7
MAX_MOVES = 28

GAME = np.dtype(
    [
        ("seats", "i8"),
        ("target", "i8"),
        ("boneyard", "?"),
        ("spinner", "?"),
        ("alone", "?"),
        ("difference", "?"),
        ("win_mid_hand", "?"),
    ],
    align=True,
)

# `lacks` is the tiles that everyone knows a seat not to hold, and `showed` the numbers that it
# has left open. `covered` has a bit for each arm with a tile, and `winners` one for each seat.
POSITION = np.dtype(
    [(name, "i8", (4,)) for name in ("held", "pips", "lacks", "showed", "scores", "ends", "tips")]
    + [(name, "i8") for name in ("arms", "covered", "spinner_pips", "unplayed", "unplayed_pips")]
    + [(name, "i8") for name in ("seat", "next_draw", "winners", "is_over")]
    + [("deal", "i1", (TILES,))],
    align=True,
)

CHOICES = np.dtype(
    [("count", "i8"), ("moves", "i8", (MAX_MOVES,)), ("values", "f4", (MAX_MOVES,))], align=True
)


@compiled
def deal_out(game: np.record, at: np.record) -> None:
    """Start the hand of `at.deal`, at `at.scores`, with `at.seat` to open."""
    for seat in range(4):
        at.held[seat] = at.pips[seat] = at.lacks[seat] = at.showed[seat] = at.tips[seat] = 0
    at.arms = at.covered = at.spinner_pips = at.winners = at.is_over = at.unplayed_pips = 0
    at.unplayed = EVERY_TILE
    for place in range(TILES):
        tile = at.deal[place]
        at.unplayed_pips += PIPS[tile]
        if place < game.seats * HAND_SIZE:
            at.held[place // HAND_SIZE] |= 1 << tile
            at.pips[place // HAND_SIZE] += PIPS[tile]
    at.next_draw = game.seats * HAND_SIZE if game.boneyard else TILES


@compiled
def list_moves(at: np.record, choices: np.record) -> None:
    """The legal moves, but of two arms that are alike only the first."""
    count = 0
    for arm in range(max(at.arms, 1)):
        if first_alike(at, arm) == arm:
            tiles = at.held[at.seat] & (SUIT[at.ends[arm]] if at.arms else EVERY_TILE)
            while tiles:
                choices.moves[count] = 4 * first(tiles) + arm
                count += 1
                tiles &= tiles - 1
    choices.count = count


@compiled
def first_alike(at: np.record, arm: int) -> int:
    for other in range(arm):
        same = at.ends[other] == at.ends[arm] and at.tips[other] == at.tips[arm]
        if same and (at.covered >> other ^ at.covered >> arm) & 1 == 0:
            return other
    return arm


@compiled
def outer_half(at: np.record, move: int) -> int:
    tile = move >> 2
    return int(PIPS[tile] - at.ends[move & 3] if at.arms else HIGH[tile])


@compiled
def tip_of(tile: int, outer: int) -> int:
    return int(PIPS[tile] if HIGH[tile] == LOW[tile] else outer)


@compiled
def tip_total(at: np.record, move: int) -> int:
    """What the tips add up to after this move, in a game with a spinner."""
    tile, arm = move >> 2, move & 3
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
    """A tile, and the draws and passes up to the next choice or the end of the hand."""
    seat, tile, arm = at.seat, move >> 2, move & 3
    at.scores[seat] += points_for(game, at, move)
    at.held[seat] ^= 1 << tile
    at.pips[seat] -= PIPS[tile]
    at.unplayed ^= 1 << tile
    at.unplayed_pips -= PIPS[tile]
    outer = outer_half(at, move)
    at.showed[seat] |= 1 << outer
    if not at.arms:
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
    elif not at.held[seat]:
        _settle(game, at, seat)
    elif not _ask_next(game, at):
        _settle(game, at, -1)


@compiled
def _ask_next(game: np.record, at: np.record) -> bool:
    """False if the hand is blocked."""
    fitting = 0
    for arm in range(at.arms):
        fitting |= SUIT[at.ends[arm]]
    for _ in range(game.seats):
        seat = at.seat = (at.seat + 1) & (game.seats - 1)
        if at.held[seat] & fitting:
            return True
        at.lacks[seat] |= fitting
        while at.next_draw < TILES:
            tile = at.deal[at.next_draw]
            at.next_draw += 1
            at.held[seat] |= 1 << tile
            at.pips[seat] += PIPS[tile]
            if fitting >> tile & 1:
                return True
            at.lacks[seat] = fitting
    return False


@compiled
def _settle(game: np.record, at: np.record, went_out: int) -> None:
    """Name the winners, and unless each plays alone for round wins, score the hand."""
    at.is_over = 1
    if game.alone:
        fewest = min(at.pips[0], at.pips[1], at.pips[2], at.pips[3])
        for seat in range(4):
            if seat == went_out or (went_out < 0 and at.pips[seat] == fewest):
                at.winners |= 1 << seat
        return
    even, odd = at.pips[0] + at.pips[2], at.pips[1] + at.pips[3]
    if went_out < 0 and even == odd:
        return
    side = went_out & 1 if went_out >= 0 else int(odd < even)
    won, own = (even, odd) if side else (odd, even)
    if went_out < 0 and game.difference:
        won -= own
    for seat in range(side, game.seats, 2):
        at.winners |= 1 << seat
        at.scores[seat] += (won + 2) // 5 * 5 if game.spinner else won
