"""Whose request goes next, and whether this process has room for new matches.

Each token has a line of its own, and then each kind of request has one that all tokens share. So
one heavy user holds only a few places in any shared line, and no line stands before a move.
"""

import random
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from weakref import WeakValueDictionary

from service import lines, metrics
from service.auth.limits import RETRY_CAP_SECONDS
from service.lines import Line
from service.messages.message import Message
from service.rules.refusals import Code, NotNow, TooMany
from service.settings import Settings

PATIENCE_SECONDS = 10
NEW_MATCHES_AT_ONCE = 2
# Fewer moves than this in a second are not load, however slow they are.
MOVES_OF_A_LOAD = 50
STALLED_SECONDS = 1.0
RETRY_SECONDS = (2, 10)


class Kind(Enum):
    MOVE = auto()
    ORDINARY = auto()
    NEW_MATCH = auto()
    WHOLE_LOG = auto()


class _Client:
    def __init__(self, at_once: int | None) -> None:
        self.lines = (Line(at_once),) if at_once else ()
        self.long_polls = 0


class Traffic:
    def __init__(self, settings: Settings) -> None:
        self.workers_are_busy = False
        self._most = settings.allowances
        self._busy_ms = settings.busy_ms
        self._shared = {
            Kind.ORDINARY: Line(max(settings.pool_sizes.web // 2, 2)),
            Kind.NEW_MATCH: Line(NEW_MATCHES_AT_ONCE),
            Kind.WHOLE_LOG: Line(1),
        }
        self._lock = threading.Lock()
        self._clients: WeakValueDictionary[tuple[str, bool], _Client] = WeakValueDictionary()
        self._moving: dict[object, float] = {}
        self._moved: deque[tuple[float, float]] = deque(maxlen=MOVES_OF_A_LOAD)

    @property
    def is_busy(self) -> bool:
        """Whether a new match would slow those in play."""
        if self._busy_ms is None:
            return False
        moved = list(self._moved)
        is_loaded = len(moved) == MOVES_OF_A_LOAD and moved[0][0] > time.monotonic() - 1
        mean_ms = 1000 * sum(seconds for _, seconds in moved) / MOVES_OF_A_LOAD
        return self.workers_are_busy or (is_loaded and mean_ms > self._busy_ms)

    @property
    def is_stalled(self) -> bool:
        """Whether a player could lose a turn by waiting for this process."""
        since = min(list(self._moving.values()), default=time.monotonic())
        waits = time.monotonic() - since, self._shared[Kind.ORDINARY].longest_wait
        return max(waits) > STALLED_SECONDS

    @contextmanager
    def turn(self, kind: Kind, sender: str | None, *, is_long_poll: bool = False) -> Iterator[None]:
        """Wait for a request's turn. A `sender` of None, such as a staff key, has no line."""
        client = self._client(sender, kind)
        shared = self._shared.get(kind)
        self._check_room(kind)
        client.long_polls += is_long_poll
        try:
            with lines.through(*client.lines, *filter(None, [shared]), patience=PATIENCE_SECONDS):
                self._check_room(kind)
                if is_long_poll and (most := self._most.long_polls) and client.long_polls > most:
                    raise TooMany(Message("too_many_polls", {"most": most}), RETRY_CAP_SECONDS)
                if kind is Kind.MOVE:
                    self._moving[mark := object()] = time.monotonic()
                try:
                    yield
                finally:
                    if kind is Kind.MOVE:
                        now = time.monotonic()
                        self._moved.append((now, now - self._moving.pop(mark)))
        except lines.WaitedTooLong as error:
            if error.line is shared:
                raise _busy(Message("service_too_busy")) from None
            raise TooMany(Message("too_many_at_once"), RETRY_CAP_SECONDS) from None
        finally:
            client.long_polls -= is_long_poll

    def _client(self, sender: str | None, kind: Kind) -> _Client:
        """A token's moves have a line apart, so that they never wait for its reads."""
        if sender is None:
            return _Client(None)
        key = sender, kind is Kind.MOVE
        with self._lock:
            client = self._clients.get(key)
            if client is None:
                client = self._clients[key] = _Client(self._most.at_once)
            return client

    def _check_room(self, kind: Kind) -> None:
        if kind is Kind.NEW_MATCH and self.is_busy:
            raise _busy(Message("no_room_for_matches"))


def _busy(message: Message) -> NotNow:
    metrics.TURNED_AWAY.inc()
    return NotNow(Code.UNAVAILABLE, message, random.randint(*RETRY_SECONDS))
