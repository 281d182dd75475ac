from dataclasses import dataclass

from doublesix_service.rules.games.all_fives import with_fives
from doublesix_service.rules.games.block import Target
from doublesix_service.rules.games.cutthroat_draw import CutthroatDraw
from doublesix_service.rules.ruleset import Parts


@dataclass(frozen=True)
class CutthroatFives(CutthroatDraw):
    name = "cutthroat_fives"

    target: Target = 150

    def compose(self) -> Parts:
        return with_fives(super().compose(), self.pips())
