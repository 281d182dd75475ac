"""Group commit: writes that arrive within 3 ms share one statement and one transaction."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Write = TypeVar("Write")
Answer = TypeVar("Answer")

MOST = 64
GATHER_SECONDS = 0.003


class _Group(Generic[Write, Answer]):
    def __init__(self) -> None:
        self.writes: list[Write] = []
        self.answers: Future[Sequence[Answer]] = Future()


class GroupCommit(Generic[Write, Answer]):
    """The first writer of a group commits it. It waits for company only while there is traffic, and
    never for another group.
    """

    def __init__(self, commit: Callable[[list[Write]], Sequence[Answer]]) -> None:
        self._commit = commit
        self._lock = threading.Lock()
        self._gathering: _Group[Write, Answer] | None = None
        self._latest: _Group[Write, Answer] | None = None

    def submit(self, write: Write) -> Answer:
        with self._lock:
            group = self._gathering or _Group()
            place = len(group.writes)
            group.writes.append(write)
            self._gathering = group if place + 1 < MOST else None
        if place == 0:
            try:
                group.answers.set_result(self._lead(group))
            except BaseException as error:
                group.answers.set_exception(error)
        return group.answers.result()[place]

    def _lead(self, group: _Group[Write, Answer]) -> Sequence[Answer]:
        if (latest := self._latest) and (len(latest.writes) > 1 or not latest.answers.done()):
            time.sleep(GATHER_SECONDS)
        with self._lock:
            self._latest = group
            if self._gathering is group:
                self._gathering = None
        return self._commit(group.writes)
