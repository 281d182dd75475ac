"""Who opens a hand. The rules play a forced opening themselves, with the highest double dealt."""

from dataclasses import dataclass

from service.rules.events import HandEnded
from service.rules.scoring.items import Outcome, Sides


@dataclass(frozen=True)
class WinnerLeads:
    """The last hand's winning player opens with any tile, if one side alone won it."""

    def is_forced(self, last_hand: HandEnded | None, sides: Sides) -> bool:
        return last_hand is None or last_hand.winners not in sides

    def opener(self, last_hand: Outcome) -> int:
        """Who opens when the opening is not forced."""
        assert last_hand.player is not None
        return last_hand.player


class AlwaysForced(WinnerLeads):
    def is_forced(self, last_hand: HandEnded | None, sides: Sides) -> bool:
        return True
