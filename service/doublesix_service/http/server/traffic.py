"""Whose request goes next, and whether this process has room for new matches.

Each player has a bulkhead of their own, and a maker's bots have one between them. Then each kind of
request has one that all share. So one heavy user holds only a few places in a shared one, and no
shared one stands before a person's move. Bots wait apart from people, and never make us full.
"""

import random
import threading
import time
from bisect import bisect
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple
from weakref import WeakValueDictionary

from doublesix_service import bulkheads, metrics
from doublesix_service.auth.limits import RETRY_CAP_SECONDS
from doublesix_service.bulkheads import Bulkhead
from doublesix_service.http.server.pace import Pace
from doublesix_service.messages.message import Message
from doublesix_service.refusals import NotNow, ServiceCode, TooMany
from doublesix_service.settings import Settings

# Less than the 30 s after which many HTTP clients give up.
PATIENCE_SECONDS = 25
NEW_MATCHES_AT_ONCE = 2
LOOK_FOR_ROOM_SECONDS = 0.05
STALLED_SECONDS = 1.0
# Even a refusal costs something, so the more there were lately, the longer the next must wait.
RETRY_SECONDS, LONGEST_RETRY_SECONDS = 5, 120
LATELY_SECONDS, REFUSALS_FOR_A_SECOND = 30, 15


class Kind(Enum):
    MOVE = auto()
    ORDINARY = auto()
    NEW_MATCH = auto()
    WHOLE_LOG = auto()


class Sender(NamedTuple):
    """`token` is an address for one who sent none. Senders with the same `line` wait in it."""

    token: str
    line: str
    is_bot: bool = False


class _Client:
    def __init__(self, at_once: int | None) -> None:
        self.bulkhead = Bulkhead(at_once) if at_once else None
        self.long_polls = 0


class Traffic:
    def __init__(self, settings: Settings) -> None:
        self.pace = Pace(settings.busy_ms)
        self._most = settings.allowances
        self._shared = {
            Kind.ORDINARY: Bulkhead(max(settings.pool_sizes.web // 2, 2)),
            Kind.NEW_MATCH: Bulkhead(NEW_MATCHES_AT_ONCE),
            Kind.WHOLE_LOG: Bulkhead(1),
        }
        self._of_bots = Bulkhead(max(settings.pool_sizes.web // 3, 2))
        self._refused: deque[float] = deque(maxlen=LONGEST_RETRY_SECONDS * REFUSALS_FOR_A_SECOND)
        self._lock = threading.Lock()
        self._clients: WeakValueDictionary[tuple[str, bool], _Client] = WeakValueDictionary()

    @property
    def is_stalled(self) -> bool:
        """Whether a player could lose a turn by waiting for this process."""
        waits = self.pace.longest_wait, self._shared[Kind.ORDINARY].longest_wait
        return max(waits) > STALLED_SECONDS

    @property
    def is_in_a_rush(self) -> bool:
        return self._shared[Kind.NEW_MATCH].longest_wait > 0

    @contextmanager
    def turn(
        self, kind: Kind, sender: Sender | None, *, is_long_poll: bool = False
    ) -> Iterator[None]:
        """Wait for a request's turn. A `sender` of None, such as the operator, has no line."""
        line = self._client(sender.line if sender else None, kind)
        client = self._client(sender.token if sender and is_long_poll else None, kind)
        is_bot, shared = bool(sender and sender.is_bot), self._shared.get(kind)
        if is_bot and kind in (Kind.MOVE, Kind.ORDINARY):
            shared = self._of_bots
        sets_the_pace = kind is Kind.MOVE and not is_bot
        if kind is Kind.NEW_MATCH:
            self._check_room(sheds_first=is_bot)
        try:
            with bulkheads.through(
                *filter(None, (line.bulkhead, shared)), patience=PATIENCE_SECONDS
            ):
                if is_long_poll:
                    self._check_long_polls(client)
                if kind is Kind.NEW_MATCH:
                    self._wait_for_room()
                if sets_the_pace:
                    self.pace.begin(move := object())
                client.long_polls += is_long_poll
                try:
                    yield
                finally:
                    client.long_polls -= is_long_poll
                    if sets_the_pace:
                        self.pace.end(move)
        except bulkheads.WaitedTooLong as error:
            if error.bulkhead is shared:
                raise self._busy(Message("service_too_busy")) from None
            raise TooMany(Message("too_many_at_once"), RETRY_CAP_SECONDS) from None

    def _client(self, sender: str | None, kind: Kind) -> _Client:
        """A line's moves have a bulkhead apart, so that they never wait for its reads."""
        if sender is None:
            return _Client(None)
        key = sender, kind is Kind.MOVE
        with self._lock:
            client = self._clients.get(key)
            if client is None:
                client = self._clients[key] = _Client(self._most.at_once)
            return client

    def _check_long_polls(self, client: _Client) -> None:
        if (most := self._most.long_polls) and client.long_polls >= most:
            raise TooMany(Message("too_many_polls", {"most": most}), RETRY_CAP_SECONDS)

    def _check_room(self, *, sheds_first: bool = False) -> None:
        if self.pace.is_full or (sheds_first and self.pace.is_strained):
            raise self._busy(Message("no_room_for_matches"))

    def _wait_for_room(self) -> None:
        """A match adds its load only seconds later, so they begin only with what moves leave."""
        while self.pace.is_strained and not self.pace.is_full:
            time.sleep(LOOK_FOR_ROOM_SECONDS)
        self._check_room()

    def _busy(self, message: Message) -> NotNow:
        metrics.TURNED_AWAY.inc()
        self._refused.append(now := time.monotonic())
        lately = len(self._refused) - bisect(self._refused, now - LATELY_SECONDS)
        longest = max(lately // REFUSALS_FOR_A_SECOND, RETRY_SECONDS)
        return NotNow(ServiceCode.UNAVAILABLE, message, random.randint(longest // 4 + 1, longest))
