from dataclasses import dataclass

from service.messages.message import Message
from service.rules.events import HandEnd
from service.rules.hand import Hand
from service.rules.scoring.items import Outcome, Sides


@dataclass(frozen=True)
class LighterSide:
    """The side that went out wins, or in a blocked hand the side with the fewest pips.

    A tie for the fewest is void, unless `shares_ties`.
    """

    shares_ties: bool = False

    def outcome(self, hand: Hand, reason: HandEnd, sides: Sides) -> Outcome:
        pips, last = hand.pips(), hand.last_player()
        held = {side: sum([pips[seat] for seat in side]) for side in sides}
        if reason is HandEnd.DOMINO:
            out = tuple([side for side in sides if last in side])
            return Outcome(hand, reason, held, Message("won_by_domino", {"seat": last}), out, last)
        fewest = min(held.values())
        lightest = tuple(side for side in sides if held[side] == fewest)
        seats = sorted(sum(lightest, ()))
        if len(lightest) == 1:
            why = Message("won_by_fewest_pips", {"seats": seats, "pips": fewest})
            player = min(seats, key=lambda seat: (pips[seat], (seat - last) % len(pips)))
            return Outcome(hand, reason, held, why, lightest, player)
        if self.shares_ties:
            why = Message("tie_shared", {"seats": seats, "pips": fewest})
            return Outcome(hand, reason, held, why, lightest)
        named = [Message("seats", {"seats": side}) for side in lightest]
        return Outcome(hand, reason, held, Message("tie_void", {"sides": named, "pips": fewest}))
