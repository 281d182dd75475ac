"""Guessing the deal: those that the evidence allows, weighed by the choices that were made."""

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import END_MASK, MAX_TILES
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.rules import deal_out, first_alike, lay_tile, list_moves
from doublesix_service.bots.kernel.styles import (
    CARELESS,
    GREEDY,
    SKILLED,
    STYLES,
    greedy_choice,
    skilled_choice,
    to_chances,
)
from doublesix_service.rules.games.catalogue import MAX_SEATS

MASK_BYTES = (MAX_TILES + 7) // 8


def known_with(position: np.dtype[np.void]) -> np.dtype[np.void]:
    """The record of what a seat knows.

    `start` is the hand's start under one deal that the evidence allows, `candidates` the tiles
    that each place in the deal could hold, and `hidden` the places that are not the seat's own.
    Nothing is read into the choice of the first `unweighed` moves.
    """
    return np.dtype(
        [
            ("start", position),
            ("candidates", "u1", (MAX_TILES, MASK_BYTES)),
            ("hidden", "i8", (MAX_TILES,)),
            ("moves", "i8", (MAX_TILES,)),
            ("priors", "f8", (MAX_SEATS, STYLES)),
        ]
        + [(name, "i8") for name in ("hidden_count", "move_count", "unweighed", "seat")],
        align=True,
    )


STEPS_A_ROUND = 24
TEMPERATURE = 1.5
SLIPS = 0.06
_GOLDEN_RATIO = (5**0.5 - 1) / 2


@compiled
def shuffle(known: np.record, deal: NDArray[np.int8], rounds: int) -> None:
    """Walk at random among the allowed deals, which in the long run visits all equally.

    Three seats may each hold a tile that only the next could, so swaps alone reach too few.
    """
    count = known.hidden_count
    for _ in range(rounds * max(STEPS_A_ROUND, count)):
        dice = int(np.random.random() * 2**48)
        a = known.hidden[(dice & 0xFFFF) * count >> 16]
        b = known.hidden[(dice >> 16 & 0xFFFF) * count >> 16]
        c = known.hidden[(dice >> 32) * count >> 16]
        if dice & 1:
            if _fits(known, a, deal[b]) & _fits(known, b, deal[a]):
                deal[a], deal[b] = deal[b], deal[a]
        elif a != b and b != c and c != a:
            fit = _fits(known, a, deal[b]) & _fits(known, b, deal[c]) & _fits(known, c, deal[a])
            if fit:
                deal[a], deal[b], deal[c] = deal[b], deal[c], deal[a]


@compiled
def _fits(known: np.record, place: int, tile: int) -> int:
    return int(known.candidates[place, tile >> 3] >> (tile & 7) & 1)


@compiled
def replay(game: np.record, known: np.record, at: np.record) -> None:
    """Bring a guessed deal from the hand's start to the present."""
    deal_out(game, at)
    for number in range(known.move_count):
        lay_tile(game, at, known.moves[number])


@compiled
def weigh(
    game: np.record,
    network: np.record,
    known: np.record,
    at: np.record,
    odds: NDArray[np.float64],
    choices: np.record,
) -> float:
    """Replay a guessed deal, and give the chance that the others would have played it as they did.

    Nobody's style is known, so `odds` is left with how well each explains each seat.
    """
    for seat in range(game.seats):
        for style in range(STYLES):
            odds[seat, style] = known.priors[seat, style]
    deal_out(game, at)
    for number in range(known.move_count):
        move, seat = known.moves[number], at.seat
        choices.count = 0
        if seat != known.seat and number >= known.unweighed:
            list_moves(game, at, choices)
        if choices.count > 1:
            listed, made = move & ~END_MASK | first_alike(game, at, move & END_MASK), 0
            while choices.moves[made] != listed:
                made += 1
            to_chances(choices, skilled_choice(game, network, at, choices), TEMPERATURE)
            is_greedy, by_chance = made == greedy_choice(game, at, choices), 1 / choices.count
            odds[seat, SKILLED] *= (1 - SLIPS) * choices.values[made] + SLIPS * by_chance
            odds[seat, GREEDY] *= (1 - SLIPS) * is_greedy + SLIPS * by_chance
            odds[seat, CARELESS] *= by_chance
        lay_tile(game, at, move)
    weight = 1.0
    for seat in range(game.seats):
        weight *= odds[seat, SKILLED] + odds[seat, GREEDY] + odds[seat, CARELESS]
    return weight


@compiled
def guess_deals(
    game: np.record,
    network: np.record,
    known: np.record,
    guesses: NDArray[np.void],
    odds: NDArray[np.float64],
    totals: NDArray[np.float64],
    choices: np.record,
) -> float:
    """Fill `guesses`, and `totals` with their running weight. The chance that two draws agree."""
    total = squares = 0.0
    shuffle(known, known.start.deal, 20)
    for guess in range(len(guesses)):
        shuffle(known, known.start.deal, 1)
        guesses[guess] = known.start
        weight = weigh(game, network, known, guesses[guess], odds[guess], choices)
        total, squares = total + weight, squares + weight * weight
        totals[guess] = total
    return squares / (total * total)


@compiled
def next_guess(
    game: np.record, guesses: NDArray[np.void], totals: NDArray[np.float64], point: float
) -> tuple[float, int]:
    """Steps of the golden ratio spread the draws evenly over the weights, however few."""
    point = (point + _GOLDEN_RATIO) % 1
    low, high, wanted = 0, len(totals) - 1, point * totals[-1]
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if totals[middle] <= wanted else (low, middle)
    at = guesses[low]
    for place in range(at.next_draw, game.tiles):
        other = place + int(np.random.random() * (game.tiles - place))
        at.deal[place], at.deal[other] = at.deal[other], at.deal[place]
    return point, low


@compiled
def drawn_style(odds: NDArray[np.float64], seat: int) -> int:
    skilled, greedy = odds[seat, SKILLED], odds[seat, GREEDY]
    dice = np.random.random() * (skilled + greedy + odds[seat, CARELESS])
    return SKILLED if dice < skilled else GREEDY if dice < skilled + greedy else CARELESS
