from dataclasses import dataclass, replace

from doublesix_service.rules.games.block import Target
from doublesix_service.rules.games.cutthroat_block import HandScoreOption, HandSize
from doublesix_service.rules.games.cutthroat_fives import CutthroatFives
from doublesix_service.rules.ruleset import PARTNERS, Parts, Ruleset
from doublesix_service.rules.scoring.pips import HandScore


@dataclass(frozen=True)
class PartnerFives(Ruleset):
    name = "partner_fives"

    target: Target = 200
    hand_size: HandSize = 5
    hand_score: HandScoreOption = HandScore.OPPONENTS

    def compose(self) -> Parts:
        each_alone = CutthroatFives(self.target, 4, self.hand_size, self.hand_score)
        return replace(each_alone.parts, sides=PARTNERS)
