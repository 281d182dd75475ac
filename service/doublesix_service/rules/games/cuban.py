from dataclasses import dataclass, replace

from doublesix_service.rules.deal import DealRule
from doublesix_service.rules.games.dominican import (
    BlockWinner,
    BlockWinnerOption,
    Leader,
    LeadOption,
)
from doublesix_service.rules.games.venezuelan import Venezuelan
from doublesix_service.rules.ruleset import Parts
from doublesix_service.rules.tiles import DOUBLE_NINE


@dataclass(frozen=True)
class Cuban(Venezuelan):
    name = "cuban"

    lead: LeadOption = Leader.WINNER
    block_winner: BlockWinnerOption = BlockWinner.LIGHTEST_PLAYER

    def compose(self) -> Parts:
        return replace(super().compose(), deal=DealRule(DOUBLE_NINE, hand_size=10))
