"""Prizes, the winners of a hand and their points, as in `doublesix_service.rules.scoring`."""

import numpy as np

from doublesix_service.bots.kernel.bits import HIGH, LOW, first, seat_after
from doublesix_service.bots.kernel.jit import compiled

LIGHTER_SIDE, LIGHTEST_PLAYER, BLOCKER_OR_NEXT = range(3)
VOID, OPENER, SHARED = range(3)

# `stake` is what this hand is worth beside its pips. `own_after_domino` and `own_after_block` are
# how the winners' own pips count: 1, 0 or -1. Each of the rest is a prize or an award's points.
SCORING = [
    *[(name, "?") for name in ("counts_pips", "win_mid_hand", "needs_love")],
    *[(name, "i8") for name in ("target", "block_winner", "tie", "stake")],
    *[(name, "i8") for name in ("own_after_domino", "own_after_block", "opening_pass", "all_pass")],
    *[(name, "i8") for name in ("both_ends", "double", "double_on_both_ends", "double_blank")],
]


@compiled
def score_for(game: np.record, at: np.record, seats: int, points: int) -> None:
    for seat in range(game.seats):
        at.scores[seat] += points * (seats >> seat & 1)


@compiled
def pay_prize(game: np.record, at: np.record, seat: int, passes: int, is_opening: bool) -> None:
    """For this seat's tile, which so many others then passed on."""
    prize = game.all_pass if passes == 3 else game.opening_pass * (is_opening and passes == 1)
    if prize and at.scores[seat] + prize < game.target:
        score_for(game, at, game.side[seat], prize)


@compiled
def settle(game: np.record, at: np.record, last: int, tile: int) -> None:
    """End the hand, whose `last` player has gone out with this tile or blocked it."""
    went_out = not at.held[last]
    at.is_over, at.winners = 1, game.side[last] if went_out else _block_winners(game, at, last)
    points = game.stake + (_way_out(game, at, tile) if went_out else 0)
    if game.counts_pips:
        own = game.own_after_domino if went_out else game.own_after_block
        pips = max(_pips_of(at, ~at.winners) + own * _pips_of(at, at.winners), 0)
        points += (pips + 2) // 5 * 5 if game.spinner else pips
    score_for(game, at, at.winners, points)
    if game.needs_love and _everyone_has_scored(game, at):
        at.scores[0] = at.scores[1] = at.scores[2] = at.scores[3] = 0


@compiled
def _block_winners(game: np.record, at: np.record, blocker: int) -> int:
    fewest, winners = 1 << 30, 0
    for seat in range(game.seats):
        is_compared = seat == blocker or seat == seat_after(game, blocker)
        if is_compared or game.block_winner != BLOCKER_OR_NEXT:
            pips = _pips_of(at, game.side[seat] if game.block_winner == LIGHTER_SIDE else 1 << seat)
            if pips <= fewest:
                fewest, winners = pips, game.side[seat] | (winners if pips == fewest else 0)
    if game.tie == SHARED or winners == game.side[first(winners)]:
        return winners
    return int(game.side[at.opener]) if game.tie == OPENER else 0


@compiled
def _way_out(game: np.record, at: np.record, tile: int) -> int:
    on_both_ends = at.ends[0] == at.ends[1]
    if HIGH[tile] != LOW[tile]:
        return int(game.both_ends * on_both_ends)
    blank = game.double_blank * (HIGH[tile] == 0)
    return int(blank + (game.double_on_both_ends if on_both_ends else game.double))


@compiled
def _pips_of(at: np.record, seats: int) -> int:
    pips = 0
    for seat in range(4):
        pips += at.pips[seat] * (seats >> seat & 1)
    return pips


@compiled
def _everyone_has_scored(game: np.record, at: np.record) -> bool:
    on_love = 0
    for seat in range(game.seats):
        on_love += not at.scores[seat]
    return not on_love
