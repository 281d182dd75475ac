from dataclasses import replace

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.jamaican_partner import JamaicanPartner
from doublesix_service.rules.ruleset import Parts, each_alone
from doublesix_service.rules.scoring.winner import LighterSide
from doublesix_service.rules.tiles import DOUBLE_BLANK, DOUBLE_SIX


class JamaicanThree(JamaicanPartner):
    name = "jamaican_three"

    def compose(self) -> Parts:
        deal = DealRule(tuple(tile for tile in DOUBLE_SIX if tile != DOUBLE_BLANK), hand_size=9)
        return replace(super().compose(), sides=each_alone(3), deal=deal, winner=LighterSide())
