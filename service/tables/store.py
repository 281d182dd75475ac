"""Tables' states: folded from the log, cached, and changed by appending to it."""

import threading
from collections.abc import Callable, Sequence

from cachetools import LRUCache
from cryptography.exceptions import InvalidTag

from service.chain.entries import Entry, timestamp
from service.ledger import log
from service.ledger.database import Connection, Database
from service.ledger.due import Due, Lane
from service.ledger.ids import is_id
from service.ledger.keys_file import KeysFile
from service.ledger.news import News
from service.rules.decoding import decode
from service.rules.encoding import public_part, secret_part
from service.rules.refusals import Code, Refusal
from service.rules.seating_events import SeatKind
from service.rules.table import Event, Table, evolve, fold
from service.tables import room_codes, summaries
from service.tables.access import no_such_table
from service.tables.snapshots import DamagedLog, Snapshot

CACHED_EVENTS = 1_000_000
TABLE_WEIGHT = 50
MAX_RACES = 50


Decision = Callable[[Snapshot], Sequence[Event]]


class Store:
    def __init__(
        self, database: Database, keys: KeysFile, news: News, nudge: Callable[[Due], None]
    ) -> None:
        self._database = database
        self._keys = keys
        self._news = news
        self._nudge = nudge
        self._lock = threading.Lock()
        self._cache: LRUCache[str, Snapshot] = LRUCache(
            CACHED_EVENTS, getsizeof=lambda snapshot: TABLE_WEIGHT + snapshot.head.seq
        )

    def current(self, table_id: str) -> Snapshot:
        if not is_id(table_id):
            raise no_such_table()
        with self._database.connection() as connection:
            snapshot = self._caught_up(connection, table_id) or self.replayed(connection, table_id)
        self._remember(snapshot)
        return snapshot

    def at(self, table_id: str, seq: int) -> Snapshot:
        with self._database.connection() as connection:
            return self.replayed(connection, table_id, seq)

    def change(self, table_id: str, decision: Decision) -> Snapshot:
        """Append what `decision` makes of the table, deciding again if another got there first.

        The cache is only a guess. The append proves it right; a refusal, or a decision to do
        nothing, counts only on a state that was just read.
        """
        snapshot = self._cached(table_id)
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
                if changed := self._append(snapshot, events):
                    return self.committed(changed)
            elif not guessed:
                return snapshot
            snapshot = None
        raise Refusal(Code.UNAVAILABLE, "The table is changing too fast. Try again.")

    def create(self, connection: Connection, table_id: str, events: Sequence[Event]) -> Snapshot:
        """Begin a table in the caller's transaction. Call `committed` once that has ended."""
        log.open_log(connection, table_id)
        table = fold(events)
        head = self._write(connection, table_id, None, events, table)
        assert head is not None
        created = Snapshot(table, head, room_codes.assign(connection, table_id), head.at)
        summaries.write(connection, created)
        return created

    def committed(self, snapshot: Snapshot) -> Snapshot:
        self._remember(snapshot)
        self._news.announce(snapshot.id)
        if lane := _lane_for(snapshot.table):
            self._nudge(Due(snapshot.id, snapshot.head.seq, lane))
        return snapshot

    def replayed(self, connection: Connection, table_id: str, last: int = log.MAX_SEQ) -> Snapshot:
        """From the first event, leaving the cache alone."""
        code = room_codes.code_of(connection, table_id)
        if code is None:
            raise no_such_table()
        rows = log.read(connection, table_id, last=last)
        table = self._folded(table_id, rows, None)
        return Snapshot(table, rows[-1].entry(table_id), code, timestamp(rows[0].at))

    def _append(self, before: Snapshot, events: Sequence[Event]) -> Snapshot | None:
        table = fold(events, before.table)
        # Most moves change no read model, and so need no transaction around their one statement.
        milestone = (table.status, table.seats) != (before.table.status, before.table.seats)
        with self._database.transaction() if milestone else self._database.connection() as sql:
            head = self._write(sql, before.id, before.head, events, table)
            after = head and Snapshot(table, head, before.code, before.created_at)
            if after and milestone:
                summaries.write(sql, after)
        return after

    def _write(
        self,
        connection: Connection,
        table_id: str,
        head: Entry | None,
        events: Sequence[Event],
        table: Table,
    ) -> Entry | None:
        new = [log.NewEvent(*public_part(event), secret_part(event)) for event in events]
        return log.append(connection, self._keys.current(), table_id, head, new, _lane_for(table))

    def _caught_up(self, connection: Connection, table_id: str) -> Snapshot | None:
        cached = self._cached(table_id)
        if cached is None:
            return None
        rows = log.read(connection, table_id, first=cached.head.seq)
        if not rows or rows[0].hash.hex() != cached.head.hash:
            return None
        if len(rows) == 1:
            return cached
        table = self._folded(table_id, rows[1:], cached.table)
        return Snapshot(table, rows[-1].entry(table_id), cached.code, cached.created_at)

    def _folded(self, table_id: str, rows: list[log.Row], table: Table | None) -> Table:
        keys = self._keys.current()
        for row in rows:
            try:
                table = evolve(table, decode(row.type, row.data, row.secret(table_id, keys)))
            except (LookupError, TypeError, ValueError, InvalidTag, Refusal) as error:
                raise DamagedLog(row.seq - 1) from error
        if table is None:
            raise DamagedLog(0)
        return table

    def _cached(self, table_id: str) -> Snapshot | None:
        with self._lock:
            return self._cache.get(table_id)

    def _remember(self, snapshot: Snapshot) -> None:
        with self._lock:
            self._cache[snapshot.id] = snapshot


def _lane_for(table: Table) -> Lane | None:
    if table.asked is None or table.seats[table.asked].kind is not SeatKind.BOT:
        return None
    watched = any(seat.kind is SeatKind.PLAYER for seat in table.seats)
    return Lane.TURNS if watched else Lane.BACKGROUND
