"""Hands of self-play, and the gradient that they give."""

import numpy as np
from numpy.typing import NDArray

from service.bots.kernel.bits import DOUBLES, HIGH, LOW, PIPS, TILES
from service.bots.kernel.features import FEATURES, features_of
from service.bots.kernel.jit import compiled
from service.bots.kernel.outlook import chance_after, race
from service.bots.kernel.position import (
    CHOICES,
    HAND_SIZE,
    MAX_MOVES,
    POSITION,
    deal_out,
    lay_tile,
    list_moves,
)
from service.bots.kernel.styles import (
    GREEDY,
    SKILLED,
    greedy_choice,
    play_out,
    skilled_choice,
    to_chances,
)

GREEDY_SHARE = 0.25
FORCED_SHARE = 0.2


@compiled
def practise(
    game: np.record,
    outlook: np.record,
    network: np.record,
    features: NDArray[np.float32],
    pulls: NDArray[np.float32],
    entropy: float,
    seed: int,
) -> int:
    """Fill `features` with moves, and `pulls` with how much the value of each should rise.

    Every move of a choice is played out on the true deal, so the luck of the deal cancels.
    Returns the rows filled.
    """
    np.random.seed(seed)
    positions, choices = np.zeros(2, POSITION), np.zeros(2, CHOICES)
    at, now, styles = positions[0], choices[0], np.zeros(4, np.int64)
    results, row = np.zeros(MAX_MOVES), 0
    at.is_over = 1
    while row + MAX_MOVES <= len(pulls):
        if at.is_over:
            _begin(game, at, styles)
        list_moves(at, now)
        if now.count == 1 or styles[at.seat] == GREEDY:
            lay_tile(game, at, now.moves[greedy_choice(game, at, now)])
            continue
        to_chances(now, skilled_choice(game, network, at, now), 1.0)
        expected, unit = 0.0, _at_stake(game, outlook, at)
        for choice in range(now.count):
            positions[1] = at
            lay_tile(game, positions[1], now.moves[choice])
            play_out(game, network, positions[1], styles, choices[1])
            results[choice] = _result(game, outlook, positions[1], at.seat) / unit
            results[choice] -= entropy * np.log(now.values[choice] + 1e-9)
            expected += now.values[choice] * results[choice]
        chosen, dice = 0, np.random.random()
        for choice in range(now.count):
            described = features_of(game, at, now.moves[choice])
            for number in range(FEATURES):
                features[row, number] = described[number]
            pulls[row] = now.values[choice] * (results[choice] - expected)
            row += 1
            chosen = choice if dice >= 0 else chosen
            dice -= now.values[choice]
        lay_tile(game, at, now.moves[chosen])
    return row


@compiled
def _result(game: np.record, outlook: np.record, at: np.record, seat: int) -> float:
    return 1.0 * (at.winners >> seat & 1) if game.alone else chance_after(game, outlook, at, seat)


@compiled
def _at_stake(game: np.record, outlook: np.record, at: np.record) -> float:
    """So that a hand teaches about as much at any score."""
    ours, theirs = at.scores[at.seat], at.scores[at.seat ^ 1]
    won, lost = (
        race(game, outlook, ours + 18, theirs, 1),
        race(game, outlook, ours, theirs + 18, -1),
    )
    return 1.0 if game.alone else max(won - lost, 0.15)


@compiled
def _begin(game: np.record, at: np.record, styles: NDArray[np.int64]) -> None:
    """A new hand at a random score, opened if the opening is forced."""
    against_greedy, learner = np.random.random() < GREEDY_SHARE, np.random.randint(game.seats)
    ours = np.random.randint(game.target)
    theirs = min(max(ours + int(np.random.normal(0, game.target / 3)), 0), game.target - 1)
    for seat in range(game.seats):
        is_ours = seat == learner if game.alone else seat & 1 == learner & 1
        styles[seat] = GREEDY if against_greedy and not is_ours else SKILLED
        at.scores[seat] = 0 if game.alone else ours if is_ours else theirs
    while True:
        deal, opening, highest = np.random.permutation(TILES), 0, -1
        for place in range(TILES):
            tile = at.deal[place] = deal[place]
            rank = ((HIGH[tile] == LOW[tile]) * 16 + PIPS[tile]) * 8 + HIGH[tile]
            if place < game.seats * HAND_SIZE and rank > highest:
                opening, highest = place, rank
        if not game.spinner or DOUBLES >> deal[opening] & 1:
            break
    at.seat = opening // HAND_SIZE
    is_forced = game.spinner or np.random.random() < FORCED_SHARE
    if not is_forced:
        at.seat = np.random.randint(game.seats)
    deal_out(game, at)
    if is_forced:
        lay_tile(game, at, 4 * deal[opening])
