"""Letting what is sent at about the same time share one trip."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Load = TypeVar("Load")
Answer = TypeVar("Answer")

MOST = 64
GATHER_SECONDS = 0.003


class _Convoy(Generic[Load, Answer]):
    def __init__(self) -> None:
        self.loads: list[Load] = []
        self.answers: Future[Sequence[Answer]] = Future()


class Convoys(Generic[Load, Answer]):
    """The first of a convoy makes its trip. It waits for company only while there is traffic, and
    never for another trip.
    """

    def __init__(self, trip: Callable[[list[Load]], Sequence[Answer]]) -> None:
        self._trip = trip
        self._lock = threading.Lock()
        self._gathering: _Convoy[Load, Answer] | None = None
        self._latest: _Convoy[Load, Answer] | None = None

    def send(self, load: Load) -> Answer:
        with self._lock:
            convoy = self._gathering or _Convoy()
            place = len(convoy.loads)
            convoy.loads.append(load)
            self._gathering = convoy if place + 1 < MOST else None
        if place == 0:
            try:
                convoy.answers.set_result(self._lead(convoy))
            except BaseException as error:
                convoy.answers.set_exception(error)
        return convoy.answers.result()[place]

    def _lead(self, convoy: _Convoy[Load, Answer]) -> Sequence[Answer]:
        if (latest := self._latest) and (len(latest.loads) > 1 or not latest.answers.done()):
            time.sleep(GATHER_SECONDS)
        with self._lock:
            self._latest = convoy
            if self._gathering is convoy:
                self._gathering = None
        return self._trip(convoy.loads)
