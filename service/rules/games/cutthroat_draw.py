from dataclasses import replace

from service.rules.games.cutthroat_block import CutthroatBlock
from service.rules.ruleset import Parts
from service.rules.turn import DrawUntilAble


class CutthroatDraw(CutthroatBlock):
    name = "cutthroat_draw"

    def compose(self) -> Parts:
        return replace(super().compose(), turn=DrawUntilAble())
