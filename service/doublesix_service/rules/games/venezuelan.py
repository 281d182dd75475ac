from dataclasses import dataclass

from doublesix_service.rules.games.block import Target
from doublesix_service.rules.games.cutthroat_block import HandScoreOption
from doublesix_service.rules.games.dominican import (
    BlockTie,
    BlockTieOption,
    BlockWinner,
    BlockWinnerOption,
    Dominican,
    Leader,
    LeadOption,
    Prizes,
    PrizesOption,
)
from doublesix_service.rules.scoring.pips import HandScore

_NO_PRIZES = Prizes()


@dataclass(frozen=True)
class Venezuelan(Dominican):
    name = "venezuelan"

    target: Target = 100
    lead: LeadOption = Leader.ROTATES
    hand_score: HandScoreOption = HandScore.OPPONENTS
    block_winner: BlockWinnerOption = BlockWinner.LIGHTER_SIDE
    block_tie: BlockTieOption = BlockTie.VOID
    prizes: PrizesOption = _NO_PRIZES
