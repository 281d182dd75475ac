from dataclasses import dataclass

from doublesix_service.rules.deal import LAST_HAND, DealRule
from doublesix_service.rules.events import AwardKind
from doublesix_service.rules.games.cutthroat import RoundWinsTarget
from doublesix_service.rules.ruleset import PARTNERS, Parts, Ruleset
from doublesix_service.rules.scoring.finish import ToTarget
from doublesix_service.rules.scoring.prizes import GoingOut
from doublesix_service.rules.scoring.rounds import RoundWins
from doublesix_service.rules.scoring.winner import LightestPlayer

WAYS_OUT = {AwardKind.CARROCA: 1, AwardKind.LA_E_LO: 2, AwardKind.CRUZADA: 3}


@dataclass(frozen=True)
class Brazilian(Ruleset):
    name = "brazilian"

    target: RoundWinsTarget = 6

    def compose(self) -> Parts:
        return Parts(
            sides=PARTNERS,
            deal=DealRule(hand_size=6, most_doubles=4),
            winner=LightestPlayer(),
            at_end=(RoundWins(), GoingOut(WAYS_OUT)),
            max_stake=LAST_HAND,
            awards=dict.fromkeys(WAYS_OUT, 0),
            finish=ToTarget(self.target),
        )
