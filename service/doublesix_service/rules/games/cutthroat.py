from dataclasses import dataclass
from typing import Annotated

from doublesix_service.rules.events import AwardKind
from doublesix_service.rules.options import Flag, Group, Whole
from doublesix_service.rules.ruleset import Parts, Ruleset, each_alone
from doublesix_service.rules.scoring.finish import ToRoundWins
from doublesix_service.rules.scoring.rounds import KeysAndBlocks, RoundWins
from doublesix_service.rules.scoring.winner import LighterSide, Tie

RoundWinsTarget = Annotated[int, Whole(1, 50)]
Worth = Annotated[int, Whole(-100, 100)]


@dataclass(frozen=True)
class Bonus:
    key: Worth = 1
    block_won: Worth = 1
    block_lost: Worth = -1


@dataclass(frozen=True)
class Cutthroat(Ruleset):
    name = "cutthroat"

    target: RoundWinsTarget = 6
    ducks: Annotated[bool, Flag()] = True
    double_or_nothing: Annotated[bool, Flag()] = False
    bonus: Annotated[Bonus, Group(Bonus)] = Bonus()

    def compose(self) -> Parts:
        awards = {
            AwardKind.KEY: self.bonus.key,
            AwardKind.BLOCK_WON: self.bonus.block_won,
            AwardKind.BLOCK_LOST: self.bonus.block_lost,
            AwardKind.SIX_LOVE: 0,
            AwardKind.DROPPED_SIX: 0,
        }
        return Parts(
            sides=each_alone(4),
            winner=LighterSide(tie=Tie.VOID if self.double_or_nothing else Tie.SHARED),
            at_end=(RoundWins(), KeysAndBlocks(awards)),
            max_stake=2,
            awards=awards,
            finish=ToRoundWins(self.target, self.ducks, dropped_six=True),
        )
