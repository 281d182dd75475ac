"""Verifying stored logs. A verdict is used again only while the log is the same, byte for byte."""

import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import psycopg
from cachetools import TTLCache

from doublesix_service.audit.failures import Check, Failure
from doublesix_service.audit.files import Log
from doublesix_service.audit.report import Hands
from doublesix_service.audit.verification import Verification, verify
from doublesix_service.auth.keys_file import KeysFile
from doublesix_service.chain.entries import Entry
from doublesix_service.db.database import Database
from doublesix_service.ledger import reads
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
        """Against the keys file, and against the head kept beside the log.

        Raises `UnknownGame` for a table that a newer release made.
        """
        keys = self._keys.current().public
        with self._lock:
            kept_for, kept = self._kept.get(table_id, (None, None))
        try:
            with self._database.transaction() as connection:
                connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                head = reads.head(connection, table_id)
                grounds = head, reads.digest(connection, table_id), [k.jwk() for k in keys.values()]
                if kept and kept_for == grounds:
                    return kept
                rows = reads.read(connection, table_id)
            entries = [row.entry(table_id) for row in paced(rows)]
        except (ValueError, psycopg.DataError):
            return _false(Message("stored_log_unreadable"))
        if not entries:
            return _false(Message("stored_log_missing"))
        verification = verify(Log(table_id, keys, entries), keys, pace=paced)
        if verification.failure is None and head != (len(entries), entries[-1].hash):
            failure = Failure(len(entries) + 1, Check.CHAIN, Message("stored_log_cut"))
            verification = replace(verification, failure=failure)
        examined = Examination(entries, verification)
        with self._lock:
            self._kept[table_id] = grounds, examined
        return examined


def paced(work: Iterable[Each]) -> Iterator[Each]:
    """A long log takes seconds, and under gevent other requests run only when this one sleeps."""
    pause_at = time.perf_counter() + SECONDS_BETWEEN_PAUSES
    for each in work:
        if time.perf_counter() > pause_at:
            time.sleep(1e-6)
            pause_at = time.perf_counter() + SECONDS_BETWEEN_PAUSES
        yield each


def _false(fault: Message) -> Examination:
    return Examination([], Verification(False, True, 0, 0, (), Failure(1, Check.CHAIN, fault)))
