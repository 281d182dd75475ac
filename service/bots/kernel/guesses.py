"""Guessing the deal: those that the evidence allows, weighed by the choices that were made."""

import numpy as np
from numpy.typing import NDArray

from service.bots.kernel.bits import TILES
from service.bots.kernel.jit import compiled
from service.bots.kernel.position import POSITION, deal_out, first_alike, lay_tile, list_moves
from service.bots.kernel.styles import (
    CARELESS,
    GREEDY,
    SKILLED,
    STYLES,
    greedy_choice,
    skilled_choice,
    to_chances,
)

# `start` is the hand's start under one deal that the evidence allows, `candidates` the tiles that
# each place in the deal could hold, and `hidden` the places that are not the seat's own.
KNOWN = np.dtype(
    [
        ("start", POSITION),
        ("candidates", "i8", (TILES,)),
        ("hidden", "i8", (TILES,)),
        ("moves", "i8", (TILES,)),
        ("priors", "f8", (4, STYLES)),
    ]
    + [(name, "i8") for name in ("hidden_count", "move_count", "forced_moves", "seat")],
    align=True,
)

SHUFFLES = 24
TEMPERATURE = 1.5
SLIPS = 0.06


@compiled
def shuffle(known: np.record, deal: NDArray[np.int8], times: int) -> None:
    """Walk at random among the allowed deals, which in the long run visits all equally.

    Three seats may each hold a tile that only the next could, so swaps alone reach too few.
    """
    count, candidates = known.hidden_count, known.candidates
    for _ in range(times):
        dice = int(np.random.random() * 2**48)
        a = known.hidden[(dice & 0xFFFF) * count >> 16]
        b = known.hidden[(dice >> 16 & 0xFFFF) * count >> 16]
        c = known.hidden[(dice >> 32) * count >> 16]
        if dice & 1:
            if candidates[a] >> deal[b] & candidates[b] >> deal[a] & 1:
                deal[a], deal[b] = deal[b], deal[a]
        elif a != b and b != c and c != a:
            fit = candidates[a] >> deal[b] & candidates[b] >> deal[c] & candidates[c] >> deal[a]
            if fit & 1:
                deal[a], deal[b], deal[c] = deal[b], deal[c], deal[a]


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
        list_moves(at, choices)
        if seat != known.seat and number >= known.forced_moves and choices.count > 1:
            listed, made = move - (move & 3) + first_alike(at, move & 3), 0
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
def drawn_style(odds: NDArray[np.float64], seat: int) -> int:
    skilled, greedy = odds[seat, SKILLED], odds[seat, GREEDY]
    dice = np.random.random() * (skilled + greedy + odds[seat, CARELESS])
    return SKILLED if dice < skilled else GREEDY if dice < skilled + greedy else CARELESS
