"""A table's events as they happen."""

import queue
import time
from collections.abc import Generator
from contextlib import ExitStack, suppress
from typing import NamedTuple

import psycopg

from service import lines
from service.auth.callers import Caller
from service.auth.limits import STREAM_LEASE_SECONDS, Limits
from service.auth.tokens import Tokens
from service.ledger.notifications import Notifications
from service.rules.refusals import Refusal
from service.tables import access
from service.tables.feed import Feed, Item
from service.tables.snapshots import Snapshot
from service.tables.states import States
from service.tables.view import View, Views

PAGE = 200
QUIET_SECONDS = 12.0
RENEW_SECONDS = STREAM_LEASE_SECONDS / 2.5
NAMES_SECONDS = 60
CHECKED_AT_ONCE = 500
# All streams wake together when the database comes back, and must leave moves a connection.
QUERIES_AT_ONCE = 2

_SEATING = frozenset(("player_seated", "player_left"))


class Batch(NamedTuple):
    events: list[Item]
    view: View | None = None


class Reader:
    """The client of one stream, and how far it has got."""

    def __init__(self, caller: Caller, table_id: str, after: int, wants_views: bool) -> None:
        self.caller = caller
        self.table_id = table_id
        self.after = after
        self.wants_views = wants_views
        self.lease: str | None = None
        self.named_at = time.monotonic()
        self._wakes: queue.SimpleQueue[None] = queue.SimpleQueue()
        self.is_doubted = self.is_gone = False
        self.cleanup = ExitStack()

    def wake(self) -> None:
        if self._wakes.empty():
            self._wakes.put(None)

    def is_woken_within(self, seconds: float) -> bool:
        """A queue, since under gevent an event's wait costs several times as much."""
        try:
            self._wakes.get(timeout=max(seconds, 0))
        except queue.Empty:
            return False
        return True

    def doubt(self) -> None:
        """Its token may have ended."""
        self.is_doubted = True
        self.wake()

    def hang_up(self) -> None:
        self.is_gone = True
        self.wake()


class Streams:
    def __init__(
        self,
        states: States,
        feed: Feed,
        views: Views,
        notifications: Notifications,
        tokens: Tokens,
        limits: Limits,
    ) -> None:
        self._states = states
        self._feed = feed
        self._views = views
        self._notifications = notifications
        self._tokens = tokens
        self._limits = limits
        self._queries = lines.Line(QUERIES_AT_ONCE)
        self._readers: set[Reader] = set()
        self._renewed_at = time.monotonic()

    def open(
        self, caller: Caller, table_id: str, after: int, *, with_views: bool = False
    ) -> Reader | None:
        """A reader to `follow` and then clean up, or None if no event can come after this one."""
        reader = Reader(caller, table_id, after, with_views)
        subscription = self._notifications.subscription
        with ExitStack() as cleanup:
            cleanup.enter_context(subscription(reader.wake, table_id))
            if caller.credential:
                cleanup.enter_context(subscription(reader.doubt, caller.credential))
            now = self._states.current(table_id)
            access.check_sees(caller, now)
            if now.table.is_over and after >= now.head.seq:
                return None
            reader.lease = self._limits.open_stream(caller.credential)
            cleanup.callback(self._limits.close_stream, reader.lease)
            self._readers.add(reader)
            cleanup.callback(self._readers.remove, reader)
            reader.cleanup = cleanup.pop_all()
        return reader

    def follow(self, reader: Reader) -> Generator[Batch, None, None]:
        """Batches of events until the table is over. An empty one may come first, and comes after
        each quiet spell.

        The next is read only when the last was taken, so a slow reader costs one page. It ends
        early if the token does or the database is away, and the client then resumes.
        """
        speak_at = 0.0
        with suppress(Refusal, psycopg.OperationalError):
            reader.wake()
            while not self._notifications.closing:
                if reader.is_woken_within(speak_at - time.monotonic()):
                    if reader.is_gone:
                        return
                    batch, is_last = self._next_batch(reader)
                else:
                    batch, is_last = Batch([]), False
                if batch.events or time.monotonic() >= speak_at:
                    yield batch
                    speak_at = time.monotonic() + QUIET_SECONDS
                if is_last:
                    return
                del batch

    def look_after(self) -> None:
        """For all streams at once: find the tokens whose end was not announced, and keep leases."""
        readers = list(self._readers)
        renews = time.monotonic() > self._renewed_at + RENEW_SECONDS
        for first in range(0, len(readers), CHECKED_AT_ONCE):
            some = readers[first : first + CHECKED_AT_ONCE]
            ended = self._tokens.ended_among(filter(None, (r.caller.credential for r in some)))
            for reader in some:
                if reader.caller.credential in ended:
                    reader.doubt()
            if renews:
                self._limits.renew_streams(filter(None, (reader.lease for reader in some)))
        if renews:
            self._renewed_at = time.monotonic()

    def _next_batch(self, reader: Reader) -> tuple[Batch, bool]:
        """And whether it is the table's last."""
        if (now := self._states.cached(reader.table_id)) is None:
            with lines.through(self._queries):
                now = self._states.announced(reader.table_id)
        page = self._feed.read(reader.caller, now, reader.after, PAGE)
        if reader.is_doubted:
            self._check_again(reader)
        reader.after += len(page.items)
        if page.next is not None:
            reader.wake()
            return Batch(page.items), False
        view = self._view(reader, now, page.items) if reader.wants_views and page.items else None
        return Batch(page.items, view), page.table_is_over

    def _view(self, reader: Reader, now: Snapshot, events: list[Item]) -> View:
        is_reseated = any(event.type in _SEATING for event in events)
        if is_reseated or time.monotonic() > reader.named_at + NAMES_SECONDS:
            self._check_again(reader)
        return self._views.of(reader.caller, now)

    def _check_again(self, reader: Reader) -> None:
        """This also reads the names at the table."""
        reader.is_doubted, reader.named_at = False, time.monotonic()
        with lines.through(self._queries):
            reader.caller = self._tokens.check_again(reader.caller, reader.table_id)
