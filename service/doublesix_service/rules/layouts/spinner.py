from doublesix_service.rules.layouts.layout import End
from doublesix_service.rules.layouts.line import BOTTOM, TOP, Line


class Spinner(Line):
    """A line that opens with a double, whose top and bottom open once both sides have a tile."""

    __slots__ = ()

    def ends(self, seat: int) -> dict[End, int]:
        ends, (centre, (left, right, top, bottom), _) = Line.ends(self, seat), self
        if centre and left and right:
            ends[TOP] = top[-1].outer if top else centre.high
            ends[BOTTOM] = bottom[-1].outer if bottom else centre.high
        return ends

    def tips(self) -> list[int]:
        """What each tip counts: its outer half, or both halves of a double."""
        centre, arms, _ = self
        tips = [arm[-1] for arm in arms if arm]
        counts = [2 * outer if high == low else outer for (high, low), outer in tips]
        return counts if centre is None or (arms[0] and arms[1]) else [centre.pips, *counts]
