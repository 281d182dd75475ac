from dataclasses import dataclass
from typing import Annotated

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.block import Target
from doublesix_service.rules.options import OneOf, Whole
from doublesix_service.rules.ruleset import Parts, Ruleset, each_alone
from doublesix_service.rules.scoring.finish import ToTarget
from doublesix_service.rules.scoring.pips import HandScore, Pips

HandSize = Annotated[int, Whole(5, 7)]
HandScoreOption = Annotated[HandScore, OneOf(HandScore)]


@dataclass(frozen=True)
class CutthroatBlock(Ruleset):
    name = "cutthroat_block"

    target: Target = 100
    players: Annotated[int, Whole(3, 4)] = 3
    hand_size: HandSize = 5
    hand_score: HandScoreOption = HandScore.OPPONENTS

    def compose(self) -> Parts:
        return Parts(
            sides=each_alone(self.players),
            deal=DealRule(hand_size=self.hand_size),
            at_end=(self.pips(),),
            finish=ToTarget(self.target),
        )

    def pips(self) -> Pips:
        return Pips(self.hand_score, self.hand_score)
