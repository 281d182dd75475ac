"""The policy of a table that a tournament made."""

from doublesix_service.db.database import Connection
from doublesix_service.jobs import due
from doublesix_service.jobs.due import Lane
from doublesix_service.messages.message import Message
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.decide import Command, decide
from doublesix_service.rules.table.departures import Stop
from doublesix_service.rules.table.events import Cancellation, PlayerLeft
from doublesix_service.rules.table.seats import Start
from doublesix_service.rules.table.standings import sides_gone
from doublesix_service.rules.table.state import Event, Status, Table, fold
from doublesix_service.tables.policy import Policy, Timer
from doublesix_service.tables.read_models import summaries
from doublesix_service.tables.schedule import IDLE_SECONDS
from doublesix_service.tables.snapshots import Snapshot

DIRECT = "tournament"


def tell_director(connection: Connection, tournament_id: str) -> None:
    due.enqueue(connection, DIRECT, tournament_id)


def tell_of_a_void(connection: Connection, table_id: str) -> None:
    """For any voided table whose log cannot be replayed."""
    if tournament_id := summaries.read(connection, table_id)["tournament_id"]:
        tell_director(connection, tournament_id)


class TournamentTable(Policy):
    allows_hints = False

    def decide(self, now: Snapshot, command: Command) -> list[Event]:
        """It ends when anyone leaves before the start, or a whole side after it."""
        if isinstance(command, Start) and now.table.status is Status.WAITING:
            raise Refusal(Code.FORBIDDEN, Message("start_at_tournament_table"))
        events = super().decide(now, command)
        if not any(isinstance(event, PlayerLeft) for event in events):
            return events
        table = fold(events, now.table)
        is_called_off = table.match is None or sides_gone(table)
        return events + decide(table, Stop(Cancellation.EXPIRED)) if is_called_off else events

    def while_waiting(self, now: Snapshot) -> Timer:
        """The director ends the check-in long before this, by a clock that an outage stops."""
        return Timer(Stop(Cancellation.EXPIRED), IDLE_SECONDS, now.created_at, Lane.BACKGROUND)

    def is_contested(self, table: Table) -> bool:
        return True

    def at_milestone(self, connection: Connection, now: Snapshot) -> None:
        if now.table.is_over and (tournament_id := now.table.setup.tournament_id):
            tell_director(connection, tournament_id)
