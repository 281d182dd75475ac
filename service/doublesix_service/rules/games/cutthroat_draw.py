from dataclasses import replace

from doublesix_service.rules.games.cutthroat_block import CutthroatBlock
from doublesix_service.rules.ruleset import Parts
from doublesix_service.rules.turn import DrawUntilAble


class CutthroatDraw(CutthroatBlock):
    name = "cutthroat_draw"

    def compose(self) -> Parts:
        return replace(super().compose(), turn=DrawUntilAble())
