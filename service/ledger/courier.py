import logging
import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

Hint = TypeVar("Hint")

MAX_PENDING = 10_000
RETRY_SECONDS = 1.0

logger = logging.getLogger(__name__)


class Courier(Generic[Hint]):
    """Carries hints off a request's path, in batches. `pause` gives the seconds to rest after a
    batch of some size.

    Whoever reads a hint also looks for themselves on a timer, so one that cannot be delivered
    is dropped.
    """

    def __init__(
        self,
        name: str,
        deliver: Callable[[list[Hint]], None],
        pause: Callable[[int], float] = lambda _: 0,
    ) -> None:
        self._name = name
        self._deliver = deliver
        self._pause = pause
        self._pending: deque[Hint] = deque(maxlen=MAX_PENDING)
        self._changed = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def send(self, hint: Hint) -> None:
        self._pending.append(hint)
        if not self._changed.is_set():
            self._changed.set()

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        self._thread.join(RETRY_SECONDS)

    def _run(self) -> None:
        while batch := self._next_batch():
            try:
                self._deliver(batch)
            except Exception as error:
                logger.warning("%s: dropped %d hints: %s", self._name, len(batch), error)
                self._closed.wait(RETRY_SECONDS)
            else:
                self._closed.wait(self._pause(len(batch)))

    def _next_batch(self) -> list[Hint]:
        while not self._pending and not self._closed.is_set():
            self._changed.wait()
            self._changed.clear()
        return [self._pending.popleft() for _ in range(len(self._pending))]
