"""What the end of a hand is worth to a seat: its chance of winning the match from there."""

import numpy as np

from service.bots.kernel.jit import compiled

# So that in a long match the edge does not make the win look certain, and every move the same.
MOST_SCORES_AHEAD = 30

# With two sides, `hand_points` is what a side scores at a time and `lead_points` what opening the
# next hand is worth, and `edge` the share of the points to come by which the seat expects to lead.
# With each alone, `by_winners` has the chance after each set of winners.
OUTLOOK = np.dtype(
    [("hand_points", "f8"), ("lead_points", "f8"), ("edge", "f8"), ("by_winners", "f8", (16,))],
    align=True,
)


@compiled
def chance_after(game: np.record, outlook: np.record, at: np.record, seat: int) -> float:
    if game.alone:
        return float(outlook.by_winners[at.winners])
    lead = (at.winners >> seat & 1) - (at.winners >> (seat ^ 1) & 1)
    return race(game, outlook, at.scores[seat], at.scores[seat ^ 1], lead)


@compiled
def race(game: np.record, outlook: np.record, ours: int, theirs: int, lead: int) -> float:
    """Each side needs about 1 + Poisson(points short / hand_points) more scores."""
    if max(ours, theirs) >= game.target and ours != theirs:
        return 1.0 * (ours > theirs)
    to_come = max(2 * game.target - ours - theirs, 0) / outlook.hand_points
    ahead = (ours - theirs + lead * outlook.lead_points) / outlook.hand_points
    ahead += outlook.edge * min(to_come, MOST_SCORES_AHEAD)
    # 1.7 makes the logistic curve stand in for the normal one.
    return float(1 / (1 + np.exp(-1.7 * ahead / np.sqrt(2 * to_come + 1))))
