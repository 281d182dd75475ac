from dataclasses import replace

from service.rules.deal import DealRule
from service.rules.games.jamaican_partner import JamaicanPartner
from service.rules.ruleset import Parts, each_alone
from service.rules.scoring.winner import LighterSide
from service.rules.tiles import DOUBLE_BLANK, DOUBLE_SIX


class JamaicanThree(JamaicanPartner):
    name = "jamaican_three"

    def compose(self) -> Parts:
        deal = DealRule(tuple(tile for tile in DOUBLE_SIX if tile != DOUBLE_BLANK), hand_size=9)
        return replace(super().compose(), sides=each_alone(3), deal=deal, winner=LighterSide())
