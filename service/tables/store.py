"""Tables' states: folded from the log, cached, and changed by appending to it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cachetools import LRUCache

from service.chain.entries import Entry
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
from service.rules.table import Event, Table, fold
from service.tables import room_codes
from service.tables.access import no_such_table

CACHED_EVENTS = 1_000_000
TABLE_WEIGHT = 50
MAX_RACES = 50


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table as it stood after the event `head`."""

    table: Table
    head: Entry
    code: str

    @property
    def id(self) -> str:
        return self.head.table_id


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
            snapshot = self._caught_up(connection, table_id) or self._replayed(connection, table_id)
        self._remember(snapshot)
        return snapshot

    def at(self, table_id: str, seq: int) -> Snapshot:
        with self._database.connection() as connection:
            return self._replayed(connection, table_id, seq)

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
                with self._database.connection() as connection:
                    changed = self._append(connection, table_id, snapshot.code, snapshot, events)
                if changed:
                    return self.committed(changed)
            elif not guessed:
                return snapshot
            snapshot = None
        raise Refusal(Code.UNAVAILABLE, "The table is changing too fast. Try again.")

    def create(self, connection: Connection, table_id: str, events: Sequence[Event]) -> Snapshot:
        """Begin a table in the caller's transaction. Call `committed` once that has ended."""
        log.open_log(connection, table_id)
        code = room_codes.assign(connection, table_id)
        created = self._append(connection, table_id, code, None, events)
        assert created is not None
        return created

    def committed(self, snapshot: Snapshot) -> Snapshot:
        self._remember(snapshot)
        self._news.announce(snapshot.id)
        if lane := _lane_for(snapshot.table):
            self._nudge(Due(snapshot.id, snapshot.head.seq, lane))
        return snapshot

    def _append(
        self,
        connection: Connection,
        table_id: str,
        code: str,
        before: Snapshot | None,
        events: Sequence[Event],
    ) -> Snapshot | None:
        table = fold(events, before.table if before else None)
        head = log.append(
            connection,
            self._keys.current(),
            table_id,
            before.head if before else None,
            [log.NewEvent(*public_part(event), secret_part(event)) for event in events],
            _lane_for(table),
        )
        return None if head is None else Snapshot(table, head, code)

    def _caught_up(self, connection: Connection, table_id: str) -> Snapshot | None:
        cached = self._cached(table_id)
        if cached is None:
            return None
        rows = log.read(connection, table_id, first=cached.head.seq)
        if not rows or rows[0].hash.hex() != cached.head.hash:
            return None
        return self._folded(table_id, cached.code, rows[1:], cached.table) if rows[1:] else cached

    def _replayed(self, connection: Connection, table_id: str, last: int = log.MAX_SEQ) -> Snapshot:
        code = room_codes.code_of(connection, table_id)
        if code is None:
            raise no_such_table()
        return self._folded(table_id, code, log.read(connection, table_id, last=last), None)

    def _folded(
        self, table_id: str, code: str, rows: list[log.Row], table: Table | None
    ) -> Snapshot:
        keys = self._keys.current()
        events = (decode(row.type, row.data, row.secret(table_id, keys)) for row in rows)
        return Snapshot(fold(events, table), rows[-1].entry(table_id), code)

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
