from dataclasses import replace

from doublesix_service.rules.games.block import Block
from doublesix_service.rules.ruleset import Parts
from doublesix_service.rules.turn import DrawUntilAble


class Draw(Block):
    name = "draw"

    def compose(self) -> Parts:
        return replace(super().compose(), turn=DrawUntilAble())
