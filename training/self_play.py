"""Hands of self-play, and the gradient that they give."""

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.kernel.bits import (
    CHOICES,
    END_BITS,
    HIGH,
    LOW,
    MAX_MOVES,
    PIPS,
    first,
    seat_after,
)
from doublesix_service.bots.kernel.jit import compiled
from doublesix_service.bots.kernel.outlook import chance_after
from doublesix_service.bots.kernel.rules import (
    deal_out,
    features_of,
    lay_tile,
    list_moves,
    new_positions,
)
from doublesix_service.bots.kernel.styles import (
    GREEDY,
    SKILLED,
    greedy_choice,
    play_out,
    skilled_choice,
    to_chances,
)

GREEDY_SHARE = 0.25
LEAST_AT_STAKE = 0.15


@compiled
def practise(
    game: np.record,
    outlook: np.record,
    network: np.record,
    features: NDArray[np.float32],
    pulls: NDArray[np.float32],
    entropy: float,
    forced_share: float,
    seed: int,
) -> int:
    """Fill `features` with moves, and `pulls` with how much the value of each should rise.

    Every move of a choice is played out on the true deal, so the luck of the deal cancels.
    `forced_share` of the hands have a forced opening. Returns the rows filled.
    """
    np.random.seed(seed)
    positions, choices = new_positions(game, 2), np.zeros(2, CHOICES)
    at, now, styles = positions[0], choices[0], np.zeros(game.seats, np.int64)
    results, row = np.zeros(MAX_MOVES), 0
    at.is_over = 1
    while row + MAX_MOVES <= len(pulls):
        while at.is_over:
            _begin(game, outlook, at, styles, np.random.random() < forced_share)
        list_moves(game, at, now)
        if now.count == 1 or styles[at.seat] == GREEDY:
            lay_tile(game, at, now.moves[greedy_choice(game, at, now)])
            continue
        to_chances(now, skilled_choice(game, network, at, now), 1.0)
        positions[1] = at
        expected, unit = 0.0, _at_stake(game, outlook, positions[1])
        for choice in range(now.count):
            positions[1] = at
            lay_tile(game, positions[1], now.moves[choice])
            play_out(game, network, positions[1], styles, choices[1])
            results[choice] = chance_after(game, outlook, positions[1], at.seat) / unit
            results[choice] -= entropy * np.log(now.values[choice] + 1e-9)
            expected += now.values[choice] * results[choice]
        chosen, dice = 0, np.random.random()
        for choice in range(now.count):
            described = features_of(game, at, now.moves[choice])
            for number in range(len(described)):
                features[row, number] = described[number]
            pulls[row] = now.values[choice] * (results[choice] - expected)
            row += 1
            chosen = choice if dice >= 0 else chosen
            dice -= now.values[choice]
        lay_tile(game, at, now.moves[chosen])
    return row


@compiled
def _at_stake(game: np.record, outlook: np.record, at: np.record) -> float:
    """So that a hand teaches about as much at any score. It spoils the position."""
    points, own = round(outlook.hand_points), game.side[at.seat]
    _win(game, at, own, points)
    won = chance_after(game, outlook, at, at.seat)
    _win(game, at, own, -points)
    _win(game, at, game.side[seat_after(game, at.seat)], points)
    return max(abs(won - chance_after(game, outlook, at, at.seat)), LEAST_AT_STAKE)


@compiled
def _win(game: np.record, at: np.record, side: int, points: int) -> None:
    at.winners = side
    for seat in range(game.seats):
        at.scores[seat] += points * (side >> seat & 1)


@compiled
def _begin(
    game: np.record, outlook: np.record, at: np.record, styles: NDArray[np.int64], is_forced: bool
) -> None:
    """A new hand at a random score, opened if the opening is forced."""
    against_greedy, learner = np.random.random() < GREEDY_SHARE, np.random.randint(game.seats)
    most = max(outlook.target - 1, 0)
    usual = np.random.randint(most + 1)
    for seat in range(game.seats):
        is_ours = game.side[seat] == game.side[learner]
        styles[seat] = GREEDY if against_greedy and not is_ours else SKILLED
        at.scores[seat] = min(max(usual + round(np.random.normal(0, most / 4)), 0), most)
        at.scores[seat] = at.scores[first(game.side[seat])]
    order, opening, highest = np.random.permutation(game.tiles), 0, -1
    for place in range(game.tiles):
        tile = at.deal[place] = game.deck[order[place]]
        rank = ((HIGH[tile] == LOW[tile]) * 32 + PIPS[tile]) * 16 + HIGH[tile]
        if place < game.seats * game.hand_size and rank > highest:
            opening, highest = place, rank
    tile = at.deal[opening]
    # A spinner must be a double. In other games a deal with none is too rare to learn from.
    if is_forced and HIGH[tile] != LOW[tile]:
        return
    at.seat = opening // game.hand_size if is_forced else np.random.randint(game.seats)
    deal_out(game, at)
    if is_forced:
        lay_tile(game, at, tile << END_BITS)
