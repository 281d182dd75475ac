"""What the kernel makes of one seat's choice, from what that seat can see."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.guesses import places_of
from doublesix_service.bots.kernel.bits import CHOICES
from doublesix_service.bots.kernel.records import (
    OPPONENT,
    blank,
    game_of,
    known_from,
    move_of,
    network_for,
    outlook_from,
)
from doublesix_service.bots.kernel.survey import survey
from doublesix_service.rules.table.sight import Sight
from doublesix_service.rules.tiles import PLACE, Tiles


class Survey(NamedTuple):
    """`likings` and each round of `results` are in the order of the sight's legal moves.

    Moves that come to the same have the same number in `alike`.
    """

    likings: NDArray[np.float64]
    results: NDArray[np.float64]
    guesses: NDArray[np.void]
    weights: NDArray[np.float64]
    overlap: float
    alike: NDArray[np.int64]


def survey_of(sight: Sight, deals: int, rounds: int, peeked: Tiles = ()) -> Survey:
    """With the real deal as `peeked`, it is as if the seat had seen its partner's tiles."""
    seat, ruleset = sight.seat, sight.ruleset
    assert seat is not None
    known, outlook, own = known_from(sight, seat), outlook_from(sight, seat), blank(CHOICES)
    if peeked:
        show_partner(known, sight, peeked)
    # A bot expects to be the better player, and its partner to be good. A judge expects neither.
    known.priors[:], outlook.edge = OPPONENT, 0
    guesses, totals = np.empty(deals, known.dtype["start"]), np.empty(deals)
    results = np.empty((rounds, len(sight.legal_moves), 2))
    game, network = game_of(ruleset, sight.hand_number, sight.stake), network_for(ruleset.name)
    order = np.array([move_of(ruleset, tile, end) for tile, end, _ in sight.legal_moves])
    overlap = survey(game, network, outlook, known, own, order, guesses, totals, results)
    weights = np.diff(totals, prepend=0) / totals[-1]
    return Survey(own["values"][order], results[:, order], guesses, weights, overlap, order)


def show_partner(known: np.record, sight: Sight, deal: Tiles) -> None:
    side = sight.ruleset.side_of(known.seat)
    hidden = [number for number, place in enumerate(places_of(sight)) if place.seat not in side]
    known["start"]["deal"][: len(deal)] = [PLACE[tile] for tile in deal]
    known.hidden[: len(hidden)], known.hidden_count = hidden, len(hidden)
