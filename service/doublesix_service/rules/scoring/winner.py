"""Who wins a hand: the side that went out, or else whoever the game's rule for a block picks."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum, auto

from doublesix_service.messages.message import Message, paragraph
from doublesix_service.rules.events import HandEnd
from doublesix_service.rules.hand import Hand
from doublesix_service.rules.scoring.items import Outcome, Side, Sides
from doublesix_service.rules.scoring.own_pips import OwnPips


class Tie(StrEnum):
    """What becomes of a blocked hand in which different sides share the fewest pips."""

    VOID = auto()
    OPENER = auto()
    SHARED = auto()


@dataclass(frozen=True, kw_only=True)
class Winner(ABC):
    tie: Tie = Tie.VOID

    @abstractmethod
    def compared(self, hand: Hand, sides: Sides) -> dict[Side, int]:
        """The seats, or groups of seats, that a block is settled between, with their counts."""

    def rule(self, compared: dict[Side, int]) -> tuple[Message, ...]:
        """What a reader must be told of that, if it is not simply each side's pips."""
        return ()

    def outcome(self, hand: Hand, reason: HandEnd, sides: Sides) -> Outcome:
        pips, last = hand.pips(), hand.last_play().seat
        held = {side: sum([pips[seat] for seat in side]) for side in sides}

        def sides_of(*seats: int) -> Sides:
            return tuple([side for side in sides if not set(side).isdisjoint(seats)])

        if reason is HandEnd.DOMINO:
            why = Message("won_by_domino", {"seat": last})
            return Outcome(hand, reason, held, why, sides_of(last), last)
        compared = self.compared(hand, sides)
        fewest = min(compared.values())
        lightest = [group for group, count in compared.items() if count == fewest]
        seats = sorted(sum(lightest, ()))
        winners, player = sides_of(*seats), None
        named = [Message("seats", {"seats": group}) for group in lightest]
        if len(winners) == 1:
            why = Message("won_by_fewest_pips", {"seats": seats, "pips": fewest})
            player = min(seats, key=lambda seat: (pips[seat], (seat - last) % len(pips)))
        elif self.tie is Tie.SHARED:
            why = Message("tie_shared", {"seats": seats, "pips": fewest})
        elif self.tie is Tie.OPENER:
            winners = sides_of(player := hand.opener())
            why = Message("tie_to_opener", {"sides": named, "pips": fewest, "seat": player})
        else:
            winners, why = (), Message("tie_void", {"sides": named, "pips": fewest})
        told = paragraph([Message("hand_blocked"), *self.rule(compared), why])
        return Outcome(hand, reason, held, told, winners, player)


class LighterSide(Winner):
    def compared(self, hand: Hand, sides: Sides) -> dict[Side, int]:
        pips = hand.pips()
        return {side: sum([pips[seat] for seat in side]) for side in sides}


class LightestPlayer(Winner):
    def compared(self, hand: Hand, sides: Sides) -> dict[Side, int]:
        return {(seat,): pips for seat, pips in enumerate(hand.pips())}

    def rule(self, compared: dict[Side, int]) -> tuple[Message, ...]:
        return (Message("block_to_lightest_player"),)


class BlockerOrNext(Winner):
    def compared(self, hand: Hand, sides: Sides) -> dict[Side, int]:
        pips, blocker = hand.pips(), hand.last_play().seat
        return {(seat,): pips[seat] for seat in (blocker, (blocker + 1) % len(pips))}

    def rule(self, compared: dict[Side, int]) -> tuple[Message, ...]:
        blocker, following = compared
        return (Message("block_to_blocker_or_next", {"blocker": blocker, "next": following}),)


@dataclass(frozen=True, kw_only=True)
class FewestPoints(Winner):
    """Each seat is counted as it is scored."""

    scoring: OwnPips

    def compared(self, hand: Hand, sides: Sides) -> dict[Side, int]:
        return {(seat,): self.scoring.cost_of(tiles) for seat, tiles in enumerate(hand.held)}

    def rule(self, compared: dict[Side, int]) -> tuple[Message, ...]:
        points = self.scoring.double_blank
        return (Message("block_counts_double_blank", {"points": points}),) if points else ()
