from dataclasses import dataclass, replace
from typing import Annotated

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.mexican_train import DoubleBlank, MexicanTrain
from doublesix_service.rules.layouts.feet import Feet
from doublesix_service.rules.options import Whole
from doublesix_service.rules.ruleset import Parts
from doublesix_service.rules.tiles import DOUBLE_NINE
from doublesix_service.rules.turn import DrawOne

HAND_SIZES = {2: 21, 3: 14, 4: 11, 5: 8, 6: 7, 7: 6, 8: 5}


@dataclass(frozen=True)
class ChickenFoot(MexicanTrain):
    name = "chicken_foot"

    hands: Annotated[int, Whole(1, 10)] = 4
    double_blank: DoubleBlank = 50

    def compose(self) -> Parts:
        deal = DealRule(DOUBLE_NINE, HAND_SIZES[self.players], has_centre=True)
        return replace(super().compose(), deal=deal, layout=Feet(9), turn=DrawOne())
