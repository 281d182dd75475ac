"""Who plays whom. Pure."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain, combinations, product
from random import Random
from typing import NamedTuple

from doublesix_service.ratings.skill import FIRST_RATING
from doublesix_service.rules.table.seats import DEFAULT_LEVEL, MAX_LEVEL

FIRST_GAP = 150
GAP_A_SECOND = 50
POINTS_A_LEVEL = 150
# How long one who is seen to be waiting holds out for others who are, and a pair for a pair.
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
    partner_id: str | None = None


Blocked = Container[frozenset[str]]


class Queue:
    """The seekers of one pool. Whoever is put in a group leaves it, and a pair goes together."""

    def __init__(self, seekers: Sequence[Seeker], blocked: Blocked) -> None:
        ready = _ready(seekers, blocked)
        in_turn = sorted(ready, key=lambda one: (not one.partner_id, not one.is_seen, -one.waited))
        self._free = {seeker.player_id: seeker for seeker in in_turn}
        self._blocked = blocked

    def groups(self, seats: int) -> Iterator[list[Seeker]]:
        """Pairs choose first, then those who are seen, and of each the longest waiting."""
        for first in list(self._free.values()):
            is_free = first.player_id in self._free
            if is_free and (group := self.completed(self._party(first), seats)):
                yield group

    def completed(
        self, begun: Sequence[Seeker], seats: int, *, takes_pairs: bool = True
    ) -> list[Seeker] | None:
        """These and others, or None. A group that is short of `seats` is to be filled with bots."""
        near = self._near(max(begun, key=lambda seeker: seeker.waited))
        near = [seeker for seeker in near if takes_pairs or not seeker.partner_id]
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
            self._free.pop(seeker.player_id, None)
        return group

    def _party(self, seeker: Seeker) -> list[Seeker]:
        return [seeker, self._free[seeker.partner_id]] if seeker.partner_id else [seeker]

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

        def distance(other: Seeker) -> tuple[bool, bool, int]:
            is_unlike = bool(other.partner_id) != bool(first.partner_id)
            return is_unlike, not other.is_seen, abs(other.rating - first.rating)

        return sorted(near, key=distance)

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
            larger = group + (party := self._party(other))
            pairs = (frozenset((a.player_id, b.player_id)) for a, b in product(party, group))
            fits = all(len(pair) == 2 and pair not in self._blocked for pair in pairs)
            if fits and len(larger) <= seats and not (rivals_only and shares_a_maker(larger)):
                group = larger
        return group


def shares_a_maker(group: Sequence[Seeker]) -> bool:
    return any(a.maker_id and a.maker_id == b.maker_id for a, b in combinations(group, 2))


def _holds_out(seeker: Seeker, other: Seeker) -> bool:
    is_second_best = (seeker.is_seen and not other.is_seen) or (
        seeker.partner_id is not None and other.partner_id is None
    )
    return is_second_best and seeker.waited < PATIENCE_SECONDS


def _ready(seekers: Sequence[Seeker], blocked: Blocked) -> Iterator[Seeker]:
    """Those who are alone, and those whose partner is here too, each as strong as their pair."""
    by_player = {seeker.player_id: seeker for seeker in seekers}
    for one in seekers:
        other = by_player.get(one.partner_id or "")
        if one.partner_id is None:
            yield one
        elif other and other.partner_id == one.player_id:
            wishes = [each.until_bots for each in (one, other) if each.until_bots is not None]
            if frozenset((one.player_id, other.player_id)) not in blocked:
                yield one._replace(
                    rating=(one.rating + other.rating) // 2,
                    waited=min(one.waited, other.waited),
                    until_bots=max(wishes) if len(wishes) == 2 else None,
                    is_seen=one.is_seen and other.is_seen,
                )


def seated(
    group: Sequence[Seeker], sides: Sequence[Sequence[int]], random: Random
) -> list[Seeker | None]:
    """By seat, drawn by lot, with each pair on one side. None is a seat for a bot."""
    pairs = [one for one in group if one.partner_id]
    pairs.sort(key=lambda one: min(one.player_id, one.partner_id or ""))
    others: list[Seeker | None] = [one for one in group if not one.partner_id]
    others += [None] * (sum(map(len, sides)) - len(group))
    random.shuffle(others)
    drawn = [random.sample(side, len(side)) for side in random.sample(sides, len(sides))]
    by_seat = dict(zip(chain(*drawn), [*pairs, *others], strict=True))
    return [by_seat[seat] for seat in sorted(by_seat)]


def level_for(group: Sequence[Seeker]) -> int:
    """Of the bots that fill their table. A newcomer meets the default level."""
    gained = sum(one.rating for one in group) / len(group) - FIRST_RATING
    return max(1, min(DEFAULT_LEVEL + round(gained / POINTS_A_LEVEL), MAX_LEVEL))
