"""Choosing a move by playing each one out on the same guessed deals."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import CHOICES
from doublesix_service.bots.kernel.guesses import drawn_style, guess_deals, next_guess, replay
from doublesix_service.bots.kernel.jit import compiled, kept_on_disk, source_digest
from doublesix_service.bots.kernel.outlook import chance_after
from doublesix_service.bots.kernel.rules import lay_tile, list_moves, new_positions
from doublesix_service.bots.kernel.styles import SKILLED, STYLES, play_out, skilled_choice

ROUNDS_BETWEEN_CUTS = 32
CUT_AT_ERRORS = 2.5


def _entry(digest: str) -> Callable[..., int]:
    @kept_on_disk
    def best_move(
        game: np.record,
        network: np.record,
        outlook: np.record,
        known: np.record,
        deals: int,
        playouts: int,
        breadth: int,
        wary: bool,
        seed: int,
    ) -> int:
        """With no playouts, the network's choice. Otherwise its `breadth` best are played out,
        and those that fall well behind are dropped. If it is `wary`, rounds on the same few
        heavy guesses count for little more than one round on each."""
        assert digest
        np.random.seed(seed)
        positions, lists = new_positions(game, 1), np.empty(2, CHOICES)
        return _search(
            game, network, outlook, known, deals, playouts, breadth, wary, positions, lists
        )

    return best_move


@compiled
def _search(
    game: np.record,
    network: np.record,
    outlook: np.record,
    known: np.record,
    deals: int,
    playouts: int,
    breadth: int,
    wary: bool,
    positions: NDArray[np.void],
    lists: NDArray[np.void],
) -> int:
    """The caller owns the two arrays, since in numba a record does not keep its array alive."""
    positions[0] = known.start
    at, own, scratch = positions[0], lists[0], lists[1]
    replay(game, known, at)
    list_moves(game, at, own)
    favourite = skilled_choice(game, network, at, own)
    if own.count == 1 or not playouts:
        return int(own.moves[favourite])

    _keep_best(own, breadth)
    guesses, odds = new_positions(game, deals), np.empty((deals, game.seats, STYLES))
    totals = np.empty(deals)
    overlap = guess_deals(game, network, known, guesses, odds, totals, scratch) * wary

    results, styles = np.empty((own.count, playouts // 2 + 1)), np.empty(game.seats, np.int64)
    rounds, point = 0, np.random.random()
    while own.count > 1:
        point, guess = next_guess(game, guesses, totals, point)
        for seat in range(game.seats):
            styles[seat] = SKILLED if seat == known.seat else drawn_style(odds[guess], seat)
        for choice in range(own.count):
            positions[0] = guesses[guess]
            lay_tile(game, at, own.moves[choice])
            play_out(game, network, at, styles, scratch)
            results[choice, rounds] = chance_after(game, outlook, at, known.seat)
        rounds, playouts = rounds + 1, playouts - own.count
        if playouts <= 0 or rounds % ROUNDS_BETWEEN_CUTS == 0:
            errors = CUT_AT_ERRORS if playouts > 0 else -np.inf
            _cut(own, results, rounds, 1 / (1 + rounds * overlap), errors)
    return int(own.moves[0])


@compiled
def _keep_best(own: np.record, breadth: int) -> None:
    while own.count > breadth:
        worst = 0
        for choice in range(own.count):
            worst = choice if own.values[choice] < own.values[worst] else worst
        own.count -= 1
        own.moves[worst], own.values[worst] = own.moves[own.count], own.values[own.count]


@compiled
def _cut(
    own: np.record, results: NDArray[np.float64], rounds: int, worth: float, errors: float
) -> None:
    """Drop the moves that are more than so many standard errors behind the best."""
    best, dropped, kept = 0, 0, 0
    for choice in range(1, own.count):
        best = choice if _errors_ahead(own, results, rounds, worth, choice, best) > 0 else best
    for choice in range(own.count):
        if choice != best and _errors_ahead(own, results, rounds, worth, best, choice) > errors:
            dropped |= 1 << choice
    for choice in range(own.count):
        if not dropped >> choice & 1:
            own.moves[kept], own.values[kept] = own.moves[choice], own.values[choice]
            for number in range(rounds):
                results[kept, number] = results[choice, number]
            kept += 1
    own.count = kept


@compiled
def _errors_ahead(
    own: np.record, results: NDArray[np.float64], rounds: int, worth: float, one: int, other: int
) -> float:
    """The network's liking for each move counts as a head start, which fades with the rounds.

    A round has the `worth` of so much of an independent one.
    """
    total = squares = 0.0
    for number in range(rounds):
        gap = results[one, number] - results[other, number]
        total += gap
        squares += gap * gap
    spread = np.sqrt(max(squares - total * total / (rounds + 1), 1e-18) / rounds)
    ahead = worth * total / spread + own.values[one] - own.values[other]
    return float(ahead / np.sqrt(worth * rounds))


best_move = _entry(source_digest())
