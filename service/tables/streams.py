"""A table's events as they happen."""

import threading
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any

import psycopg

from service.auth.callers import Caller
from service.auth.limits import STREAM_LEASE_SECONDS, Limits
from service.auth.tokens import Tokens
from service.ledger.notifications import Notifications
from service.rules.refusals import Refusal
from service.tables.feed import Feed

PAGE = 200
QUIET_SECONDS = 12.0
RECHECK_SECONDS = STREAM_LEASE_SECONDS / 2.5

Events = list[dict[str, Any]]


class Reader:
    """The client of one stream, and how far it has got."""

    def __init__(self, caller: Caller, table_id: str, after: int, lease: str | None) -> None:
        self.caller = caller
        self.table_id = table_id
        self.after = after
        self.lease = lease
        self.woken = threading.Event()
        self.gone = False

    def hang_up(self) -> None:
        self.gone = True
        self.woken.set()


class Streams:
    def __init__(
        self, feed: Feed, notifications: Notifications, tokens: Tokens, limits: Limits
    ) -> None:
        self._feed = feed
        self._notifications = notifications
        self._tokens = tokens
        self._limits = limits

    def open(self, caller: Caller, table_id: str, after: int) -> Reader | None:
        """A reader to `follow` and then `close`, or None if no event can come after this one."""
        page = self._feed.read(caller, table_id, after, 0)
        if page.next is None and page.table_is_over:
            return None
        return Reader(caller, table_id, after, self._limits.open_stream(caller.credential))

    def follow(self, reader: Reader) -> Generator[Events, None, None]:
        """Pages of events, or an empty one after each quiet spell, until the table is over.

        The next page is read only when the last was taken, so a slow reader costs one page. It
        ends early if the token does or the database is away, and the client then resumes.
        """
        caller, woken, renewed = reader.caller, reader.woken, time.monotonic()
        topics = filter(None, (reader.table_id, caller.credential))
        with (
            self._notifications.subscription(woken, *topics),
            suppress(Refusal, psycopg.OperationalError),
        ):
            woken.set()
            while not self._notifications.closing:
                if time.monotonic() > renewed + RECHECK_SECONDS:
                    renewed = time.monotonic()
                    self._tokens.check_again(caller)
                    self._limits.renew_stream(reader.lease)
                if not woken.wait(QUIET_SECONDS):
                    yield []
                    continue
                woken.clear()
                if reader.gone:
                    return
                page = self._feed.read(caller, reader.table_id, reader.after, PAGE)
                self._tokens.check_again(caller)
                reader.after += len(page.items)
                yield page.items
                if page.next is not None:
                    woken.set()
                elif page.table_is_over:
                    return
                del page

    def close(self, reader: Reader) -> None:
        with suppress(psycopg.OperationalError):
            self._limits.renew_stream(reader.lease, 0)
