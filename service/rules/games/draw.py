from dataclasses import dataclass

from service.rules.games.block import Block


@dataclass(frozen=True)
class Draw(Block):
    name = "draw"
    summary = "Two players, who draw until a tile fits. A hand is worth the opponent's pips."
    has_boneyard = True
