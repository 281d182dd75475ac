"""Tables' states, folded from the log and cached."""

import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from cachetools import TTLCache

from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.db.database import Connection, Database
from doublesix_service.db.ids import is_id
from doublesix_service.ledger import reads, register, streams
from doublesix_service.ledger.rows import Row
from doublesix_service.ledger.streams import Kind
from doublesix_service.rules.games.catalogue import UnknownGame
from doublesix_service.tables import format_1, room_codes
from doublesix_service.tables.access import no_such_table
from doublesix_service.tables.policy import Policies
from doublesix_service.tables.snapshots import DamagedLog, Snapshot, check_whole, folded, linked

CACHED_EVENTS = 1_000_000
PAST_EVENTS = 500_000
CACHED_SECONDS = 300
TABLE_WEIGHT = 50
KEPT_EVERY = 50


def _cache_of(events: int) -> TTLCache[Any, Snapshot]:
    return TTLCache(events, CACHED_SECONDS, getsizeof=lambda now: TABLE_WEIGHT + now.head.seq)


class States:
    """A cached state is a guess. It counts once the log is seen to have its head."""

    def __init__(self, database: Database, keys: KeysFile, policies: Policies) -> None:
        self._database = database
        self._keys = keys
        self.policies = policies
        self._lock = threading.Lock()
        self._latest: TTLCache[str, Snapshot] = _cache_of(CACHED_EVENTS)
        self._past: TTLCache[tuple[str, int], Snapshot] = _cache_of(PAST_EVENTS)

    def current(self, table_id: str) -> Snapshot:
        if not is_id(table_id):
            raise no_such_table()
        return self.current_each([table_id])[0]

    def current_each(self, table_ids: Sequence[str]) -> list[Snapshot]:
        """One query serves all those that are cached."""
        cached, found = self._cached_among(table_ids), []
        with self._database.connection() as connection:
            news = _news(connection, cached)
            for table_id in table_ids:
                known = cached.get(table_id)
                now = known and self._caught_up(known, news[table_id], is_followed=True)
                found.append(now or self.replayed(connection, table_id))
                self.remember(found[-1], in_place_of=known)
        return found

    def announced(self, table_id: str) -> Snapshot:
        """For one who is subscribed to the table, and has read it since: it is kept current."""
        return self.cached(table_id) or self.current(table_id)

    def catch_up(self, topics: Iterable[str]) -> None:
        """Those that are cached tables. One that cannot be is dropped, for its readers to meet."""
        if not (cached := self._cached_among(topics)):
            return
        with self._database.connection() as connection:
            news = _news(connection, cached)
        for table_id, known in cached.items():
            now = None
            with suppress(DamagedLog, UnknownGame):
                now = self._caught_up(known, news[table_id], is_followed=True)
            if now:
                self.remember(now, in_place_of=known)
            else:
                with self._lock:
                    self._latest.pop(table_id, None)

    def follow(self, table_id: str, rows: Sequence[Row]) -> bool:
        """Fold in events that another process has committed. False if they do not fit."""
        if (known := self.cached(table_id)) is None:
            return True
        if known.head.hash == rows[0].prev_hash.hex():
            with suppress(DamagedLog, UnknownGame):
                keys, policies = self._keys.current(), self.policies
                self.remember(
                    folded(table_id, known.code, rows, keys, policies, known, is_followed=True)
                )
                return True
        return known.head.hash == rows[-1].hash.hex()

    def knows(self, table_id: str, seq: int) -> bool:
        return (cached := self.cached(table_id)) is not None and cached.head.seq == seq

    def at(self, table_id: str, seq: int) -> Snapshot:
        """From the nearest past state that is kept, leaving others on the way."""
        marks = range(KEPT_EVERY, seq + 1, KEPT_EVERY)
        with self._lock:
            kept = (self._past.get((table_id, mark)) for mark in reversed(marks))
            then = next(filter(None, kept), None)
        while True:
            reached = then.head.seq if then else 0
            last = min(reached + KEPT_EVERY, seq)
            with self._database.connection() as connection:
                later = then and self._caught_up(
                    then, reads.read(connection, table_id, reached, last)
                )
                then = later or self.replayed(connection, table_id, last)
            if then.head.seq in marks:
                with self._lock:
                    self._past[table_id, then.head.seq] = then
            if last == seq or then.head.seq < last:
                return then

    def replayed(
        self, connection: Connection, table_id: str, last: int = reads.MAX_SEQ
    ) -> Snapshot:
        """From the first event, leaving the cache alone."""
        code = room_codes.code_of(connection, table_id)
        if code is None and not streams.is_of(connection, Kind.TABLE, table_id):
            raise no_such_table()
        end = register.end_of(connection, table_id)
        rows = reads.read(connection, table_id, last=last)
        check_whole(table_id, rows, end, last)
        try:
            now = folded(table_id, code, rows, self._keys.current(), self.policies)
        except DamagedLog as damage:
            # An altered event may only trip up a later one.
            raise DamagedLog(min(damage.sound, linked(table_id, rows))) from damage
        if not now.table.setup.is_format_1:
            return now
        table = format_1.completed(connection, table_id, now.table)
        return now._replace(table=table, policy=self.policies[table.setup.origin])

    def cached(self, table_id: str) -> Snapshot | None:
        with self._lock:
            return self._known(table_id)

    def remember(self, snapshot: Snapshot, in_place_of: Snapshot | None = None) -> None:
        """A state that is newer stays, unless it is the one that was just found to be wrong."""
        with self._lock:
            known = self._known(snapshot.id)
            if known is None or known is in_place_of or known.head.seq <= snapshot.head.seq:
                self._latest[snapshot.id] = snapshot

    def _known(self, table_id: str) -> Snapshot | None:
        """The cache's own `get` looks twice."""
        try:
            return self._latest[table_id]
        except KeyError:
            return None

    def _cached_among(self, table_ids: Iterable[str]) -> dict[str, Snapshot]:
        with self._lock:
            return {known.id: known for known in map(self._known, table_ids) if known}

    def _caught_up(
        self, known: Snapshot, rows: list[Row], *, is_followed: bool = False
    ) -> Snapshot | None:
        """`rows` begin with its head, unless the database was restored from before that."""
        if not rows or rows[0].hash.hex() != known.head.hash:
            return None
        if len(rows) == 1:
            return known
        keys, policies = self._keys.current(), self.policies
        return folded(
            known.id, known.code, rows[1:], keys, policies, known, is_followed=is_followed
        )


def _news(connection: Connection, cached: dict[str, Snapshot]) -> dict[str, list[Row]]:
    firsts = {table_id: known.head.seq for table_id, known in cached.items()}
    return reads.read_each(connection, firsts) if firsts else {}
