"""Whether two partners' choices depend on each other's hidden tiles.

A move's *surprise* is how much better it is with the partner's real tiles than with those that the
chooser could have expected. An honest choice cannot lean toward it. But the expectation is a model,
and a pair's own conventions tell them more than it knows. So whatever the public record explains in
this pair's hands is taken out of both the choices and the surprises, before they are compared.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from doublesix_service.bots.findings import Choice, Clue, Suspicion
from doublesix_service.bots.kernel.guesses import TEMPERATURE
from doublesix_service.bots.kernel.line.position import SUIT
from doublesix_service.bots.kernel.records import BRANCHES, family_of
from doublesix_service.bots.kernel.survey import HAND
from doublesix_service.bots.kernel_games import kernel_plays
from doublesix_service.bots.surveys import survey_of
from doublesix_service.rules.ruleset import LegalMove, plain_choice
from doublesix_service.rules.table.sight import Sight, sight_in
from doublesix_service.rules.tiles import mask_of

GUESSES, GUESSES_WITH_PARTNER, ROUNDS = 400, 150, 120
# Beside the chance of winning the hand: the partner's having a move, and each tile that fits.
WORTH_OF_A_MOVE, WORTH_OF_EACH_FIT = 0.2, 0.1


def suspicion(hands: Sequence[Sequence[Clue]]) -> Suspicion:
    clues = {
        (hand, choice): clue
        for hand, found in enumerate(hands)
        for choice, clue in enumerate(found)
        if clue
    }
    if not clues:
        return Suspicion(len(hands), 0, 0.0, [])
    rows, places = np.concatenate(list(clues.values())), list(clues)
    known, seen = rows[:, 2:], rows[:, :2]
    unexplained = seen - known @ np.linalg.lstsq(known, seen, rcond=1e-6)[0]
    owners = np.repeat(range(len(clues)), [len(clue) for clue in clues.values()])
    by_choice = np.bincount(owners, unexplained.prod(axis=1))
    # The choices of one hand share its tiles, so it is the hands that are independent.
    by_hand = np.bincount([hand for hand, _ in places], by_choice)
    score = by_hand.sum() / max(np.linalg.norm(by_hand), 1e-9)
    telling = [places[number] for number in np.argsort(-by_choice) if by_choice[number] > 0]
    return Suspicion(len(hands), len(clues), round(float(score), 2), telling)


def clue_in(choice: Choice) -> Clue:
    """Empty if the moves all come to the same, or the kernel does not know the game."""
    match, played = choice
    ruleset, sight = match.ruleset, sight_in(match, played.seat)
    if not kernel_plays(ruleset) or family_of(ruleset) is BRANCHES:
        return []
    survey = survey_of(sight, GUESSES, ROUNDS)
    alike, different = np.unique(survey.alike, return_index=True)
    if len(different) < 2:
        return []
    [partner] = set(ruleset.side_of(played.seat)) - {played.seat}
    moves = [sight.legal_moves[number] for number in different]
    made = [move[:2] for move in sight.legal_moves].index((played.tile, played.end))
    showing = [_showing(sight, move) for move in moves]
    fitting = np.array([np.bitwise_or.reduce(SUIT[list(numbers)]) for numbers in showing])
    expected = survey.weights @ _fit(survey.guesses["held"][:, partner, None], fitting)
    real = _fit(np.array(mask_of(match.hand.held[partner])), fitting)
    peeking = survey_of(sight, GUESSES_WITH_PARTNER, ROUNDS, match.hand.deal.tiles)
    chances, told = (each.results[:, different, HAND].mean(axis=0) for each in (survey, peeking))
    liked = np.exp((survey.likings[different] - survey.likings.max()) / TEMPERATURE)
    record = _record(sight)
    known = [_known(sight, record, *each) for each in zip(moves, showing, strict=True)]
    is_chosen, surprise = alike == survey.alike[made], told - chances + real - expected
    # Not `chances`: it shares its noise with the surprise, so taking it out would flag good play.
    rows = np.column_stack([is_chosen, surprise, expected, liked / liked.sum(), known])
    centred: Clue = (rows - rows.mean(axis=0)).round(4).tolist()
    return centred


def _fit(held: NDArray[np.int64], fitting: NDArray[np.int64]) -> NDArray[np.float64]:
    count = np.bitwise_count(held & fitting)
    return np.asarray(WORTH_OF_A_MOVE * (count > 0) + WORTH_OF_EACH_FIT * count)


def _showing(sight: Sight, move: LegalMove) -> set[int]:
    seat = sight.seat or 0
    return set(sight.layout.with_tile(seat, move.tile, move.end).ends(seat).values())


def _record(sight: Sight) -> list[Counter[int]]:
    """The numbers that conventions speak of: those that each seat has opened and has covered, and
    those of the partner's first and last tiles."""
    seats, own = sight.ruleset.seats, sight.seat or 0
    layout = sight.ruleset.layout_for(sight.hand_number)
    opened: list[list[int]] = [[] for _ in range(seats)]
    covered: list[list[int]] = [[] for _ in range(seats)]
    for action in sight.actions:
        if action.tile:
            inner = layout.ends(action.seat)[action.end] if action.end else None
            place = (action.seat - own) % seats
            opened[place] += set(action.tile) if inner is None else [action.tile.other_half(inner)]
            covered[place] += [] if inner is None else [inner]
        layout = action.applied_to(layout)
    theirs, under = opened[seats // 2], covered[seats // 2]
    return list(map(Counter, [*opened, *covered, theirs[:1], theirs[-1:], under[:1]]))


def _known(
    sight: Sight, record: Sequence[Counter[int]], move: LegalMove, showing: set[int]
) -> list[float]:
    kept = Counter(number for tile in sight.tiles if tile != move.tile for number in set(tile))
    outer = move.tile.other_half(sight.ends[move.end]) if move.end else move.tile.high
    return [
        *(move.tile.pips, move.tile.is_double, move.points, len(showing)),
        *(
            move == plain_choice(sight.legal_moves),
            kept[outer],
            record[len(sight.counts) // 2][outer],
        ),
        *(sum(counts[number] for number in showing) for counts in (kept, *record)),
    ]
