"""The policy of a table that a tournament made."""

from doublesix_service.db.database import Connection, Database
from doublesix_service.jobs import due
from doublesix_service.jobs.due import Lane
from doublesix_service.messages.message import Message
from doublesix_service.rules.events import HandStarted
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.decide import Command, decide
from doublesix_service.rules.table.departures import Stop
from doublesix_service.rules.table.events import Cancellation, PlayerLeft
from doublesix_service.rules.table.seats import Start
from doublesix_service.rules.table.standings import side_ahead, sides_gone
from doublesix_service.rules.table.state import Event, Status, Table, fold
from doublesix_service.tables import terms
from doublesix_service.tables.policy import Policy, Timer
from doublesix_service.tables.schedule import IDLE_SECONDS
from doublesix_service.tables.snapshots import Snapshot

DIRECT = "tournament"


class TournamentTable(Policy):
    def __init__(self, database: Database) -> None:
        self._database = database

    def decide(self, now: Snapshot, command: Command) -> list[Event]:
        """It ends when anyone leaves before the start, a whole side after it, or time is up."""
        if isinstance(command, Start) and now.table.status is Status.WAITING:
            raise Refusal(Code.FORBIDDEN, Message("start_at_tournament_table"))
        events = super().decide(now, command)
        if not any(isinstance(event, PlayerLeft | HandStarted) for event in events):
            return events
        table = fold(events, now.table)
        is_dealt = any(isinstance(event, HandStarted) for event in events)
        is_called_off = (
            table.match is None or sides_gone(table) or (is_dealt and self._is_on_time(now, table))
        )
        return events + decide(table, Stop(Cancellation.EXPIRED)) if is_called_off else events

    def while_waiting(self, now: Snapshot) -> Timer:
        """The director ends the check-in long before this, by a clock that an outage stops."""
        return Timer(Stop(Cancellation.EXPIRED), IDLE_SECONDS, now.created_at, Lane.BACKGROUND)

    def is_contested(self, table: Table) -> bool:
        return True

    def when_settled(self, connection: Connection, now: Snapshot) -> None:
        assert now.occasion.tournament_id is not None
        due.enqueue(connection, DIRECT, now.occasion.tournament_id)

    def _is_on_time(self, now: Snapshot, dealt: Table) -> bool:
        """Whether the round's time had run out in the hand before, and left a side ahead."""
        assert dealt.match is not None
        if side_ahead(dealt, dealt.match.scores_at_deal) is None:
            return False
        with self._database.connection() as connection:
            return terms.of(connection, now.id).time_is_up
