"""Playing every move out on the same guessed deals, to measure each rather than to choose one."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import CHOICES, END_MASK
from doublesix_service.bots.kernel.guesses import guess_deals, next_guess, replay
from doublesix_service.bots.kernel.jit import compiled, kept_on_disk, source_digest
from doublesix_service.bots.kernel.outlook import RACE, chance_after
from doublesix_service.bots.kernel.rules import first_alike, lay_tile, list_moves, new_positions
from doublesix_service.bots.kernel.styles import SKILLED, STYLES, play_out, skilled_choice

HAND, MATCH = range(2)


def _entry(digest: str) -> Callable[..., float]:
    @kept_on_disk
    def survey(
        game: np.record,
        network: np.record,
        outlook: np.record,
        known: np.record,
        own: np.record,
        asked: NDArray[np.int64],
        guesses: NDArray[np.void],
        totals: NDArray[np.float64],
        results: NDArray[np.float64],
    ) -> float:
        """It gives the chance that two rounds fall on one guess, and fills the rest.

        `own` gets the seat's different moves, with the network's liking for each, and each move
        in `asked` is replaced by its place there. `results` gets, by round and move, whether the
        `HAND` was won and the chance of the `MATCH` after it, if all seats play on well.
        The dice are always the same, so the outcome depends on `known` alone.
        """
        assert digest
        np.random.seed(0)
        positions, lists = new_positions(game, 1), np.empty(1, CHOICES)
        return _survey(
            game, network, outlook, known, own, asked, guesses, totals, results, positions, lists
        )

    return survey


@compiled
def _survey(
    game: np.record,
    network: np.record,
    outlook: np.record,
    known: np.record,
    own: np.record,
    asked: NDArray[np.int64],
    guesses: NDArray[np.void],
    totals: NDArray[np.float64],
    results: NDArray[np.float64],
    positions: NDArray[np.void],
    lists: NDArray[np.void],
) -> float:
    positions[0] = known.start
    at, scratch, seat = positions[0], lists[0], known.seat
    replay(game, known, at)
    list_moves(game, at, own)
    skilled_choice(game, network, at, own)
    for number in range(len(asked)):
        move = asked[number] & ~END_MASK | first_alike(game, at, asked[number] & END_MASK)
        asked[number] = 0
        while own.moves[asked[number]] != move:
            asked[number] += 1
    odds, styles = np.empty((len(guesses), game.seats, STYLES)), np.empty(game.seats, np.int64)
    for other in range(game.seats):
        styles[other] = SKILLED
    overlap, point = guess_deals(game, network, known, guesses, odds, totals, scratch), 0.0
    for number in range(len(results)):
        point, guess = next_guess(game, guesses, totals, point)
        for choice in range(own.count):
            positions[0] = guesses[guess]
            lay_tile(game, at, own.moves[choice])
            play_out(game, network, at, styles, scratch)
            chance = results[number, choice, MATCH] = chance_after(game, outlook, at, seat)
            # A hand that is cut short by the target has no winner but the match's.
            is_cut_short = outlook.kind == RACE and not at.winners and chance == 1
            results[number, choice, HAND] = at.winners >> seat & 1 or is_cut_short
    return overlap


survey = _entry(source_digest())
