from dataclasses import replace

from service.rules.games.block import Block
from service.rules.ruleset import Parts
from service.rules.turn import DrawUntilAble


class Draw(Block):
    name = "draw"

    def compose(self) -> Parts:
        return replace(super().compose(), turn=DrawUntilAble())
