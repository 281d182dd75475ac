"""Verifying stored logs. A verdict is used again only while the log is the same, byte for byte."""

import threading
import time
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import psycopg
from cachetools import TTLCache

from doublesix_service.audit.contents import ending_in
from doublesix_service.audit.failures import Check, Failure
from doublesix_service.audit.files import Log
from doublesix_service.audit.inclusion import check_registered
from doublesix_service.audit.report import Hands
from doublesix_service.audit.verification import Verification, verify
from doublesix_service.auth import rotations
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain.entries import Entry, Leaf
from doublesix_service.db.database import Database
from doublesix_service.ledger import reads, register
from doublesix_service.messages.message import Message

Each = TypeVar("Each")

KEPT_EVENTS, KEPT_SECONDS = 30_000, 300
SECONDS_BETWEEN_PAUSES = 0.0005


@dataclass
class Examination:
    entries: list[Entry]
    verification: Verification

    @cached_property
    def hands(self) -> Hands:
        return Hands(self.entries, paced)


class Examinations:
    def __init__(self, database: Database, keys: KeysFile) -> None:
        self._database = database
        self._keys = keys
        self._lock = threading.Lock()
        self._kept: TTLCache[str, tuple[object, Examination]] = TTLCache(
            KEPT_EVENTS, KEPT_SECONDS, getsizeof=lambda kept: min(len(kept[1].entries), KEPT_EVENTS)
        )

    def of(self, table_id: str) -> Examination:
        """Against this machine's keys, the head kept beside the log, and the register."""
        with self._lock:
            kept_for, kept = self._kept.get(table_id, (None, None))
        try:
            with self._database.transaction() as connection:
                connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                keys = rotations.public_keys(connection, self._keys.current())
                head = reads.head(connection, table_id)
                leaves = list(register.leaves_of(connection, table_id))
                grounds = head, leaves, reads.digest(connection, table_id), list(keys)
                if kept and kept_for == grounds:
                    return kept
                rows = reads.read(connection, table_id)
            entries = [row.entry(table_id) for row in paced(rows)]
        except (ValueError, psycopg.DataError):
            return _false(Message("stored_log_unreadable"))
        if not entries:
            return _false(Message("stored_log_missing"))
        log, ending = Log(table_id, keys, entries), ending_in(entries)
        verification = verify(log, keys, pace=paced, keys_may_lag=True)
        if verification.failure is None:
            failure = failure_in_store(log, ending.seq if ending else None, head, leaves)
            verification = replace(verification, failure=failure)
        examined = Examination(entries, verification)
        with self._lock:
            self._kept[table_id] = grounds, examined
        return examined


def failure_in_store(
    log: Log, ended_at: int | None, head: tuple[object, ...] | None, leaves: Collection[Leaf]
) -> Failure | None:
    """Where a log that is true in itself is not what the rest of the database knows of it."""
    if head != (len(log.entries), log.entries[-1].hash):
        return Failure(len(log.entries) + 1, Check.CHAIN, Message("stored_log_cut"))
    try:
        check_registered(log, ended_at, leaves)
    except Failure as failure:
        return failure
    return None


def paced(work: Iterable[Each]) -> Iterator[Each]:
    """A long log takes seconds, and under gevent other requests run only when this one sleeps."""
    pause_at = time.perf_counter() + SECONDS_BETWEEN_PAUSES
    for each in work:
        if time.perf_counter() > pause_at:
            time.sleep(1e-6)
            pause_at = time.perf_counter() + SECONDS_BETWEEN_PAUSES
        yield each


def _false(fault: Message) -> Examination:
    return Examination([], Verification(keys_trusted=True, failure=Failure(1, Check.CHAIN, fault)))
