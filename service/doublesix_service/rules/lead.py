"""Who opens a hand, and with which tile when the rules play the opening themselves."""

from dataclasses import dataclass
from typing import Protocol

from doublesix_service.messages.message import Message
from doublesix_service.rules.events import AwardKind, HandEnded
from doublesix_service.rules.scoring.items import Outcome, Sides
from doublesix_service.rules.tiles import Tile


class Opening(Protocol):
    """Which tile a forced opening is: of those that the seats were dealt, the highest in rank."""

    def rank(self, tile: Tile) -> tuple[int, ...]:
        """Of tiles of equal rank, the one with the higher half opens."""

    def rule(self) -> Message:
        """For a player, in a sentence."""

    def told(self, seat: int, tile: Tile) -> Message:
        """That this seat had to open with this tile, and why."""


@dataclass(frozen=True)
class HighestDouble:
    """Or else the heaviest tile."""

    def rank(self, tile: Tile) -> tuple[int, ...]:
        return tile.is_double, tile.pips

    def rule(self) -> Message:
        return Message("how_highest_double")

    def told(self, seat: int, tile: Tile) -> Message:
        return Message("step_forced", {"seat": seat, "tile": str(tile), "double": tile.is_double})


class Lead(Protocol):
    """`last_hand` is None before a match's first."""

    def is_forced(self, last_hand: HandEnded | None, sides: Sides) -> bool: ...

    def opener(self, last_hand: Outcome | None) -> int:
        """Who opens when the opening is not forced."""


@dataclass(frozen=True)
class WinnerLeads:
    """The last hand's winning player opens with any tile, if one side alone won it.

    A hand that reset the scores starts the match afresh, so the next opening is forced.
    """

    def is_forced(self, last_hand: HandEnded | None, sides: Sides) -> bool:
        if last_hand is None or last_hand.winners not in sides:
            return True
        return any(award.kind is AwardKind.RESET for award in last_hand.awards)

    def opener(self, last_hand: Outcome | None) -> int:
        assert last_hand is not None and last_hand.player is not None
        return last_hand.player


class AlwaysForced(WinnerLeads):
    def is_forced(self, last_hand: HandEnded | None, sides: Sides) -> bool:
        return True


@dataclass(frozen=True)
class Rotates:
    """The seat after the last opener opens. The first opening is forced, or else is seat 0's."""

    first_is_forced: bool = True

    def is_forced(self, last_hand: HandEnded | None, sides: Sides) -> bool:
        return last_hand is None and self.first_is_forced

    def opener(self, last_hand: Outcome | None) -> int:
        return (last_hand.hand.opener() + 1) % len(last_hand.hand.held) if last_hand else 0
