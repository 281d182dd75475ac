"""What the matches add up to."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Any

from doublesix_service.turns.endpoint import Outcome

Z_95 = 1.959964


def interval(wins: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval. Mirroring takes luck out, so it is on the wide side."""
    centre, scale = wins + Z_95**2 / 2, trials + Z_95**2
    margin = Z_95 * sqrt(wins * (trials - wins) / trials + Z_95**2 / 4)
    return max((centre - margin) / scale, 0.0), min((centre + margin) / scale, 1.0)


@dataclass
class Tally:
    """One contestant's. Where it holds several sides, wins and points are the mean of those."""

    matches: int = 0
    wins: float = 0
    hands: int = 0
    hands_won: float = 0
    points: float = 0
    forfeits: int = 0
    seconds: list[float] = field(default_factory=list)
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    first_faults: dict[Outcome, str] = field(default_factory=dict)

    def add(self, later: "Tally") -> None:
        self.matches += later.matches
        self.wins += later.wins
        self.hands += later.hands
        self.hands_won += later.hands_won
        self.points += later.points
        self.forfeits += later.forfeits
        self.seconds += later.seconds
        self.outcomes += later.outcomes
        self.first_faults = later.first_faults | self.first_faults

    def summary(self) -> dict[str, Any]:
        times = sorted(self.seconds) or [0.0]
        return {
            "wins": round(self.wins, 2),
            "win_rate": round(self.wins / self.matches, 4),
            "interval": [round(bound, 4) for bound in interval(self.wins, self.matches)],
            "hand_win_rate": round(self.hands_won / self.hands, 4),
            "points_per_hand": round(self.points / self.hands, 2),
            "moves": len(self.seconds),
            "ms_per_move": {
                "mean": round(1000 * sum(times) / len(times), 3),
                "p99": round(1000 * times[len(times) * 99 // 100], 3),
                "max": round(1000 * times[-1], 3),
            },
            "faults": {
                kind.value: self.outcomes[kind] for kind in Outcome if kind is not Outcome.OK
            },
            "first_faults": {kind.value: detail for kind, detail in self.first_faults.items()},
            "forfeits": self.forfeits,
        }
