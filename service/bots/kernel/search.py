"""Choosing a move by playing each one out on the same guessed deals."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from service.bots.kernel.bits import TILES
from service.bots.kernel.guesses import SHUFFLES, drawn_style, replay, shuffle, weigh
from service.bots.kernel.jit import compiled, kept_on_disk, source_digest
from service.bots.kernel.outlook import chance_after
from service.bots.kernel.position import CHOICES, POSITION, lay_tile, list_moves
from service.bots.kernel.styles import SKILLED, STYLES, play_out, skilled_choice

ROUNDS_BETWEEN_CUTS = 32
CUT_AT_ERRORS = 2.5
_GOLDEN_RATIO = (5**0.5 - 1) / 2


def _entry(digest: str) -> Callable[..., int]:
    @kept_on_disk
    def best_move(
        game: np.record,
        network: np.record,
        outlook: np.record,
        known: np.record,
        deals: int,
        playouts: int,
        seed: int,
    ) -> int:
        """With no playouts, the network's choice. Moves that fall well behind are dropped."""
        assert digest
        np.random.seed(seed)
        positions, lists = np.empty(1, POSITION), np.empty(2, CHOICES)
        positions[0] = known.start
        at, own, scratch = positions[0], lists[0], lists[1]
        replay(game, known, at)
        list_moves(at, own)
        favourite = skilled_choice(game, network, at, own)
        if own.count == 1 or not playouts:
            return int(own.moves[favourite])

        guesses, odds = np.empty(deals, POSITION), np.empty((deals, 4, STYLES))
        totals, total = np.empty(deals), 0.0
        shuffle(known, known.start.deal, 20 * SHUFFLES)
        for guess in range(deals):
            shuffle(known, known.start.deal, SHUFFLES)
            guesses[guess] = known.start
            total += weigh(game, network, known, guesses[guess], odds[guess], scratch)
            totals[guess] = total

        results, styles = np.empty((own.count, playouts // 2 + 1)), np.empty(4, np.int64)
        rounds, point = 0, np.random.random()
        while own.count > 1:
            # Steps of the golden ratio spread the rounds evenly over the weights, however few.
            point = (point + _GOLDEN_RATIO) % 1
            guess = _first_above(totals, point * total)
            _reshuffle_boneyard(guesses[guess])
            for seat in range(game.seats):
                styles[seat] = SKILLED if seat == known.seat else drawn_style(odds[guess], seat)
            for choice in range(own.count):
                positions[0] = guesses[guess]
                lay_tile(game, at, own.moves[choice])
                play_out(game, network, at, styles, scratch)
                results[choice, rounds] = chance_after(game, outlook, at, known.seat)
            rounds, playouts = rounds + 1, playouts - own.count
            if playouts <= 0 or rounds % ROUNDS_BETWEEN_CUTS == 0:
                _cut(own, results, rounds, CUT_AT_ERRORS if playouts > 0 else -np.inf)
        return int(own.moves[0])

    return best_move


@compiled
def _cut(own: np.record, results: NDArray[np.float64], rounds: int, errors: float) -> None:
    """Drop the moves that are more than so many standard errors behind the best."""
    best, dropped, kept = 0, 0, 0
    for choice in range(1, own.count):
        best = choice if _errors_ahead(own, results, rounds, choice, best) > 0 else best
    for choice in range(own.count):
        if choice != best and _errors_ahead(own, results, rounds, best, choice) > errors:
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
    own: np.record, results: NDArray[np.float64], rounds: int, one: int, other: int
) -> float:
    """The network's liking for each move counts as a head start, which fades with the rounds."""
    total = squares = 0.0
    for number in range(rounds):
        gap = results[one, number] - results[other, number]
        total += gap
        squares += gap * gap
    spread = np.sqrt(max(squares - total * total / (rounds + 1), 1e-18) / rounds)
    return float((total / spread + own.values[one] - own.values[other]) / np.sqrt(rounds))


@compiled
def _reshuffle_boneyard(at: np.record) -> None:
    for place in range(at.next_draw, TILES):
        other = place + int(np.random.random() * (TILES - place))
        at.deal[place], at.deal[other] = at.deal[other], at.deal[place]


@compiled
def _first_above(totals: NDArray[np.float64], point: float) -> int:
    low, high = 0, len(totals) - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if totals[middle] <= point else (low, middle)
    return low


best_move = _entry(source_digest())
