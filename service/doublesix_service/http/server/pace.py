"""How quickly this process is taking moves, which is how it knows that it is full."""

import math
import time
from collections import deque

# Fewer moves than this in a second are not load, however slow they are.
MOVES_OF_A_LOAD = 50
# Moves that stay slow for the first time make the process full until the second has passed.
STRAINED_SECONDS, FULL_SECONDS = 1.0, 2.0


class Pace:
    def __init__(self, busy_ms: int | None) -> None:
        self.workers_are_busy = False
        self._most_seconds = math.inf if busy_ms is None else busy_ms / 1000
        self._under_way: dict[object, float] = {}
        self._ended: deque[float] = deque([-math.inf], MOVES_OF_A_LOAD)
        self._mean_seconds = 0.0
        self._strained_since = self._full_until = -math.inf

    def begin(self, move: object) -> None:
        self._under_way[move] = time.monotonic()

    def end(self, move: object) -> None:
        now, was_strained = time.monotonic(), self.is_strained
        seconds = now - self._under_way.pop(move)
        self._mean_seconds += (seconds - self._mean_seconds) / MOVES_OF_A_LOAD
        self._ended.append(now)
        if not was_strained:
            self._strained_since = now
        elif now > self._strained_since + STRAINED_SECONDS:
            self._full_until = now + FULL_SECONDS

    @property
    def is_strained(self) -> bool:
        return self._mean_seconds > self._most_seconds and self._ended[0] > time.monotonic() - 1

    @property
    def is_full(self) -> bool:
        return self.workers_are_busy or time.monotonic() < self._full_until

    @property
    def longest_wait(self) -> float:
        """Of the moves that are not yet answered."""
        now = time.monotonic()
        return now - min(list(self._under_way.values()), default=now)
