from dataclasses import dataclass

from service.rules.events import HandEnded
from service.rules.games.block import Block
from service.rules.hand import Hand


@dataclass(frozen=True)
class PartnerBlock(Block):
    name = "partner_block"
    summary = "Two teams, partners opposite (Gaple). A hand is worth the other team's pips."
    sides = ((0, 2), (1, 3))

    def leader_after(self, hand: Hand, result: HandEnded) -> int:
        # Whoever went out holds no pips and played last, so one ordering covers both endings.
        last = hand.last_player()
        return min(result.winners, key=lambda seat: (result.pips[seat], (seat - last) % self.seats))
