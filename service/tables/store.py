"""Tables' states: folded from the log, cached, and changed by appending to it."""

import threading
from collections.abc import Callable, Sequence
from functools import partial

from cachetools import TTLCache

from service.auth.admission import GATE, Admission
from service.auth.keys_file import KeysFile
from service.db.database import Connection, Database
from service.db.ids import is_id
from service.jobs.due import CALLS_TOPIC, Due, Work
from service.ledger import appends, log
from service.ledger.notifications import Notifications
from service.messages.message import Message
from service.rules.refusals import Code, Refusal
from service.rules.table.state import Event, Status
from service.tables import changes, room_codes, summaries
from service.tables.access import no_such_table
from service.tables.changes import Change, Subscriber
from service.tables.policy import Policies
from service.tables.schedule import work_at
from service.tables.snapshots import Snapshot, folded

CACHED_EVENTS = 1_000_000
CACHED_SECONDS = 300
TABLE_WEIGHT = 50
MAX_RACES = 50

Decision = Callable[[Snapshot], Sequence[Event]]


class Store:
    def __init__(
        self,
        database: Database,
        keys: KeysFile,
        notifications: Notifications,
        nudge: Callable[[Due], None],
        policies: Policies,
        on_match_end: Sequence[Subscriber],
    ) -> None:
        self._policies = policies
        self._on_match_end = on_match_end
        self._database = database
        self._ledger = appends.Ledger(database, GATE)
        self._keys = keys
        self._notifications = notifications
        self._nudge = nudge
        self._lock = threading.Lock()
        self._cache: TTLCache[str, Snapshot] = TTLCache(
            CACHED_EVENTS,
            CACHED_SECONDS,
            getsizeof=lambda snapshot: TABLE_WEIGHT + snapshot.head.seq,
        )

    def current(self, table_id: str) -> Snapshot:
        return self.current_with_rows(table_id, log.MAX_SEQ, 0)[0]

    def current_with_rows(
        self, table_id: str, after: int, limit: int
    ) -> tuple[Snapshot, list[log.Row]]:
        """For a reader who is near the head, the rows that catch the cache up serve for both."""
        if not is_id(table_id):
            raise no_such_table()
        cached, rows = self.cached(table_id), []
        with self._database.connection() as connection:
            if cached:
                is_near = after < cached.head.seq <= after + limit
                rows = log.read(connection, table_id, after + 1 if is_near else cached.head.seq)
            now = (cached and self._caught_up(cached, rows)) or self.replayed(connection, table_id)
            last = min(after + limit, now.head.seq)
            wanted = [row for row in rows if after < row.seq <= last]
            if len(wanted) < last - after:
                wanted = log.read(connection, table_id, after + 1, last)
        self._remember(now)
        return now, wanted

    def at(self, table_id: str, seq: int) -> Snapshot:
        with self._database.connection() as connection:
            return self.replayed(connection, table_id, seq)

    def replayed(self, connection: Connection, table_id: str, last: int = log.MAX_SEQ) -> Snapshot:
        """From the first event, leaving the cache alone."""
        code = room_codes.code_of(connection, table_id)
        if code is None:
            raise no_such_table()
        rows = log.read(connection, table_id, last=last)
        return folded(table_id, code, rows, self._keys.current(), self._policies)

    def change(
        self, table_id: str, decision: Decision, admission: Admission | None = None
    ) -> Snapshot:
        """Append what `decision` makes of the table, deciding again if another got there first.

        The cache is only a guess. The append proves it right; a refusal, or a decision to do
        nothing, counts only on a state that was just read.
        """
        snapshot = self.cached(table_id)
        for _ in range(MAX_RACES):
            guessed = snapshot is not None
            snapshot = snapshot or self.current(table_id)
            try:
                events = decision(snapshot)
            except Refusal:
                if not guessed:
                    raise
                events = ()
            if events:
                change = Change.of(self._keys.current(), snapshot, events)
                if self._commit(change, admission):
                    return self.committed(change.after, change.work)
            elif not guessed:
                return snapshot
            snapshot = None
        raise Refusal(Code.UNAVAILABLE, Message("table_too_busy"))

    def create(self, connection: Connection, table_id: str, events: Sequence[Event]) -> Snapshot:
        """Begin a table in the caller's transaction. Call `committed` once that has ended."""
        created = changes.begin(connection, self._keys.current(), self._policies, table_id, events)
        self._project(connection, created)
        return created

    def extend(
        self, connection: Connection, before: Snapshot, events: Sequence[Event]
    ) -> Snapshot | None:
        """As `create`, for a table that exists. None if it has changed since `before`."""
        change = Change.of(self._keys.current(), before, events)
        if appends.write(connection, [change.as_append({})]) == [None]:
            return None
        self._project(connection, change.after)
        return change.after

    def committed(self, snapshot: Snapshot, work: Work | None = None) -> Snapshot:
        self._remember(snapshot)
        self._notifications.announce(snapshot.id, *snapshot.table.invited)
        if work := work or work_at(snapshot):
            if work.awaits:
                self._notifications.announce(work.awaits)
            if work.calls:
                self._notifications.announce(CALLS_TOPIC)
            if work.at is None:
                self._nudge(Due(snapshot.id, snapshot.head.seq, work.lane))
        return snapshot

    def _commit(self, change: Change, admission: Admission | None) -> bool:
        append = change.as_append(admission.gate_inputs() if admission else {})
        project = partial(self._project, now=change.after) if change.is_milestone else None
        answer = self._ledger.append(append, project)
        change.count_as(appended=answer is not None)
        if admission and answer is not None:
            admission.admit(*answer)
        elif admission:
            admission.confirm()
        return answer is not None

    def _project(self, connection: Connection, now: Snapshot) -> None:
        summaries.write(connection, now)
        for subscriber in self._on_match_end if now.table.status is Status.FINISHED else ():
            subscriber(connection, now)

    def _caught_up(self, cached: Snapshot, rows: list[log.Row]) -> Snapshot | None:
        rows = [row for row in rows if row.seq >= cached.head.seq]
        if not rows or rows[0].hash.hex() != cached.head.hash:
            return None
        if len(rows) == 1:
            return cached
        return folded(
            cached.id, cached.code, rows[1:], self._keys.current(), self._policies, cached
        )

    def cached(self, table_id: str) -> Snapshot | None:
        """A guess, which only an append can prove."""
        with self._lock:
            return self._cache.get(table_id)

    def _remember(self, snapshot: Snapshot) -> None:
        with self._lock:
            self._cache[snapshot.id] = snapshot
