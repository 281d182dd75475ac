from dataclasses import dataclass
from typing import Annotated

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.layouts.trains import Trains
from doublesix_service.rules.lead import Rotates
from doublesix_service.rules.options import Whole
from doublesix_service.rules.ruleset import Parts, Ruleset, each_alone
from doublesix_service.rules.scoring.finish import AfterHands
from doublesix_service.rules.scoring.own_pips import OwnPips
from doublesix_service.rules.scoring.winner import FewestPoints, Tie
from doublesix_service.rules.tiles import double
from doublesix_service.rules.turn import TrainTurn

DoubleBlank = Annotated[int, Whole(0, 100)]

HAND_SIZES = {2: 15, 3: 15, 4: 15, 5: 12, 6: 12, 7: 10, 8: 10}


@dataclass(frozen=True)
class MexicanTrain(Ruleset):
    name = "mexican_train"

    players: Annotated[int, Whole(2, 8)] = 4
    hands: Annotated[int, Whole(1, 13)] = 4
    double_blank: DoubleBlank = 0

    def compose(self) -> Parts:
        own_pips = OwnPips(self.double_blank)
        return Parts(
            sides=each_alone(self.players),
            deal=DealRule(double(12), HAND_SIZES[self.players], has_centre=True),
            layout=Trains.empty(12, self.players),
            turn=TrainTurn(),
            lead=Rotates(first_is_forced=False),
            winner=FewestPoints(scoring=own_pips, tie=Tie.SHARED),
            at_end=(own_pips,),
            finish=AfterHands(self.hands),
        )
