from dataclasses import dataclass
from typing import Annotated

from doublesix_service.messages.message import Message
from doublesix_service.rules.deal import LAST_HAND
from doublesix_service.rules.events import AwardKind
from doublesix_service.rules.games.cutthroat import RoundWinsTarget
from doublesix_service.rules.options import Flag
from doublesix_service.rules.refusals import Invalid
from doublesix_service.rules.ruleset import PARTNERS, Parts, Ruleset
from doublesix_service.rules.scoring.finish import ToRoundWins
from doublesix_service.rules.scoring.rounds import RoundWins
from doublesix_service.rules.scoring.winner import LightestPlayer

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
