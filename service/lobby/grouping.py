"""Who plays whom. Pure."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

FIRST_GAP = 150
GAP_A_SECOND = 50


class Seeker(NamedTuple):
    """`until_bots` is the seconds left before bots will do, or None if they never will."""

    ticket_id: str
    player_id: str
    rating: int
    waited: float
    until_bots: float | None = None
    is_http_bot: bool = False


def groups(
    seekers: Sequence[Seeker], seats: int, blocked: Container[frozenset[str]]
) -> Iterator[list[Seeker]]:
    """The longest waiting chooses first. A group that is short of `seats` is filled with bots."""
    free = {seeker.ticket_id: seeker for seeker in sorted(seekers, key=lambda s: -s.waited)}
    for first in list(free.values()):
        if first.ticket_id not in free:
            continue
        gap = FIRST_GAP + GAP_A_SECOND * first.waited
        alike = (s for s in free.values() if s is not first and s.is_http_bot == first.is_http_bot)
        near = [seeker for seeker in alike if abs(seeker.rating - first.rating) <= gap]
        near.sort(key=lambda seeker: abs(seeker.rating - first.rating))
        group = _gathered(first, near, seats, blocked)
        if len(group) < seats:
            if first.until_bots is None or first.until_bots > 0:
                continue
            willing = [seeker for seeker in near if seeker.until_bots is not None]
            group = _gathered(first, willing, seats, blocked)
        for seeker in group:
            del free[seeker.ticket_id]
        yield group


def _gathered(
    first: Seeker, others: Sequence[Seeker], seats: int, blocked: Container[frozenset[str]]
) -> list[Seeker]:
    group = [first]
    for other in others:
        if len(group) == seats:
            break
        if not any(frozenset((other.player_id, each.player_id)) in blocked for each in group):
            group.append(other)
    return group
