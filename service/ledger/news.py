"""Waking the clients that wait on a topic, such as a table's id, in every web process."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import psycopg

from service.ledger.courier import Courier
from service.ledger.database import Database, connect

Found = TypeVar("Found")

CHANNEL = "doublesix"
BATCH_SECONDS = 0.01
LOOK_AGAIN_SECONDS = 5.0
RECONNECT_SECONDS = 1.0

logger = logging.getLogger(__name__)


class News:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._courier = Courier("news", self._notify, BATCH_SECONDS)
        self._waiters: dict[str, set[threading.Event]] = {}
        self._lock = threading.Lock()
        self._listener: threading.Thread | None = None
        self._closed = threading.Event()

    def announce(self, topic: str) -> None:
        """Call after the commit: NOTIFY takes a cluster-wide lock, so it stays out of it."""
        self._courier.send(topic)

    def wait_for(
        self, topic: str, seconds: float, look: Callable[[], Found], enough: Callable[[Found], bool]
    ) -> Found:
        """Look, and look again on news, until it is enough or time is up. Holds no connection."""
        if not seconds:
            return look()
        deadline = time.monotonic() + seconds
        with self._subscription(topic) as woken:
            while True:
                woken.clear()
                found = look()
                left = deadline - time.monotonic()
                if enough(found) or left <= 0 or self._closed.is_set():
                    return found
                woken.wait(min(left, LOOK_AGAIN_SECONDS))

    def release_waiters(self) -> None:
        """Answer all who wait, and keep nobody waiting from now on."""
        self._closed.set()
        self._wake_all()

    def close(self) -> None:
        self.release_waiters()
        self._courier.close()

    @contextmanager
    def _subscription(self, topic: str) -> Iterator[threading.Event]:
        woken = threading.Event()
        with self._lock:
            self._waiters.setdefault(topic, set()).add(woken)
            if self._listener is None:
                self._listener = threading.Thread(target=self._listen, name="listen", daemon=True)
                self._listener.start()
        try:
            yield woken
        finally:
            with self._lock:
                self._waiters[topic].remove(woken)
                if not self._waiters[topic]:
                    del self._waiters[topic]

    def _notify(self, topics: list[str]) -> None:
        with self._database.connection() as connection:
            connection.execute(
                "SELECT pg_notify(%s, topic) FROM string_to_table(%s, ' ') AS topic",
                [CHANNEL, " ".join(topics)],
            )

    def _listen(self) -> None:
        while not self._closed.is_set():
            try:
                with connect(self._database.url) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._wake_all()
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=RECONNECT_SECONDS):
                            self._wake(notification.payload)
            except psycopg.OperationalError as error:
                logger.warning("Not listening for news, and will try again: %s", error)
                self._closed.wait(RECONNECT_SECONDS)

    def _wake(self, topic: str) -> None:
        with self._lock:
            for woken in self._waiters.get(topic, ()):
                woken.set()

    def _wake_all(self) -> None:
        for topic in list(self._waiters):
            self._wake(topic)
