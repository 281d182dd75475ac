"""What the analyst finds. A process that only shows these need not load the kernel."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from doublesix_service.rules.events import TilePlayed
from doublesix_service.rules.play.match import Match
from doublesix_service.rules.ruleset import LegalMove
from doublesix_service.rules.table.sight import Sight

FLAGGED_FROM = 3.0
FEWEST_HANDS = 20
# The least loss of each verdict.
VERDICTS = {"blunder": 0.2, "mistake": 0.08, "good": 0.02, "best": 0.0}


class Prospect(NamedTuple):
    """A move's chance of winning the hand, and the match."""

    move: LegalMove
    hand: float
    match: float


class Judgement(NamedTuple):
    chosen: Prospect
    best: Prospect

    @classmethod
    def of(cls, prospects: Sequence[Prospect], played: TilePlayed) -> "Judgement":
        """A move that is likelier to win the hand is no better if it gives up more of the match."""
        [chosen] = [each for each in prospects if each.move[:2] == (played.tile, played.end)]
        as_safe = [each for each in prospects if each.match >= chosen.match]
        return cls(chosen, max([chosen, *as_safe], key=lambda each: each.hand))

    @property
    def loss(self) -> float:
        return round(self.best.hand - self.chosen.hand, 3)

    @property
    def verdict(self) -> str:
        return next(name for name, least in VERDICTS.items() if self.loss >= least)


class Choice(NamedTuple):
    """A tile that was played where another move was legal, and the match just before it."""

    match: Match
    played: TilePlayed


Clue = list[list[float]]
"""A row for each different move of a choice: whether it was made, its surprise, and what the seat
knew. They are stored, so a change of columns needs a migration that empties `pair_clues`."""


class Suspicion(NamedTuple):
    """`score` is in standard errors. `telling` has (hand, choice) numbers, the strongest first."""

    hands: int
    choices: int
    score: float
    telling: Sequence[tuple[int, int]]

    @property
    def is_flagged(self) -> bool:
        return self.hands >= FEWEST_HANDS and self.score >= FLAGGED_FROM


class Analyst(NamedTuple):
    prospects: Callable[[Sight], list[Prospect]]
    clue_in: Callable[[Choice], Clue]
    suspicion: Callable[[Sequence[Sequence[Clue]]], Suspicion]
