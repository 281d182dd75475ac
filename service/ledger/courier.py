import logging
import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Hint = TypeVar("Hint", bound=Hashable)

MAX_PENDING = 10_000
RETRY_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Courier(Generic[Hint]):
    """Carries hints off a request's path, in batches at least `pause` seconds apart.

    Whoever reads a hint also looks for themselves on a timer, so one that cannot be delivered
    is dropped.
    """

    def __init__(self, name: str, deliver: Callable[[list[Hint]], None], pause: float = 0) -> None:
        self._name = name
        self._deliver = deliver
        self._pause = pause
        self._pending: dict[Hint, None] = {}
        self._changed = threading.Condition()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def send(self, hint: Hint) -> None:
        with self._changed:
            if len(self._pending) < MAX_PENDING:
                self._pending[hint] = None
                self._changed.notify()

    def close(self) -> None:
        self._closed.set()
        with self._changed:
            self._changed.notify()
        self._thread.join(RETRY_SECONDS)

    def _run(self) -> None:
        while batch := self._next_batch():
            try:
                self._deliver(batch)
            except Exception as error:
                logger.warning("%s: dropped %d hints: %s", self._name, len(batch), error)
                self._closed.wait(RETRY_SECONDS)
            else:
                self._closed.wait(self._pause)

    def _next_batch(self) -> list[Hint]:
        with self._changed:
            self._changed.wait_for(lambda: self._pending or self._closed.is_set())
            batch, self._pending = list(self._pending), {}
        return batch
