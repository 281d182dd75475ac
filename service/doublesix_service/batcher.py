import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from doublesix_service.loops import RETRY_SECONDS, Loop

Item = TypeVar("Item")

MAX_PENDING = 10_000
IDLE_SECONDS = 5.0


def growing(each: float, longest: float, siblings: int = 1) -> Callable[[int], float]:
    """A pause that grows with the batch, so that the busier a process, the more share a delivery.

    Where `siblings` share the load, each pauses for longer, up to twice as long.
    """
    return lambda items: min(siblings, 2) * min(items * each, longest)


class Batcher(Generic[Item]):
    """Carries items off a request's path, in batches. `pause` gives the seconds to rest after a
    batch of some size.

    Whoever reads an item also looks for themselves on a timer, so one that cannot be delivered
    is dropped.
    """

    def __init__(
        self,
        name: str,
        deliver: Callable[[list[Item]], None],
        pause: Callable[[int], float] = lambda _: 0,
    ) -> None:
        self._deliver = deliver
        self._pause = pause
        self._pending: deque[Item] = deque(maxlen=MAX_PENDING)
        self._changed = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, args=[name], name=name, daemon=True)
        self._thread.start()

    def send(self, item: Item) -> None:
        self._pending.append(item)
        if not self._changed.is_set():
            self._changed.set()

    def close(self) -> None:
        self._closed.set()
        self._changed.set()
        self._thread.join(RETRY_SECONDS)

    def _run(self, name: str) -> None:
        loop = Loop(name, self._carry, stop=self._closed)
        loop.run()
        if self._pending:
            loop.run_once()

    def _carry(self) -> None:
        if not self._pending:
            self._changed.wait(IDLE_SECONDS)
        self._changed.clear()
        if batch := [self._pending.popleft() for _ in range(len(self._pending))]:
            self._deliver(batch)
            self._closed.wait(self._pause(len(batch)))
