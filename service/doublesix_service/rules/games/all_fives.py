from dataclasses import dataclass, replace
from typing import Annotated

from doublesix_service.rules.games.block import Target
from doublesix_service.rules.games.draw import Draw
from doublesix_service.rules.layouts.spinner import Spinner
from doublesix_service.rules.lead import AlwaysForced
from doublesix_service.rules.options import Flag
from doublesix_service.rules.ruleset import Parts
from doublesix_service.rules.scoring.finish import ToTarget
from doublesix_service.rules.scoring.multiples import Multiples
from doublesix_service.rules.scoring.pips import Pips


@dataclass(frozen=True)
class AllFives(Draw):
    name = "all_fives"

    target: Target = 150
    win_mid_hand: Annotated[bool, Flag()] = False

    def compose(self) -> Parts:
        parts = with_fives(super().compose(), self.pips())
        return replace(parts, finish=ToTarget(self.target, self.win_mid_hand))


def with_fives(parts: Parts, pips: Pips) -> Parts:
    """What every game of Fives does differently. A hand is worth its `pips`, rounded."""
    return replace(
        parts,
        deal=replace(parts.deal, needs_double=True),
        layout=Spinner(),
        lead=AlwaysForced(),
        in_play=Multiples(5),
        at_end=(replace(pips, nearest=5),),
    )
