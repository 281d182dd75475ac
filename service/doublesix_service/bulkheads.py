"""Bulkheads: only so much work of one kind is under way at once, and the rest waits its turn."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

_lock = threading.Lock()


class Bulkhead:
    """Lets `width` in at a time, strictly in the order that they came.

    A semaphore lets a newcomer pass one who has been woken, which under load is most of the time.
    """

    def __init__(self, width: int) -> None:
        self._free = width
        self._waiting: dict[threading.Event, float] = {}

    @property
    def longest_wait(self) -> float:
        with _lock:
            return next((time.monotonic() - since for since in self._waiting.values()), 0)

    def enter(self, patience: float | None = None) -> None:
        with _lock:
            if self._free:
                self._free -= 1
                return
            self._waiting[called := threading.Event()] = time.monotonic()
        if not called.wait(patience):
            with _lock:
                if self._waiting.pop(called, None) is not None:
                    raise WaitedTooLong(self)

    def leave(self) -> None:
        with _lock:
            if called := next(iter(self._waiting), None):
                del self._waiting[called]
                called.set()
            else:
                self._free += 1


class WaitedTooLong(Exception):
    def __init__(self, bulkhead: Bulkhead) -> None:
        self.bulkhead = bulkhead


_held: ContextVar[Sequence[Bulkhead]] = ContextVar("bulkheads", default=())


@contextmanager
def through(*bulkheads: Bulkhead, patience: float | None = None) -> Iterator[None]:
    """Holds a place in each, waiting for them in order and up to `patience` seconds for each."""
    before, entered = _held.get(), []
    try:
        for bulkhead in bulkheads:
            bulkhead.enter(patience)
            entered.append(bulkhead)
        _held.set((*before, *bulkheads))
        yield
    finally:
        _held.set(before)
        for bulkhead in entered:
            bulkhead.leave()


@contextmanager
def aside() -> Iterator[None]:
    """For a wait that costs nothing. It gives up its places, and then waits for each again."""
    bulkheads = _held.get()
    for bulkhead in bulkheads:
        bulkhead.leave()
    try:
        yield
    finally:
        for bulkhead in bulkheads:
            bulkhead.enter()
