"""Who plays whom. Pure."""

from collections.abc import Container, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

FIRST_GAP = 150
GAP_A_SECOND = 50
# How long one who is seen to be waiting holds out for others who are.
PATIENCE_SECONDS = 5


class Seeker(NamedTuple):
    """`until_bots` is the seconds left before bots will do, or None if they never will.

    `maker_id` is for an HTTP bot. `is_seen` is whether they asked after the ticket just now.
    """

    ticket_id: str
    player_id: str
    rating: int
    waited: float
    until_bots: float | None = None
    maker_id: str | None = None
    is_seen: bool = True


Blocked = Container[frozenset[str]]


class Queue:
    """The seekers of one game. Whoever is put in a group leaves it."""

    def __init__(self, seekers: Sequence[Seeker], blocked: Blocked) -> None:
        in_turn = sorted(seekers, key=lambda seeker: (not seeker.is_seen, -seeker.waited))
        self._free = {seeker.ticket_id: seeker for seeker in in_turn}
        self._blocked = blocked

    def groups(self, seats: int) -> Iterator[list[Seeker]]:
        """Those who are seen choose first, and of them the longest waiting."""
        for first in list(self._free.values()):
            if first.ticket_id in self._free and (group := self.completed([first], seats)):
                yield group

    def completed(self, begun: Sequence[Seeker], seats: int) -> list[Seeker] | None:
        """These and others, or None. A group that is short of `seats` is to be filled with bots."""
        near = self._near(max(begun, key=lambda seeker: seeker.waited))
        group = self._gathered(begun, near, seats, rivals_only=True)
        if len(group) < seats:
            group = self._gathered(begun, near, seats)
        if len(group) < seats:
            wishes = [seeker.until_bots for seeker in begun if seeker.until_bots is not None]
            if len(wishes) < len(begun) or min(wishes) > 0:
                return None
            willing = [seeker for seeker in near if seeker.until_bots is not None]
            group = self._gathered(begun, willing, seats)
        for seeker in group:
            self._free.pop(seeker.ticket_id, None)
        return group

    def _near(self, first: Seeker) -> list[Seeker]:
        gap = FIRST_GAP + GAP_A_SECOND * first.waited
        near = [
            other
            for other in self._free.values()
            if abs(other.rating - first.rating) <= gap
            and (other.maker_id is None) == (first.maker_id is None)
            and not _holds_out(first, other)
            and not _holds_out(other, first)
        ]
        return sorted(near, key=lambda other: (not other.is_seen, abs(other.rating - first.rating)))

    def _gathered(
        self,
        begun: Sequence[Seeker],
        others: list[Seeker],
        seats: int,
        *,
        rivals_only: bool = False,
    ) -> list[Seeker]:
        group = list(begun)
        for other in others:
            if len(group) == seats:
                break
            pairs = (frozenset((other.player_id, each.player_id)) for each in group)
            fits = all(len(pair) == 2 and pair not in self._blocked for pair in pairs)
            if fits and not (rivals_only and shares_a_maker([*group, other])):
                group.append(other)
        return group


def shares_a_maker(group: Sequence[Seeker]) -> bool:
    return any(a.maker_id and a.maker_id == b.maker_id for a, b in combinations(group, 2))


def _holds_out(seeker: Seeker, other: Seeker) -> bool:
    return seeker.is_seen and not other.is_seen and seeker.waited < PATIENCE_SECONDS
