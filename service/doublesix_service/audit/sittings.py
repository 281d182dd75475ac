"""Who sat where, and from when. It is read from the events alone, so a false log has it too."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from doublesix_service.audit.contents import well_formed
from doublesix_service.audit.failures import Failure
from doublesix_service.chain.entries import Entry


class Sitting(NamedTuple):
    """A player or a bot took a seat at the event `seq`."""

    seq: int
    at: str
    seat: int
    kind: str
    player_id: str | None
    level: int | None


def sittings_in(entries: Sequence[Entry]) -> list[Sitting]:
    """In order. What is malformed is passed over."""
    sittings = []
    for entry in entries:
        if entry.type == "player_seated":
            with suppress(Failure):
                sittings.append(Sitting(entry.seq, entry.at, **well_formed(entry)))
    return sittings


def owner_at(sittings: Sequence[Sitting], seat: int, at: str) -> str | None:
    """The player whose seat it was at that time, even if a bot had taken it over."""
    players = [each for each in sittings if each.seat == seat and each.player_id]
    # `at` is by the database's clock, which may be behind the one that timed the event.
    by_then = [each for each in players if each.at <= at] or players[:1]
    return by_then[-1].player_id if by_then else None
