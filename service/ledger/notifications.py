"""Waking the clients that wait on a topic, such as a table's id, in every web process."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from service.batcher import Batcher
from service.db.database import Database
from service.db.ids import is_id
from service.db.listener import Listener
from service.ledger import log
from service.loops import Loop

Found = TypeVar("Found")

CHANNEL = "doublesix"
# The busier a process, the more topics share a NOTIFY.
PAUSE_A_TOPIC_SECONDS, LONGEST_PAUSE_SECONDS = 0.004, 0.04
LOOK_AGAIN_SECONDS = 5.0
LOOK_WITHOUT_LISTEN_SECONDS = 1.0


class Notifications:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batcher = Batcher("notify", self._notify, _pause)
        self._waiters: dict[str, set[threading.Event]] = {}
        self._heads: dict[str, int] = {}
        self._lock = threading.Lock()
        self._listening = False
        self._closed = threading.Event()

    @property
    def closing(self) -> bool:
        return self._closed.is_set()

    def announce(self, *topics: str) -> None:
        """Call after the commit: NOTIFY takes a cluster-wide lock, so it stays out of it."""
        for topic in topics:
            self._batcher.send(topic)

    def wait_for(
        self,
        topic: str,
        seconds: float,
        look: Callable[[], Found],
        enough: Callable[[Found], bool],
        *,
        is_table: bool = False,
    ) -> Found:
        """Look, and look again when woken, until it is enough or time is up."""
        if not seconds:
            return look()
        deadline = time.monotonic() + seconds
        woken = threading.Event()
        with self.subscription(woken, topic):
            while True:
                woken.clear()
                found = look()
                left = deadline - time.monotonic()
                if enough(found) or left <= 0 or self.closing:
                    return found
                woken.wait(left if is_table else min(left, self._look_again_seconds))

    @contextmanager
    def subscription(self, woken: threading.Event, *topics: str) -> Iterator[None]:
        """Sets `woken` when notified, or a little later if a table's notification was lost."""
        with self._lock:
            for topic in topics:
                self._waiters.setdefault(topic, set()).add(woken)
            if not self._listening:
                self._listening = True
                self._listen()
                Loop("heads", self._watch_heads, stop=self._closed).start()
        try:
            yield
        finally:
            with self._lock:
                for topic in topics:
                    self._waiters[topic].remove(woken)
                    if not self._waiters[topic]:
                        del self._waiters[topic]

    def release_waiters(self) -> None:
        """Answer all who wait, and keep nobody waiting from now on."""
        self._closed.set()
        self._wake_all()

    def close(self) -> None:
        self.release_waiters()
        self._batcher.close()

    def _notify(self, topics: list[str]) -> None:
        with self._database.connection() as connection:
            connection.execute(
                "SELECT pg_notify(%s, topic) FROM string_to_table(%s, ' ') AS topic",
                [CHANNEL, " ".join(set(topics))],
            )

    @property
    def _look_again_seconds(self) -> float:
        return LOOK_AGAIN_SECONDS if self._database.listen_url else LOOK_WITHOUT_LISTEN_SECONDS

    def _listen(self) -> None:
        Listener(self._database, [CHANNEL], self._wake, self._wake_all).start(self._closed)

    def _watch_heads(self) -> None:
        """One query for all the tables waited on, in place of a timer in each waiter."""
        if self._closed.wait(self._look_again_seconds):
            return
        if topics := list(filter(is_id, list(self._waiters))):
            with self._database.connection() as connection:
                heads = log.head_seqs(connection, topics)
            for table_id, _ in heads.items() - self._heads.items():
                self._wake(table_id)
            self._heads = heads

    def _wake(self, topic: str) -> None:
        with self._lock:
            for woken in self._waiters.get(topic, ()):
                woken.set()

    def _wake_all(self) -> None:
        for topic in list(self._waiters):
            self._wake(topic)


def _pause(topics: int) -> float:
    return min(topics * PAUSE_A_TOPIC_SECONDS, LONGEST_PAUSE_SECONDS)
