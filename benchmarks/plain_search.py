"""The yardstick at two sides: 700 playouts on even guesses, for points, by rule of thumb."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import CHOICES, END_BITS, HIGH, LOW, PIPS, size
from doublesix_service.bots.kernel.guesses import replay, shuffle
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.line.position import (
    POSITION,
    SUIT,
    lay_tile,
    list_moves,
    outer_half,
    points_for,
)
from doublesix_service.bots.kernel.records import game_of, known_from, move_of
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import Sight

PLAYOUTS = 700


def plain_search(sight: Sight, random: Random) -> LegalMove:
    if sight.seat is None or len(sight.legal_moves) == 1:
        return sight.legal_moves[0]
    ruleset, known = sight.ruleset, known_from(sight, sight.seat)
    game = game_of(ruleset, sight.hand_number, sight.stake)
    chosen = _search(
        game, known, np.empty(2, POSITION), np.empty(2, CHOICES), random.getrandbits(32)
    )
    return next(move for move in sight.legal_moves if move_of(ruleset, *move[:2]) == chosen)


@compiled
def _search(
    game: np.record,
    known: np.record,
    positions: NDArray[np.void],
    lists: NDArray[np.void],
    seed: int,
) -> int:
    np.random.seed(seed)
    now, at, own, seat = positions[0], positions[1], lists[0], known.seat
    shuffle(known, known.start.deal, 20)
    positions[0] = known.start
    replay(game, known, now)
    list_moves(game, now, own)
    own.values[:] = 0
    for _ in range(PLAYOUTS // own.count):
        shuffle(known, known.start.deal, 2)
        positions[0] = known.start
        replay(game, known, now)
        for choice in range(own.count):
            positions[1] = now
            lay_tile(game, at, own.moves[choice])
            while not at.is_over:
                lay_tile(game, at, _rule_of_thumb(game, at, lists[1]))
            own.values[choice] += at.scores[seat] - at.scores[seat ^ 1]
    return int(own.moves[np.argmax(own.values[: own.count])])


@compiled
def _rule_of_thumb(game: np.record, at: np.record, choices: np.record) -> int:
    """Points, heavy tiles and doubles first, and keep your own numbers open."""
    list_moves(game, at, choices)
    best, most = 0, -1.0
    for choice in range(choices.count):
        move = choices.moves[choice]
        tile, followers = move >> END_BITS, size(at.held[at.seat] & SUIT[outer_half(at, move)]) - 1
        worth = 2 * points_for(game, at, move) + PIPS[tile] + 3 * np.random.random()
        worth += 6 * (HIGH[tile] == LOW[tile]) + 4 * followers
        if worth > most:
            best, most = move, worth
    return best
