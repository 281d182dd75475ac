from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from doublesix_service.rules.events import AwardKind
from doublesix_service.rules.games.block import Target
from doublesix_service.rules.games.cutthroat_block import HandScoreOption
from doublesix_service.rules.lead import Rotates, WinnerLeads
from doublesix_service.rules.options import Group, OneOf, Whole, Wholes
from doublesix_service.rules.ruleset import PARTNERS, Parts, Ruleset
from doublesix_service.rules.scoring.finish import ToTarget
from doublesix_service.rules.scoring.pips import HandScore, Pips
from doublesix_service.rules.scoring.prizes import GoingOut, HandPrizes, PassPrizes
from doublesix_service.rules.scoring.winner import (
    BlockerOrNext,
    LighterSide,
    LightestPlayer,
    Tie,
    Winner,
)


class Leader(StrEnum):
    WINNER = auto()
    ROTATES = auto()


class BlockWinner(StrEnum):
    LIGHTER_SIDE = auto()
    LIGHTEST_PLAYER = auto()
    BLOCKER_OR_NEXT = auto()


class BlockTie(StrEnum):
    VOID = auto()
    OPENER = auto()


Prize = Annotated[int, Whole(0, 100)]


@dataclass(frozen=True)
class Prizes:
    capicua: Prize = 0
    chuchazo: Prize = 0
    all_pass: Prize = 0
    opening_pass: Prize = 0


LeadOption = Annotated[Leader, OneOf(Leader)]
BlockWinnerOption = Annotated[BlockWinner, OneOf(BlockWinner)]
BlockTieOption = Annotated[BlockTie, OneOf(BlockTie)]
PrizesOption = Annotated[Prizes, Group(Prizes)]
HandPrizesOption = Annotated[tuple[int, ...], Wholes(Whole(0, 100), longest=10)]

_WINNERS: dict[BlockWinner, type[Winner]] = {
    BlockWinner.LIGHTER_SIDE: LighterSide,
    BlockWinner.LIGHTEST_PLAYER: LightestPlayer,
    BlockWinner.BLOCKER_OR_NEXT: BlockerOrNext,
}


@dataclass(frozen=True)
class Dominican(Ruleset):
    """It has every option of the Latin American partner games. The others change its defaults."""

    name = "dominican"

    target: Target = 200
    lead: LeadOption = Leader.WINNER
    hand_score: HandScoreOption = HandScore.EVERYONE
    block_winner: BlockWinnerOption = BlockWinner.BLOCKER_OR_NEXT
    block_tie: BlockTieOption = BlockTie.OPENER
    prizes: PrizesOption = Prizes(capicua=25, all_pass=25, opening_pass=25)
    hand_prizes: HandPrizesOption = ()

    def compose(self) -> Parts:
        prizes = self.prizes
        going_out = {AwardKind.CAPICUA: prizes.capicua, AwardKind.CHUCHAZO: prizes.chuchazo}
        pips = Pips(self.hand_score, self.hand_score)
        return Parts(
            sides=PARTNERS,
            lead=Rotates() if self.lead is Leader.ROTATES else WinnerLeads(),
            prizes=PassPrizes(prizes.opening_pass, prizes.all_pass, self.target),
            winner=_WINNERS[self.block_winner](tie=Tie(self.block_tie)),
            at_end=(pips, GoingOut(going_out), HandPrizes(self.hand_prizes)),
            awards=dict.fromkeys([*going_out, AwardKind.HAND_PRIZE], 0),
            finish=ToTarget(self.target),
        )
