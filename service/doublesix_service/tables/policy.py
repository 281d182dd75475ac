"""A table's policy: all that depends on how the table came to be.

This class is for a table that a player or the operator made. Matchmaking, rematches, the
tutorial, tournaments and the ladder each have a subclass that says only how theirs differ.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from doublesix_service.db.database import Connection
from doublesix_service.jobs.due import Lane
from doublesix_service.rules.table.decide import Command, decide
from doublesix_service.rules.table.departures import Stop
from doublesix_service.rules.table.events import Cancellation, Origin
from doublesix_service.rules.table.state import Event, Table

if TYPE_CHECKING:
    from doublesix_service.tables.snapshots import Snapshot

WAITING_SECONDS = 24 * 3600


class Timer(NamedTuple):
    """The service gives `command` by itself, `seconds` after the time `since`."""

    command: Command
    seconds: int
    since: str
    lane: Lane


class Policy:
    sends_notices = True
    allows_hints = True

    def decide(self, now: "Snapshot", command: Command) -> list[Event]:
        """Every command comes through here, so a subclass can refuse one or add to its events."""
        return decide(now.table, command)

    def while_waiting(self, now: "Snapshot") -> Timer:
        return Timer(Stop(Cancellation.EXPIRED), WAITING_SECONDS, now.created_at, Lane.BACKGROUND)

    def at_deadline(self, now: "Snapshot") -> Command | None:
        """What happens in place of the clock's move, if anything."""
        return None

    def wants_players(self, table: Table) -> bool:
        """Whether the matchmaking queue should fill its open seats."""
        return False

    def is_contested(self, table: Table) -> bool:
        """Whether so much hangs on the result that partners must not pass emotes."""
        return table.setup.rated

    def rematch_starts_itself(self, table: Table) -> bool:
        return table.setup.auto_start

    def at_milestone(self, connection: Connection, now: "Snapshot") -> None:
        """In the transaction that makes, seats, starts, ends or voids it, and in a rebuild."""


Policies = Mapping[Origin, Policy]
