from dataclasses import dataclass
from typing import Annotated

from service.messages.message import Message
from service.rules.deal import LAST_HAND
from service.rules.events import AwardKind
from service.rules.games.cutthroat import RoundWinsTarget
from service.rules.options import Flag
from service.rules.refusals import Invalid
from service.rules.ruleset import PARTNERS, Parts, Ruleset
from service.rules.scoring.finish import ToRoundWins
from service.rules.scoring.rounds import RoundWins
from service.rules.scoring.winner import LightestPlayer

# Each round win more doubles the length of a six-love match.
MOST_FOR_SIX_LOVE = 6


@dataclass(frozen=True)
class JamaicanPartner(Ruleset):
    name = "jamaican_partner"

    target: RoundWinsTarget = 6
    six_love: Annotated[bool, Flag()] = False

    def __post_init__(self) -> None:
        if self.six_love and self.target > MOST_FOR_SIX_LOVE:
            fault = Message("six_love_target", {"most": MOST_FOR_SIX_LOVE})
            raise Invalid.field("options.target", fault)

    def compose(self) -> Parts:
        return Parts(
            sides=PARTNERS,
            winner=LightestPlayer(),
            at_end=(RoundWins(),),
            max_stake=LAST_HAND,
            awards={AwardKind.RESET: 0, AwardKind.SIX_LOVE: 0},
            finish=ToRoundWins(self.target, needs_love=self.six_love),
        )
