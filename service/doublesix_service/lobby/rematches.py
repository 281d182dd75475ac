from doublesix_service.auth import callers
from doublesix_service.auth.callers import Caller
from doublesix_service.auth.limits import Limits
from doublesix_service.db.database import Connection, Database, take_turns
from doublesix_service.db.ids import new_id
from doublesix_service.messages.message import Message
from doublesix_service.players import blocks
from doublesix_service.rules.refusals import Code, Refusal
from doublesix_service.rules.table.creation import SeatPlan, TablePlan, Wanted
from doublesix_service.rules.table.decide import Command, decide
from doublesix_service.rules.table.departures import Leave, Stop
from doublesix_service.rules.table.events import Cancellation, Origin
from doublesix_service.rules.table.seats import DEFAULT_LEVEL, Join
from doublesix_service.rules.table.state import Event, Seat, Status, fold
from doublesix_service.tables import access
from doublesix_service.tables.commands.new_tables import accepting, first_events, with_http_bots
from doublesix_service.tables.commands.tables import Tables
from doublesix_service.tables.policy import Policy
from doublesix_service.tables.read_models import summaries
from doublesix_service.tables.snapshots import Snapshot
from doublesix_service.tables.store import Store
from doublesix_service.tables.view import View


class Rematch(Policy):
    def decide(self, now: Snapshot, command: Command) -> list[Event]:
        """It is an offer to these very players, so it is off once any of them says no."""
        events = super().decide(now, command)
        if isinstance(command, Leave) and events and now.table.status is Status.WAITING:
            return events + decide(fold(events, now.table), Stop(Cancellation.EXPIRED))
        return events


class Rematches:
    def __init__(self, database: Database, store: Store, tables: Tables, limits: Limits) -> None:
        self._database = database
        self._store = store
        self._tables = tables
        self._limits = limits

    def rematch(self, caller: Caller, table_id: str) -> View:
        """The first to ask makes the next table. The others take their seats at it."""
        old = self._store.current(table_id)
        access.check_sees(caller, old)
        player_id = callers.player_id_of(caller)
        if old.table.seat_owned_by(player_id) is None:
            raise Refusal(Code.NOT_SEATED, Message("rematch_without_seat"))
        if old.table.status is not Status.FINISHED:
            raise Refusal(Code.MATCH_NOT_OVER, Message("rematch_before_end"))
        with self._database.connection() as connection:
            last_id = _last_played(connection, table_id)
        last = self._store.current(last_id)
        if last.table.seat_owned_by(player_id) is None:
            raise Refusal(Code.TABLE_FULL, Message("rematch_full"))
        return self._next_after(last, caller)

    def _next_after(self, old: Snapshot, caller: Caller) -> View:
        player_id, created = callers.player_id_of(caller), None
        with self._database.transaction() as connection:
            take_turns(connection, f"rematch {old.id}")
            next_id = summaries.rematches_of(connection, [old.id]).get(old.id)
            if next_id is None or summaries.is_cancelled(connection, next_id):
                plan = with_http_bots(connection, _plan(connection, old, player_id), player_id)
                self._limits.check_live_tables(connection, player_id, accepting(plan))
                next_id = new_id()
                created = self._store.create(connection, next_id, first_events(plan, player_id))
        following = self._store.committed(created) if created else self._store.current(next_id)
        if player_id not in following.table.members:
            raise Refusal(Code.TABLE_FULL, Message("rematch_full"))
        return self._tables.seat(caller, next_id, Join(player_id, kind=access.seat_kind(caller)))


def _last_played(connection: Connection, table_id: str) -> str:
    """This table, or the last of the finished rematches that followed it one after another."""
    [(last_id,)] = connection.execute(
        """WITH RECURSIVE series (table_id, number) AS (
               SELECT %s::uuid, 0
               UNION ALL
               SELECT later.table_id, number + 1 FROM series
               JOIN table_summaries later ON later.rematch_of = series.table_id
               WHERE later.status = 'finished')
           SELECT table_id FROM series ORDER BY number DESC LIMIT 1""",
        [table_id],
    )
    return str(last_id)


def _plan(connection: Connection, old: Snapshot, host: str) -> TablePlan:
    setup, seats = old.table.setup, old.table.seats
    willing = blocks.can_be_asked(connection, host, [seat.owner for seat in seats if seat.owner])

    def again(seat: Seat) -> SeatPlan:
        if seat.owner is None:
            return SeatPlan(Wanted.BOT, seat.level or DEFAULT_LEVEL)
        if seat.owner == host:
            return SeatPlan(Wanted.ME)
        if seat.owner in willing:
            return SeatPlan(Wanted.PLAYER, player_id=seat.owner)
        return SeatPlan(Wanted.OPEN)

    return TablePlan(
        setup.ruleset,
        tuple(map(again, seats)),
        setup.visibility,
        auto_start=old.policy.rematch_starts_itself(old.table),
        turn_seconds=setup.turn_seconds,
        origin=Origin.REMATCH,
        rematch_of=old.id,
    )
