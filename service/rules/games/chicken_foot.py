from dataclasses import dataclass, replace
from typing import Annotated

from service.rules.deal import DealRule
from service.rules.games.mexican_train import DoubleBlank, MexicanTrain
from service.rules.layouts.feet import Feet
from service.rules.options import Whole
from service.rules.ruleset import Parts
from service.rules.tiles import DOUBLE_NINE
from service.rules.turn import DrawOne

HAND_SIZES = {2: 21, 3: 14, 4: 11, 5: 8, 6: 7, 7: 6, 8: 5}


@dataclass(frozen=True)
class ChickenFoot(MexicanTrain):
    name = "chicken_foot"

    hands: Annotated[int, Whole(1, 10)] = 4
    double_blank: DoubleBlank = 50

    def compose(self) -> Parts:
        deal = DealRule(DOUBLE_NINE, HAND_SIZES[self.players], has_centre=True)
        return replace(super().compose(), deal=deal, layout=Feet(9), turn=DrawOne())
