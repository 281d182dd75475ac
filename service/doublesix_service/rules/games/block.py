from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from doublesix_service.rules.options import OneOf, Whole
from doublesix_service.rules.ruleset import Parts, Ruleset, each_alone
from doublesix_service.rules.scoring.finish import ToTarget
from doublesix_service.rules.scoring.pips import HandScore, Pips

Target = Annotated[int, Whole(1, 1000)]


class BlockedScore(StrEnum):
    OPPONENTS = auto()
    DIFFERENCE = auto()


@dataclass(frozen=True)
class Block(Ruleset):
    name = "block"

    target: Target = 100
    blocked_score: Annotated[BlockedScore, OneOf(BlockedScore)] = BlockedScore.OPPONENTS

    def compose(self) -> Parts:
        return Parts(sides=each_alone(2), at_end=(self.pips(),), finish=ToTarget(self.target))

    def pips(self, nearest: int = 1) -> Pips:
        return Pips(after_block=HandScore(self.blocked_score), nearest=nearest)
