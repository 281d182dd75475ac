from dataclasses import dataclass

from doublesix_service.rules.games.block import Target
from doublesix_service.rules.games.dominican import (
    BlockTie,
    BlockTieOption,
    BlockWinner,
    BlockWinnerOption,
    Dominican,
    HandPrizesOption,
    Prizes,
    PrizesOption,
)

_PRIZES = Prizes(capicua=100, chuchazo=100)


@dataclass(frozen=True)
class PuertoRican(Dominican):
    name = "puerto_rican"

    target: Target = 500
    block_winner: BlockWinnerOption = BlockWinner.LIGHTER_SIDE
    block_tie: BlockTieOption = BlockTie.VOID
    prizes: PrizesOption = _PRIZES
    hand_prizes: HandPrizesOption = (100, 75, 50, 25)
