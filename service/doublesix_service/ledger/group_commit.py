"""Group commit: writes that arrive together share one statement and one transaction."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

Write = TypeVar("Write")
Answer = TypeVar("Answer")

MOST = 64
SHORTEST_GATHER_SECONDS, LONGEST_GATHER_SECONDS = 0.001, 0.01
# How far each write moves the running share of writes that met another.
SMOOTHING = 0.1


class _Group(Generic[Write, Answer]):
    """Not a `Future`, whose locks cost a move 35 calls under gevent."""

    def __init__(self) -> None:
        self.writes: list[Write] = []
        self.outcome: Sequence[Answer] | BaseException = ()
        self.done = threading.Event()


class GroupCommit(Generic[Write, Answer]):
    """The first writer of a group commits it. It waits for company as long as company has lately
    been likely, and never for another group.
    """

    def __init__(self, commit: Callable[[list[Write]], Sequence[Answer]]) -> None:
        self._commit = commit
        self._lock = threading.Lock()
        self._gathering: _Group[Write, Answer] | None = None
        self._latest: _Group[Write, Answer] | None = None
        self._crowding = 0.0

    def submit(self, write: Write) -> Answer:
        with self._lock:
            meets = self._gathering or (self._latest and not self._latest.done.is_set())
            self._crowding += SMOOTHING * (bool(meets) - self._crowding)
            group = self._gathering or _Group()
            place = len(group.writes)
            group.writes.append(write)
            self._gathering = group if place + 1 < MOST else None
        if place == 0:
            try:
                group.outcome = self._lead(group)
            except BaseException as error:
                group.outcome = error
            group.done.set()
        else:
            group.done.wait()
        if isinstance(group.outcome, BaseException):
            raise group.outcome
        return group.outcome[place]

    def _lead(self, group: _Group[Write, Answer]) -> Sequence[Answer]:
        if (seconds := self._crowding * LONGEST_GATHER_SECONDS) >= SHORTEST_GATHER_SECONDS:
            time.sleep(seconds)
        with self._lock:
            self._latest = group
            if self._gathering is group:
                self._gathering = None
        return self._commit(group.writes)
