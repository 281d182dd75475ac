"""What the end of a hand is worth to a seat: its chance of winning the match from there."""

import numpy as np

from doublesix_service.bots.kernel.bits import first
from doublesix_service.bots.kernel.jit import compiled

# So that in a long match the edge does not make the win look certain, and every move the same.
MOST_SCORES_AHEAD = 30
# So that in the last hand a narrow loss is still worth more than a heavy one.
LEAST_HANDS_LEFT = 0.1

RACE, LOWEST_WINS, BY_WINNERS = range(3)

# In a race to `target`, `hand_points` is what a side scores at a time and `lead_points` what
# opening the next hand is worth, and `edge` the share of the points to come by which the seat
# expects to lead. Where the lowest wins, `hand_points` is how far two seats' points differ in a
# hand. `by_winners` has the chance after each set of winners.
OUTLOOK = np.dtype(
    [(name, "i8") for name in ("kind", "target", "hands_left")]
    + [(name, "f8") for name in ("hand_points", "lead_points", "edge")]
    + [("by_winners", "f8", (16,))],
    align=True,
)


@compiled
def chance_after(game: np.record, outlook: np.record, at: np.record, seat: int) -> float:
    if outlook.kind == BY_WINNERS:
        return float(outlook.by_winners[at.winners])
    ours, best, odds_against = at.scores[seat], 0, 0.0
    for rival in range(game.seats):
        if rival == first(game.side[rival]) and game.side[rival] != game.side[seat]:
            lead = (at.winners >> seat & 1) - (at.winners >> rival & 1)
            ahead, spread = _margin(outlook, ours, at.scores[rival], lead)
            # 1.7 makes the logistic curve stand in for the normal one.
            odds_against += np.exp(-1.7 * ahead / spread)
            best = max(best, at.scores[rival])
    if outlook.kind == RACE and max(ours, best) >= outlook.target and ours != best:
        return 1.0 if ours > best else 0.0
    return 1 / (1 + odds_against)


@compiled
def _margin(outlook: np.record, ours: int, theirs: int, lead: int) -> tuple[float, float]:
    """By how much a side expects to beat one rival, and the spread of that, in `hand_points`.

    In a race, each side needs about 1 + Poisson(points short / hand_points) more scores.
    """
    if outlook.kind == LOWEST_WINS:
        return (theirs - ours) / outlook.hand_points, np.sqrt(outlook.hands_left + LEAST_HANDS_LEFT)
    to_come = max(2 * outlook.target - ours - theirs, 0) / outlook.hand_points
    ahead = (ours - theirs + lead * outlook.lead_points) / outlook.hand_points
    return ahead + outlook.edge * min(to_come, MOST_SCORES_AHEAD), np.sqrt(2 * to_come + 1)
