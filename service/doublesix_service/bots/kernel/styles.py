"""The ways in which a seat is imagined to play. Each uses only what that seat can see."""

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import END_BITS, HIGH, PIPS
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.network import value_of
from doublesix_service.bots.kernel.rules import features_of, lay_tile, list_moves, points_for

STYLES = 3
SKILLED, GREEDY, CARELESS = range(STYLES)


@compiled
def skilled_choice(game: np.record, network: np.record, at: np.record, choices: np.record) -> int:
    """The choice that the network likes best. Its values are left in `choices.values`."""
    best = 0
    for choice in range(choices.count):
        choices.values[choice] = value_of(network, features_of(game, at, choices.moves[choice]))
        if choices.values[choice] > choices.values[best]:
            best = choice
    return best


@compiled
def greedy_choice(game: np.record, at: np.record, choices: np.record) -> int:
    best, most = 0, -1
    for choice in range(choices.count):
        move = choices.moves[choice]
        tile = move >> END_BITS
        rank = (points_for(game, at, move) * 32 + PIPS[tile]) * 16 + HIGH[tile]
        if rank > most:
            best, most = choice, rank
    return best


@compiled
def to_chances(choices: np.record, best: int, temperature: float) -> None:
    """Turn `choices.values` into the chance of each being played."""
    top, total = choices.values[best], 0.0
    for choice in range(choices.count):
        choices.values[choice] = np.exp((choices.values[choice] - top) / temperature)
        total += choices.values[choice]
    for choice in range(choices.count):
        choices.values[choice] /= total


@compiled
def play_out(
    game: np.record,
    network: np.record,
    at: np.record,
    styles: NDArray[np.int64],
    choices: np.record,
) -> None:
    while not at.is_over:
        list_moves(game, at, choices)
        if choices.count == 1:
            choice = 0
        elif styles[at.seat] == SKILLED:
            choice = skilled_choice(game, network, at, choices)
        elif styles[at.seat] == GREEDY:
            choice = greedy_choice(game, at, choices)
        else:
            choice = int(np.random.random() * choices.count)
        lay_tile(game, at, choices.moves[choice])
